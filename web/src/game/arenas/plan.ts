// Fits a plan to the custom arena that was chosen for it, and says so where that cannot be done.

import type { ArenaInfo, Catalog } from '@tinfront/sim-worker';
import { dealFormat, seatsIn } from '../formats';
import { chosen, type MatchPlan, suitPlan, teamsOf, withMode } from '../plan';
import { customArena, unfinishedArenas, wantedMap } from './custom';

/** The numbers of teams that a mode can be played in on an arena, the mode's usual one first. */
export function teamCountsOn(arena: ArenaInfo, catalog: Catalog, mode: string): number[] {
  return chosen(catalog.modes, mode).teams.filter((teams) => arena.teams.includes(teams));
}

/** The plan in a number of teams that the arena has room for. */
export function withTeamsFor(arena: ArenaInfo, plan: MatchPlan, catalog: Catalog): MatchPlan {
  const counts = teamCountsOn(arena, catalog, plan.mode);
  const [teams] = counts;
  if (teams === undefined || counts.includes(teamsOf(plan))) return plan;
  return { ...plan, format: dealFormat(Math.max(2 * teams, seatsIn(plan.format)), teams) };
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
  const lack = arena.modes.includes(plan.mode)
    ? 'this number of teams'
    : chosen(catalog.modes, plan.mode).name;
  return `“${arena.name}” does not suit ${lack}, so the arena is random for now.`;
}
