// Strings a seat's deeds together into moments, and rates them.

import { TICK_RATE } from '../api.ts';
import type { Highlight } from './types.ts';

/** What a deed is worth, and what a moment is called after it. Kills are also counted. */
const FEATS = {
  raceWinner: { merit: 30, title: 'First to the flag' },
  matchWinner: { merit: 14, title: 'Match winner' },
  capture: { merit: 28, title: 'Capture' },
  goal: { merit: 28, title: 'Goal' },
  lead: { merit: 14, title: 'Into the lead' },
  overtake: { merit: 7, title: 'Overtake' },
  flag: { merit: 6, title: 'Over the line' },
  roundWinner: { merit: 8, title: 'Round winner' },
  upClose: { merit: 6, title: 'Up close' },
  longShot: { merit: 5, title: 'Long shot' },
  headShot: { merit: 4, title: 'Head shot' },
  kill: { merit: 10, title: 'Topple' },
  objective: { merit: 4, title: 'Objective' },
};
const RUNS = ['Double topple', 'Triple topple', 'Quadruple topple', 'Rampage'];
/** Each kill of a run is worth this much more than the one before. */
const RUN_BONUS = 6;
/** People would rather see people. */
const PERSON_FACTOR = 1.5;

const LONGEST_GAP = 4 * TICK_RATE;
const LONGEST_MOMENT = 12 * TICK_RATE;
const RUN_UP = 3 * TICK_RATE;
const FOLLOW_THROUGH = 1.5 * TICK_RATE;

export type Feat = keyof typeof FEATS;

/** When a seat's soldier stood up, and when it was toppled, if it has been. */
export interface Life {
  from: number;
  until: number;
}

/** Something that a seat did. */
export interface Deed {
  tick: number;
  seat: number;
  name: string;
  person: boolean;
  feats: Feat[];
  /** The name of whoever it toppled. */
  victim: string | undefined;
  /** The doer's latest life, which is over for a grenade or a sentry that outlived it. */
  life: Life;
}

type Run = [Deed, ...Deed[]];

/**
 * Every moment among deeds that are in order of time, best first, ending by `lastTick`. Each opens
 * on its soldier standing, since the fallen look through someone else.
 */
export function momentsOf(deeds: Deed[], lastTick: number): Highlight[] {
  const runs: Run[] = [];
  const latest = new Map<number, { run: Run; tick: number }>();
  for (const deed of deeds) {
    const open = latest.get(deed.seat);
    const joins =
      open &&
      deed.tick - open.tick <= LONGEST_GAP &&
      deed.tick - open.run[0].tick <= LONGEST_MOMENT;
    if (!joins && deed.life.until <= openingOf(deed)) continue;
    const run: Run = joins ? open.run : [deed];
    if (joins) run.push(deed);
    else runs.push(run);
    latest.set(deed.seat, { run, tick: deed.tick });
  }
  const moments = runs.map((run) => {
    const [{ seat, name }] = run;
    const peakTick = Math.max(...run.map((deed) => deed.tick));
    return {
      firstTick: openingOf(run[0]),
      lastTick: Math.min(lastTick, peakTick + FOLLOW_THROUGH),
      peakTick,
      seat,
      name,
      ...rate(run),
    };
  });
  return moments.sort((a, b) => b.merit - a.merit || b.peakTick - a.peakTick);
}

/** A hit that a seat landed, and what it did. */
export interface Blow extends Pick<Deed, 'tick' | 'victim' | 'life'> {
  damage: number;
}

/** For one who has no deeds: their hardest blow, or else the end of their longest life. */
export function modestMoment(
  { seat, name }: Pick<Deed, 'seat' | 'name'>,
  blow: Blow | undefined,
  lives: Life[],
  endTick: number,
): Highlight | undefined {
  const spanOf = ({ from, until }: Life): number => Math.min(until, endTick) - from;
  const life = blow?.life ?? lives.toSorted((a, b) => spanOf(b) - spanOf(a))[0];
  if (!life || spanOf(life) <= FOLLOW_THROUGH) return undefined;
  const standsUntil = Math.min(life.until - 1, endTick);
  const peakTick = blow?.tick ?? Math.max(life.from, standsUntil - FOLLOW_THROUGH);
  return {
    ...{ seat, name, peakTick, merit: 0 },
    firstTick: openingOf({ tick: peakTick, life }),
    lastTick: Math.min(peakTick + FOLLOW_THROUGH, standsUntil),
    title: blow ? `Dented ${blow.victim}` : 'Longest stand',
  };
}

function openingOf({ tick, life }: Pick<Deed, 'tick' | 'life'>): number {
  return Math.max(life.from, tick - RUN_UP);
}

function rate(run: Run): Pick<Highlight, 'title' | 'merit'> {
  const feats = run.flatMap((deed) => deed.feats);
  const kills = feats.filter((feat) => feat === 'kill').length;
  const bonus = (RUN_BONUS * kills * (kills - 1)) / 2;
  const merit = feats.reduce((sum, feat) => sum + FEATS[feat].merit, bonus);
  const finest = (Object.keys(FEATS) as Feat[]).find((feat) => feats.includes(feat)) ?? 'kill';
  const victim = finest === 'kill' ? run.find((deed) => deed.victim)?.victim : undefined;
  const single = victim ? `Toppled ${victim}` : FEATS[finest].title;
  return {
    title: RUNS[Math.min(kills - 2, RUNS.length - 1)] ?? single,
    merit: run[0].person ? merit * PERSON_FACTOR : merit,
  };
}
