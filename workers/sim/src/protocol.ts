// The messages beneath the client. Calls go through Comlink; what is frequent and needs no answer
// is posted on the same port, so that everything stays in instruction.
//
// Frozen engines speak these for ever, so they only grow. `legacy/` stands in for what 1.0's lacks.

import type {
  Command,
  Controls,
  Effect,
  EngineInfo,
  Fit,
  Following,
  MatchInfo,
  Notice,
  OnlineJoin,
  OnlineStart,
  Order,
  PeerId,
  Reached,
  Recap,
  Setup,
  Shown,
  Study,
  TakeOver,
} from './api.ts';

type WithWords<Framed> = Omit<Framed, 'frame'> & { words: Int32Array };

/** A `Shown` whose frames are still packed. Only a match gives a speed, and only a replay a focus. */
export type Packed = WithWords<Omit<Shown, 'recap' | 'speed' | 'focus'>> &
  Partial<Pick<Shown, 'speed' | 'focus'>> & { recap: WithWords<Recap> | null };

/** A replay that the worker holds open for a `ReplayReader`. */
export interface OpenedReplay {
  id: string;
  match: MatchInfo;
  firstTick: number;
  lastTick: number;
}

/** Where a peer stood in an online match. */
export interface Place {
  me: PeerId;
  seat: number | null;
}

/** The calls that the worker exposes. */
export interface Calls {
  prepare(setup: Setup): void;
  prepareReplays(): Promise<void>;
  play(setup: Setup): MatchInfo;
  resume(recording: Uint8Array, online?: Place): Promise<MatchInfo>;
  watch(replay: Uint8Array): MatchInfo;
  startOnline(start: OnlineStart, desktop: boolean): MatchInfo;
  joinOnline(join: OnlineJoin, desktop: boolean): Promise<MatchInfo>;
  stop(): void;
  order(order: Order): void;
  fit(kind: number, x: number, y: number): Fit | undefined;
  netEffect(perks: string[]): Effect[];
  verify(replay: Uint8Array): Promise<Reached>;
  pullFrame(): Packed | null;
  takeOver(from: TakeOver): Promise<MatchInfo>;
  /** Cuts from a reader, or else from the replay being watched. */
  clip(firstTick: number, lastTick: number, reader?: string): Promise<Uint8Array<ArrayBuffer>>;
  /** A reel is a `ReplayReader`. Frozen engines know it by this name. */
  openReel(replay: Uint8Array): OpenedReplay;
  reelFrame(reader: string, tick: number, following: Following): Promise<Packed>;
  reelStudy(reader: string): Promise<Study>;
  closeReel(reader: string): void;
}

/** What the page posts to the worker. */
export type Instruction =
  | { order: 'controls'; controls: Controls }
  | { order: 'command'; command: Command }
  | { order: 'pause'; paused: boolean }
  | { order: 'hide'; hidden: boolean }
  | { order: 'speed'; speed: number }
  | { order: 'seek'; tick: number }
  | { order: 'step'; ticks: number }
  | { order: 'follow'; seat: Following }
  | { order: 'killCam'; wanted: boolean }
  | { order: 'bestMoment' | 'endRecap' }
  | { order: 'takeSeat'; name: string }
  | { order: 'peerUp' | 'peerDown' | 'remove'; peer: PeerId }
  | { order: 'receive'; peer: PeerId; bytes: Uint8Array }
  /** Serves a second client on this port, until that one orders `close`. */
  | { order: 'share'; port: MessagePort }
  | { order: 'close' }
  | { order: 'beat' };

/** What the worker posts to the page. */
export type Report =
  | { report: 'ready'; engine: EngineInfo }
  | { report: 'notices'; notices: Notice[] }
  | { report: 'trapped'; cause: string }
  | { report: 'beat' };

/** The worker's end of its port, or the page's. */
export interface Port {
  postMessage(message: unknown, transfer: Transferable[]): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject): void;
  removeEventListener(type: string, listener: EventListenerOrEventListenerObject): void;
}
