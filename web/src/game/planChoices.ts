// What can be chosen for a plan: its arenas, formats and rules.

import type { ArenaInfo, Catalog, ModeInfo } from '@tinfront/sim-worker';
import { SEATS, VERSUS_SEATS } from '@tinfront/sim-worker/limits';
import { customArenas } from './arenas/custom';
import { ARMY_FORMATS, dealFormat, formatsFor, seatsIn, teamsIn } from './formats';
import { chosen, type MatchPlan, teamsOf, USUAL_PLAN } from './plan';
import { hasVehicles } from './terms';

/** The most seats that a mode takes, outside co-op. */
export function mostSeats({ seats }: ModeInfo): number {
  return Math.min(seats[1], VERSUS_SEATS);
}

/** The arenas that suit a mode, and a number of teams if one is given. Custom ones come last. */
export function arenasFor(catalog: Catalog, mode: ModeInfo, teams?: number): ArenaInfo[] {
  if (mode.scripted) return catalog.missions.map(({ arena }) => arena);
  return [...catalog.arenas, ...customArenas.value.map(({ info }) => info)].filter(
    (arena) =>
      arena.modes.includes(mode.id) && (teams === undefined || arena.teams.includes(teams)),
  );
}

/** The arenas that suit a plan's mode and rules, and a number of teams if one is given. */
function arenasUnder(plan: MatchPlan, catalog: Catalog, teams?: number): ArenaInfo[] {
  return arenasFor(catalog, chosen(catalog.modes, plan.mode), teams).filter(({ rulesets }) =>
    rulesets.includes(plan.rules),
  );
}

/** The arenas that suit a plan's mode, rules and teams, and have room for each of its seats. */
export function arenasOf(plan: MatchPlan, catalog: Catalog): ArenaInfo[] {
  return arenasUnder(plan, catalog, teamsOf(plan)).filter(
    (arena) => seatsOn(arena, plan) >= seatsIn(plan.format),
  );
}

/** Each army needs a start. Soldiers who come from its buildings need no room of their own. */
function seatsOn({ starts = [], seats }: ArenaInfo, { commands, role }: MatchPlan): number {
  if (role) return SEATS;
  return commands ? starts.length : seats;
}

/** The most seats that an arena can be found for, under a plan's mode and rules. */
export function mostSeatsOf(plan: MatchPlan, catalog: Catalog, teams?: number): number {
  const rooms = arenasUnder(plan, catalog, teams).map((arena) => seatsOn(arena, plan));
  return Math.min(mostSeats(chosen(catalog.modes, plan.mode)), Math.max(0, ...rooms));
}

/** How many can play in a plan: on its arena, or on the largest that could be drawn for it. */
export function capacityOf(plan: MatchPlan, catalog: Catalog): number {
  const arena = arenasOf(plan, catalog).find(({ id }) => id === plan.map);
  return Math.min(arena ? seatsOn(arena, plan) : SEATS, mostSeatsOf(plan, catalog));
}

/** The even formats that an arena can be found for, those of the usual number of teams first. */
export function formatsOf(plan: MatchPlan, catalog: Catalog): number[][] {
  return teamCountsOf(plan, catalog).flatMap((teams) =>
    formatsFor([teams], mostSeatsOf(plan, catalog, teams)),
  );
}

/** The format that a plan's mode and rules are usually played in. Vehicles fill their arena. */
export function usualFormat(plan: MatchPlan, catalog: Catalog, teams = teamsOf(plan)): number[] {
  const most = mostSeatsOf(plan, catalog, teams);
  const byRules = hasVehicles(plan, catalog) ? most : seatsIn(USUAL_PLAN.format);
  const usual = chosen(catalog.modes, plan.mode).usualSeats ?? byRules;
  const seats = Math.min(Math.max(usual, 2 * teams), most);
  return dealFormat(seats - (seats % (teams || 1)), teams);
}

/** The rulesets of a mode that an arena suits, the usual one first. */
export function rulesetsFor(catalog: Catalog, mode: ModeInfo): ModeInfo['rulesets'] {
  const arenas = arenasFor(catalog, mode);
  const suited = mode.rulesets.filter(({ id }) => arenas.some((it) => it.rulesets.includes(id)));
  return suited.length > 0 ? suited : mode.rulesets;
}

/** The formats that an arena can be found for, in a plan whose seats command armies. */
export function armyFormatsOf(plan: MatchPlan, catalog: Catalog): number[][] {
  return ARMY_FORMATS.filter((format) => arenasOf({ ...plan, format }, catalog).length > 0);
}

/** The sizes of a team that is a commander and some soldiers. */
export function rankSizesOf(plan: MatchPlan, catalog: Catalog): [least: number, most: number] {
  const mode = chosen(catalog.modes, plan.mode);
  return [2, Math.floor(mostSeats(mode) / Math.max(...mode.teams))];
}

/** The numbers of teams that the mode takes and an arena has room for, the usual one first. */
export function teamCountsOf(plan: MatchPlan, catalog: Catalog): number[] {
  const { teams } = chosen(catalog.modes, plan.mode);
  return teams.filter((count) => arenasUnder(plan, catalog, count).length > 0);
}

/** The score that wins when the plan names none. */
export function usualLimit(plan: MatchPlan, catalog: Catalog): number {
  const rules = chosen(chosen(catalog.modes, plan.mode).rulesets, plan.rules);
  return teamsIn(plan.format) ? rules.teamLimit : rules.limit;
}
