// What the page and the engine's worker say to each other. The game's own types come from Rust.

import type {
  Frame,
  GameInfo,
  LinkStats,
  RefereeCandidate,
  SessionNotice,
  Setup,
} from '../../../core-rs/wasm/pkg/engine.js';
import type { Study } from './study/types.ts';

export type * from '../../../core-rs/wasm/pkg/engine.js';
export { TICK_RATE } from './limits.ts';
export type * from './study/types.ts';
export { keep, rowsWhere } from './table.ts';

/** The speeds offered in a match alone. Any between the first and the last can be set. */
export const SOLO_SPEEDS = [0.5, 0.75, 1, 1.5, 2];

/** A point of the floor, in tiles east and south. */
export interface Point {
  x: number;
  y: number;
}

/** What the player's hands are doing now. */
export interface Controls {
  /** Wish to move east, from -1 to 1. */
  moveX: number;
  /** Wish to move south, from -1 to 1. */
  moveY: number;
  /** Facing, in radians from east toward south. */
  yaw: number;
  /** Aim above level, in radians. */
  pitch: number;
  fire: boolean;
  reload: boolean;
  throw: boolean;
  /** Pulls a switch that is in reach. */
  use: boolean;
  /** Looks down the held weapon's scope. */
  sights: boolean;
  /** Uses the kit's ability along the aim. */
  ability: boolean;
  /** Runs at once, unless the weapon is in use. */
  run: boolean;
  /** Dodges the way of the movement, or else backward. Each takes a new press. */
  dodge: boolean;
}

/** What stays the same for a whole match. */
export interface MatchInfo extends GameInfo {
  kind: 'solo' | 'online' | 'replay';
}

/** How far a replay has played. The position is `frame.status.tick`. */
export interface PlaybackState {
  firstTick: number;
  lastTick: number;
  /** A seek up to here is done at once. */
  indexedTick: number;
  /** Where a seek is bound, while it waits for the index. */
  seekingTo: number | undefined;
  /** The multiple of real time at which it plays. */
  speed: number;
  /** Whether it has played to its recorded checksum. */
  verified: boolean;
}

/** One answer to `pullFrame`. */
export interface Shown {
  frame: Frame;
  /** The part of a tick that has elapsed since `frame.status.tick`, from 0 to 1. */
  lead: number;
  /** Whether the clock is stopped. A match with other people in it never is. */
  paused: boolean;
  /** The multiple of real time at which the clock runs. */
  speed: number;
  /** Where the director wants the camera, in a replay of a match between armies. */
  focus: Point | null;
  /** The seat that this player controls. None for an observer or in a replay. */
  ownSeat: number | null;
  /** Only in a replay. */
  playback: PlaybackState | null;
  /** Only online. */
  link: LinkStats | null;
  /** Goes up when a replay jumps. What is left of the last picture should then be cleared away. */
  jumps: number;
  /** An earlier moment to draw in place of `frame`, which goes on being the match as it stands. */
  recap: Recap | null;
}

/** A moment of the running match, shown again. */
export interface Recap {
  kind: 'killCam' | 'goal' | 'bestMoment';
  /** Seen through `frame.status.seat`: the killer, the scorer, or whoever had the best moment. */
  frame: Frame;
  lead: number;
  firstTick: number;
  lastTick: number;
  /** Goes up each time the best moment starts over. */
  jumps: number;
  /** Where to look, in a match between armies. */
  focus?: Point | null;
}

/** Whose view to show: a seat's with its fog, whichever the director picks, or null for no fog. */
export type Following = number | 'director' | null;

/** Where to take a replay over, and as whom. */
export interface TakeOver {
  tick: number;
  /** It keeps its score, body and weapons. Bots play all the others. */
  seat: number;
  /** The seat's new name. Without one, it keeps the name it has. */
  name?: string;
}

/** Names a peer for as long as it keeps its key: 16 lower-case hex digits. */
export type PeerId = string;

/** Starts a match on a peer that is present at its start. All of them must be given the same. */
export interface OnlineStart {
  setup: Setup;
  me: PeerId;
  /** Everyone, `me` included. A seat is an index into `setup.players`; observers have none. */
  peers: { id: PeerId; seat: number | null }[];
  /** Those who could referee. The engine takes the fittest, and between equals the first. */
  candidates: RefereeCandidate[];
}

/** Enters a match that is running. A peer that already has a seat in it gets that seat back. */
export interface OnlineJoin {
  me: PeerId;
  name: string;
  /** Whether to take a seat as soon as one is free, or only watch. */
  play: boolean;
}

/** Everything that the engine announces. `core-rs/wasm/src/notice.rs` describes a session's part. */
export type Notice =
  | Exclude<SessionNotice, { type: 'began' }>
  /** A match or replay has begun. `resumed` marks one that goes on from a recording. */
  | { type: 'started'; match: MatchInfo; resumed: boolean }
  /** The whole match so far as a replay file: every second alone, and on pause and stop. */
  | { type: 'recording'; bytes: Uint8Array<ArrayBuffer> }
  /** The match or replay has been left, after its last `recording`. */
  | { type: 'stopped' }
  /** A replay has played to its recorded checksum. */
  | { type: 'verified'; checksum: string }
  /** The replay being watched has been indexed, or the match just ended for `showBestMoment`. */
  | { type: 'studied'; study: Study }
  /** How far a resume, or the index that a call is waiting for, has come. A frozen engine may send none. */
  | { type: 'progress'; share: number }
  /** The worker trapped or hung. Either `replaced` or `failed` follows. */
  | { type: 'lost' }
  /** The match or replay cannot go on. The message is for the player. */
  | { type: 'failed'; message: string }
  /** The worker trapped or hung, and another has taken over. The message is for the player. */
  | { type: 'replaced'; message: string };

/** The notices by name. */
export type Notices = { [One in Notice as One['type']]: Omit<One, 'type'> };
