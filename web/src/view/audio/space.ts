// How a sound changes on its way to the listener: fainter, duller, and off to one side.

import type { Frame } from '@tinfront/sim-worker';
import type { CameraPose } from '../render/types';

/** Full strength within `near` tiles, half of it `half` tiles further, and silence at `far`. */
const FALLOFF = { near: 2, half: 8, far: 40 };
/** From above, a sound this many tiles to one side is as far over as it gets. One ear alone is tiring. */
const PAN = { tiles: 10, most: 0.8 };
/** For ears with a facing, a sound is all around within this many tiles, as one's own gun is. */
const AT_HAND = 1;
/** What a sound from straight behind keeps. Two speakers can tell back from front in no other way. */
const BEHIND = { gain: 0.8, pitch: 0.3 };
const MUFFLED = { gain: 0.7, hz: 1100 };
/** The highest pitch that arrives from close by, and the distance that halves it. */
const AIR = { hz: 18000, half: 11 };

export interface Place {
  readonly x: number;
  readonly y: number;
}

export function distance(a: Place, b: Place): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export interface Ears extends Place {
  /** The way they face. Without one east is to the right, as it is on screen from above. */
  readonly yaw?: number;
}

export type Camera = Pick<CameraPose, 'view' | 'x' | 'y' | 'yaw'>;

export interface Heard {
  readonly gain: number;
  /** From -1, left, to 1. */
  readonly pan: number;
  /** The highest pitch that gets through, or null for all. */
  readonly cutoff: number | null;
}

/**
 * Where to listen from: a camera that is down on the table or a commander's, or the body followed.
 * Failing those, the middle of the followed seat's bodies, or with no seat, of all on a team.
 */
export function earsIn({ bodies, status, armies }: Frame, camera?: Camera): Ears | undefined {
  if (camera && camera.view !== 'above') return { x: camera.x, y: camera.y, yaw: camera.yaw };
  if (camera && armies.length > 0 && status.eyes === undefined) return { x: camera.x, y: camera.y };
  const sum = { x: 0, y: 0, bodies: 0 };
  for (const body of bodies) {
    if (body.id === status.eyes) return { x: body.x, y: body.y };
    if (status.seat === undefined ? body.team === undefined : body.owner !== status.seat) continue;
    sum.x += body.x;
    sum.y += body.y;
    sum.bodies++;
  }
  return sum.bodies > 0 ? { x: sum.x / sum.bodies, y: sum.y / sum.bodies } : undefined;
}

/** How far a place is to the right of the ears, from -1 to 1, and how far behind them, from 0 to 1. */
function bearingOf({ x, y, yaw }: Ears, at: Place): { right: number; behind: number } {
  const [east, south] = [at.x - x, at.y - y];
  if (yaw === undefined) return { right: Math.max(-1, Math.min(1, east / PAN.tiles)), behind: 0 };
  const turn = Math.atan2(south, east) - yaw;
  const apart = Math.max(0, Math.min(1, Math.hypot(east, south) - AT_HAND));
  return { right: apart * Math.sin(turn), behind: apart * Math.max(0, -Math.cos(turn)) };
}

/** `walled` is whether a wall stands in the way. */
export function hearFrom(ears: Ears, at: Place, walled: boolean): Heard {
  const away = distance(at, ears);
  const beyond = Math.max(0, away - FALLOFF.near);
  const edge = Math.max(0, 1 - (away / FALLOFF.far) ** 3);
  const { right, behind } = bearingOf(ears, at);
  const cutoff = walled ? MUFFLED.hz : (AIR.hz * BEHIND.pitch ** behind) / 2 ** (beyond / AIR.half);
  const through = (walled ? MUFFLED.gain : 1) * BEHIND.gain ** behind;
  return {
    gain: (edge * through) / (1 + beyond / FALLOFF.half),
    pan: PAN.most * right,
    cutoff: cutoff < AIR.hz ? cutoff : null,
  };
}
