// Who commands which army. A format has a place for each army, team by team. People take places,
// and bots have the rest.

import type { Catalog, Player, Setup } from '@tinfront/sim-worker';
import { seatsIn } from './formats';
import type { MatchPlan } from './plan';

/** The id of a faction, or null for one that is drawn as each match starts. */
export type FactionChoice = string | null;

/** A person who is to be seated. With no choice of faction, they play that of their place. */
export type Entrant = Omit<Player, 'faction'> & { faction?: FactionChoice | undefined };

export interface Place {
  /** Where it is in the plan's `armies`. */
  at: number;
  /** In a free-for-all, 0 for all. */
  team: number;
  /** Who has it, among those who were given. A bot has it otherwise. */
  person?: number;
  faction: FactionChoice;
  /** That of a bot in it. */
  level: string;
}

/** Those who chose a team go first, and the rest to where there is most room. */
export function lineUp(plan: MatchPlan, catalog: Catalog, people: Entrant[]): Place[] {
  const teams = plan.format.flatMap((size, team) => Array<number>(size).fill(team));
  const places = teams.map((team, at): Place => {
    // One who has chosen nothing plays the first faction, against any.
    const { faction = at ? null : catalog.factions[0]?.id, level } = plan.armies?.[at] ?? {};
    const known = catalog.levels.find(({ id, commands }) => id === level && commands)?.id;
    return { at, team, faction: faction ?? null, level: known ?? plan.level ?? '' };
  });
  const free = plan.format.map((_, team) => places.filter((place) => place.team === team));
  const wished = people.map(({ team }) => free[team ?? -1]?.shift());
  people.forEach(({ faction }, person) => {
    const place = wished[person] ?? free.reduce((a, b) => (b.length > a.length ? b : a)).shift();
    if (place) Object.assign(place, { person }, faction !== undefined && { faction });
  });
  return places;
}

/** The seats of one match, with each Random settled by the seed. */
export function seatArmies(
  plan: MatchPlan,
  catalog: Catalog,
  people: Entrant[],
  seed: number,
): Pick<Setup, 'players' | 'bots'> {
  const { factions } = catalog;
  const draw = (salt: number): number => Math.imul(seed ^ (salt * 0x9e3779b9), 0x85ebca6b) >>> 16;
  // A team's number decides its starts, so it is drawn unless someone has chosen it.
  const turn = people.some(({ team }) => team !== undefined) ? 0 : draw(-1);
  const hasAllies = plan.format.length > 1 && seatsIn(plan.format) > plan.format.length;
  const armyIn = ({
    at,
    team,
    faction,
  }: Place): { team: number | undefined; faction: string | undefined } => ({
    team: hasAllies ? (team + turn) % plan.format.length : undefined,
    faction: (factions.find(({ id }) => id === faction) ?? factions[draw(at) % factions.length])
      ?.id,
  });
  const places = lineUp(plan, catalog, people);
  return {
    players: people.flatMap((one, person) =>
      places.filter((it) => it.person === person).map((it) => ({ ...one, ...armyIn(it) })),
    ),
    bots: places
      .filter(({ person }) => person === undefined)
      .map((place) => ({ level: place.level, ...armyIn(place) })),
  };
}
