// What a match is worth, and the levels that experience leads to.

const PER_KILL = 10;
/** Where a kill is worth less: an army topples far more than a soldier does. */
const CHEAP_KILLS: Readonly<Record<string, number>> = { command: 2, combined: 4 };
/** For each wave or stage against creatures, whose kills come too cheaply to count. */
const PER_STAGE = 40;
const PER_MINUTE = 20;
const WIN_FACTOR = 1.5;
/** About what its minute would earn in a Deathmatch. It cannot be lost, so it pays only once. */
export const TUTORIAL_EXPERIENCE = 60;

/** The more of a mode is spent on things other than kills, the higher. Any other mode has 1. */
const MODE_FACTORS: Readonly<Record<string, number>> = {
  deathmatch: 1,
  'gun-game': 1.1,
  recon: 1.2,
  hardzone: 1.3,
  territory: 1.3,
  conquest: 1.3,
  bacon: 1.4,
  capture: 1.5,
  'last-standing': 1.6,
  vip: 1.6,
  frontline: 1.3,
  'tank-ball': 2.5,
  race: 2.5,
  command: 1.4,
  combined: 1.4,
  survival: 0.9,
  mission: 1.4,
};

/** How a match went for the player. A run's figures take in its earlier parts. */
export interface Showing {
  mode: string;
  won: boolean;
  kills: number;
  seconds: number;
  /** The waves or stages done, if it was against creatures. */
  stages: number | null;
}

export function factorOf(mode: string): number {
  return MODE_FACTORS[mode] ?? 1;
}

export function experienceFor({ mode, won, kills, seconds, stages }: Showing): number {
  const deeds = stages === null ? kills * (CHEAP_KILLS[mode] ?? PER_KILL) : stages * PER_STAGE;
  const effort = deeds + (seconds / 60) * PER_MINUTE;
  return Math.ceil(effort * (won ? WIN_FACTOR : 1) * factorOf(mode));
}

export interface Level {
  level: number;
  /** The experience gained within the level, and how much the whole of it takes. */
  into: number;
  span: number;
}

/** Level 2 takes 200, and each takes 100 more than the one before. */
function startOf(level: number): number {
  return 50 * (level - 1) * (level + 2);
}

export function levelAt(experience: number): Level {
  const level = Math.floor((Math.sqrt(9 + experience / 12.5) - 1) / 2);
  return { level, into: experience - startOf(level), span: startOf(level + 1) - startOf(level) };
}
