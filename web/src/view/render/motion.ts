// Easing that behaves the same at any frame rate.

export const TAU = Math.PI * 2;

export function clamp01(value: number): number {
  return Math.min(1, Math.max(0, value));
}

/** The part of a gap to close in `elapsed`, so that 63% of it is gone after `lag`. */
export function easing(elapsed: number, lag: number): number {
  return 1 - Math.exp(-elapsed / lag);
}

/** Moves `value` toward `goal` by `step` at most. */
export function approach(value: number, goal: number, step: number): number {
  return value + Math.min(step, Math.max(-step, goal - value));
}

/** The shorter turn from one angle to another. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - TAU * Math.round(turn / TAU);
}

/** Rises from 0 to 1 and falls back as `part` goes from 0 to 1, and is 0 outside. */
export function hump(part: number): number {
  return part > 0 && part < 1 ? Math.sin(part * Math.PI) : 0;
}
