// The arithmetic of sticks and directions.

/** A push on screen: x right, y down, no longer than 1. */
export interface Stick {
  readonly x: number;
  readonly y: number;
}

export const CENTRED: Stick = { x: 0, y: 0 };

export function lengthOf(stick: Stick): number {
  return Math.hypot(stick.x, stick.y);
}

/** Keeps the direction, and rescales the length to run from 0 at `inner` to 1 at `outer`. */
export function deadZone(x: number, y: number, inner: number, outer: number): Stick {
  const length = Math.hypot(x, y);
  if (length <= inner) return CENTRED;
  const scale = Math.min(1, (length - inner) / (outer - inner)) / length;
  return { x: x * scale, y: y * scale };
}

export function stronger(a: Stick, b: Stick): Stick {
  return lengthOf(b) > lengthOf(a) ? b : a;
}

/** The short way round from one angle to another, from -π to π. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}
