// Has bots play many matches on an arena, in workers of their own, and adds up how they went.

import type { Bout, Setup } from '@tinfront/sim-worker';
import { Drafter } from '@tinfront/sim-worker/drafting';
import type { Point } from '../../view/render/types';

const MOST_WORKERS = 4;
/** How often an even arena may be called uneven. */
const FALSE_ALARMS = 1 / 80;

export interface Tally {
  played: number;
  /** Matches won by each side. Empty in a free-for-all of soldiers, which has none. */
  wins: number[];
  falls: Point[];
  /** The highest seed that has been counted. A series that goes on starts above it. */
  seed: number;
}

export function emptyTally(sides: number): Tally {
  return { played: 0, wins: Array<number>(sides).fill(0), falls: [], seed: 0 };
}

export function withBout(tally: Tally, bout: Bout, seed: number): Tally {
  return {
    played: tally.played + 1,
    wins: tally.wins.map((count, side) => count + Number(side === bout.winner)),
    falls: [...tally.falls, ...bout.falls.map(([x, y]) => ({ x, y }))],
    seed: Math.max(tally.seed, seed),
  };
}

export function decidedIn({ wins }: Tally): number {
  return wins.reduce((sum, count) => sum + count, 0);
}

/**
 * The fewest wins that luck does not explain. It is counted exactly, since a series may be short,
 * and is more than were decided when even a clean sweep would not tell.
 */
export function winsToTell(tally: Tally): number {
  const [decided, sides] = [decidedIn(tally), tally.wins.length];
  // The chance of winning exactly so many, as a logarithm, which a long series cannot round to 0.
  let [chance, tail] = [-decided * Math.log(sides), 0];
  for (let wins = decided; wins > 0; wins--) {
    tail += Math.exp(chance);
    if (sides * tail > FALSE_ALARMS) return wins + 1;
    chance += Math.log(((sides - 1) * wins) / (decided - wins + 1));
  }
  return 1;
}

/** The side that wins more often than luck explains, if any. */
export function favouredSide(tally: Tally): number | undefined {
  const best = Math.max(...tally.wins);
  return best >= winsToTell(tally) ? tally.wins.indexOf(best) : undefined;
}

export interface Series {
  setupOf(seed: number): Setup;
  /** What has been played already, and how many more to play. */
  from: Tally;
  matches: number;
}

/** Reports after every match, until all are played or `signal` stops the workers where they are. */
export async function playSeries(
  { setupOf, from, matches }: Series,
  report: (tally: Tally) => void,
  signal: AbortSignal,
): Promise<void> {
  let [tally, started] = [from, from.seed];
  const work = async (drafter: Drafter): Promise<void> => {
    while (started < from.seed + matches) {
      const seed = ++started;
      const setup = setupOf(seed);
      // Sides stay put between rounds, or a lopsided arena would even out.
      const fixed = { ...setup, options: { ...setup.options, keepSides: true } };
      const bout = await drafter.ask((calls) => calls.playBout(fixed));
      tally = withBout(tally, bout, seed);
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
