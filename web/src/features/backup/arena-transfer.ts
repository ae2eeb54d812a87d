// Arenas on their way into a backup and out of one. An import never replaces an arena.

import * as v from 'valibot';
import { askDrafter } from '../../game/arenas/drafter';
import { freshName } from '../../game/arenas/names';
import { loadShelf, newKey, playableOf, shelf, shelve } from '../../game/arenas/shelf';
import { arenaTable, EntrySchema, isSameDraft } from '../../game/arenas/shelf-table';

/** An entry in a backup. Whether it can be played is found out again when it is unpacked. */
export const PackedSchema = v.pick(EntrySchema, ['key', 'origin', 'draft', 'mirror']);
export type Packed = v.InferOutput<typeof PackedSchema>;

export interface UnpackedArena {
  /** `copied` means that another version of it is here, and that both are kept. */
  outcome: 'added' | 'known' | 'copied';
  /** The name that it has here. */
  name: string;
  /** False while it waits for storage to take it. */
  stored: boolean;
}

/** `whole` is false if anything is stored that could not be read. */
export async function packShelf(): Promise<{ arenas: Packed[]; whole: boolean }> {
  await loadShelf();
  const arenas = shelf.peek().map((entry) => v.parse(PackedSchema, entry));
  const whole = !arenaTable.problem.peek() && arenas.length === arenaTable.items.peek().size;
  return { arenas, whole };
}

/** Adds an arena to a shelf that has been loaded. Rejects if the engine cannot read it. */
export async function unpackArena(packed: Packed): Promise<UnpackedArena> {
  const entries = shelf.peek();
  const rival = entries.find(({ key }) => key === packed.key);
  // An earlier import may have kept it as a copy, under another name.
  const twin = entries.find(({ key, draft }) =>
    key === packed.key
      ? isSameDraft(draft, packed.draft)
      : rival && isSameDraft(draft, { ...packed.draft, name: draft.name }),
  );
  if (twin) return { outcome: 'known', name: twin.draft.name, stored: true };

  const taken = entries.map(({ draft }) => draft.name);
  const name = rival ? freshName(packed.draft.name, taken) : packed.draft.name;
  const [key, draft] = [rival ? newKey() : packed.key, { ...packed.draft, name }];
  const { text, arena } = await askDrafter((calls) => calls.surveyDraft(draft));
  const playable = arena ? playableOf(text, arena) : null;
  const stored = await shelve({ ...packed, key, draft, playable });
  return { outcome: rival ? 'copied' : 'added', name, stored };
}
