// The replays kept on this device.

import { batch, computed, type ReadonlySignal } from '@preact/signals';
import { codeOf } from '@tinfront/relay/code';
import { RECORD_VERSION } from '../../platform/storage/database';
import { load, savingProblem } from '../../platform/storage/saving';
import { readHeader } from './header';
import { type Entry, type Notes, replayTable, withNotes } from './library-table';

export { LONGEST_TITLE, NotesSchema } from './library-table';
export type { Entry, Notes };

/** The newest first, with every tab's changes from the first `listReplays` on. */
export const library = computed<Entry[]>(() =>
  [...replayTable.items.value.values()]
    .flatMap((item) => item?.entry ?? [])
    .sort((a, b) => b.savedAt - a.savedAt),
);

/** Why the library could not be read, if it could not. */
export const libraryProblem: ReadonlySignal<string | null> = replayTable.problem;

export function newId(): string {
  return codeOf(crypto.getRandomValues(new Uint8Array(16)));
}

/** Reads afresh. Entries that another version wrote are passed over and left alone. */
export async function listReplays(): Promise<Entry[]> {
  await replayTable.sync();
  return library.peek();
}

/** How many entries are stored that this version cannot read. */
export function countUnreadable(): number {
  return replayTable.items.peek().size - library.peek().length;
}

export async function findReplay(id: string): Promise<Entry | undefined> {
  return (await listReplays()).find((entry) => entry.id === id);
}

export async function findByCode(code: string): Promise<Entry | undefined> {
  return (await listReplays()).find((entry) => entry.code === code);
}

export async function bytesOf({ id }: Entry): Promise<Uint8Array> {
  const unstored = replayTable.items.peek().get(id)?.bytes;
  if (unstored) return unstored;
  const found = await load(async (db) => ({ bytes: await db.get('replayFiles', id) }));
  if (found?.bytes instanceof Uint8Array) return found.bytes;
  throw new Error((!found && savingProblem.peek()) || 'This replay is no longer on this device.');
}

function entryFor(id: string, bytes: Uint8Array, notes: Notes): Entry {
  const header = readHeader(bytes);
  const origin = notes.origin === 'running' && header.over ? 'played' : notes.origin;
  const code = codeOf(bytes);
  return { ...notes, version: RECORD_VERSION, id, code, size: bytes.length, header, origin };
}

export function notesOfNow(origin: Entry['origin']): Notes {
  return { origin, savedAt: Date.now(), favourite: false, title: '' };
}

/**
 * Stores a recording over its shorter self, and tells whether storage took it. Of those that come
 * while one is being written, only the latest is written next.
 */
export function storeReplay(
  id: string,
  origin: Entry['origin'],
  bytes: Uint8Array,
): Promise<boolean> {
  const entry = entryFor(id, bytes, notesOfNow(origin));
  return replayTable.submit({ kind: 'record', entry, bytes });
}

export interface Arrival {
  bytes: Uint8Array;
  notes: Notes;
}

/** What became of one arrival. */
export interface Added {
  /** False while it waits for storage to take it. */
  stored: boolean;
  /** The same replay as it was here already, if it was. */
  twin: Entry | undefined;
  notes: Notes;
}

/** Adds those that are not here already. One that is gains the star or the name that it lacked. */
export async function addReplays(arrivals: Arrival[]): Promise<Added[]> {
  const byCode = new Map((await listReplays()).map((entry) => [entry.code, entry]));
  const adding = batch(() =>
    arrivals.map(async ({ bytes, notes }): Promise<Added> => {
      const entry = entryFor(newId(), bytes, notes);
      const twin = byCode.get(entry.code);
      const joined = twin ? withNotes(twin, notes) : entry;
      byCode.set(entry.code, joined);
      const isNews = joined.favourite !== twin?.favourite || joined.title !== twin.title;
      const stored = !isNews || (await replayTable.submit({ kind: 'add', entry, bytes, twin }));
      return { stored, twin, notes };
    }),
  );
  return Promise.all(adding);
}

/** Adds a replay from a link or a file, or a clip just cut. One that is `unsaved` is tried again. */
export async function receiveReplay(
  bytes: Uint8Array,
  origin: 'received' | 'played' = 'received',
): Promise<'added' | 'known' | 'unsaved'> {
  const [added] = await addReplays([{ bytes, notes: notesOfNow(origin) }]);
  if (!added?.stored) return 'unsaved';
  return added.twin ? 'known' : 'added';
}

export function noteReplay(
  entry: Entry,
  notes: Partial<Pick<Notes, 'favourite' | 'title'>>,
): Promise<boolean> {
  return replayTable.submit({ kind: 'note', entry, notes });
}

/** Spares any that was starred or played on after it was listed. Tells whether storage took it. */
export async function deleteReplays(entries: Entry[]): Promise<boolean> {
  const deleting = batch(() =>
    entries.map((entry) => replayTable.submit({ kind: 'delete', entry })),
  );
  return (await Promise.all(deleting)).every(Boolean);
}
