// Tells the player when the game goes on without saving, and why.

import { signal } from '@preact/signals';
import { dismiss, notices, notify } from '../notices';
import { type Database, database } from './database';

/** Why the latest write failed, in words for the player. Null while saving works. */
export const savingProblem = signal<string | null>(null);

const FULL =
  'This device’s storage is full, so Tinfront is not saving. Keep this page open and delete some replays, and it will catch up.';
const NEWER =
  'A newer version of Tinfront has used this browser, so this page is not saving. Reload to update.';
const REFUSED =
  'This browser refused storage, so Tinfront is not saving progress, settings or replays.';

/** Whoever has writes that storage refused. */
const backlogs = new Set<object>();

/** Whether a newer version of the game has upgraded the database. */
export function isOutdated(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'VersionError';
}

export function explain(error: unknown): string {
  if (error instanceof DOMException && error.name === 'QuotaExceededError') return FULL;
  return isOutdated(error) ? NEWER : REFUSED;
}

/** Tells the player, even if they have heard the same of something else and dismissed it. */
export function reportProblem(problem: string): void {
  savingProblem.value = null;
  savingProblem.value = problem;
}

/** Once the last backlog is stored, the warning is taken down and the player is told. */
export function noteBacklog(owner: object, isBehind: boolean): void {
  if (isBehind) backlogs.add(owner);
  else if (backlogs.delete(owner) && backlogs.size === 0) {
    savingProblem.value = null;
    for (const notice of notices.peek()) {
      if ([FULL, REFUSED].includes(notice.message)) dismiss(notice);
    }
    notify('Everything is saved now.');
  }
}

/** Runs a write and tells whether it was stored. A failure goes to `savingProblem`. */
export async function save(write: (db: Database) => Promise<unknown>): Promise<boolean> {
  try {
    await write(await database());
    if (backlogs.size === 0) savingProblem.value = null;
    return true;
  } catch (error) {
    reportProblem(explain(error));
    return false;
  }
}

/**
 * Stores one value. Left to itself a transaction commits only once the page has heard back from it,
 * which a busy page that is about to close never does.
 */
export function saveValue(name: 'records', key: string, value: unknown): Promise<boolean> {
  return save((db) => {
    const writing = db.transaction(name, 'readwrite');
    const written = writing.store.put(value, key);
    writing.commit();
    return Promise.all([written, writing.done]);
  });
}

/** Runs a read, giving undefined if storage fails. A failure goes to `savingProblem`. */
export async function load<T>(read: (db: Database) => Promise<T>): Promise<T | undefined> {
  try {
    return await read(await database());
  } catch (error) {
    reportProblem(explain(error));
    return undefined;
  }
}
