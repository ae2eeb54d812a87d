// Stretches of a replay's time, in ticks.

import { TICK_RATE } from '@tinfront/sim-worker';

export interface Span {
  firstTick: number;
  lastTick: number;
}

const SHORTEST = TICK_RATE / 2;
/** People ask for a clip just after the thing that they want in it. */
const CLIP = { before: 7 * TICK_RATE, after: 3 * TICK_RATE };
/** A challenge shows this much of how things came to be. */
const RUN_UP = 4 * TICK_RATE;
const LEAST_MARGIN = 10 * TICK_RATE;

export function clamp(tick: number, { firstTick, lastTick }: Span): number {
  return Math.min(Math.max(Math.round(tick), firstTick), lastTick);
}

export function lengthOf({ firstTick, lastTick }: Span): number {
  return lastTick - firstTick;
}

/** How far along a span a tick lies, from 0 to 1. */
export function shareOf(tick: number, span: Span): number {
  return (clamp(tick, span) - span.firstTick) / Math.max(1, lengthOf(span));
}

/** Ten seconds around a tick, slid to fit the replay. */
export function clipAround(tick: number, whole: Span): Span {
  const length = CLIP.before + CLIP.after;
  const firstTick = clamp(Math.min(tick - CLIP.before, whole.lastTick - length), whole);
  return { firstTick, lastTick: clamp(firstTick + length, whole) };
}

/** The moments that lead to a tick. It is never empty, so at the very start it ends a tick late. */
export function runUpTo(tick: number, whole: Span): Span {
  const firstTick = clamp(tick - RUN_UP, whole);
  return { firstTick, lastTick: clamp(Math.max(tick, firstTick + 1), whole) };
}

/** Moves one end of a span, which pushes the other ahead of it. */
export function moveEnd(span: Span, end: keyof Span, tick: number, whole: Span): Span {
  if (end === 'firstTick') {
    const firstTick = clamp(Math.min(tick, whole.lastTick - SHORTEST), whole);
    return { firstTick, lastTick: clamp(Math.max(span.lastTick, firstTick + SHORTEST), whole) };
  }
  const lastTick = clamp(Math.max(tick, whole.firstTick + SHORTEST), whole);
  return { firstTick: clamp(Math.min(span.firstTick, lastTick - SHORTEST), whole), lastTick };
}

/** What the timeline shows while a span is chosen: near enough for a thumb to find a second. */
export function closeUpOn(span: Span, whole: Span): Span {
  const margin = Math.max(LEAST_MARGIN, lengthOf(span));
  return {
    firstTick: clamp(span.firstTick - margin, whole),
    lastTick: clamp(span.lastTick + margin, whole),
  };
}
