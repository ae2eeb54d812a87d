// The main thread's handle on the engine. It keeps enough of the running match to carry it over
// to a new worker if the old one traps or hangs.

import type { Remote } from 'comlink';
import type {
  Catalog,
  Command,
  Controls,
  Effect,
  Fit,
  Following,
  MatchInfo,
  Notice,
  Notices,
  OnlineJoin,
  OnlineStart,
  Order,
  PeerId,
  Reached,
  Setup,
  Shown,
  TakeOver,
} from './api.ts';
import { type Dialect, type Unpack, unpacker } from './dialect.ts';
import type { Calls, Instruction, Place } from './protocol.ts';
import { Recovery, type Running } from './recovery.ts';
import { ReplayReader } from './replay-reader.ts';
import { loadTerrain } from './terrain.ts';
import { EngineLost, type EngineWorker, WorkerConnection } from './worker-connection.ts';

export type { ReplayReader };

type Listener = (notice: never) => void;

function spawnWorker(): EngineWorker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** A desktop makes the better referee: it is not locked or put in a pocket. */
function isDesktop(): boolean {
  return matchMedia('(pointer: fine)').matches;
}

/** Runs one match or replay at a time. Every start rejects with a message fit for the player. */
export class SimClient {
  readonly #spawn: () => EngineWorker;
  readonly #listeners = new Map<string, Set<Listener>>();
  readonly #recovery = new Recovery();
  #connection: WorkerConnection;
  #dialect!: Dialect;
  /** Reads the frames of the match that was last started. */
  #unpack: Unpack | undefined;
  #recovered: Promise<void> = Promise.resolve();
  #last: Shown | undefined;
  /** Whether the worker is told that the page is hidden, which alone keeps a new match still. */
  #holding = false;
  #disposed = false;

  /** Loads the engine. */
  static async create(
    spawn: () => EngineWorker = spawnWorker,
    signal?: AbortSignal,
  ): Promise<SimClient> {
    signal?.throwIfAborted();
    const client = new SimClient(spawn);
    const end = (): void => client.dispose();
    signal?.addEventListener('abort', end);
    const loaded = Promise.all([client.#connection.ready, loadTerrain()]);
    [client.#dialect] = await loaded.finally(() => {
      signal?.removeEventListener('abort', end);
      signal?.throwIfAborted();
    });
    client.#tellVisibility();
    document.addEventListener('visibilitychange', client.#tellVisibility);
    return client;
  }

  private constructor(spawn: () => EngineWorker) {
    this.#spawn = spawn;
    this.#connection = this.#connect();
  }

  get catalog(): Catalog {
    return this.#dialect.catalog;
  }

  get engineId(): string {
    return this.#dialect.engineId;
  }

  /** Listens for one kind of notice, until the returned function is called. */
  on<Type extends keyof Notices>(
    type: Type,
    listener: (notice: Notices[Type]) => void,
  ): () => void {
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /** Loads whatever more of the engine a match needs, so that it can then start at once. */
  prepare(setup: Setup): Promise<void> {
    return this.#call((calls) => calls.prepare(setup));
  }

  /** Loads what reads replays ahead of need, and holds up nothing meanwhile. */
  prepareReplays(): Promise<void> {
    return this.#call((calls) => calls.prepareReplays());
  }

  /** Starts a match alone. The player holds seat 0. */
  play(setup: Setup): Promise<MatchInfo> {
    return this.#start({ kind: 'solo' }, (calls) => calls.play(setup));
  }

  /** Goes on alone from the bytes of a `recording` notice. A long one sends `progress` first. */
  async resume(recording: Uint8Array, { paused = false } = {}): Promise<MatchInfo> {
    this.#hold(paused);
    try {
      const match = await this.#resume({ kind: 'solo' }, recording);
      if (paused) this.setPaused(true);
      return match;
    } finally {
      this.#hold(false);
    }
  }

  /** Plays a replay file from its start. */
  watch(replay: Uint8Array): Promise<MatchInfo> {
    return this.#start({ kind: 'replay', replay }, (calls) => calls.watch(replay));
  }

  /** Plays on alone from a moment of the replay being watched. It is recorded as a new replay. */
  takeOver(from: TakeOver): Promise<MatchInfo> {
    return this.#start({ kind: 'solo' }, (calls) => calls.takeOver(from));
  }

  /** A span of the replay being watched, as a replay file of its own. */
  clip(firstTick: number, lastTick: number): Promise<Uint8Array<ArrayBuffer>> {
    return this.#call((calls) => calls.clip(firstTick, lastTick));
  }

  /** Opens a replay beside whatever is running, to be stepped by the caller. Close it afterwards. */
  async openReader(replay: Uint8Array): Promise<ReplayReader> {
    const opened = await this.#call((calls) => calls.openReel(replay));
    return new ReplayReader(opened, {
      catalog: this.catalog,
      call: (ask) => this.#call(ask),
      unpack: unpacker(this.#dialect, opened.match),
    });
  }

  /** Starts a match with others. Call it on everyone present, within a few seconds. */
  startOnline(start: OnlineStart): Promise<MatchInfo> {
    const desktop = isDesktop();
    return this.#start({ kind: 'online', me: start.me, desktop }, (calls) =>
      calls.startOnline(start, desktop),
    );
  }

  /** Enters a running match. Resolves once its snapshot has come, or rejects after 20 s. */
  joinOnline(join: OnlineJoin): Promise<MatchInfo> {
    const desktop = isDesktop();
    return this.#start({ kind: 'online', me: join.me, desktop }, (calls) =>
      calls.joinOnline(join, desktop),
    );
  }

  /** Goes on from a room's recording with nobody else in it. Others can join as before. */
  resumeOnline(recording: Uint8Array, place: Place): Promise<MatchInfo> {
    return this.#resume({ kind: 'online', me: place.me, desktop: isDesktop() }, recording, place);
  }

  /** Leaves the match or replay. Resolves after its last `recording` notice. */
  stop(): Promise<void> {
    this.#recovery.forget();
    return this.#call((calls) => calls.stop());
  }

  /** Plays a replay through at full speed, unseen, and rejects unless it reaches its checksum. */
  verify(replay: Uint8Array): Promise<Reached> {
    return this.#call((calls) => calls.verify(replay));
  }

  /** What some perks do together, gains first. */
  netEffect(perks: string[]): Promise<Effect[]> {
    return this.#call((calls) => calls.netEffect(perks));
  }

  /**
   * The match as it stands, with the events since the last pull. Once it has stopped, and while a
   * worker is being replaced, this repeats the last frame without its events.
   */
  async pullFrame(): Promise<Shown> {
    const packed = await this.#call((calls) => calls.pullFrame()).catch((error: unknown) => {
      if (error instanceof EngineLost) return null;
      throw error;
    });
    if (packed && this.#unpack) {
      this.#last = this.#unpack(packed);
      this.#recovery.tick = this.#last.frame.status.tick;
      return this.#last;
    }
    if (!this.#last) throw new Error('No match is running.');
    return { ...this.#last, paused: true, recap: null, frame: { ...this.#last.frame, events: [] } };
  }

  /** Sets what is held now. A press counts even if it ends before the next tick. */
  setControls(controls: Controls): void {
    this.#post({ order: 'controls', controls });
  }

  /** Asks for a weapon or a team. Each command takes one tick. */
  command(command: Command): void {
    this.#post({ order: 'command', command });
  }

  /**
   * Tells bodies, listed in any order, what to do. It shows on the next tick, and a match that is
   * paused alone steps that far. One that is not valid, or past the limit for a second, rejects at
   * once with the cause, and the match goes on.
   */
  order(order: Order): Promise<void> {
    return this.#call((calls) => calls.order(order));
  }

  /** Where the player's building would stand if put down at a point, and why it could not. */
  fit(kind: number, x: number, y: number): Promise<Fit | undefined> {
    return this.#call((calls) => calls.fit(kind, x, y));
  }

  /** Stops the clock of a replay or a room of one. A hidden page does the same by itself. */
  setPaused(paused: boolean): void {
    this.#post({ order: 'pause', paused });
  }

  /** Sets a replay's speed, from 1/16 to 16, or that of a match alone, from 1/2 to 2. */
  setSpeed(speed: number): void {
    this.#post({ order: 'speed', speed });
  }

  /** Moves a replay to a tick, in silence. Past what is indexed, `playback.seekingTo` shows a wait. */
  seek(tick: number): void {
    this.#post({ order: 'seek', tick });
  }

  /** Moves a replay by a few ticks either way. Pause it first. */
  step(ticks: number): void {
    this.#post({ order: 'step', ticks });
  }

  /** Chooses whose view a replay or an observer shows. Only a replay has a director. */
  follow(seat: Following): void {
    this.#post({ order: 'follow', seat });
  }

  /** Whether a `recap` shows how the player fell, while they wait. It holds across matches. */
  setKillCam(wanted: boolean): void {
    this.#post({ order: 'killCam', wanted });
  }

  /** Once the match is over, studies it and then plays its best moment, if any, as a looping `recap`. */
  showBestMoment(): void {
    this.#post({ order: 'bestMoment' });
  }

  /** Skips the kill cam, or stops the best moment. */
  endRecap(): void {
    this.#post({ order: 'endRecap' });
  }

  /** As an observer, takes a seat as soon as one is free. */
  takeSeat(name: string): void {
    this.#post({ order: 'takeSeat', name });
  }

  /** Packets can now pass to and from this peer. It holds across matches, until `peerDown`. */
  peerUp(peer: PeerId): void {
    this.#post({ order: 'peerUp', peer });
  }

  /** The link is gone. A bot minds the peer's seat, which waits a minute for its return. */
  peerDown(peer: PeerId): void {
    this.#post({ order: 'peerDown', peer });
  }

  /** The peer has left for good or was kicked, so its seat is freed. Call it on everyone. */
  remove(peer: PeerId): void {
    this.#post({ order: 'remove', peer });
  }

  /** Hands over a packet from either channel. Its buffer is transferred. */
  receive(peer: PeerId, bytes: Uint8Array): void {
    this.#connection.post({ order: 'receive', peer, bytes }, [bytes.buffer as ArrayBuffer]);
  }

  /**
   * Drops the match at once, even if the worker is too busy to hear `stop`. It counts as `failed`,
   * not left, so its recording can still be continued.
   */
  abandon(): void {
    if (this.#disposed) return;
    this.#recovery.forget();
    this.#connection.close();
    this.#replaceWorker('it was dropped');
    this.#announce({ type: 'failed', message: 'The match was stopped. What was played is kept.' });
  }

  /** A `spawn` for another client on this one's worker, for when no new worker can be loaded. */
  readonly share = (): EngineWorker => this.#connection.share();

  /** Ends the worker. */
  dispose(): void {
    this.#disposed = true;
    document.removeEventListener('visibilitychange', this.#tellVisibility);
    this.#connection.close();
  }

  readonly #tellVisibility = (): void => {
    this.#post({ order: 'hide', hidden: document.hidden || this.#holding });
  };

  #hold(holding: boolean): void {
    this.#holding = holding;
    this.#tellVisibility();
  }

  #post(instruction: Instruction): void {
    this.#recovery.noteInstruction(instruction);
    this.#connection.post(instruction);
  }

  /** Acts at once unless a worker is loading, so that calls keep their order among the posts. */
  #onLine<Result>(act: (connection: WorkerConnection) => Promise<Result>): Promise<Result> {
    if (this.#connection.loaded) return act(this.#connection);
    return this.#recovered.then(() => act(this.#connection));
  }

  #call<Result>(ask: (calls: Remote<Calls>) => Promise<Result>): Promise<Result> {
    return this.#onLine((connection) => connection.call(ask));
  }

  #start(running: Running, ask: (calls: Remote<Calls>) => Promise<MatchInfo>): Promise<MatchInfo> {
    this.#recovery.expect(running);
    return this.#call(ask);
  }

  #resume(running: Running, recording: Uint8Array, place?: Place): Promise<MatchInfo> {
    this.#recovery.expect(running);
    return this.#onLine((connection) => this.#dialect.resume(connection, recording, place));
  }

  #connect(): WorkerConnection {
    return new WorkerConnection(this.#spawn(), {
      onNotice: (notice) => this.#announce(notice),
      onLost: (cause) => {
        this.#replaceWorker(cause, (outcome) => this.#announce(outcome));
        this.#announce({ type: 'lost' });
      },
    });
  }

  /** The match stands still until `onOutcome` has had its chance to pause it. */
  #replaceWorker(cause: string, onOutcome?: (outcome: Notice) => void): void {
    const connection = this.#connect();
    this.#connection = connection;
    connection.ready.then(
      () => this.#hold(true),
      () => {},
    );
    this.#recovered = this.#recovery.carryOver(connection, cause).then((outcome) => {
      // A worker that was lost or dropped in its turn has nothing to tell.
      if (this.#connection !== connection || this.#disposed) return;
      onOutcome?.(outcome);
      this.#hold(false);
    });
  }

  #announce(notice: Notice): void {
    if (notice.type === 'started') this.#unpack = unpacker(this.#dialect, notice.match);
    this.#recovery.noteNotice(notice);
    for (const listener of this.#listeners.get(notice.type) ?? []) listener(notice as never);
  }
}
