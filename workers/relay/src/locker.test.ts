import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileBackend } from './backend';
import { codeOf } from './code';
import { LEAST_CHARGE, Locker } from './locker';
import { scratchFolder } from './testing';

const DAY = 24 * 60 * 60 * 1000;
const MATCH = Buffer.from('a match');
const OTHER = Buffer.from('another match');
const [HOME, AWAY] = ['192.0.2.1', '192.0.2.2'];

function lockerFor(entries: number, share = entries) {
  const folder = scratchFolder();
  const clock = { day: 0 };
  const capacity = { total: entries * LEAST_CHARGE, share: share * LEAST_CHARGE };
  const start = () => new Locker(fileBackend(folder), capacity, () => clock.day * DAY);
  return { folder, clock, start, locker: start() };
}

test('an entry lasts 30 days from its last opening', async () => {
  const { locker, clock } = lockerFor(1);
  expect(await locker.put('A', MATCH, HOME)).toEqual(new Date(30 * DAY));
  clock.day = 29;
  expect(await locker.open('A')).toEqual({ content: MATCH, expires: new Date(59 * DAY) });
  clock.day = 58;
  await locker.open('A');
  clock.day = 88;
  await expect(locker.open('A')).rejects.toThrow('expire 30 days');
});

test('an entry is never replaced, even by a rival that arrives with it', async () => {
  const { locker } = lockerFor(2);
  const results = await Promise.allSettled([
    locker.put('A', MATCH, HOME),
    locker.put('A', OTHER, HOME),
  ]);
  expect(results).toMatchObject([{ status: 'fulfilled' }, { reason: { status: 409 } }]);
  expect((await locker.open('A')).content).toEqual(MATCH);
});

test('a full locker renews what it holds, and takes more once that expires', async () => {
  const { locker, clock, folder } = lockerFor(1);
  await locker.put('A', MATCH, HOME);
  await locker.put('A', MATCH, HOME);
  await expect(locker.put('B', OTHER, HOME)).rejects.toThrow('locker is full');
  clock.day = 31;
  await locker.sweep();
  expect(readdirSync(join(folder, 'entry'))).toEqual([]);
  await locker.put('B', OTHER, HOME);
});

test('what was stored before a restart counts toward the total', async () => {
  const { locker, start } = lockerFor(1);
  await locker.put('A', MATCH, HOME);
  const restarted = start();
  await restarted.sweep();
  await expect(restarted.put('B', OTHER, HOME)).rejects.toThrow('locker is full');
});

test('an upload cut short by a crash is not served, and can be sent again', async () => {
  const { locker, folder } = lockerFor(2);
  await locker.put('A', OTHER, HOME);
  writeFileSync(join(folder, 'entry/B'), MATCH.subarray(0, 3));
  await expect(locker.open('B')).rejects.toThrow('Nothing is stored');
  await locker.put('B', MATCH, HOME);
  expect((await locker.open('B')).content).toEqual(MATCH);
});

test('one address has a bounded share, across a restart, until its entries expire', async () => {
  const { locker, start, clock, folder } = lockerFor(8, 2);
  await locker.put('A', MATCH, HOME);
  await locker.put('B', MATCH, HOME);
  const restarted = start();
  await restarted.sweep();
  for (const each of [locker, restarted]) {
    await expect(each.put('C', MATCH, HOME)).rejects.toThrow('used its share');
  }
  await restarted.put('C', MATCH, AWAY);
  // What is already there costs nothing, and stays in the share of whoever stored it.
  await restarted.put('C', MATCH, HOME);
  await restarted.put('A', MATCH, AWAY);
  await restarted.sweep();
  await expect(restarted.put('D', MATCH, HOME)).rejects.toThrow('used its share');
  expect(readFileSync(join(folder, 'label/A'), 'utf8')).not.toContain(HOME);

  clock.day = 31;
  await restarted.sweep();
  await restarted.put('D', MATCH, HOME);
});

test('a locker that 1.0 wrote opens whole, even where a kill had cut a label short', async () => {
  const { locker, folder, clock } = lockerFor(4, 1);
  const labels = ['{"bytes":7,"expires":2592000000}', '{"bytes":7,"exp', '', null];
  const entries = labels.map((_, at) => Buffer.from(`match ${at}`));
  for (const kind of ['entry', 'label']) mkdirSync(join(folder, kind));
  writeFileSync(join(folder, 'health'), '1');
  for (const [at, entry] of entries.entries()) {
    writeFileSync(join(folder, 'entry', codeOf(entry)), entry);
    if (labels[at] !== null) writeFileSync(join(folder, 'label', codeOf(entry)), labels[at]);
  }
  clock.day = 29;
  await locker.sweep();
  for (const entry of entries) expect((await locker.open(codeOf(entry))).content).toEqual(entry);
  await expect(locker.put('B', OTHER, HOME)).rejects.toThrow('locker is full');
});
