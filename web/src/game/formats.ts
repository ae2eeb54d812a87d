// A format lists the size of each team: [2, 2] is 2v2. A lone number is a free-for-all of so many.
// Co-op has one team, whose format is a lone number too.

import { VERSUS_SEATS } from '@tinfront/sim-worker/limits';

/** The formats in which armies fight: a duel, two against two, and free-for-alls. */
export const ARMY_FORMATS: number[][] = [[1, 1], [2, 2], [3], [4]];

/** The number of teams as a setup counts them, where 0 is free-for-all. */
export function teamsIn(format: readonly number[]): number {
  return format.length > 1 ? format.length : 0;
}

export function seatsIn(format: readonly number[]): number {
  return format.reduce((sum, size) => sum + size, 0);
}

export function formatName(format: readonly number[]): string {
  if (teamsIn(format)) return format.join('v');
  return seatsIn(format) === 1 ? 'Time trial' : 'Free-for-all';
}

/** What an address may call a format with no teams. */
export const FREE_FOR_ALL = /^(ffa|free-for-all)$/;

/** The format of teams that a name such as `2v2` or `1v3` stands for. */
export function sizesIn(name: string): number[] | undefined {
  return /^[1-9]\d?(v[1-9]\d?)+$/.test(name) ? name.split('v').map(Number) : undefined;
}

/** Teams have numbers before a match, since each match deals the colours afresh. */
export function teamName(team: number): string {
  return `Team ${team + 1}`;
}

/** The even formats for each number of teams, the smallest first. */
export function formatsFor(teamCounts: readonly number[], seats = VERSUS_SEATS): number[][] {
  return teamCounts.flatMap((teams) => {
    const sides = Math.max(teams, 1);
    const largest = Math.floor(seats / sides);
    return between(Math.min(2, largest), largest).map((size) => Array(sides).fill(size));
  });
}

/** Shares out seats as evenly as they go, the odd ones to the later teams. */
export function dealFormat(seats: number, teams: number): number[] {
  const sides = Math.max(teams, 1);
  return Array.from({ length: sides }, (_, side) => Math.floor((seats + side) / sides));
}

/** The whole numbers from `least` to `most`, both included. */
export function between(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, step) => least + step);
}
