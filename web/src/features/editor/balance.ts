// Has bots play many matches on an arena, in workers of their own, and adds up how they went.

import type { Bout, Setup } from '@tinfront/sim-worker';
import { Drafter } from '@tinfront/sim-worker/drafting';
import type { Point } from '../../view/render/types';

export const MATCHES = 100;
const MOST_WORKERS = 4;

export interface Tally {
  played: number;
  /** Matches won from each base. Empty in a free-for-all, which has no sides. */
  wins: number[];
  falls: Point[];
}

export function emptyTally({ teams }: Setup): Tally {
  return { played: 0, wins: Array<number>(teams).fill(0), falls: [] };
}

export function withBout({ played, wins, falls }: Tally, bout: Bout): Tally {
  return {
    played: played + 1,
    wins: wins.map((count, side) => count + Number(side === bout.winner)),
    falls: [...falls, ...bout.falls.map(([x, y]) => ({ x, y }))],
  };
}

/**
 * The side that wins more often than luck explains, if any. Luck is given 2.5 standard deviations,
 * so an even arena is seldom called uneven.
 */
export function favouredSide({ wins }: Tally): number | undefined {
  const decided = wins.reduce((sum, count) => sum + count, 0);
  const [even, best] = [1 / wins.length, Math.max(...wins)];
  const luck = 2.5 * Math.sqrt(decided * even * (1 - even));
  return best - decided * even > luck ? wins.indexOf(best) : undefined;
}

/** Reports after every match, until all are played or `signal` stops the workers where they are. */
export async function playSeries(
  setup: Setup,
  report: (tally: Tally) => void,
  signal: AbortSignal,
): Promise<void> {
  // Sides stay put between rounds, or a lopsided arena would even out.
  const fixed = { ...setup, options: { ...setup.options, keepSides: true } };
  let [tally, started] = [emptyTally(setup), 0];
  const work = async (drafter: Drafter): Promise<void> => {
    while (started < MATCHES) {
      const seed = ++started;
      const bout = await drafter.ask((calls) => calls.playBout({ ...fixed, seed }));
      tally = withBout(tally, bout);
      report(tally);
    }
  };
  const count = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1));
  const drafters = Array.from({ length: count }, () => new Drafter());
  const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
  try {
    await Promise.race([Promise.all(drafters.map(work)), stopped]);
  } finally {
    for (const drafter of drafters) drafter.close();
  }
}
