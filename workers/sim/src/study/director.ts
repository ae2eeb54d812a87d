// Chooses whom to follow. It knows how the match goes, so it is there before things happen.

import { TICK_RATE } from '../api.ts';
import type { Cut, Highlight } from './types.ts';

/** Among armies it goes down to a soldier for no less than this merit, which takes more than one kill. */
const WORTH_A_VISIT = 25;
/** It stays above for this long between visits, so that the battle can still be followed. */
const BETWEEN_VISITS = 8 * TICK_RATE;

/** Of moments that are best first, those that clash with no better one, in order of time. */
function schedule(
  moments: Highlight[],
  clash: (one: Highlight, other: Highlight) => boolean,
): Highlight[] {
  const shown: Highlight[] = [];
  for (const moment of moments) {
    if (!shown.some((other) => clash(moment, other))) shown.push(moment);
  }
  return shown.sort((a, b) => a.peakTick - b.peakTick);
}

function overlap(one: Highlight, other: Highlight, margin = 0): boolean {
  return other.firstTick < one.lastTick + margin && one.firstTick < other.lastTick + margin;
}

/** Takes moments, best first, and cuts to each one's seat as the one before it ends. */
export function cutsFor(moments: Highlight[], opening: Cut): Cut[] {
  const shown = schedule(moments, (one, other) => one.seat !== other.seat && overlap(one, other));
  const cuts: Cut[] = [];
  let tick = opening.tick;
  for (const { seat, lastTick } of shown) {
    if (cuts.at(-1)?.seat !== seat) cuts.push({ tick, seat });
    tick = lastTick;
  }
  return cuts.length > 0 ? cuts : [opening];
}

/** Stays over the armies, but for a soldier's fine moment that no better fight goes on beside. */
export function cutsAmongArmies(moments: Highlight[], firstTick: number): Cut[] {
  const worthy = moments.filter(({ ofArmy, merit }) => ofArmy || merit >= WORTH_A_VISIT);
  const shown = schedule(worthy, (one, other) =>
    overlap(one, other, one.ofArmy || other.ofArmy ? 0 : BETWEEN_VISITS),
  );
  const visits = shown.filter(({ ofArmy }) => !ofArmy);
  return [
    { tick: firstTick, seat: undefined },
    ...visits.flatMap(({ seat, firstTick, lastTick }) => [
      { tick: firstTick, seat },
      { tick: lastTick, seat: undefined },
    ]),
  ];
}
