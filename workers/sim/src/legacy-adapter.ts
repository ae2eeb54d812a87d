// Makes what an older engine says fit today's interface, by filling in what it has never heard of.

import type { Catalog, EngineInfo, Frame, MatchInfo, TableLayout } from './api.ts';
import { unpackFrame } from './frames.ts';

type Row = Record<string, unknown>;

/** What one of today's tables has that the older engine's lacks. */
interface Gap {
  table: TableLayout;
  defaults: Row;
}

/** Reads one engine's frames and content in today's terms. Today's own engine needs no filling in. */
export class LegacyAdapter {
  readonly catalog: Catalog;
  readonly #layout: TableLayout[];
  readonly #gaps: Gap[];
  readonly #today: Catalog;

  constructor(engine: EngineInfo, today: EngineInfo) {
    this.catalog = completed(engine.catalog, today.catalog);
    this.#layout = engine.layout;
    this.#gaps = today.layout.flatMap((table) => gapIn(engine.layout, table));
    this.#today = today.catalog;
  }

  frame(words: Int32Array): Frame {
    const frame = unpackFrame(this.#layout, words);
    const tables = frame as unknown as Record<string, Row | Row[]>;
    for (const { table, defaults } of this.#gaps) {
      const rows = tables[table.name] ?? (table.single ? {} : []);
      for (const row of [rows].flat()) Object.assign(row, defaults);
      tables[table.name] = rows;
    }
    return frame;
  }

  match(match: MatchInfo): MatchInfo {
    return { ...match, arena: completedEntry(match.arena, this.#today.arenas) };
  }
}

function gapIn(layout: TableLayout[], table: TableLayout): Gap[] {
  const known = layout.find(({ name }) => name === table.name)?.fields.map(([name]) => name) ?? [];
  if (table.fields.every(([name]) => known.includes(name))) return [];
  const alone = unpackFrame([{ ...table, single: true }], Int32Array.of(1, ...table.blank));
  const [blank] = Object.values(alone);
  const lacking = Object.entries(blank).filter(([name]) => !known.includes(name));
  return [{ table, defaults: Object.fromEntries(lacking) }];
}

function isRow(value: unknown): value is Row {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The older value, with today's for any field that it lacks, at any depth. */
function completed<Value>(older: Value, today: unknown): Value {
  if (older === today) return older;
  if (Array.isArray(older) && Array.isArray(today)) {
    return older.map((entry) => completedEntry(entry, today)) as Value;
  }
  if (!isRow(older) || !isRow(today)) return older;
  const fields = Object.entries(older).map(([name, value]) => [
    name,
    completed(value, today[name]),
  ]);
  return { ...today, ...Object.fromEntries(fields) };
}

/** Completes a weapon, an arena or the like from today's of the same id, or else with blanks. */
function completedEntry<Entry>(older: Entry, today: unknown[]): Entry {
  if (!isRow(older)) return older;
  const kin = today.filter(isRow);
  if (kin.length === 0) return older;
  const namesake = kin.find(({ id }) => id !== undefined && id === older.id);
  if (namesake) return completed(older, namesake);
  const blanks = Object.keys(kin[0] ?? {})
    .filter((name) => !(name in older))
    .map((name) => [name, blankLike(kin.map((entry) => entry[name]))]);
  return { ...completed(older, kin[0]), ...Object.fromEntries(blanks) };
}

/** The emptiest value of the kind that these are. */
function blankLike(values: unknown[]): unknown {
  const [value] = values;
  if (values.includes(undefined)) return undefined;
  if (Array.isArray(value)) return [];
  if (isRow(value)) {
    return Object.fromEntries(Object.entries(value).map(([name, it]) => [name, blankLike([it])]));
  }
  return typeof value === 'number' ? 0 : typeof value === 'string' ? '' : false;
}
