import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { database } from './database';
import { readRecord, writeRecord } from './records';
import { savingProblem } from './saving';

const Volume = v.object({ volume: v.number() });

afterEach(() => {
  vi.restoreAllMocks();
  savingProblem.value = null;
});

test('a record is absent until written, then reads back', async () => {
  expect(await readRecord('fresh', Volume)).toBeUndefined();
  expect(await writeRecord('fresh', { volume: 3 })).toBe(true);
  expect(await readRecord('fresh', Volume)).toEqual({ volume: 3 });
});

test.each([
  ['newer', { version: 2, value: { volume: 3 } }],
  ['damaged', { version: 1, value: { volume: 'loud' } }],
])('a %s record is never overwritten, and the player is told', async (name, stored) => {
  const db = await database();
  await db.put('records', stored, name);

  expect(await readRecord(name, Volume)).toBeUndefined();
  expect(await writeRecord(name, { volume: 1 })).toBe(false);
  expect(await db.get('records', name)).toEqual(stored);
  expect(savingProblem.value).toContain(`could not read its saved ${name}`);
});

test('a record that full storage refused reads back meanwhile, and is stored once there is room', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  expect([await writeRecord('big', 1), await writeRecord('big', 2)]).toEqual([false, false]);
  expect(savingProblem.value).toContain('storage is full');
  expect(await readRecord('big', v.number())).toBe(2);

  full.mockRestore();
  await vi.runOnlyPendingTimersAsync();
  vi.useRealTimers();
  await expect.poll(() => savingProblem.value).toBeNull();
  expect(await (await database()).get('records', 'big')).toEqual({ version: 1, value: 2 });
});
