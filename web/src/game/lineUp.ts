// Who commands which army, and who fights beside it. A format has a place for each seat, team by
// team. People take places, and bots have the rest.

import type { Bot, Catalog, Player, Setup } from '@tinfront/sim-worker';
import { seatsIn } from './formats';
import type { MatchPlan } from './plan';

/** The id of a faction, or null for one that is drawn as each match starts. */
export type FactionChoice = string | null;

/**
 * A person who is to be seated. With no choice of faction, they play that of their place, and with
 * no say on `commands`, the plan's role.
 */
export type Entrant = Omit<Player, 'faction'> & { faction?: FactionChoice | undefined };

export interface Place {
  /** Where its army is in the plan's `armies`. */
  at: number;
  /** In a free-for-all, 0 for all. */
  team: number;
  /** Whether it is that army's chair, and not a soldier's place. */
  commands: boolean;
  /** Who has it, among those who were given. A bot has it otherwise. */
  person?: number;
  faction: FactionChoice;
  /** That at which a bot commands its army. */
  level: string;
}

function placesOf(plan: MatchPlan, { levels, factions }: Catalog): Place[] {
  const teams = plan.format.flatMap((size, team) => Array<number>(size).fill(team));
  const leading = levels.filter(({ commands }) => commands);
  const usual = leading.find(({ id }) => id === plan.level) ?? leading.find(({ fights }) => fights);
  return teams.map((team, seat) => {
    const at = plan.role ? team : seat;
    // One who has chosen nothing plays the first faction, against any.
    const { faction = at ? null : factions[0]?.id, level } = plan.armies?.[at] ?? {};
    return {
      ...{ at, team, faction: faction ?? null },
      commands: !plan.role || teams.indexOf(team) === seat,
      level: (leading.find(({ id }) => id === level) ?? usual)?.id ?? '',
    };
  });
}

/**
 * Those who chose a team go first, and the rest to the team with the fewest people. Each has the role
 * that they asked for, while there is a place for it.
 */
export function lineUp(plan: MatchPlan, catalog: Catalog, people: Entrant[]): Place[] {
  const places = placesOf(plan, catalog);
  const freeIn = (team: number | undefined): Place[] =>
    places.filter((place) => place.team === team && place.person === undefined);
  const peopleIn = (team: number): number => (plan.format[team] ?? 0) - freeIn(team).length;
  const seat = (person: number, among: Place[]): boolean => {
    const { faction, commands = plan.role === 'commander' } = people[person] ?? {};
    const place = among.find((each) => each.commands === commands) ?? among[0];
    if (place) Object.assign(place, { person }, faction !== undefined && { faction });
    return place !== undefined;
  };
  const seated = people.map(({ team }, person) => seat(person, freeIn(team)));
  for (const person of people.keys()) {
    const teams = [...plan.format.keys()].sort((a, b) => peopleIn(a) - peopleIn(b));
    if (!seated[person]) seat(person, teams.flatMap(freeIn));
  }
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
  const sideOf = (place: Place): Pick<Player, 'team' | 'faction' | 'commands'> => {
    const { at, team, faction, commands } = place;
    const led = factions.find(({ id }) => id === faction) ?? factions[draw(at) % factions.length];
    return {
      team: hasAllies ? (team + turn) % plan.format.length : undefined,
      faction: commands ? led?.id : undefined,
      ...(plan.role && commands && { commands }),
    };
  };
  const botIn = (place: Place): Bot[] => {
    const level = place.commands ? place.level : plan.level;
    // Any soldier may be called to the chair.
    return level
      ? [{ level, ...sideOf(place), ...(plan.role && { chairLevel: place.level }) }]
      : [];
  };
  const places = lineUp(plan, catalog, people);
  return {
    players: people.flatMap(({ faction: _, commands: __, ...one }, person) =>
      places.filter((it) => it.person === person).map((it) => ({ ...one, ...sideOf(it) })),
    ),
    bots: places.filter(({ person }) => person === undefined).flatMap(botIn),
  };
}
