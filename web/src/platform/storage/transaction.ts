// One transaction that reads records, edits them and writes them back: all of it, or none.

import { unwrap } from 'idb';
import { database } from './database';
import type { Layout, Transaction } from './layout';

export interface Outcome<Item> {
  /** The records that were asked for, as storage now has them. */
  items: Map<string, Item>;
  changed: string[];
}

export async function readItems<Item, Edit>(
  layout: Layout<Item, Edit>,
  keys?: readonly string[],
): Promise<Map<string, Item>> {
  const stores: Transaction = (await database()).transaction(layout.stores);
  stores.done.catch(() => {});
  return layout.read(stores, keys);
}

/** `edit` may change the records named by `keys`, and sees all the others too if `readsAll`. */
export async function editItems<Item, Edit>(
  layout: Layout<Item, Edit>,
  { keys, readsAll }: { keys: readonly string[]; readsAll: boolean },
  edit: (items: Map<string, Item>) => void,
): Promise<Outcome<Item>> {
  const { durability = 'default' } = layout;
  const stores: Transaction = (await database()).transaction(layout.stores, 'readwrite', {
    durability,
  });
  const bare = unwrap(stores) as IDBTransaction;
  // `done` rejects at a request's error, before the transaction has the one that names the cause.
  stores.done.catch(() => {});
  const ended = new Promise<boolean>((resolve) => {
    bare.addEventListener('complete', () => resolve(true));
    bare.addEventListener('abort', () => resolve(false));
  });
  try {
    const before = await layout.read(stores, readsAll ? undefined : keys);
    const after = new Map(before);
    edit(after);
    const changed = keys.filter((key) => after.get(key) !== before.get(key));
    const writes = changed.flatMap((key) => layout.write(key, after.get(key), before.get(key)));
    for (const { verb, store, key, value } of writes) {
      if (verb === 'delete') bare.objectStore(store).delete(key);
      else bare.objectStore(store)[verb](value, key);
    }
    const reading = layout.read(stores, keys);
    reading.catch(() => {});
    // Left to itself it would commit only once this page had heard back from every request.
    bare.commit();
    if (!(await ended)) throw new DOMException('The write was abandoned.', 'AbortError');
    return { items: await reading, changed };
  } catch (error) {
    abandon(bare);
    await ended;
    throw bare.error ?? error;
  }
}

function abandon(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}
