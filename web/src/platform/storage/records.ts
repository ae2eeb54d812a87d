// Small named records that are replaced whole, such as the room last visited. Nothing here throws.

import * as v from 'valibot';
import { RECORD_VERSION } from './database';
import { load, saveValue, savingProblem } from './saving';
import { Table } from './table';

/** Records that this page could not read. It leaves them as they are for a version that can. */
const unreadable = new Set<string>();

/** Takes over a write that storage refused. What a record held before does not matter to it. */
const refused = new Table<unknown, { name: string; stored: unknown }>({
  name: 'records',
  stores: ['records'],
  read: async () => new Map(),
  write: (key, value) => [{ verb: 'put', store: 'records', key, value }],
  keysOf: ({ name }) => [name],
  slotOf: ({ name }) => name,
  apply: (items, { name, stored }) => items.set(name, stored),
});

export function unreadableRecord(name: string): string {
  return `Tinfront could not read its saved ${name} and has left that data alone, so changes to it are not being saved.`;
}

/** The value in a stored record, or null if it is from another version or does not fit `schema`. */
export function openRecord<Value>(
  stored: unknown,
  schema: v.GenericSchema<unknown, Value>,
): { value: Value } | null {
  const record = v.safeParse(
    v.object({ version: v.literal(RECORD_VERSION), value: schema }),
    stored,
  );
  return record.success ? (record.output as { value: Value }) : null;
}

export function recordOf(value: unknown): unknown {
  return { version: RECORD_VERSION, value };
}

/** The record's value, or undefined if it is absent, does not fit `schema`, or storage fails. */
export async function readRecord<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
): Promise<v.InferOutput<Schema> | undefined> {
  const found = await load(async (db) => ({
    stored: refused.items.peek().get(name) ?? (await db.get('records', name)),
  }));
  if (found && found.stored === undefined) return undefined;

  const record = openRecord(found?.stored, schema);
  if (record) unreadable.delete(name);
  else unreadable.add(name);
  return record?.value;
}

/** Stores anything that can be cloned. Tells whether it was stored now, and if not keeps trying. */
export async function writeRecord(name: string, value: unknown): Promise<boolean> {
  if (unreadable.has(name)) {
    savingProblem.value ??= unreadableRecord(name);
    return false;
  }
  const stored = recordOf(value);
  if (!refused.items.peek().has(name) && (await saveValue('records', name, stored))) return true;
  return refused.submit({ name, stored });
}
