// Makes any plan into the nearest one that can be played, as it is read or changed.

import type { Catalog } from '@tinfront/sim-worker';
import { SQUAD_SEATS } from '@tinfront/sim-worker/limits';
import { wantedMap } from './arenas/custom';
import { seatsIn, teamsIn } from './formats';
import {
  campaignOf,
  chosen,
  hasArmies,
  isAllCommanders,
  listedModes,
  type MatchPlan,
  teamsOf,
  USUAL_DIFFICULTY,
  USUAL_PLAN,
} from './plan';
import {
  arenasOf,
  armyFormatsOf,
  formatsOf,
  mostSeatsOf,
  rankSizesOf,
  rulesetsFor,
  teamCountsOf,
  usualFormat,
} from './planChoices';

/** The match that an address or a room starts from. */
export function defaultPlan(catalog: Catalog): MatchPlan {
  return suitPlan(USUAL_PLAN, catalog);
}

/** The match that Play starts. */
export function playPlan(catalog: Catalog): MatchPlan {
  return { ...defaultPlan(catalog), matched: true };
}

/** The nearest plan that can be played by this many people. A plan that can is left as it is. */
export function suitPlan(plan: MatchPlan, catalog: Catalog, people = 1): MatchPlan {
  const mode = chosen(listedModes(catalog), plan.mode);
  const coop = mode.coop ? suitCoop(plan.coop, catalog) : undefined;
  const rules = chosen(rulesetsFor(catalog, mode), plan.rules).id;
  const commands = isAllCommanders(mode) || undefined;
  const role = mode.soldiers ? (plan.role ?? 'soldier') : undefined;
  const moved = { ...plan, mode: mode.id, rules, coop, commands, role };
  const format = suitSeats(moved, catalog, people);
  const arenas = arenasOf({ ...moved, format }, catalog);
  // No army is left without a commander.
  const leads = catalog.levels.some(({ id, commands }) => id === plan.level && commands);
  const level = commands && !leads ? USUAL_PLAN.level : plan.level;
  // A mission is never drawn at random.
  const usualMap = mode.scripted ? chosen(campaignOf(catalog), null).id : null;
  const map = wantedMap(plan);
  return {
    ...moved,
    format,
    map: arenas.some((arena) => arena.id === map) ? map : usualMap,
    level: level && chosen(catalog.levels, level).id,
    limit: mode.limits.length > 0 ? plan.limit : null,
    ...(commands && { view: undefined }),
    ...(!mode.commands && { armies: undefined }),
  };
}

function suitCoop(coop: MatchPlan['coop'], catalog: Catalog): MatchPlan['coop'] {
  const known = catalog.difficulties.some(({ id }) => id === coop?.difficulty);
  return known ? coop : { ...coop, difficulty: USUAL_DIFFICULTY };
}

function suitSeats(plan: MatchPlan, catalog: Catalog, people: number): number[] {
  if (plan.coop) return [Math.min(Math.max(seatsIn(plan.format), people), SQUAD_SEATS)];
  if (plan.commands) return suitArmyFormat(plan.format, armyFormatsOf(plan, catalog), people);
  return (plan.role ? suitRanks : suitFormat)(plan, catalog, people);
}

/** The smallest team grows until everyone has a seat. */
function suitRanks(plan: MatchPlan, catalog: Catalog, people: number): number[] {
  const { teams } = chosen(catalog.modes, plan.mode);
  const [least, most] = rankSizesOf(plan, catalog);
  const wanted = teams.includes(teamsIn(plan.format))
    ? plan.format
    : usualFormat(plan, catalog, teams[0]);
  const format = wanted.map((size) => Math.min(Math.max(size, least), most));
  for (let size = least; size < most && seatsIn(format) < people; size++) {
    for (const [team, now] of format.entries()) format[team] = Math.max(now, size + 1);
  }
  return format;
}

/** One that was chosen stands, and those whom it has no seat for watch. */
function suitArmyFormat(format: number[], formats: number[][], people: number): number[] {
  if (formats.some((other) => other.join() === format.join())) return format;
  return formats.find((other) => seatsIn(other) >= people) ?? formats[1] ?? formats[0] ?? format;
}

function suitFormat(plan: MatchPlan, catalog: Catalog, people: number): number[] {
  const { format } = plan;
  const [seats, teams] = [seatsIn(format), teamsIn(format)];
  const mode = chosen(catalog.modes, plan.mode);
  const wanted = Math.min(people, mostSeatsOf(plan, catalog));
  const fits =
    seats >= Math.max(wanted, mode.seats[0]) && seats <= mostSeatsOf(plan, catalog, teams);
  if (mode.teams.includes(teams) && fits) return format;

  const roomy = formatsOf(plan, catalog)
    .filter((other) => seatsIn(other) >= wanted)
    .sort((a, b) => Number(teamsIn(b) === teams) - Number(teamsIn(a) === teams));
  const alike = roomy.filter((other) => other.length === roomy[0]?.length);
  return alike.find((other) => seatsIn(other) >= seats) ?? alike.at(-1) ?? format;
}

/** The plan moved to another mode, whose own limit and clock then apply. */
export function withMode(plan: MatchPlan, catalog: Catalog, mode: string, people = 1): MatchPlan {
  if (mode === plan.mode) return plan;
  const next = chosen(catalog.modes, mode);
  const coop = { difficulty: plan.coop?.difficulty };
  // Only rules that the player chose go with them.
  const { rulesets } = chosen(catalog.modes, plan.mode);
  const rules = plan.rules === rulesets[0]?.id ? chosen(next.rulesets, null).id : plan.rules;
  const moved = { ...plan, mode, rules, limit: null, seconds: null, coop };
  const isAlike = !next.coop && !plan.coop && !next.commands && !hasArmies(plan);
  if (isAlike) return resized(plan, moved, catalog, people);
  // A run starts with someone to wind the player up again. A mission may call for stealth.
  const format = next.coop ? [next.scripted ? 1 : 2] : USUAL_PLAN.format;
  const fresh = { ...moved, format, level: USUAL_PLAN.level };
  return resized(defaultPlan(catalog), fresh, catalog, people);
}

/** The plan under other rules. */
export function withRules(plan: MatchPlan, catalog: Catalog, rules: string, people = 1): MatchPlan {
  return resized(plan, { ...plan, rules }, catalog, people);
}

/** Suits a changed plan. One that had its usual number of seats, or of teams too, has the new one. */
function resized(before: MatchPlan, plan: MatchPlan, catalog: Catalog, people: number): MatchPlan {
  const suited = suitPlan(plan, catalog, people);
  const seats = seatsIn(before.format);
  const wasUsual = seats === 1 || seats === seatsIn(usualFormat(before, catalog));
  if (suited.coop || hasArmies(suited) || !wasUsual) return suited;
  const hadUsualTeams = teamsOf(before) === teamCountsOf(before, catalog)[0];
  const teams = hadUsualTeams ? teamCountsOf(suited, catalog)[0] : undefined;
  return suitPlan({ ...plan, format: usualFormat(suited, catalog, teams) }, catalog, people);
}
