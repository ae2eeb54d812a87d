// The daily challenge: the one setup that a date stands for, and the score of a replay of it.

import type { Catalog, Setup } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import equal from 'fast-deep-equal';
import { type MatchPlan, USUAL_DIFFICULTY } from '../plan';
import { type Header, readHeader } from '../replays/header';
import { setupFor } from '../setup';
import { planOf, SURVIVAL, survivalPlan } from './plans';

export const DAY_MILLISECONDS = 86_400_000;

/** Days since 1970 in UTC, so that friends in other time zones have the same challenge. */
export type Day = number;

export function today(): Day {
  return Math.floor(Date.now() / DAY_MILLISECONDS);
}

export function dayText(day: Day): string {
  const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeZone: 'UTC' });
  return format.format(day * DAY_MILLISECONDS);
}

/** The date as eight digits, so that a replay's setup names its own day. */
export function dailySeed(day: Day): number {
  return Number(new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10).replaceAll('-', ''));
}

/** An endless run, alone and with no perks, so that scores compare. */
export function dailyPlan(day: Day, catalog: Catalog): MatchPlan {
  const arenas = catalog.arenas.filter(({ modes }) => modes.includes(SURVIVAL));
  const twist = catalog.twists[day % catalog.twists.length]?.id;
  return {
    ...survivalPlan(catalog),
    map: arenas[day % arenas.length]?.id ?? null,
    format: [1],
    perks: false,
    coop: { difficulty: USUAL_DIFFICULTY, twist, endless: true },
  };
}

/** The day whose challenge this is. Any difference that could change the game makes it none. */
export function dayOf(setup: Setup, catalog: Catalog): Day | undefined {
  const date = /^(2\d{3})(\d\d)(\d\d)$/.exec(String(setup.seed))?.slice(1).join('-');
  const day = Date.parse(date ?? '') / DAY_MILLISECONDS;
  if (Number.isNaN(day) || !setup.options?.coop?.twist) return undefined;
  const exact = setupFor(dailyPlan(day, catalog), catalog, [{ name: '' }], null, dailySeed(day));
  const termsOf = (of: Setup): unknown[] => {
    const { friendlyFire, killstreaks, coop } = of.options ?? {};
    const extras = [of.customMap, friendlyFire, killstreaks, coop?.from].map(Boolean);
    return [of.seed, of.teams, planOf(of, catalog), extras];
  };
  return equal(termsOf(setup), termsOf(exact)) ? day : undefined;
}

/** Whether a replay is of one person's whole match, from its true start to its end. */
function isWhole({ over, fromSnapshot, clip, firstTick, people, bots }: Header): boolean {
  return over && !fromSnapshot && !clip && firstTick === 0 && people.length === 1 && bots === 0;
}

export interface DailyScore {
  day: Day;
  name: string;
  score: number;
  waves: number;
}

/** Plays a replay through for its score. No link or file states one, so none can be made up. */
export async function dailyScore(
  client: Pick<SimClient, 'openReader' | 'catalog'>,
  bytes: Uint8Array,
): Promise<DailyScore | undefined> {
  if (!isWhole(readHeader(bytes))) return undefined;
  const reader = await client.openReader(bytes);
  try {
    const day = dayOf(reader.match.setup, client.catalog);
    if (day === undefined) return undefined;
    const { quest, seats } = (await reader.frameAt(reader.lastTick, null)).frame;
    const [[row], [seat]] = [quest, seats];
    if (!row || !seat || seats.length > 1) return undefined;
    return { day, name: seat.name, score: row.score, waves: row.stage };
  } finally {
    await reader.close();
  }
}
