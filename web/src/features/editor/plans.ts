// The plan of a match that tries an arena out.

import type { ArenaInfo, Catalog } from '@tinfront/sim-worker';
import { withTeamsFor } from '../../game/arenas/plan';
import { ARMY_FORMATS, dealFormat, seatsIn, teamsIn } from '../../game/formats';
import { chosen, listedModes, type MatchPlan } from '../../game/plan';
import { mostSeats } from '../../game/planChoices';
import { defaultPlan, withMode } from '../../game/suitPlan';
import { hasVehicles } from '../../game/terms';
import { USUAL_SEATS } from './model/blueprint';

/** The formats that an arena has the starts for, those that use most of them first. */
export function armyFormatsOn({ starts = [], teams }: ArenaInfo): number[][] {
  return ARMY_FORMATS.filter(
    (format) => seatsIn(format) <= starts.length && teams.includes(teamsIn(format)),
  ).sort((a, b) => seatsIn(b) - seatsIn(a));
}

/** The rulesets of a mode that an arena suits. Those with vehicles come first. */
export function rulesetsOn(arena: ArenaInfo, catalog: Catalog, mode: string): string[] {
  const drives = (rules: string): number => Number(hasVehicles({ rules }, catalog));
  return chosen(catalog.modes, mode)
    .rulesets.flatMap(({ id }) => (arena.rulesets.includes(id) ? id : []))
    .sort((a, b) => drives(b) - drives(a));
}

/** A large arena is filled, unless its mode has a usual number. No arena is given more than it seats. */
function withSeatsFor(arena: ArenaInfo, plan: MatchPlan, catalog: Catalog): MatchPlan {
  const [mode, teams] = [chosen(catalog.modes, plan.mode), teamsIn(plan.format)];
  const wanted =
    mode.usualSeats ?? (arena.seats > USUAL_SEATS ? arena.seats : seatsIn(plan.format));
  const seats = Math.min(wanted, arena.seats, mostSeats(mode));
  if (mode.coop || seats === seatsIn(plan.format)) return plan;
  return { ...plan, format: dealFormat(seats - (seats % (teams || 1)), teams) };
}

/** The wished mode, format and ruleset if the arena supports them, and else its first. */
export function planOn(
  arena: ArenaInfo,
  catalog: Catalog,
  wishedMode: string | null = null,
  wishedFormat: string | null = null,
  wishedRules: string | null = null,
): MatchPlan {
  const supported = listedModes(catalog).filter(({ id }) => arena.modes.includes(id));
  const mode = chosen(supported, wishedMode);
  const usual = { ...withMode(defaultPlan(catalog), catalog, mode.id), map: arena.id };
  if (mode.soldiers) return usual;
  if (!mode.commands) {
    const suited = rulesetsOn(arena, catalog, mode.id);
    const rules = suited.find((id) => id === wishedRules) ?? suited[0] ?? usual.rules;
    return withSeatsFor(arena, withTeamsFor(arena, { ...usual, rules }, catalog), catalog);
  }
  const formats = armyFormatsOn(arena);
  const format = formats.find((each) => each.join() === wishedFormat) ?? formats[0];
  return { ...usual, format: format ?? usual.format };
}

/** An arena that has not been changed is not on the shelf, so a plan is shown it as a built-in one. */
export function catalogWith(arena: ArenaInfo, catalog: Catalog): Catalog {
  return { ...catalog, arenas: [arena] };
}
