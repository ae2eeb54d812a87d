// A replay that the worker holds open. It is indexed and studied in slices, for as long as anyone
// is waiting for a tick that the index has not reached.

import type { Catalog, EngineInfo, Following, ReplayViewer, Study } from './api.ts';
import { type FrameReader, frameReader } from './frames.ts';
import type { Packed } from './protocol.ts';
import { ReplayAnalyser } from './study/analyser.ts';

interface Wait {
  /** The ticks that the index had yet to cover when it began. */
  from: number;
  to: number;
  isOver(): boolean;
  act(): void;
  reject(error: unknown): void;
}

export class IndexedReplay {
  readonly viewer: ReplayViewer;
  /** Why the index stopped short. */
  failure: Error | undefined;
  #jumps = 0;
  readonly #read: FrameReader;
  readonly #catalog: Catalog;
  readonly #now: () => number;
  readonly #waits = new Set<Wait>();
  #analyser: ReplayAnalyser | undefined;
  #study: Study | undefined;

  constructor(viewer: ReplayViewer, engine: EngineInfo, now: () => number) {
    this.viewer = viewer;
    this.#read = frameReader(engine.layout);
    this.#catalog = engine.catalog;
    this.#now = now;
  }

  get isAwaited(): boolean {
    return this.#waits.size > 0;
  }

  /** How far the index has come toward what was last waited for, from 0 to 1. */
  get share(): number {
    const wait = [...this.#waits].at(-1);
    if (!wait) return 1;
    return (this.viewer.indexedTick - wait.from) / Math.max(wait.to - wait.from, 1);
  }

  /** The nearest tick that the replay has. */
  within(tick: number): number {
    return Math.min(Math.max(tick || 0, this.viewer.firstTick), this.viewer.lastTick);
  }

  /** Acts as soon as a tick is indexed, which may be at once. */
  at<Result>(tick: number, act: () => Result): Promise<Result> {
    const needed = Math.floor(this.within(tick));
    return this.#wait(needed, () => this.viewer.indexedTick >= needed, act);
  }

  /** Acts as soon as the whole replay has been played to its checksum. */
  studied<Result>(act: (study: Study) => Result): Promise<Result> {
    return this.#wait(
      this.viewer.lastTick,
      () => this.#study !== undefined,
      () => act(this.#study as Study),
    );
  }

  /** Indexes for up to this long. */
  work(milliseconds: number): void {
    const until = this.#now() + milliseconds;
    while (this.isAwaited && this.#now() < until) {
      attempt(
        () => this.#scan(),
        (error) => this.#fail(error),
      );
      this.#settle();
    }
  }

  /** Moves to an indexed tick, in silence. */
  seek(tick: number): void {
    this.viewer.seek(tick, this.#now());
    this.#jumps++;
  }

  /** Moves to an indexed tick, with the events on the way if it is close ahead. */
  goTo(tick: number): void {
    if (this.viewer.goTo(tick, this.#now())) this.#jumps++;
  }

  /** The picture where it stands. */
  frame(following: Following): Packed & { playback: NonNullable<Packed['playback']> } {
    const { tick, lead, paused, firstTick, lastTick, indexedTick, speed } = this.viewer;
    const verified = this.#study !== undefined && tick === lastTick;
    const seat = following === 'director' ? this.#directedAt(tick) : (following ?? undefined);
    return {
      words: this.viewer.frame(seat),
      focus: this.#analyser?.focusAt(tick + lead, seat) ?? null,
      lead,
      paused,
      ownSeat: null,
      playback: { firstTick, lastTick, indexedTick, speed, verified, seekingTo: undefined },
      link: null,
      jumps: this.#jumps,
      recap: null,
    };
  }

  close(): void {
    this.#fail(new Error('The replay has been closed.'));
    this.viewer.free();
  }

  /** With no seat, armies are directed by a focus, and with no fog. */
  #directedAt(now: number): number | undefined {
    return this.#study?.cuts.findLast(({ tick }) => tick <= now)?.seat ?? this.#analyser?.favourite;
  }

  #scan(): void {
    const words = this.viewer.scan();
    if (!words) {
      this.#study = this.#analyser?.writeUp();
    } else if (this.#analyser) {
      this.#analyser.read(this.#read(words));
    } else if (this.viewer.indexedTick === this.viewer.firstTick) {
      this.#analyser = new ReplayAnalyser(this.#read(words), this.#catalog);
    }
  }

  #wait<Result>(to: number, isOver: () => boolean, act: () => Result): Promise<Result> {
    const answer = new Promise<Result>((resolve, reject) => {
      const from = this.viewer.indexedTick;
      this.#waits.add({ from, to, isOver, act: () => resolve(act()), reject });
    });
    this.#settle();
    return answer;
  }

  #settle(): void {
    for (const wait of this.#waits) {
      if (this.failure) wait.reject(this.failure);
      else if (!wait.isOver()) continue;
      this.#waits.delete(wait);
      if (!this.failure) attempt(wait.act, wait.reject);
    }
  }

  #fail(error: Error): void {
    this.failure = error;
    this.#settle();
  }
}

/** Hands an error over. A trap goes further, as it spoils the whole engine. */
export function attempt<Result>(
  act: () => Result,
  onError: (error: Error) => void,
): Result | undefined {
  try {
    return act();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    onError(error as Error);
  }
}
