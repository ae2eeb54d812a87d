// Reads the values in an address as people type and paste them, `&view=` and `&quality=` among them.

import { VIEW_NAMES, VIEWS, type View } from './settings/views';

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

/** The entry that a value names, by its id or by the name that the menus show. */
export function named<Entry extends { id: string; name: string }>(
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

export function entryNamed<Entry extends { id: string; name: string }>(
  text: string,
  entries: Entry[],
): Entry | undefined {
  const bare = (words: string): string => words.toLowerCase().replace(/[\s_-]/g, '');
  return entries.find(({ id, name }) => [id, name].map(bare).includes(bare(text)));
}

export function whole(query: Query, key: string, least: number, most: number): number | undefined {
  const text = query.get(key);
  if (!text) return undefined;
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  throw new AddressError(key, text, `${key} must be a whole number from ${least} to ${most}`);
}

export function listed(words: string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}
