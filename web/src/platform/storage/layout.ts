// What a `Table` must know of one kind of record: where it is stored, and how it is edited.

import type { IDBPTransaction, StoreNames } from 'idb';
import type * as v from 'valibot';
import type { Stores } from './database';

export type StoreName = StoreNames<Stores>;
export type Transaction = IDBPTransaction<Stores, StoreName[], 'readonly' | 'readwrite'>;

export interface Write {
  verb: 'put' | 'add' | 'delete';
  store: StoreName;
  key: IDBValidKey;
  value?: unknown;
}

export interface Layout<Item, Edit> {
  /** What tabs and the journal call the table. */
  name: string;
  stores: StoreName[];
  durability?: IDBTransactionDurability;
  /** What the player is told when it cannot be read. */
  unread?: string;
  /** Reads these records, or all. It makes every request before it awaits any. */
  read(stores: Transaction, keys?: readonly string[]): Promise<Map<string, Item>>;
  /** How to bring one record from `before` to `after`. Undefined means absent. */
  write(key: string, after: Item | undefined, before: Item | undefined): Write[];
  /** The records that an edit may change. */
  keysOf(edit: Edit): readonly string[];
  /** Whether an edit must see the other records too. */
  readsAll?(edit: Edit): boolean;
  /** Sets and deletes items, but never alters one. It is called many times, to show and to store. */
  apply(items: Map<string, Item>, edit: Edit): void;
  /** Why an edit must not be stored as things stand, in words for the player. It is still shown. */
  objection?(items: ReadonlyMap<string, Item>, edit: Edit): string | undefined;
  /** An edit takes the place of a waiting one in the same slot. */
  slotOf?(edit: Edit): string | undefined;
  /** Edits that outlive a page that closes at once. Applying one twice must do no harm. */
  journal?: { schema: v.GenericSchema<unknown, Edit>; takes?(edit: Edit): boolean };
}

/** Reads a store that holds one value a record. Values that `parse` cannot read become null. */
export async function readStore<Item>(
  stores: Transaction,
  name: Exclude<StoreName, 'progress'>,
  keys: readonly string[] | undefined,
  parse: (stored: unknown) => Item | null,
): Promise<Map<string, Item | null>> {
  const store = stores.objectStore(name);
  const [names, values] = await Promise.all([
    keys ?? store.getAllKeys(),
    keys ? Promise.all(keys.map((key) => store.get(key))) : store.getAll(),
  ]);
  return new Map(
    names.flatMap((key, at) => (values[at] === undefined ? [] : [[key, parse(values[at])]])),
  );
}
