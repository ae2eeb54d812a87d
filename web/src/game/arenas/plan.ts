// Fits a plan to the custom arena that was chosen for it, and says so where that cannot be done.

import type { ArenaInfo, Catalog } from '@tinfront/sim-worker';
import { dealFormat, seatsIn } from '../formats';
import { chosen, type MatchPlan, teamsOf } from '../plan';
import { suitPlan, withMode } from '../suitPlan';
import { customArena, unfinishedArenas, wantedMap } from './custom';

/** The numbers of teams that a mode can be played in on an arena, the mode's usual one first. */
export function teamCountsOn(arena: ArenaInfo, catalog: Catalog, mode: string): number[] {
  return chosen(catalog.modes, mode).teams.filter((teams) => arena.teams.includes(teams));
}

/** The plan under rules that the arena suits, in a format that it has room for. */
export function withTeamsFor(arena: ArenaInfo, plan: MatchPlan, catalog: Catalog): MatchPlan {
  if (plan.role) return plan;
  const counts = teamCountsOn(arena, catalog, plan.mode);
  const teams = counts.includes(teamsOf(plan)) ? teamsOf(plan) : counts[0];
  const { rulesets } = chosen(catalog.modes, plan.mode);
  const suited = rulesets.filter(({ id }) => arena.rulesets.includes(id));
  const rules = suited.length > 0 ? chosen(suited, plan.rules).id : plan.rules;
  const fits = teams === teamsOf(plan) && seatsIn(plan.format) <= arena.seats;
  if (teams === undefined || fits) return { ...plan, rules };
  const seats = Math.min(Math.max(2 * teams, seatsIn(plan.format)), arena.seats);
  return { ...plan, rules, format: dealFormat(seats, teams) };
}

/** The plan moved to another mode. The teams give way before a custom arena does. */
export function withModeOnArena(
  plan: MatchPlan,
  catalog: Catalog,
  mode: string,
  people = 1,
): MatchPlan {
  const arena = customArena(wantedMap(plan));
  const shelfKey = arena?.key ?? plan.shelfKey;
  const moved = withMode({ ...plan, shelfKey }, catalog, mode, people);
  if (!arena?.info.modes.includes(mode)) return moved;
  return suitPlan(withTeamsFor(arena.info, moved, catalog), catalog, people);
}

/** Why a suited plan is not on the custom arena that was chosen for it. */
export function whyNotOnArena(plan: MatchPlan, catalog: Catalog): string | undefined {
  if (plan.map !== null) return undefined;
  const unfinished = unfinishedArenas.value.get(plan.shelfKey ?? '');
  if (unfinished) return `“${unfinished}” has problems to mend, so the arena is random for now.`;
  const arena = customArena(wantedMap(plan))?.info;
  if (!arena) return undefined;
  if (plan.commands && arena.starts && arena.starts.length < seatsIn(plan.format)) {
    return `“${arena.name}” has only ${arena.starts.length} starts, so the arena is random for now.`;
  }
  return `“${arena.name}” does not suit ${lackOf(arena, plan, catalog)}, so the arena is random for now.`;
}

function lackOf(arena: ArenaInfo, plan: MatchPlan, catalog: Catalog): string {
  if (!arena.modes.includes(plan.mode)) return chosen(catalog.modes, plan.mode).name;
  if (!arena.rulesets.includes(plan.rules)) return chosen(catalog.rulesets, plan.rules).name;
  return seatsIn(plan.format) > arena.seats && !plan.role
    ? `more than ${arena.seats} players`
    : 'this number of teams';
}
