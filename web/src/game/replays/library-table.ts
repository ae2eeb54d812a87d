// How replays are stored and edited: an entry to list, and apart from it the bytes and a picture.

import * as v from 'valibot';
import { RECORD_VERSION } from '../../platform/storage/database';
import { NotedBytesSchema } from '../../platform/storage/journal';
import { readStore, type StoreName, type Write } from '../../platform/storage/layout';
import { Table } from '../../platform/storage/table';
import { HeaderSchema } from './header';

export const LONGEST_TITLE = 60;

/** What is known of a replay beyond its bytes. */
export const NotesSchema = v.object({
  /** `running` is a match alone that has been neither finished nor left, so it can be continued. */
  origin: v.picklist(['running', 'played', 'received']),
  /** The upper end is the last moment that a `Date` can hold. */
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  favourite: v.optional(v.boolean(), false),
  /** The player's own name for it, or nothing. */
  title: v.optional(v.pipe(v.string(), v.maxGraphemes(LONGEST_TITLE)), ''),
});
export type Notes = v.InferOutput<typeof NotesSchema>;

const EntrySchema = v.object({
  version: v.literal(RECORD_VERSION),
  /** Stays the same while a recording grows, as its code does not. */
  id: v.string(),
  code: v.string(),
  size: v.number(),
  header: HeaderSchema,
  ...NotesSchema.entries,
});
export type Entry = v.InferOutput<typeof EntrySchema>;

const STORES: StoreName[] = ['replays', 'replayFiles', 'replayPictures'];

/** It has `bytes` only until they are stored. */
export interface Item {
  entry: Entry;
  bytes?: Uint8Array | undefined;
}

const RecordingSchema = v.object({
  kind: v.literal('record'),
  entry: EntrySchema,
  bytes: NotedBytesSchema,
});

type Edit =
  | { kind: 'record'; entry: Entry; bytes: Uint8Array }
  /** `twin` is the entry that had the same code when the edit was made. */
  | { kind: 'add'; entry: Entry; bytes: Uint8Array; twin: Entry | undefined }
  | { kind: 'note'; entry: Entry; notes: Partial<Pick<Notes, 'favourite' | 'title'>> }
  | { kind: 'delete'; entry: Entry };

/** Null is what another version wrote, which is left alone. */
type Items = Map<string, Item | null>;

/** The entry with the star and the name of an arrival, where it has none of its own. */
export function withNotes(entry: Entry, { favourite, title }: Notes): Entry {
  return { ...entry, favourite: entry.favourite || favourite, title: entry.title || title };
}

function record(items: Items, entry: Entry, bytes: Uint8Array): void {
  const item = items.get(entry.id);
  if (item === null) return;
  const before = item?.entry;
  // A write that had to wait must not undo what another tab has played since.
  const isOvertaken =
    before && before.savedAt > entry.savedAt && before.header.lastTick >= entry.header.lastTick;
  if (!isOvertaken) items.set(entry.id, { entry: withNotes(entry, before ?? entry), bytes });
}

function add(items: Items, { entry, bytes, twin }: Edit & { kind: 'add' }): void {
  const known = [...items.values()].find((item) => item?.entry.code === entry.code);
  if (!known) items.set(entry.id, { entry, bytes });
  else if (known.entry.id === twin?.id) {
    items.set(twin.id, { ...known, entry: withNotes(known.entry, entry) });
  }
}

function apply(items: Items, edit: Edit): void {
  const { id } = edit.entry;
  const item = items.get(id);
  if (edit.kind === 'record') record(items, edit.entry, edit.bytes);
  else if (edit.kind === 'add') add(items, edit);
  else if (!item) return;
  else if (edit.kind === 'note')
    items.set(id, { ...item, entry: { ...item.entry, ...edit.notes } });
  else if (!isSpared(item.entry, edit.entry)) items.delete(id);
}

/** Whether it has been starred or played on since the player chose to delete it. */
function isSpared(now: Entry, seen: Entry): boolean {
  return (now.favourite && !seen.favourite) || now.code !== seen.code;
}

function write(key: string, item: Item | null | undefined): Write[] {
  if (!item) return STORES.map((store) => ({ verb: 'delete', store, key }));
  const entry: Write = { verb: 'put', store: 'replays', key, value: item.entry };
  return item.bytes ? [{ ...entry, store: 'replayFiles', value: item.bytes }, entry] : [entry];
}

export const replayTable = new Table<Item | null, Edit>({
  name: 'replays',
  stores: STORES,
  unread: 'Tinfront could not read your replays. It will keep trying.',
  read: (stores, keys) =>
    readStore(stores, 'replays', keys, (stored) => {
      const entry = v.safeParse(EntrySchema, stored);
      return entry.success ? { entry: entry.output } : null;
    }),
  write,
  keysOf: (edit) => [edit.entry.id, ...(edit.kind === 'add' && edit.twin ? [edit.twin.id] : [])],
  readsAll: ({ kind }) => kind === 'add',
  slotOf: ({ kind, entry }) => (kind === 'record' ? entry.id : undefined),
  apply,
  // A recording that is still growing would lose a second. An ending cannot be had again.
  journal: {
    schema: RecordingSchema,
    takes: ({ kind, entry }) => kind === 'record' && entry.header.over,
  },
});
