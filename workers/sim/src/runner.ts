// Runs one match or replay at a time on the worker's clock, and keeps what outlasts it: the links
// to peers, the readers, and whether the page is hidden.

import { ReplayViewer, type Resumption, Session } from '../../../core-rs/wasm/pkg/engine.js';
import type {
  EngineInfo,
  Fit,
  Following,
  MatchInfo,
  OnlineJoin,
  OnlineStart,
  Order,
  PeerId,
  Setup,
  TakeOver,
} from './api.ts';
import { CatchingUp } from './catching-up.ts';
import { attempt, IndexedReplay } from './indexed-replay.ts';
import { LiveMatch, type Opening } from './live-match.ts';
import { OpenReplays } from './open-replays.ts';
import type { Instruction, Packed, Place } from './protocol.ts';
import { ReplayPlayback } from './replay-playback.ts';
import type { Announce, Runnable } from './runnable.ts';

const JOIN_PATIENCE_MS = 20_000;
const IDLE_WAKE_MS = 250;
/** Indexing holds the worker for this long at a time, which is under a frame. */
const SLICE_MS = 8;
/** Nothing is drawn while catching up, and the pause between slices is time lost. */
const CATCH_UP_SLICE_MS = 50;
const SOLO: Place = { me: '0'.repeat(16), seat: 0 };

interface Joining {
  deadline: number;
  reject(error: Error): void;
}

export class Runner {
  readonly openReplays = new OpenReplays();
  readonly #engine: EngineInfo;
  readonly #announce: Announce;
  readonly #now: () => number;
  readonly #peers = new Set<PeerId>();
  #runnable: Runnable | undefined;
  #joining: Joining | undefined;
  #catchingUp: CatchingUp | undefined;
  #toldPercent = 0;
  #following: Following = null;
  #killCam = false;
  #paused = false;
  #hidden = false;

  constructor(engine: EngineInfo, announce: Announce, now: () => number) {
    this.#engine = engine;
    this.#announce = announce;
    this.#now = now;
  }

  readonly load = (replay: Uint8Array): IndexedReplay =>
    new IndexedReplay(new ReplayViewer(replay, this.#now()), this.#engine, this.#now);

  play(setup: Setup): MatchInfo {
    return this.#begin(Session.alone(setup, this.#now()), 'solo', false);
  }

  /** Whatever is showing goes on until the recording has been caught up with. */
  resume(recording: Uint8Array, online?: Place): Promise<MatchInfo> {
    const { me, seat } = online ?? SOLO;
    return new Promise((resolve, onError) => {
      const onCaughtUp = (caughtUp: Resumption): void => {
        const session = Session.resume(caughtUp, me, seat, this.#now());
        resolve(this.#begin(session, online ? 'online' : 'solo', true));
      };
      const catchingUp = new CatchingUp(recording, this.#now, { onCaughtUp, onError });
      this.#catchingUp?.cancel();
      this.#catchingUp = catchingUp;
    });
  }

  startOnline({ setup, me, peers, candidates }: OnlineStart, desktop: boolean): MatchInfo {
    const players = setup.players.flatMap((_, seat) =>
      peers.filter((peer) => peer.seat === seat).map(({ id }) => id),
    );
    const session = Session.start(setup, me, desktop, players, candidates, this.#now());
    return this.#begin(session, 'online', false);
  }

  joinOnline({ me, name, play }: OnlineJoin, desktop: boolean): Promise<MatchInfo> {
    const session = Session.join(me, desktop, this.#now());
    if (play) session.takeSeat(name);
    return new Promise((resolve, reject) => {
      const onStart = (match: MatchInfo): void => {
        this.#joining = undefined;
        resolve(match);
      };
      this.#openLive(session, { kind: 'online', resumed: false, onStart });
      this.#joining = { deadline: this.#now() + JOIN_PATIENCE_MS, reject };
    });
  }

  watch(replay: Uint8Array): MatchInfo {
    const indexed = this.load(replay);
    const match: MatchInfo = { kind: 'replay', ...indexed.viewer.game() };
    this.#open(new ReplayPlayback(indexed, this.#announce, this.#now()));
    this.#announce({ type: 'started', match, resumed: false });
    return match;
  }

  takeOver({ tick, seat, name }: TakeOver): Promise<MatchInfo> {
    const indexed = this.#watched();
    return indexed.at(tick, () => {
      const session = Session.takeOver(
        indexed.viewer,
        indexed.within(tick),
        seat,
        name,
        this.#now(),
      );
      return this.#begin(session, 'solo', false);
    });
  }

  clip(firstTick: number, lastTick: number, reader?: string): Promise<Uint8Array<ArrayBuffer>> {
    const indexed = reader === undefined ? this.#watched() : this.openReplays.get(reader);
    const [first, last] = [indexed.within(firstTick), indexed.within(lastTick)];
    return indexed.at(last, () => indexed.viewer.clip(first, last) as Uint8Array<ArrayBuffer>);
  }

  order(order: Order): void {
    if (!(this.#runnable instanceof LiveMatch)) throw new Error('No match is being played.');
    this.#runnable.order(order, this.#now());
  }

  fit(kind: number, x: number, y: number): Fit | undefined {
    return this.#runnable instanceof LiveMatch ? this.#runnable.fit(kind, x, y) : undefined;
  }

  stop(): void {
    this.#catchingUp?.cancel();
    this.#catchingUp = undefined;
    this.#joining?.reject(new Error('You left before the match had arrived.'));
    this.#joining = undefined;
    if (!this.#runnable) return;
    this.#runnable.close();
    this.#runnable = undefined;
    this.#announce({ type: 'stopped' });
  }

  close(): void {
    this.stop();
    this.openReplays.closeAll();
  }

  pullFrame(): Packed | null {
    this.advance();
    return this.#runnable?.frame(this.#following, this.#now()) ?? null;
  }

  /** Does everything that is due, and returns how many milliseconds may pass before the next call. */
  advance(): number {
    if (this.#joining && this.#now() > this.#joining.deadline) {
      this.#joining.reject(new Error('Nobody in the room sent the match. Try joining again.'));
      this.stop();
    }
    return this.#orFail((runnable) => runnable.advance(this.#now())) ?? IDLE_WAKE_MS;
  }

  /** Does a slice of catching up or indexing, the running replay's first, and says whether there was any. */
  index(): boolean {
    if (this.#catchingUp) {
      this.#catchUp(this.#catchingUp);
      return true;
    }
    const indexed = [this.#runnable?.indexed, ...this.openReplays.replays].find(
      (open) => open?.isAwaited,
    );
    if (!indexed) return false;
    indexed.work(SLICE_MS);
    this.#tellProgress(indexed.share);
    return true;
  }

  obey(instruction: Instruction): void {
    if (instruction.order === 'peerUp') this.#peers.add(instruction.peer);
    if (instruction.order === 'peerDown' || instruction.order === 'remove')
      this.#peers.delete(instruction.peer);
    if (instruction.order === 'follow') this.#following = instruction.seat;
    if (instruction.order === 'killCam') this.#killCam = instruction.wanted;
    if (instruction.order === 'pause' || instruction.order === 'hide') {
      // The time until now was spent under the old state.
      this.advance();
      if (instruction.order === 'pause') this.#paused = instruction.paused;
      else this.#hidden = instruction.hidden;
      this.#runnable?.setPaused(this.#paused || this.#hidden);
    }
    this.#orFail((runnable) => runnable.obey(instruction, this.#now()));
  }

  /** The page is not passing packets on just now. */
  excuseSilence(): void {
    if (this.#runnable instanceof LiveMatch) this.#runnable.excuseSilence(this.#now());
  }

  #catchUp(catchingUp: CatchingUp): void {
    if (catchingUp.work(CATCH_UP_SLICE_MS)) {
      this.#tellProgress(catchingUp.share);
    } else {
      this.#catchingUp = undefined;
      catchingUp.finish();
    }
  }

  #tellProgress(share: number): void {
    const percent = Math.floor(share * 100);
    if (percent !== this.#toldPercent) this.#announce({ type: 'progress', share });
    this.#toldPercent = percent;
  }

  #watched(): IndexedReplay {
    if (this.#runnable instanceof ReplayPlayback) return this.#runnable.indexed;
    throw new Error('No replay is being watched.');
  }

  #begin(session: Session, kind: 'solo' | 'online', resumed: boolean): MatchInfo {
    let started: MatchInfo | undefined;
    const onStart = (match: MatchInfo): void => {
      started = match;
    };
    this.#openLive(session, { kind, resumed, onStart });
    this.advance();
    if (!started) throw new Error('The match did not begin.');
    return started;
  }

  #openLive(session: Session, opening: Omit<Opening, 'load'>): void {
    this.#open(new LiveMatch(session, { ...opening, load: this.load }, this.#announce));
  }

  #open(runnable: Runnable): void {
    this.stop();
    this.#runnable = runnable;
    this.#following = null;
    this.#paused = false;
    runnable.setPaused(this.#hidden);
    runnable.obey({ order: 'killCam', wanted: this.#killCam }, this.#now());
    for (const peer of this.#peers) runnable.obey({ order: 'peerUp', peer }, this.#now());
  }

  /** An error ends what is running with its message. */
  #orFail<Result>(act: (runnable: Runnable) => Result): Result | undefined {
    return attempt(
      () => this.#runnable && act(this.#runnable),
      ({ message }) => {
        this.#announce({ type: 'failed', message });
        this.stop();
      },
    );
  }
}
