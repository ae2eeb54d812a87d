// The numbered copies of a versioned table's record: how they are read, added to and written.

import * as v from 'valibot';
import {
  type Fault,
  type Format,
  isSame,
  seal,
  spareCopies,
  type Unsealed,
  unseal,
  versionOf,
} from './copies';
import type { Transaction, Write } from './layout';

/** All that is stored under one name. */
export interface History<Value> {
  /** The serial of the newest copy, readable or not. */
  serial: number;
  /** What is wrong with that copy. */
  fault: Fault | null;
  /** The readable copies, the newest first. */
  copies: (Unsealed<Value> & { serial: number })[];
}

export interface Change<Value> {
  name: string;
  at: number;
  apply(value: Value): Value;
  /** Whether it sets the value aside for another, as a restore, an import or a new game does. */
  replaces: boolean;
}

const UNWRITTEN: History<never> = { serial: 0, fault: null, copies: [] };

export async function readHistories<Value>(
  format: Format<Value>,
  stores: Transaction,
  names: readonly string[] | undefined,
): Promise<Map<string, History<Value>>> {
  const store = stores.objectStore('progress');
  // An array sorts after every string.
  const range = IDBKeyRange.bound([format.id], [format.id, []]);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  const histories = new Map<string, History<Value>>();
  keys.forEach(([, name, serial], at) => {
    if (names && !names.includes(name)) return;
    const copies = histories.get(name)?.copies ?? [];
    const copy = unseal(format, values[at]);
    if (typeof copy === 'string') histories.set(name, { serial, fault: copy, copies });
    else histories.set(name, { serial, fault: null, copies: [{ ...copy, serial }, ...copies] });
  });
  return histories;
}

/** The history with one more copy, or undefined if the change changes nothing. */
export function withChange<Value>(
  format: Format<Value>,
  history: History<Value> = UNWRITTEN,
  change: Change<Value>,
): History<Value> | undefined {
  const last = history.fault ? undefined : history.copies[0];
  const before = last?.value ?? format.blank;
  const applied = change.apply(before);
  const parsed = v.safeParse(format.schema, applied);
  const value = parsed.success ? parsed.output : applied;
  if (!history.fault && isSame(value, before)) return undefined;

  // An upgrade may have been wrong, so what it started from is kept as a replaced value is.
  const isUpgrade = last && last.sealed.version < versionOf(format);
  const pins = change.replaces || isSame(value, format.blank) || isUpgrade;
  const [added, serial] = [{ value, savedAt: change.at }, history.serial + 1];
  const copies = [
    { ...added, sealed: seal(format, added), serial },
    ...history.copies.map((copy) =>
      copy === last && pins ? { ...copy, sealed: { ...copy.sealed, pinned: true } } : copy,
    ),
  ];
  const spare = spareCopies(copies);
  return { serial, fault: null, copies: copies.filter((copy) => !spare.includes(copy)) };
}

/** Throws rather than store a value that could not be read back. */
export function writesFor<Value>(
  format: Format<Value>,
  name: string,
  after: History<Value> = UNWRITTEN,
  before: History<Value> = UNWRITTEN,
): Write[] {
  const at = (serial: number) => ({ store: 'progress' as const, key: [format.id, name, serial] });
  const written = after.copies.filter((copy) => !before.copies.includes(copy));
  const dropped = before.copies.filter(
    ({ serial }) => !after.copies.some((copy) => copy.serial === serial),
  );
  for (const { value } of written) v.parse(format.schema, value);
  return [
    ...written.map(({ serial, sealed }): Write => {
      return { verb: serial > before.serial ? 'add' : 'put', ...at(serial), value: sealed };
    }),
    ...dropped.map(({ serial }): Write => ({ verb: 'delete', ...at(serial) })),
  ];
}
