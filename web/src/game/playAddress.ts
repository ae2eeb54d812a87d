// Reads the match that `?play=` asks for. It loads beside the engine, for an address that has one.

import type { ArenaInfo, Catalog, ModeInfo } from '@tinfront/sim-worker';
import { MOST_LIMIT, MOST_SECONDS, SQUAD_SEATS } from '@tinfront/sim-worker/limits';
import { AddressError, listed, named, type Query, whole } from './address';
import { readArmies, readFactions, readRanks, readRole } from './armyAddress';
import { dealFormat, FREE_FOR_ALL, seatsIn, sizesIn, teamsIn } from './formats';
import { MATCHED } from './matchedBots';
import { chosen, isAllCommanders, listedModes, type MatchPlan } from './plan';
import { arenasFor, mostSeatsOf, rulesetsFor, teamCountsOf, usualFormat } from './planChoices';
import { defaultPlan, withMode } from './suitPlan';
import { hasVehicles, issuedVehicles } from './terms';

const SWITCH = ['on', 'off'].map((id) => ({ id, name: id }));

export interface PlayRequest {
  plan: MatchPlan;
  seed: number | undefined;
  /** What the player is to drive. */
  vehicle?: string | undefined;
}

/** The match that `?play=` asks for. What it leaves out is as for Play, but with Normal bots. */
export function readPlay(query: Query, catalog: Catalog): PlayRequest {
  const usual = defaultPlan(catalog);
  const mode = named(query, 'play', listedModes(catalog), 'the mode must be');
  const plain = withMode(usual, catalog, mode?.id ?? usual.mode);
  const played = chosen(catalog.modes, plain.mode);
  const arena = named(query, 'map', arenasFor(catalog, played), `${played.name} is played on`);
  const vehicle = readVehicle(query, played, catalog);
  const plan = { ...plain, rules: readRules(query, played, arena, catalog) };
  const factions = readFactions(query, played, catalog);
  const map = arena?.id ?? plan.map;
  const readSides = (): Partial<MatchPlan> =>
    played.commands
      ? (played.soldiers ? readRanks : readArmies)(query, { ...plan, map }, factions, catalog)
      : { format: readFormat(query, plan, arena, catalog) };
  return {
    plan: {
      ...plan,
      map,
      role: readRole(query, played),
      ...readLevel(query, played, catalog),
      noKits: named(query, 'kits', SWITCH, 'kits must be')?.id === 'off' || undefined,
      ...(plan.coop
        ? readSquad(query, plan, played, catalog)
        : {
            ...readSides(),
            limit: readLimit(query, played),
          }),
      seconds: whole(query, 'seconds', 1, MOST_SECONDS) ?? null,
    },
    seed: whole(query, 'seed', 0, 2 ** 32 - 1),
    vehicle,
  };
}

function readVehicle(query: Query, mode: ModeInfo, catalog: Catalog): string | undefined {
  const choices = issuedVehicles(catalog).filter(({ id }) => id === (mode.vehicle ?? id));
  const lead = mode.vehicle ? `in ${mode.name} everyone drives the` : 'the vehicle must be';
  return named(query, 'vehicle', choices, lead)?.id;
}

/** Unless they are named, they are the first that suit the arena, and have vehicles if one is named. */
function readRules(
  query: Query,
  mode: ModeInfo,
  arena: ArenaInfo | undefined,
  catalog: Catalog,
): string {
  const taken = rulesetsFor(catalog, mode).map(({ id }) => chosen(catalog.rulesets, id));
  const asked = named(query, 'rules', taken, `${mode.name} takes the rules`);
  const vehicle = query.get('vehicle');
  const wanted = (asked ? [asked] : taken)
    .filter(({ id }) => !vehicle || hasVehicles({ rules: id }, catalog))
    .sort((a, b) =>
      vehicle ? Number(b.vehicles === 'issued') - Number(a.vehicles === 'issued') : 0,
    );
  const [first] = wanted;
  if (!first)
    throw new AddressError('vehicle', vehicle ?? '', `${(asked ?? mode).name} has no vehicles`);
  const rules = wanted.find(({ id }) => arena?.rulesets.includes(id) ?? true);
  if (rules) return rules.id;
  const arenas = arenasFor(catalog, mode).filter(({ rulesets }) => rulesets.includes(first.id));
  const remedy = `${first.name} is played on ${listed(arenas.map(({ id }) => id))}`;
  throw new AddressError('map', query.get('map') ?? '', remedy);
}

/** Only one who is alone against soldiers can have bots matched to them. */
function readLevel(query: Query, mode: ModeInfo, catalog: Catalog): Partial<MatchPlan> {
  const levels = catalog.levels.filter(({ commands }) => commands || !isAllCommanders(mode));
  const matchable = !mode.commands && !mode.coop && !query.has('room');
  const choices = matchable ? [MATCHED, ...levels] : levels;
  const level = named(query, 'level', choices, 'the bots’ level must be');
  if (!level) return {};
  return level === MATCHED ? { matched: true } : { level: level.id };
}

/** `limit` counts waves, or is `endless`. */
function readSquad(
  query: Query,
  plan: MatchPlan,
  mode: ModeInfo,
  catalog: Catalog,
): Pick<MatchPlan, 'format' | 'limit' | 'coop'> {
  const teams = query.get('teams') || '1';
  if (teams !== '1') throw new AddressError('teams', teams, `${mode.name} has one squad`);
  const bots = whole(query, 'bots', 0, SQUAD_SEATS - 1);
  const endless = query.get('limit') === 'endless' && !mode.scripted;
  const difficulty = named(query, 'difficulty', catalog.difficulties, 'the difficulty must be');
  return {
    format: bots === undefined ? plan.format : [bots + 1],
    limit: endless ? null : readLimit(query, mode),
    coop: { difficulty: difficulty?.id ?? plan.coop?.difficulty, endless },
  };
}

function readLimit(query: Query, mode: ModeInfo): number | null {
  const limit = whole(query, 'limit', 1, MOST_LIMIT) ?? null;
  if (limit === null || mode.limits.length > 0) return limit;
  throw new AddressError('limit', String(limit), `the limit of ${mode.name} is fixed`);
}

/** `teams` is a number of teams, `0` or `ffa` for none, or the sizes of the teams: `2v2`, `1v3`. */
function readFormat(
  query: Query,
  plan: MatchPlan,
  arena: ArenaInfo | undefined,
  catalog: Catalog,
): number[] {
  const teamCounts = teamCountsOf(plan, catalog).filter((it) => arena?.teams.includes(it) ?? true);
  const text = query.get('teams') || String(teamCounts[0]);
  const sizes = sizesIn(text);
  const teams = sizes ? teamsIn(sizes) : Number(text.replace(FREE_FOR_ALL, '0'));
  if (!teamCounts.includes(teams)) {
    const counts = teamCounts.map((count) => (count ? String(count) : '0 (free-for-all)'));
    throw new AddressError('teams', text, `the number of teams here must be ${listed(counts)}`);
  }

  const [fewest] = chosen(catalog.modes, plan.mode).seats;
  const most = mostSeatsOf(plan, catalog, teams);
  const bots = whole(query, 'bots', Math.max(teams, fewest) - 1, most - 1);
  if (sizes && seatsIn(sizes) > most) {
    throw new AddressError('teams', text, `a match has at most ${most} players`);
  }
  if (sizes && bots !== undefined && bots + 1 !== seatsIn(sizes)) {
    throw new AddressError('bots', String(bots), `${text} needs ${seatsIn(sizes) - 1}`);
  }
  const usual = Math.min(seatsIn(usualFormat(plan, catalog, teams)), arena?.seats ?? most);
  const format = sizes ?? dealFormat(bots === undefined ? usual : bots + 1, teams);
  if (!arena || seatsIn(format) <= arena.seats) return format;
  const remedy = `${arena.name} has room for ${arena.seats} players, not ${seatsIn(format)}`;
  throw new AddressError('map', query.get('map') ?? '', remedy);
}
