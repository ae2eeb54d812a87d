// The three kinds of progress, as backups and earlier copies name and handle them.

import type { Catalog } from '@tinfront/sim-worker';
import type { Copy } from '../../platform/storage/copies';
import type { VersionedTable } from '../../platform/storage/versionedTable';
import { levelAt } from './experience';
import { type Profile, profileTable, totalIn } from './profile';
import {
  bestOf,
  MEDALS,
  type Medals,
  medalTable,
  replaceSave,
  type Save,
  saveTable,
} from './quests';

export interface Kind<Value> {
  table: VersionedTable<Value>;
  /** Its line in the account of an import. */
  topic: 'Profile' | 'Medals' | 'Saves';
  /** What the player calls a record. */
  title(name: string, catalog: Catalog | null): string;
  /** How far a value has come, in a few words. */
  summary(value: Value): string;
  /** Sets a record aside for a copy, and tells whether storage took it. Rejects if it is in use. */
  put(name: string, copy: Copy<Value>): Promise<boolean>;
  /** Joins two values, if that loses nothing of either. */
  merge?(ours: Value, theirs: Value): Value;
}

export function figureText(amount: number): string {
  return Math.round(amount).toLocaleString('en-GB');
}

const PROFILE: Kind<Profile> = {
  table: profileTable,
  topic: 'Profile',
  title: () => 'Profile',
  summary(profile) {
    const { experience } = profile;
    const played = totalIn(profile, 'played');
    const matches = played === 1 ? '1 match' : `${figureText(played)} matches`;
    return `Level ${levelAt(experience).level}, ${figureText(experience)} XP, ${matches}`;
  },
  put: (name, { value, savedAt }) => profileTable.replace(name, value, savedAt),
};

const CABINET: Kind<Medals> = {
  table: medalTable,
  topic: 'Medals',
  title: () => 'Medals',
  summary(medals) {
    const counts = MEDALS.flatMap((metal) => {
      const { length } = Object.values(medals).filter(({ medal }) => medal === metal);
      return length > 0 ? `${length} ${metal}` : [];
    });
    return counts.join(', ') || 'None';
  },
  put: (name, { value, savedAt }) => medalTable.replace(name, value, savedAt),
  merge: bestOf,
};

const SAVE: Kind<Save | null> = {
  table: saveTable,
  topic: 'Saves',
  title(slot, catalog) {
    const [company, quest] = slot.split('/');
    const named = [...(catalog?.modes ?? []), ...(catalog?.missions ?? [])];
    return `${named.find(({ id }) => id === quest)?.name ?? quest}, ${company}`;
  },
  summary(save) {
    if (!save) return 'No game under way';
    const { stage = 0, score = 0 } = save.plan.coop?.from ?? {};
    return `Checkpoint ${stage}, ${figureText(score)} points`;
  },
  async put(slot, { value, savedAt }) {
    const stored = await replaceSave(slot, value, savedAt);
    if (stored === null)
      throw new Error('That save is in use in another tab or room. Leave the game there first.');
    return stored;
  },
};

export function eachKind<Result>(use: <Value>(kind: Kind<Value>) => Result): Result[] {
  return [use(PROFILE), use(CABINET), use(SAVE)];
}

/** Reads all progress afresh, and writes what waits. */
export async function syncProgress(): Promise<void> {
  await Promise.all(eachKind(({ table }) => table.sync()));
}
