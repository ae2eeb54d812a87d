// One stored copy of a versioned record: how it is read, whichever version wrote it, and how long
// it is kept.

import * as v from 'valibot';

const KEPT = { latest: 5, days: 7, pinned: 3 };

export interface Format<Value> {
  /** The versioned table's name, in storage and in backups. */
  id: string;
  schema: v.GenericSchema<unknown, Value>;
  /** What a record is until it is first written. */
  blank: Value;
  /** The first turns a value of version 1 into one of version 2, and so on up to `schema`. */
  upgrades: readonly ((older: unknown) => unknown)[];
}

export interface Copy<Value> {
  value: Value;
  savedAt: number;
}

/** Why a copy cannot be read. */
export type Fault = 'damaged' | 'newer';

const VersionSchema = v.pipe(v.number(), v.integer(), v.minValue(1));
const SealedSchema = v.object({
  version: VersionSchema,
  /** The upper end is the last moment that a `Date` can hold. */
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  value: v.unknown(),
  /** Whether it was set aside for something else, rather than played on from. */
  pinned: v.optional(v.boolean()),
});

/** A copy as it is stored or exported. */
export type Sealed = v.InferOutput<typeof SealedSchema>;

export function versionOf<Value>({ upgrades }: Format<Value>): number {
  return upgrades.length + 1;
}

export function seal<Value>(format: Format<Value>, { value, savedAt }: Copy<Value>): Sealed {
  return { version: versionOf(format), savedAt, value };
}

export interface Unsealed<Value> extends Copy<Value> {
  sealed: Sealed;
}

export function unseal<Value>(format: Format<Value>, stored: unknown): Unsealed<Value> | Fault {
  if (!v.is(v.object({ version: VersionSchema }), stored)) return 'damaged';
  if (stored.version > versionOf(format)) return 'newer';
  try {
    const sealed = v.parse(SealedSchema, stored);
    const upgraded = format.upgrades
      .slice(sealed.version - 1)
      .reduce((value, upgrade) => upgrade(value), structuredClone(sealed.value));
    return { value: v.parse(format.schema, upgraded), savedAt: sealed.savedAt, sealed };
  } catch {
    return 'damaged';
  }
}

/** Given a record's copies with the newest first, those that are no longer worth their room. */
export function spareCopies<Kept extends { sealed: Sealed }>(copies: readonly Kept[]): Kept[] {
  const dayOf = ({ sealed }: Kept): string => new Date(sealed.savedAt).toDateString();
  const lastOfDays = copies.filter(
    (copy) => copies.find((it) => dayOf(it) === dayOf(copy)) === copy,
  );
  const kept = new Set([
    ...copies.slice(0, KEPT.latest),
    ...lastOfDays.slice(0, KEPT.days),
    ...copies.filter(({ sealed }) => sealed.pinned).slice(0, KEPT.pinned),
  ]);
  return copies.filter((copy) => !kept.has(copy));
}

/** Whether two values that a schema has read would be the same in a backup. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
