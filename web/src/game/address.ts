// Reads `?play=`, `&view=` and `&quality=` from an address, as people type and paste them.

import type { Catalog, ModeInfo } from '@tinfront/sim-worker';
import { MOST_LIMIT, MOST_SECONDS, SQUAD_SEATS } from '@tinfront/sim-worker/limits';
import { dealFormat, seatsIn, teamsIn } from './formats';
import {
  arenasFor,
  chosen,
  defaultPlan,
  listedModes,
  type MatchPlan,
  mostSeats,
  teamCountsFor,
  withMode,
} from './plan';
import { VIEW_NAMES, VIEWS, type View } from './settings/views';

const FACTIONS = [{ id: 'guard', name: 'Tin Guard' }];

/** What is wrong with an address, in words for the player. */
export class AddressError extends Error {
  override readonly name = 'AddressError';

  constructor(key: string, text: string, remedy: string) {
    const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
    super(`This link asks for “${key}=${shown}”, but ${remedy}.`);
  }
}

/** An address's values by key, trimmed and in lower case. */
export type Query = ReadonlyMap<string, string>;

export function readQuery(search: string): Query {
  // A link copied out of a page's source has its ampersands escaped.
  const pairs = [...new URLSearchParams(search.toLowerCase().replaceAll('&amp;', '&'))];
  return new Map(pairs.map(([key, value]) => [key.trim(), value.trim()]));
}

/** The graphics tier that the address pins, if any. */
export function readQuality(query: Query): 'low' | 'high' | undefined {
  const text = query.get('quality');
  if (!text || text === 'auto') return undefined;
  if (text === 'low' || text === 'high') return text;
  throw new AddressError('quality', text, 'quality must be low or high');
}

/** The view that the address opens a match, a room or a replay in, if any. */
export function readView(query: Query): View | undefined {
  const views = VIEWS.map((id) => ({ id, name: VIEW_NAMES[id] }));
  return named(query, 'view', views, 'the view must be')?.id;
}

export interface PlayRequest {
  plan: MatchPlan;
  seed: number | undefined;
}

/** The match that `?play=` asks for. What it leaves out is as for the Play button. */
export function readPlay(query: Query, catalog: Catalog): PlayRequest {
  const usual = defaultPlan(catalog);
  const mode = named(query, 'play', listedModes(catalog), 'the mode must be');
  const plan = withMode(usual, catalog, mode?.id ?? usual.mode);
  const played = chosen(catalog.modes, plan.mode);
  const arena = named(query, 'map', arenasFor(catalog, played), `${played.name} is played on`);
  const rulesets = catalog.rulesets.filter(({ id }) => played.rulesets.some((of) => of.id === id));
  const teamCounts = teamCountsFor(catalog, played).filter(
    (teams) => arena?.teams.includes(teams) ?? true,
  );
  checkFactions(query, played);
  return {
    plan: {
      ...plan,
      map: arena?.id ?? plan.map,
      rules: named(query, 'rules', rulesets, `${played.name} takes the rules`)?.id ?? plan.rules,
      level: named(query, 'level', catalog.levels, 'the bots’ level must be')?.id ?? plan.level,
      ...(plan.coop
        ? readSquad(query, plan, played, catalog)
        : {
            format: readFormat(query, teamCounts, seatsIn(plan.format), played),
            limit: readLimit(query, played),
          }),
      seconds: whole(query, 'seconds', 1, MOST_SECONDS) ?? null,
    },
    seed: whole(query, 'seed', 0, 2 ** 32 - 1),
  };
}

/** `factions` lists each side's, the player's first. There is one, so a valid list changes nothing. */
function checkFactions(query: Query, mode: ModeInfo): void {
  const text = query.get('factions');
  if (!text) return;
  if (!mode.commands) throw new AddressError('factions', text, `${mode.name} has no factions`);
  const wanted = text.split(',');
  if (wanted.length > mostSeats(mode)) {
    throw new AddressError('factions', text, `${mode.name} has ${mostSeats(mode)} sides`);
  }
  if (!wanted.every((faction) => entryNamed(faction, FACTIONS))) {
    const ids = listed(FACTIONS.map(({ id }) => id));
    throw new AddressError('factions', text, `each faction must be ${ids}`);
  }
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
  teamCounts: number[],
  usualSeats: number,
  mode: ModeInfo,
): number[] {
  const most = mostSeats(mode);
  const text = query.get('teams') || String(teamCounts[0]);
  const sizes = /^[1-9]\d?(v[1-9]\d?)+$/.test(text) ? text.split('v').map(Number) : undefined;
  const teams = sizes ? teamsIn(sizes) : Number(text.replace(/^(ffa|free-for-all)$/, '0'));
  if (!teamCounts.includes(teams)) {
    const counts = teamCounts.map((count) => (count ? String(count) : '0 (free-for-all)'));
    throw new AddressError('teams', text, `the number of teams here must be ${listed(counts)}`);
  }

  const bots = whole(query, 'bots', Math.max(teams, 2) - 1, most - 1);
  const usual = Math.min(Math.max(usualSeats, 2 * teams), most);
  if (!sizes) return dealFormat(bots ? bots + 1 : usual, teams);
  if (seatsIn(sizes) > most) {
    const who = mode.commands ? 'commanders' : 'soldiers';
    throw new AddressError('teams', text, `a match has at most ${most} ${who}`);
  }
  if (bots && bots + 1 !== seatsIn(sizes)) {
    throw new AddressError('bots', String(bots), `${text} needs ${seatsIn(sizes) - 1}`);
  }
  return sizes;
}

/** The entry that a value names, by its id or by the name that the menus show. */
function named<Entry extends { id: string; name: string }>(
  query: Query,
  key: string,
  entries: Entry[],
  lead: string,
): Entry | undefined {
  const text = query.get(key);
  if (!text) return undefined;
  const entry = entryNamed(text, entries);
  if (entry) return entry;
  throw new AddressError(key, text, `${lead} ${listed(entries.map(({ id }) => id))}`);
}

function entryNamed<Entry extends { id: string; name: string }>(
  text: string,
  entries: Entry[],
): Entry | undefined {
  const bare = (words: string): string => words.toLowerCase().replace(/[\s_-]/g, '');
  return entries.find(({ id, name }) => [id, name].map(bare).includes(bare(text)));
}

function whole(query: Query, key: string, least: number, most: number): number | undefined {
  const text = query.get(key);
  if (!text) return undefined;
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  throw new AddressError(key, text, `${key} must be a whole number from ${least} to ${most}`);
}

function listed(words: string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}
