// The arenas kept on this device: the player's own, and apart from them those received.

import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { ArenaInfo } from '@tinfront/sim-worker';
import equal from 'fast-deep-equal';
import { alertPlayer } from '../../platform/notices';
import { RECORD_VERSION } from '../../platform/storage/database';
import { type Comment, type CommentedDraft, withComments } from './comments';
import { type CustomArena, customArenas, unfinishedArenas } from './custom';
import { askDrafter } from './drafter';
import { codeOfArena } from './link';
import { arenaTable, type Entry } from './shelf-table';

export type { Entry };
export type Playable = Pick<CustomArena, 'info' | 'text'>;

const FORKED =
  'Another tab changed this arena while you were working on it. Both versions are kept: you are now editing a copy.';

/** The latest first, with other tabs' changes. It goes on working when storage does not. */
export const shelf = computed<readonly Entry[]>(() =>
  [...arenaTable.items.value.values()]
    .flatMap((entry) => entry ?? [])
    .sort((a, b) => b.savedAt - a.savedAt),
);
/** Why the shelf could not be read, if it could not. */
export const shelfProblem: ReadonlySignal<string | null> = arenaTable.problem;
/** A room's arena, which is kept only once it is played. */
const onLoan = signal<Entry | null>(null);

effect(() => {
  const entries = [...shelf.value, onLoan.value ?? []].flat();
  const all = entries.flatMap(({ playable, origin, key, savedAt }) =>
    playable ? { ...playable, origin, key, savedAt } : [],
  );
  all.sort((a, b) => a.origin.localeCompare(b.origin));
  const listed = all.filter((arena) => all.find(({ info }) => info.id === arena.info.id) === arena);
  // Reading the same again must not make every picker and backdrop start afresh.
  if (!equal(listed, customArenas.peek())) customArenas.value = listed;
  const unfinished = entries.filter(({ playable }) => !playable);
  unfinishedArenas.value = new Map(unfinished.map(({ key, draft }) => [key, draft.name]));
});

/** Reads the shelf, which from then on follows every tab. Never rejects. */
export function loadShelf(): Promise<void> {
  return arenaTable.sync();
}

export function newKey(): string {
  return Math.random().toString(36).slice(2, 12);
}

/** Keeps one arena on the shelf through a spell of editing, starting from what is there now. */
export class Autosave {
  readonly #writer = newKey();
  readonly #opened: string;
  readonly #base: CommentedDraft | undefined;
  #savedAt = 0;
  #hasWarned = false;

  /** Where it is kept. If another tab changes the arena too, this work moves to a new key. */
  readonly key = computed(() =>
    arenaTable.items.value.has(this.#writer) ? this.#writer : this.#opened,
  );
  /** Whether storage has yet to take the latest save. */
  readonly isWaiting = computed(() =>
    arenaTable.waiting.value.some((edit) => edit.kind === 'save' && edit.writer === this.#writer),
  );

  constructor(key: string) {
    this.#opened = key;
    this.#base = arenaTable.items.peek().get(key)?.draft;
  }

  /** Tells whether it was stored now. If not, it is on the shelf and is tried again. */
  async save(fields: Pick<Entry, 'draft' | 'mirror' | 'playable'>): Promise<boolean> {
    // Saves are told apart by their time, and a clock can be put back.
    this.#savedAt = Math.max(Date.now(), this.#savedAt + 1);
    const stored = await arenaTable.submit({
      kind: 'save',
      writer: this.#writer,
      base: this.#base,
      entry: {
        ...fields,
        version: RECORD_VERSION,
        key: this.#opened,
        origin: 'own',
        savedAt: this.#savedAt,
      },
    });
    if (this.key.peek() !== this.#opened && !this.#hasWarned) {
      this.#hasWarned = true;
      alertPlayer(FORKED);
    }
    return stored;
  }
}

/** Adds an arena, beside any other that has its key. Tells whether it was stored now. */
export function shelve(fields: Omit<Entry, 'version' | 'savedAt'>): Promise<boolean> {
  const entry = { ...fields, version: RECORD_VERSION, savedAt: Date.now() } as const;
  return arenaTable.submit({ kind: 'save', entry, writer: newKey() });
}

export async function unshelve({ key }: Entry): Promise<void> {
  await arenaTable.submit({ kind: 'delete', key });
}

/** Gives a validated arena the id that its text has on every device. */
export function playableOf(text: string, info: ArenaInfo): Playable {
  return { text, info: { ...info, id: `${codeOfArena(text)}:${info.name}` } };
}

/** Rejects with the line and the cause, unless a match could be played on it. */
async function admit(text: string, comments: readonly Comment[] = []): Promise<Entry> {
  const info = await askDrafter((calls) => calls.readArena(text));
  const bare = await askDrafter((calls) => calls.readDraft(text));
  const draft = comments.length > 0 ? { ...bare, comments } : bare;
  const [key, playable] = [codeOfArena(withComments(text, comments)), playableOf(text, info)];
  return { version: RECORD_VERSION, key, origin: 'received', savedAt: 0, draft, playable };
}

/** Keeps someone's arena, unless the very same is here already. */
export async function receiveArena(
  text: string,
  comments: readonly Comment[] = [],
): Promise<Entry> {
  await loadShelf();
  const same = shelf
    .peek()
    .find(
      ({ playable, draft }) =>
        playable?.text === text &&
        (comments.length === 0 ||
          withComments(text, draft.comments) === withComments(text, comments)),
    );
  const entry = same ?? (await admit(text, comments));
  if (!same) await shelve(entry);
  return entry;
}

/** Lets the pickers show someone's arena without keeping it. */
export async function borrowArena(text: string): Promise<void> {
  onLoan.value = await admit(text);
}
