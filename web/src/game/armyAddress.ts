// Reads what `?play=` says of armies: their factions and formats, and who commands them.

import type { Catalog, ModeInfo } from '@tinfront/sim-worker';
import { AddressError, entryNamed, listed, named, type Query, whole } from './address';
import { dealFormat, FREE_FOR_ALL, formatName, seatsIn, sizesIn, teamsIn } from './formats';
import type { FactionChoice } from './lineUp';
import { chosen, type MatchPlan, ROLES, type Role } from './plan';
import { arenasOf, armyFormatsOf, mostSeats, rankSizesOf } from './planChoices';

const RANDOM = { id: 'random', name: 'Random' };

/** `factions` lists each army's: the player's, an ally's, and then the enemies'. */
export function readFactions(query: Query, mode: ModeInfo, catalog: Catalog): FactionChoice[] {
  const text = query.get('factions');
  if (!text) return [];
  if (!mode.commands) throw new AddressError('factions', text, `${mode.name} has no factions`);
  const choices = [...catalog.factions, RANDOM];
  const wanted = text.split(',');
  const most = mode.soldiers ? Math.max(...mode.teams) : mostSeats(mode);
  if (wanted.length > most) {
    throw new AddressError('factions', text, `${mode.name} has at most ${most} armies`);
  }
  return wanted.map((name) => {
    const choice = entryNamed(name, choices);
    if (choice) return choice === RANDOM ? null : choice.id;
    const ids = listed(choices.map(({ id }) => id));
    throw new AddressError('factions', text, `each faction must be ${ids}`);
  });
}

/** The smallest format that agrees with all that the address says. Allies have to be asked for. */
export function readArmies(
  query: Query,
  plan: MatchPlan,
  factions: FactionChoice[],
  catalog: Catalog,
): Pick<MatchPlan, 'format' | 'armies'> {
  let formats = armyFormatsOf(plan, catalog).toSorted((a, b) => teamsIn(a) - teamsIn(b));
  const narrow = (key: string, fits: (format: number[]) => boolean, remedy: string): void => {
    const text = query.get(key);
    if (text) formats = formats.filter(fits);
    if (formats.length === 0) throw new AddressError(key, text ?? '', remedy);
  };
  const allowed = (name: (format: number[]) => string): string =>
    listed([...new Set(formats.map(name))].sort());
  const teams = (query.get('teams') ?? '').replace(FREE_FOR_ALL, '0');
  narrow(
    'teams',
    (format) => teams === String(teamsIn(format)) || teams === formatName(format),
    `teams must be ${allowed((format) => (teamsIn(format) ? formatName(format) : 'ffa'))}`,
  );
  narrow(
    'bots',
    (format) => query.get('bots') === String(seatsIn(format) - 1),
    `the number of bots here must be ${allowed((format) => String(seatsIn(format) - 1))}`,
  );
  narrow(
    'factions',
    (format) => seatsIn(format) >= factions.length,
    `this match has only ${allowed((format) => String(seatsIn(format)))} armies`,
  );
  narrow(
    'map',
    (format) => arenasOf({ ...plan, format }, catalog).some(({ id }) => id === plan.map),
    `that arena has no room for ${allowed((format) => String(seatsIn(format)))} armies`,
  );
  const [format = plan.format] = formats.toSorted((a, b) => seatsIn(a) - seatsIn(b));
  const usual = chosen(catalog.factions, null).id;
  const armies = Array.from({ length: seatsIn(format) }, (_, at) => ({
    faction: at < factions.length ? factions[at] : usual,
  }));
  return { format, armies };
}

export function readRole(query: Query, mode: ModeInfo): Role | undefined {
  if (mode.soldiers) {
    const roles = ROLES.map((id) => ({ id, name: id }));
    return named(query, 'role', roles, 'the role must be')?.id ?? 'soldier';
  }
  const key = ['role', 'commanders'].find((each) => query.get(each));
  if (key) throw new AddressError(key, query.get(key) ?? '', `${mode.name} has no roles`);
  return undefined;
}

/** Teams of a commander and soldiers. `commanders` gives the level of each chair, or one for all. */
export function readRanks(
  query: Query,
  plan: MatchPlan,
  factions: FactionChoice[],
  catalog: Catalog,
): Pick<MatchPlan, 'format' | 'armies'> {
  const format = readRankSizes(query, plan, catalog);
  const text = query.get('commanders');
  const leading = catalog.levels.filter(({ commands }) => commands);
  const levels = text ? text.split(',').map((name) => entryNamed(name, leading)?.id) : [];
  if (levels.includes(undefined) || levels.length > format.length) {
    const ids = listed(leading.map(({ id }) => id));
    const remedy = `there are ${format.length} commanders, and each one’s level must be ${ids}`;
    throw new AddressError('commanders', text ?? '', remedy);
  }
  const armies = format.map((_, at) => ({
    faction: at < factions.length ? factions[at] : chosen(catalog.factions, null).id,
    level: levels[at] ?? levels[0],
  }));
  return { format, armies };
}

/** `teams` and `bots` count the commanders too. */
function readRankSizes(query: Query, plan: MatchPlan, catalog: Catalog): number[] {
  const teams = plan.format.length;
  const [least, most] = rankSizesOf(plan, catalog);
  const bots = whole(query, 'bots', teams * least - 1, teams * most - 1);
  const text = query.get('teams');
  if (!text || text === String(teams)) {
    return bots === undefined ? plan.format : dealFormat(bots + 1, teams);
  }
  const sizes = sizesIn(text);
  if (sizes?.length !== teams || sizes.some((size) => size < least || size > most)) {
    const remedy = `there must be ${teams} teams of ${least} to ${most}, commanders included`;
    throw new AddressError('teams', text, remedy);
  }
  if (bots === undefined || bots + 1 === seatsIn(sizes)) return sizes;
  throw new AddressError('bots', String(bots), `${text} needs ${seatsIn(sizes) - 1}`);
}
