// The bots that Play picks. Their strength is a place on the ladder of levels, from 0 for the
// mildest. Between two rungs it mixes both. `progress/strength.ts` moves it after each match.

import type { Bot, Catalog, LevelInfo } from '@tinfront/sim-worker';

/** What the picker and addresses call them, beside the levels. */
export const MATCHED = { id: 'matched', name: 'Matched' };

/** The levels that fight, mildest first. */
export function ladderOf({ levels }: Catalog): LevelInfo[] {
  return levels.filter(({ fights }) => fights);
}

/** The levels of so many bots, mildest first, whose mean rung is nearest to a strength. */
export function levelsAt(strength: number, bots: number, catalog: Catalog): LevelInfo[] {
  const ladder = ladderOf(catalog);
  const rungs = Math.round(Math.min(strength, ladder.length - 1) * bots);
  return Array.from(
    { length: bots },
    (_, at) => ladder[Math.floor((rungs + at) / bots)] ?? [],
  ).flat();
}

/** The same bots, at a strength. */
export function botsAt(strength: number, bots: Bot[], catalog: Catalog): Bot[] {
  return levelsAt(strength, bots.length, catalog).map(({ id }, at) => ({ ...bots[at], level: id }));
}
