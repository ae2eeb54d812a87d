// Progress on its way into a backup and out of one. An import fills what is empty and joins what
// can be joined. For anything else it asks.

import { signal } from '@preact/signals';
import type { Catalog } from '@tinfront/sim-worker';
import * as v from 'valibot';
import { eachKind, type Kind, syncProgress } from '../../game/progress/kinds';
import { type Copy, isSame, type Sealed, seal, unseal } from '../../platform/storage/copies';
import { type Topic, WAITING } from './import-receipt';

/** Far more than there are slots. */
const MOST_RECORDS = 100;

const RecordsSchema = v.pipe(
  v.record(v.pipe(v.string(), v.regex(/^[\w/-]{1,128}$/)), v.unknown()),
  v.maxEntries(MOST_RECORDS),
);

/** By versioned table, and then by name. */
export type PackedProgress = Record<string, Record<string, Sealed>>;

/** Takes in what storage has yet to accept, so a full disk can be escaped with nothing lost. */
export async function packProgress(): Promise<{ progress: PackedProgress; whole: boolean }> {
  await syncProgress();
  const parts = eachKind(({ table }) => {
    const { format, records, names, isRead } = table;
    const held = [...records.value].filter(([, { value }]) => !isSame(value, format.blank));
    return {
      entry: [
        format.id,
        Object.fromEntries(held.map(([name, copy]) => [name, seal(format, copy)])),
      ],
      whole: isRead && !names.some((name) => table.faultOf(name)),
    };
  });
  return {
    progress: Object.fromEntries(parts.map(({ entry }) => entry)),
    whole: parts.every(({ whole }) => whole),
  };
}

/** A record that the file has one way and this device another. */
export interface Clash {
  topic: Topic;
  title: string;
  /** Null if it is damaged. */
  ours: Copy<string> | null;
  theirs: Copy<string>;
  /** Says that ours stays, for the account of the import. */
  keep(): string;
  /** Takes the file's, and says so. Ours stays as an earlier copy. */
  take(): Promise<string>;
}

/** They wait for the player's word. */
export const clashes = signal<readonly Clash[]>([]);

export interface Unpacked {
  /** What became of each record that needs no question. */
  lines: { topic: Topic; sentence: string }[];
  problems: string[];
}

export async function unpackProgress(
  packed: Record<string, unknown>,
  catalog: Catalog | null,
): Promise<Unpacked> {
  await syncProgress();
  const problems = new Set<string>();
  const lines: Unpacked['lines'] = [];
  await Promise.all(
    eachKind(async (kind) => {
      const { id } = kind.table.format;
      const records = v.safeParse(RecordsSchema, packed[id] ?? {});
      if (!records.success) problems.add(`Its ${id} could not be read.`);
      for (const [name, stored] of Object.entries(records.success ? records.output : {})) {
        try {
          const sentence = await receive(kind, name, stored, kind.title(name, catalog));
          if (sentence) lines.push({ topic: kind.topic, sentence });
        } catch (error) {
          problems.add((error as Error).message);
        }
      }
    }),
  );
  return { lines, problems: [...problems] };
}

/** Says what became of the record, or gives null if the player must choose. Throws a message for the player. */
async function receive<Value>(
  kind: Kind<Value>,
  name: string,
  stored: unknown,
  title: string,
): Promise<string | null> {
  const { table, topic, merge, summary } = kind;
  const theirs = unseal(table.format, stored);
  const fault = table.faultOf(name);
  if (theirs === 'damaged') throw new Error(`“${title}” is damaged in the file, and was left out.`);
  if (theirs === 'newer' || fault === 'newer') {
    throw new Error(`“${title}” needs a newer version of Tinfront, and was left out.`);
  }
  if (!table.isRead)
    throw new Error('Its progress was left out, as yours cannot be read just now.');

  const ours = table.records.peek().get(name);
  const say = (what: string, isStored = true): string =>
    [title === topic ? [] : `${title}:`, what, isStored ? [] : WAITING].flat().join(' ');
  if (!fault && !ours) return say('Added.', await kind.put(name, theirs));
  if (!fault && ours && isSame(ours.value, merge?.(ours.value, theirs.value) ?? theirs.value)) {
    return say('Already here.');
  }
  if (!fault && merge) {
    const joined = await table.change(name, (value) => merge(value, theirs.value));
    return say('Joined with yours.', joined);
  }
  const told = ({ value, savedAt }: Copy<Value>): Copy<string> => ({
    value: summary(value),
    savedAt,
  });
  const clash: Clash = {
    topic,
    title,
    ours: ours && !fault ? told(ours) : null,
    theirs: told(theirs),
    keep: () => say('Kept yours.'),
    take: async () => say('Took the file’s.', await kind.put(name, theirs)),
  };
  clashes.value = [...clashes.peek(), clash];
  return null;
}
