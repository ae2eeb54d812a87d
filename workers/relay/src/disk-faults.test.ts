// Breaks the disk at each file operation in turn, and looks at what a relay then finds there.

import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { fileBackend } from './backend';
import { codeOf } from './code';
import { EngineArchive } from './engine-archive';
import { LEAST_CHARGE, Locker } from './locker';
import { matchOf, scratchFolder, siteWithEngines } from './testing';

/** `breaks` is asked before each operation, with its name and its number. */
const disk = vi.hoisted(() => ({ operations: 0, breaks: null }));

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const breakable = (name) => async (file, data, options) => {
    if (!disk.breaks?.(name, disk.operations++)) {
      // Waiting for the real disk would only slow the test.
      return real[name](file, data, name === 'writeFile' ? undefined : options);
    }
    if (name === 'writeFile') writeFileSync(file, data.slice(0, data.length >> 1));
    throw Object.assign(new Error('The disk has failed.'), { code: 'EIO' });
  };
  const names = Object.keys(real).filter((name) => typeof real[name] === 'function');
  return { ...real, ...Object.fromEntries(names.map((name) => [name, breakable(name)])) };
});

const isWrite = (name) => ['writeFile', 'mkdir', 'rename'].includes(name);
const FAULTS = {
  // Nothing that a killed process would have gone on to do reaches the disk.
  'a kill': (at) => (_, number) => number >= at,
  'a full disk': (at) => (name, number) => number >= at && isWrite(name),
  'one failure': (at) => (_, number) => number === at,
};

const DAY = 24 * 60 * 60 * 1000;
const ADDRESS = '192.0.2.1';
const [OPENED, IDLE, EXPIRED, NEW] = [1, 2, 3, 4].map((number) => matchOf(number));

function lockerIn(folder, clock) {
  const capacity = { total: 4 * LEAST_CHARGE, share: 4 * LEAST_CHARGE };
  const locker = new Locker(fileBackend(folder), capacity, () => clock.day * DAY);
  return {
    sweep: () => locker.sweep(),
    put: (match) => locker.put(codeOf(match), match, ADDRESS),
    open: async (match) => (await locker.open(codeOf(match))).content,
  };
}

/** Gives, for each operation of `work`, a copy of `start` in which it met the fault there. */
async function* eachBreak(fault, start, work) {
  for (let at = 0, reached = true; reached; at++) {
    const folder = scratchFolder();
    cpSync(start, folder, { recursive: true });
    Object.assign(disk, { operations: 0, breaks: FAULTS[fault](at) });
    const outcome = await work(folder).finally(() => Object.assign(disk, { breaks: null }));
    reached = disk.operations > at;
    yield { folder, outcome };
    if (!reached) expect(at).toBeGreaterThan(8);
  }
}

const orNull = (promise) => promise.catch(() => null);

test.each(Object.keys(FAULTS))('no link is lost to %s, at any moment', async (fault) => {
  const start = scratchFolder();
  await lockerIn(start, { day: 0 }).put(EXPIRED);
  for (const match of [OPENED, IDLE]) await lockerIn(start, { day: 20 }).put(match);

  const work = async (folder) => {
    const locker = lockerIn(folder, { day: 31 });
    await orNull(locker.sweep());
    const opened = await orNull(locker.open(OPENED));
    const stored = await orNull(locker.put(NEW));
    await orNull(locker.put(OPENED));
    await orNull(locker.sweep());
    return { opened, stored };
  };
  for await (const { folder, outcome } of eachBreak(fault, start, work)) {
    if (fault === 'a full disk') expect(outcome.opened).toEqual(OPENED);
    const clock = { day: 32 };
    const restarted = lockerIn(folder, clock);
    await restarted.sweep();
    for (const match of [OPENED, IDLE]) expect(await restarted.open(match)).toEqual(match);
    expect(await orNull(restarted.open(EXPIRED))).toBeNull();
    expect(await orNull(restarted.open(NEW))).toEqual(outcome.stored && NEW);
    await restarted.put(NEW);
    expect(await restarted.open(NEW)).toEqual(NEW);

    clock.day = 99;
    await restarted.sweep();
    expect(readdirSync(folder, { recursive: true }).sort()).toEqual(['drafts', 'entry', 'label']);
  }
});

test('a link opened while the disk was full is renewed once there is room', async () => {
  const [folder, clock] = [scratchFolder(), { day: 0 }];
  const locker = lockerIn(folder, clock);
  await locker.put(OPENED);
  disk.breaks = isWrite;
  clock.day = 29;
  await locker.open(OPENED);
  clock.day = 31;
  await expect(locker.sweep()).rejects.toThrow('disk has failed');
  disk.breaks = null;
  await locker.sweep();
  expect(await lockerIn(folder, { day: 58 }).open(OPENED)).toEqual(OPENED);
});

test.each(Object.keys(FAULTS))(
  'an engine is kept whole or not at all, despite %s',
  async (fault) => {
    const [OLD, LATER] = ['a'.repeat(16), 'b'.repeat(16)];
    const archiveOf = (site, folder) =>
      new EngineArchive(site, fileBackend(folder).storage, () => {});
    const [start, later, bare] = [scratchFolder(), siteWithEngines(LATER), siteWithEngines()];
    await archiveOf(siteWithEngines(OLD), start).refresh();

    const work = async (folder) => {
      const archive = archiveOf(later, folder);
      await archive.refresh();
      return archive;
    };
    for await (const { folder, outcome } of eachBreak(fault, start, work)) {
      const upgraded = archiveOf(bare, folder);
      expect(await upgraded.refresh()).toContain(OLD);
      for (const id of await upgraded.refresh()) {
        expect(Buffer.from(await upgraded.read(id, 'engine.wasm')).toString()).toBe(
          `rules of ${id}`,
        );
      }
      expect(await outcome.refresh()).toEqual([OLD, LATER]);
    }
  },
);
