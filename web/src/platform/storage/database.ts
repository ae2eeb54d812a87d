// The one IndexedDB database, and what each of its stores holds.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** The format of the records that this version of the game writes and can read. */
export const RECORD_VERSION = 1;

/** Values are `unknown` because another version of the game may have written them. */
export interface Stores extends DBSchema {
  /** Settings, keys and the like, by name. */
  records: { key: string; value: unknown };
  /** The profile, medals and saves, each with its earlier copies. See `table.ts`. */
  progress: { key: [table: string, name: string, serial: number]; value: unknown };
  /** What the library lists about each replay, by id. */
  replays: { key: string; value: unknown };
  /** Each replay's bytes, apart from its entry so that listing never loads them. */
  replayFiles: { key: string; value: unknown };
  /** Each replay's thumbnail, which can always be drawn again. */
  replayPictures: { key: string; value: unknown };
  /** The arenas drawn or received here. */
  arenas: { key: string; value: unknown };
}

const STORES = [
  'records',
  'progress',
  'replays',
  'replayFiles',
  'replayPictures',
  'arenas',
] as const;

export type Database = IDBPDatabase<Stores>;

let opened: Promise<Database> | undefined;

/** Opens the database on first use, and again after a failure or after the browser closed it. */
export async function database(): Promise<Database> {
  // Stores are only ever added, so their number is the database's version.
  opened ??= openDB<Stores>('tinfront', STORES.length, {
    upgrade(db) {
      for (const name of STORES) {
        if (!db.objectStoreNames.contains(name)) db.createObjectStore(name);
      }
    },
    // A newer version of the game in another tab waits for this connection to close.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      opened = undefined;
    },
    terminated() {
      opened = undefined;
    },
  });
  try {
    return await opened;
  } catch (error) {
    opened = undefined;
    throw error;
  }
}
