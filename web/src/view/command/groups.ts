// Keeps the numbered groups of the last few matches, for Continue and for a page that is reloaded.
// A body has the same id whenever its match is played through.

import * as v from 'valibot';
import { readRecord, writeRecord } from '../../platform/storage/records';
import type { Selection } from './selection';

const RECORD = 'groups';
const MATCHES_KEPT = 5;

/** The latest match comes first. */
const KeptSchema = v.array(
  v.object({ match: v.string(), groups: v.array(v.tuple([v.number(), v.array(v.number())])) }),
);

/** Brings back the groups of `match`, and stores each change of them. */
export async function keepGroups({ groups }: Selection, match: string): Promise<void> {
  const all = (await readRecord(RECORD, KeptSchema)) ?? [];
  const others = all.filter((kept) => kept.match !== match).slice(0, MATCHES_KEPT - 1);
  const stored = all.find((kept) => kept.match === match)?.groups ?? [];
  const restored = stored.map(([number, ids]) => [number, new Set(ids)] as const);
  groups.value = new Map([...restored, ...groups.peek()]);
  groups.subscribe((latest) => {
    const lists = [...latest].map(([number, ids]) => [number, [...ids]]);
    if (lists.length > 0) void writeRecord(RECORD, [{ match, groups: lists }, ...others]);
  });
}
