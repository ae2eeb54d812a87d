// What the guide works out about a faction: who makes what, what each building opens, and who wins.

import type { Catalog, FactionInfo } from '@tinfront/sim-worker';
import fights from '../../../../game-data/fights.json';
import { type Kind, type Kinds, kindsAt } from '../../view/command/census';

export interface Chapter {
  catalog: Catalog;
  kinds: Kinds;
  faction: FactionInfo;
}

/** A building, and those that need it. */
export interface Branch {
  building: Kind;
  opens: Branch[];
}

/** By the ids of winner and loser: the percentage of the winner that is left, at equal cost. */
const WINS: Partial<Record<string, Partial<Record<string, number>>>> = fights;
/** A longer list would bury the clear results under the close ones. */
const MOST_RIVALS = 5;

export function needsOf(kinds: Kinds, { army }: Kind): Kind[] {
  return kindsAt(kinds, army.cost?.needs ?? []);
}

export function makerOf({ kinds, faction }: Chapter, { place }: Kind): Kind | undefined {
  return kindsAt(kinds, faction.buildings).find(({ army }) => army.makes.includes(place));
}

/** The headquarters comes first. A building hangs from the last of those that it needs. */
export function treeOf({ kinds, faction }: Chapter): Branch[] {
  const buildings = kindsAt(kinds, faction.buildings).sort(
    (a, b) => Number(b.army.depot) - Number(a.army.depot),
  );
  const under = (parent: Kind | undefined): Branch[] =>
    buildings
      .filter((building) => needsOf(kinds, building).at(-1) === parent)
      .map((building) => ({ building, opens: under(building) }));
  return under(undefined);
}

/** The clearest results first. */
export function rivalsOf(kinds: Kinds, { id }: Kind): { beats: Kind[]; beatenBy: Kind[] } {
  const ranked = (margin: (other: Kind) => number | undefined): Kind[] =>
    kinds
      .flatMap((other) => {
        const by = other && margin(other);
        return other && by !== undefined ? { other, by } : [];
      })
      .sort((a, b) => b.by - a.by)
      .slice(0, MOST_RIVALS)
      .map(({ other }) => other);
  return {
    beats: ranked((other) => WINS[id]?.[other.id]),
    beatenBy: ranked((other) => WINS[other.id]?.[id]),
  };
}
