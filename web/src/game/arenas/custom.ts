// The arenas that are not built in, as the pickers and the setup of a match know them.

import { signal } from '@preact/signals';
import type { ArenaInfo } from '@tinfront/sim-worker';

/** An arena that has passed the validator. Its id is `CODE:name`, so it can be named unseen. */
export interface CustomArena {
  info: ArenaInfo;
  text: string;
  origin: 'own' | 'received';
  /** Its place on the shelf. Unlike its id, this outlasts an edit. */
  key: string;
  savedAt: number;
}

/** Empty until `shelf.ts` has loaded. */
export const customArenas = signal<readonly CustomArena[]>([]);
/** The names of those that have problems to mend, by their keys. */
export const unfinishedArenas = signal<ReadonlyMap<string, string>>(new Map());

export function customArena(id: string | null): CustomArena | undefined {
  return customArenas.value.find(({ info }) => info.id === id);
}

/** The name in a custom arena's id. The id of a built-in arena has none. */
export function customName(id: string | null): string | undefined {
  return id?.match(/^[0-9A-Z]{10}:(.*)$/s)?.[1];
}

/** What a plan says of its arena. */
export interface ArenaChoice {
  map: string | null;
  /** The key of the custom arena that was chosen, kept even while that cannot be played. */
  shelfKey?: string | undefined;
}

export function choiceOf(map: string | null): ArenaChoice {
  return { map, shelfKey: customArena(map)?.key };
}

/** The id that the chosen arena has now. */
export function wantedMap({ map, shelfKey }: ArenaChoice): string | null {
  if (customArena(map) || (map !== null && customName(map) === undefined)) return map;
  return customArenas.value.find(({ key }) => key === shelfKey)?.info.id ?? map;
}
