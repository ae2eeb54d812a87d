// How arenas are stored and edited. No edit writes over work that its maker has not seen.

import type { ArenaInfo } from '@tinfront/sim-worker';
import equal from 'fast-deep-equal';
import * as v from 'valibot';
import { RECORD_VERSION } from '../../platform/storage/database';
import { readStore } from '../../platform/storage/layout';
import { Table } from '../../platform/storage/table';
import type { CommentedDraft } from './comments';

/** The engine checks the rest of a draft or a text before anything is done with it. */
function shaped<Shape>(entries: v.ObjectEntries): v.GenericSchema<Shape> {
  return v.custom<Shape>((value) => v.is(v.object(entries), value));
}

const DraftSchema = shaped<CommentedDraft>({ name: v.string(), tiles: v.string() });

export const EntrySchema = v.object({
  version: v.literal(RECORD_VERSION),
  /** A received arena's code. One's own keeps its key as it changes. */
  key: v.string(),
  origin: v.picklist(['own', 'received']),
  savedAt: v.number(),
  draft: DraftSchema,
  /** How the editor was mirroring. */
  mirror: v.optional(v.string()),
  /** Null while it has problems. */
  playable: v.nullable(
    v.object({ text: v.string(), info: shaped<ArenaInfo>({ tiles: v.array(v.number()) }) }),
  ),
  /** The spell of editing that last changed the draft. */
  writer: v.optional(v.string()),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

const EditSchema = v.variant('kind', [
  v.object({
    kind: v.literal('save'),
    entry: EntrySchema,
    /** Also the key that the entry goes under if its own holds somebody else's work. */
    writer: v.string(),
    /** The draft that this writer started from. */
    base: v.optional(DraftSchema),
  }),
  v.object({ kind: v.literal('delete'), key: v.string() }),
]);
type Edit = v.InferOutput<typeof EditSchema>;

/** Null is what another version wrote, which is left alone. */
type Items = Map<string, Entry | null>;

/** A backup is JSON, in which a field that is undefined is absent. */
export function isSameDraft(one?: CommentedDraft, other?: CommentedDraft): boolean {
  const [a, b] = JSON.parse(JSON.stringify([one, other]));
  return equal(a, b);
}

function save(items: Items, { entry, writer, base }: Edit & { kind: 'save' }): void {
  const there = items.get(entry.key);
  const isFree =
    there === undefined ||
    there?.writer === writer ||
    (there !== null && [base, entry.draft].some((draft) => isSameDraft(there.draft, draft)));
  const key = isFree && !items.has(writer) ? entry.key : writer;
  const before = items.get(key);
  // An arena that was only opened has no work in it to keep as a copy.
  if (key === writer && !before && isSameDraft(entry.draft, base)) return;
  if (before?.writer === writer && before.savedAt > entry.savedAt) return;
  const isUnchanged = before && isSameDraft(before.draft, entry.draft);
  items.set(key, { ...entry, key, writer: isUnchanged ? before.writer : writer });
}

export const arenaTable = new Table<Entry | null, Edit>({
  name: 'arenas',
  stores: ['arenas'],
  unread: 'Tinfront could not read your arenas. It will keep trying.',
  read: (stores, keys) =>
    readStore(stores, 'arenas', keys, (stored) => (v.is(EntrySchema, stored) ? stored : null)),
  write: (key, value) => [{ verb: value ? 'put' : 'delete', store: 'arenas', key, value }],
  keysOf: (edit) => (edit.kind === 'save' ? [edit.entry.key, edit.writer] : [edit.key]),
  slotOf: (edit) => (edit.kind === 'save' ? edit.writer : undefined),
  apply(items, edit) {
    if (edit.kind === 'save') save(items, edit);
    else if (items.get(edit.key)) items.delete(edit.key);
  },
  journal: { schema: EditSchema },
});
