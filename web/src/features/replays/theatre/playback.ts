// Time in the theatre: pausing, speed, seeking, the loop of a clip and a run of highlights.

import { computed, signal } from '@preact/signals';
import { type Highlight, type Mark, type Shown, TICK_RATE } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import { clamp, clipAround, lengthOf, moveEnd, type Span } from './spans';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A jump to a mark lands this long before it, to show it coming. */
const LEAD_IN = 2 * TICK_RATE;
/** One frame may be on its way when a seek is sent, so it is the second that shows the seek. */
const FRAMES_TO_ARRIVE = 2;

type Engine = Pick<SimClient, 'seek' | 'step' | 'setSpeed' | 'setPaused'>;

export class Playback {
  readonly paused = signal(false);
  /** Whether a hand is on the timeline, which holds the clock as a pause does. */
  readonly scrubbing = signal(false);
  readonly speed = signal(1);
  /** Where it is, or where it has been sent. Changes on every frame. */
  readonly tick = signal(0);
  /** Whether the engine has yet to reach the tick that was asked for. */
  readonly waiting = signal(false);
  /** The span being made into a clip. It plays over and over. */
  readonly clip = signal<Span | null>(null);
  /** The highlight that is playing, and those to come. */
  readonly programme = signal<readonly Highlight[]>([]);
  readonly ended = computed(() => !this.clip.value && this.tick.value >= this.whole.lastTick);
  readonly #engine: Engine;
  #awaited = 0;
  #unsent = false;

  constructor(
    engine: Engine,
    readonly whole: Span,
  ) {
    this.#engine = engine;
    this.tick.value = whole.firstTick;
  }

  /** Takes each frame. */
  hear({ frame, playback }: Pick<Shown, 'frame' | 'playback'>): void {
    if (this.#awaited > 0 && --this.#awaited > 0) return;
    if (this.#unsent) {
      this.#send();
      return;
    }
    this.waiting.value = playback?.seekingTo !== undefined;
    this.tick.value = playback?.seekingTo ?? frame.status.tick;
    if (!this.paused.peek() && !this.scrubbing.peek()) this.#goOn();
  }

  toggle(): void {
    if (this.ended.peek()) this.playFrom(this.whole.firstTick);
    else this.paused.value = !this.paused.peek();
  }

  playFrom(tick: number): void {
    this.seek(tick);
    this.paused.value = false;
  }

  seek(tick: number): void {
    this.programme.value = [];
    this.#jump(tick);
  }

  skip(seconds: number): void {
    this.seek(this.tick.peek() + seconds * TICK_RATE);
  }

  pause(): void {
    this.paused.value = true;
    // The screen does this too, but not before an order that follows at once.
    this.#engine.setPaused(true);
  }

  step(ticks: number): void {
    this.pause();
    // It must not overtake a seek that is waiting its turn.
    if (this.#unsent) this.#jump(this.tick.peek() + ticks);
    else this.#engine.step(ticks);
  }

  changeSpeed(by: 1 | -1): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.peek()) + by] ?? this.speed.peek();
    this.#engine.setSpeed(this.speed.peek());
  }

  /** Slows down, if it must and as far as it can, until the whole lasts as long as so many ticks. */
  slowToLast(ticks: number): void {
    const isBrief = (speed: number): boolean => lengthOf(this.whole) / speed < ticks;
    while (this.speed.peek() !== SPEEDS[0] && isBrief(this.speed.peek())) this.changeSpeed(-1);
  }

  /** Goes to just before the next mark or the last, and gives it. */
  skipToMark(marks: readonly Mark[], way: 1 | -1): Mark | undefined {
    const aim = this.tick.peek() + LEAD_IN;
    // Going back passes over the mark that was gone to a moment ago.
    const mark =
      way > 0
        ? marks.find(({ tick }) => tick > aim)
        : marks.findLast(({ tick }) => tick < aim - TICK_RATE);
    if (mark) this.seek(mark.tick - LEAD_IN);
    return mark;
  }

  /** Plays these one after another, and then goes on from the end of the last. */
  show(highlights: readonly Highlight[]): void {
    const [first] = highlights;
    this.clip.value = null;
    if (first) this.playFrom(first.firstTick);
    this.programme.value = highlights;
  }

  beginClip({ firstTick, lastTick } = clipAround(this.tick.peek(), this.whole)): void {
    this.clip.value = { firstTick, lastTick };
    this.playFrom(firstTick);
  }

  /** Moves one end of the clip, which is begun if need be. */
  trim(end: keyof Span, tick = this.tick.peek()): Span {
    const clip = this.clip.peek() ?? clipAround(tick, this.whole);
    const trimmed = moveEnd(clip, end, tick, this.whole);
    this.clip.value = trimmed;
    return trimmed;
  }

  #goOn(): void {
    const tick = this.tick.peek();
    const clip = this.clip.peek();
    const [showing, ...rest] = this.programme.peek();
    if (clip && tick >= clip.lastTick) this.#jump(clip.firstTick);
    if (showing && tick >= showing.lastTick) this.show(rest);
  }

  /** A drag asks faster than the engine can seek, so only its latest wish waits to be sent. */
  #jump(tick: number): void {
    this.tick.value = clamp(tick, this.whole);
    this.#unsent = true;
    if (this.#awaited === 0) this.#send();
  }

  #send(): void {
    this.#unsent = false;
    this.#awaited = FRAMES_TO_ARRIVE;
    this.#engine.seek(this.tick.peek());
  }
}
