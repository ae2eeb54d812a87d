// Times in a race: how they are read, told and kept apart.

import type { Catalog, Frame, RacerRow, Setup } from '@tinfront/sim-worker';
import { chosen } from '../plan';

export function racerOf({ racers }: Frame, seat: number): RacerRow | undefined {
  return racers.find((racer) => racer.seat === seat);
}

/** Its time at the flag, in seconds, if it has got there. */
export function finishingTime(frame: Frame, seat: number): number | undefined {
  const racer = racerOf(frame, seat);
  return racer?.finished ? racer.time : undefined;
}

/** What times must have in common to be compared. */
export interface Course {
  mode: string;
  map: string;
  laps: number;
}

export function courseOf({ mode, map, rules, limit }: Setup, catalog: Catalog): Course {
  const usual = chosen(chosen(catalog.modes, mode).rulesets, rules).limit;
  return { mode, map, laps: limit ?? usual };
}

export function isSameCourse(one: Course, other: Course): boolean {
  return one.mode === other.mode && one.map === other.map && one.laps === other.laps;
}
