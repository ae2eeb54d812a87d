// Whether this browser holds anything that the player would miss.

import { load } from '../../platform/storage/saving';

const STORES = ['progress', 'replays', 'arenas'] as const;

export async function hasBelongings(): Promise<boolean> {
  const counts = await load((db) => Promise.all(STORES.map((store) => db.count(store))));
  return counts?.some((count) => count > 0) ?? false;
}
