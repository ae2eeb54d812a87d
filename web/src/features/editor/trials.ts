// What Test balance has bots play on an arena, and what it calls the sides.

import type { Catalog, Setup } from '@tinfront/sim-worker';
import type { Playable } from '../../game/arenas/shelf';
import { between, dealFormat, seatsIn, teamsIn } from '../../game/formats';
import { chosen, type MatchPlan } from '../../game/plan';
import { mostSeats } from '../../game/planChoices';
import { setupFor } from '../../game/setup';
import { colourOf } from '../../view/art/colours';
import { startLetter } from './model/blueprint';
import { catalogWith } from './plans';

/** Matches in a series. One between armies takes as long as many between soldiers. */
const MATCHES = { soldiers: 100, armies: 24 };
/** Armies that are still fighting after this long have drawn. */
const ARMY_MINUTES = 30;

export interface Trial {
  matches: number;
  /** The name of each side, in the order in which a bout numbers them. */
  sides: string[];
  /** What is said of a match that nobody won. */
  undecided: string;
  setupOf(seed: number): Setup;
}

function setupOn({ info, text }: Playable, plan: MatchPlan, catalog: Catalog, seed: number): Setup {
  return { ...setupFor(plan, catalogWith(info, catalog), [], null, seed), customMap: text };
}

export function soldierTrial(
  arena: Playable,
  plan: MatchPlan,
  catalog: Catalog,
  teams: number,
): Trial {
  const seats = Math.min(arena.info.seats, mostSeats(chosen(catalog.modes, plan.mode)));
  const format = dealFormat(seats - (seats % (teams || 1)), teams);
  return {
    matches: MATCHES.soldiers,
    sides: between(0, teams - 1).map((side) => colourOf(side).name),
    undecided: 'drawn',
    setupOf: (seed) => setupOn(arena, { ...plan, format }, catalog, seed),
  };
}

/** In each match all play one faction, and the factions take turns, so only the ground differs. */
export function armyTrial(arena: Playable, plan: MatchPlan, catalog: Catalog): Trial {
  const seats = between(0, (plan.role ? teamsIn : seatsIn)(plan.format) - 1);
  const sides = teamsIn(plan.format) || seats.length;
  const startsOf = (side: number): string[] =>
    seats.filter((start) => start % sides === side).map(startLetter);
  const setupOf = (seed: number): Setup => {
    const faction = catalog.factions[seed % catalog.factions.length]?.id;
    const armies = seats.map(() => ({ faction }));
    return setupOn(arena, { ...plan, armies, seconds: 60 * ARMY_MINUTES }, catalog, seed);
  };
  return {
    matches: MATCHES.armies,
    sides: seats
      .slice(0, sides)
      .map((side) => `${sides < seats.length ? 'Pair' : 'Start'} ${startsOf(side).join(' + ')}`),
    undecided: `undecided after ${ARMY_MINUTES} minutes`,
    setupOf,
  };
}
