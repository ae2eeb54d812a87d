// Edits on their way to the database, noted in localStorage. A transaction that reads before it
// writes needs its page to answer, which a busy page that is about to close never does. A note here
// is made at once, and whichever tab comes next carries it out.

import { base64 } from '@scure/base';
import * as v from 'valibot';

/** Browsers allow about five times this for a whole site. */
const MOST_CHARACTERS = 1_000_000;

export interface Note<Edit> {
  id: string;
  /** Edits are applied in this order, whichever tab made them. */
  order: number;
  edit: Edit;
}

/** Reads bytes back from a note. */
export const NotedBytesSchema = v.pipe(v.string(), v.transform(base64.decode));

/** Even naming it throws where the player has blocked site data. */
function openStorage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export class Journal<Edit> {
  readonly #storage = openStorage();
  readonly #prefix: string;
  readonly #schema: v.GenericSchema<unknown, Omit<Note<Edit>, 'id'>>;

  constructor(table: string, edit: v.GenericSchema<unknown, Edit>) {
    this.#prefix = `tinfront/${table}/`;
    this.#schema = v.pipe(v.string(), v.parseJson(), v.object({ order: v.number(), edit }));
  }

  /** Tells whether there was room for it. */
  add({ id, order, edit }: Note<Edit>): boolean {
    const text = JSON.stringify({ order, edit }, (_, value) =>
      value instanceof Uint8Array ? base64.encode(value) : value,
    );
    if (!this.#storage || text.length > MOST_CHARACTERS) return false;
    try {
      this.#storage.setItem(this.#prefix + id, text);
      return true;
    } catch {
      return false;
    }
  }

  has(id: string): boolean {
    return typeof this.#storage?.getItem(this.#prefix + id) === 'string';
  }

  remove(id: string): void {
    this.#storage?.removeItem(this.#prefix + id);
  }

  /** The notes other than these. One that this version cannot read is left for one that can. */
  others(known: ReadonlySet<string>): Note<Edit>[] {
    const storage = this.#storage;
    if (!storage) return [];
    return Array.from({ length: storage.length }, (_, at) => storage.key(at)).flatMap((key) => {
      if (!key?.startsWith(this.#prefix)) return [];
      const id = key.slice(this.#prefix.length);
      try {
        return known.has(id) ? [] : { id, ...v.parse(this.#schema, storage.getItem(key)) };
      } catch {
        return [];
      }
    });
  }
}
