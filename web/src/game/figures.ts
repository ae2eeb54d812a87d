// The sums behind the match report: scores at a moment, who led, and how each weapon did.

import type { MatchReport, SeatReport, TeamReport, WeaponReport } from '@tinfront/sim-worker';

export interface Span {
  firstTick: number;
  lastTick: number;
}

export function scoreAt({ scores }: TeamReport, tick: number): number {
  return (scores.findLast((change) => change.tick <= tick) ?? scores[0])?.score ?? 0;
}

/** The one team that is ahead of all the others at a tick. */
function leaderAt(teams: readonly TeamReport[], tick: number): TeamReport | undefined {
  const scores = teams.map((team) => scoreAt(team, tick));
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best)
    ? teams[scores.indexOf(best)]
    : undefined;
}

export interface Leads {
  /** The team that was ahead for longest, and for how many ticks. */
  team: TeamReport;
  ticks: number;
  /** How often the lead passed from one team to another. Drawing level does not count. */
  changes: number;
}

/** Null if nobody ever led. */
export function leadsOf(teams: readonly TeamReport[], { lastTick }: Span): Leads | null {
  const moments = [...new Set(teams.flatMap(({ scores }) => scores.map(({ tick }) => tick)))];
  moments.sort((a, b) => a - b);
  const held = new Map<TeamReport, number>();
  let last: TeamReport | undefined;
  let changes = 0;
  moments.forEach((tick, index) => {
    const leader = leaderAt(teams, tick);
    if (!leader) return;
    held.set(leader, (held.get(leader) ?? 0) + (moments[index + 1] ?? lastTick) - tick);
    if (last && last !== leader) changes++;
    last = leader;
  });
  const [longest] = [...held].sort(([, a], [, b]) => b - a);
  return longest ? { team: longest[0], ticks: longest[1], changes } : null;
}

/** The most lines to rule across a chart. */
const MOST_RULES = 5;

/** Round, evenly spaced scores that take in zero and every score, lowest first. */
export function scoreRules(teams: readonly TeamReport[]): number[] {
  const scores = teams.flatMap((team) => team.scores.map(({ score }) => score));
  const [least, most] = [Math.min(0, ...scores), Math.max(1, ...scores)];
  const rough = Math.max(1, (most - least) / MOST_RULES);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((each) => each * decade >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, at) => (first + at) * step);
}

export function totalOf(uses: readonly WeaponReport[], weapon = ''): WeaponReport {
  const sum = (figure: Exclude<keyof WeaponReport, 'weapon'>): number =>
    uses.reduce((total, use) => total + use[figure], 0);
  return {
    weapon,
    shots: sum('shots'),
    hits: sum('hits'),
    headHits: sum('headHits'),
    damage: sum('damage'),
    kills: sum('kills'),
  };
}

/** Each weapon in the hands of these seats together, most damage first. */
export function weaponsOf(seats: readonly Pick<SeatReport, 'weapons'>[]): WeaponReport[] {
  const uses = seats.flatMap(({ weapons }) => weapons);
  return [...new Set(uses.map(({ weapon }) => weapon))]
    .map((id) =>
      totalOf(
        uses.filter(({ weapon }) => weapon === id),
        id,
      ),
    )
    .sort((a, b) => b.damage - a.damage);
}

/**
 * The seats with the kills and deaths of the replay alone. The scoreboard of a clip, a take-over or
 * a run that was taken up counts what came before, and that of a newcomer starts afresh.
 */
export function seatsInSpan({ seats, deaths }: MatchReport): SeatReport[] {
  return seats.map((row) => ({
    ...row,
    kills: Math.min(row.kills, totalOf(row.weapons).kills),
    deaths: Math.min(row.deaths, deaths.filter(({ seat }) => seat === row.seat).length),
  }));
}

/** From 0 to 1, or null for what is never fired, such as a barrel. */
export function accuracyOf({ hits, shots }: WeaponReport): number | null {
  return shots === 0 ? null : hits / shots;
}
