// The plan of a match that tries an arena out.

import type { ArenaInfo, Catalog } from '@tinfront/sim-worker';
import { withTeamsFor } from '../../game/arenas/plan';
import { ARMY_FORMATS, seatsIn, teamsIn } from '../../game/formats';
import { chosen, defaultPlan, listedModes, type MatchPlan, withMode } from '../../game/plan';

/** The formats that an arena has the starts for, those that use most of them first. */
export function armyFormatsOn({ starts = [], teams }: ArenaInfo): number[][] {
  return ARMY_FORMATS.filter(
    (format) => seatsIn(format) <= starts.length && teams.includes(teamsIn(format)),
  ).sort((a, b) => seatsIn(b) - seatsIn(a));
}

/** The wished mode and format if the arena supports them, and else its first. */
export function planOn(
  arena: ArenaInfo,
  catalog: Catalog,
  wishedMode: string | null = null,
  wishedFormat: string | null = null,
): MatchPlan {
  const supported = listedModes(catalog).filter(({ id }) => arena.modes.includes(id));
  const mode = chosen(supported, wishedMode);
  const usual = { ...withMode(defaultPlan(catalog), catalog, mode.id), map: arena.id };
  if (!mode.commands) return withTeamsFor(arena, usual, catalog);
  const formats = armyFormatsOn(arena);
  const format = formats.find((each) => each.join() === wishedFormat) ?? formats[0];
  return { ...usual, format: format ?? usual.format };
}

/** An arena that has not been changed is not on the shelf, so a plan is shown it as a built-in one. */
export function catalogWith(arena: ArenaInfo, catalog: Catalog): Catalog {
  return { ...catalog, arenas: [arena] };
}
