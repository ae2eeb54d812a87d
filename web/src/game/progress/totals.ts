// What one player did in a stretch of play, and sums of such.

import type { WeaponReport } from '@tinfront/sim-worker';
import { weaponsOf } from '../figures';

export interface Totals {
  /** The waves or stages beaten. */
  stages: number;
  kills: number;
  deaths: number;
  seconds: number;
}

export interface Stretch extends Totals {
  weapons: WeaponReport[];
}

export const NO_TOTALS: Totals = { stages: 0, kills: 0, deaths: 0, seconds: 0 };
export const NO_STRETCH: Stretch = { ...NO_TOTALS, weapons: [] };

function byFigure(join: (one: number, other: number) => number): (a: Totals, b: Totals) => Totals {
  return (a, b) => ({
    stages: join(a.stages, b.stages),
    kills: join(a.kills, b.kills),
    deaths: join(a.deaths, b.deaths),
    seconds: join(a.seconds, b.seconds),
  });
}

export const plus = byFigure((one, other) => one + other);
/** Never below zero. */
export const minus = byFigure((one, other) => Math.max(0, one - other));
export const greater = byFigure(Math.max);

export function joined(one: Stretch, other: Stretch): Stretch {
  return { ...plus(one, other), weapons: weaponsOf([one, other]) };
}
