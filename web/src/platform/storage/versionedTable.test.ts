import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { database } from './database';
import { newDevice } from './device.testing';
import { savingProblem } from './saving';
import { VersionedTable } from './versionedTable';

const FORMAT = {
  id: 'purse',
  schema: v.object({ coins: v.number() }),
  blank: { coins: 0 },
  upgrades: [],
};
const DAY = 24 * 60 * 60 * 1000;

/** Each table stands for a page: another tab, or the same one after a reload. */
async function openPage(format = FORMAT) {
  const page = new VersionedTable(format);
  await page.sync();
  return page;
}

const earn = (page, more) => page.change('mine', ({ coins }) => ({ coins: coins + more }));
const coinsIn = (page) => page.get('mine').coins;
const earlier = (page) => page.earlierCopies('mine').map(({ value }) => value.coins);
const disk = async () => (await database()).getAll('progress');
const plant = async (serial, stored) =>
  (await database()).put('progress', stored, ['purse', 'mine', serial]);

function refuse(method, name) {
  return vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('', name);
  });
}

beforeEach(async () => {
  // A page that a test has done with has closed, and hears nothing more.
  newDevice().isSilent = true;
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'Date'],
    now: new Date(2030, 0, 1, 12),
  });
  await (await database()).clear('progress');
  savingProblem.value = null;
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test.each(['put', 'add', 'delete'])(
  'a kill just after a write’s %s leaves every copy as it was',
  async (step) => {
    const page = await openPage();
    for (let match = 0; match < 6; match++) await earn(page, 1);
    const before = await disk();
    const real = IDBObjectStore.prototype[step];
    // A browser aborts the open transactions of a page that dies.
    const kill = vi.spyOn(IDBObjectStore.prototype, step).mockImplementation(function (...given) {
      const request = real.apply(this, given);
      this.transaction.abort();
      return request;
    });
    expect(await page.replace('mine', { coins: 99 })).toBe(false);
    expect(kill).toHaveBeenCalledOnce();
    kill.mockRestore();

    expect(await disk()).toEqual(before);
    const reloaded = await openPage();
    expect(await earn(reloaded, 1)).toBe(true);
    expect(coinsIn(reloaded)).toBe(7);
    // Had the page lived, it would have tried again.
    await page.sync();
    expect(coinsIn(await openPage())).toBe(99);
  },
);

test('on a full disk play goes on, the player is told, and it is all stored once there is room', async () => {
  const page = await openPage();
  await earn(page, 1);
  const full = refuse('add', 'QuotaExceededError');
  expect([await earn(page, 10), await earn(page, 100)]).toEqual([false, false]);
  expect(savingProblem.value).toContain('storage is full');
  expect([coinsIn(page), coinsIn(await openPage())]).toEqual([111, 1]);

  full.mockRestore();
  await vi.runOnlyPendingTimersAsync();
  await vi.waitUntil(() => !page.isBehind);
  expect(coinsIn(await openPage())).toBe(111);
  expect(savingProblem.value).toBeNull();
});

test('a failed read is retried after 2, 5 and 15 s, then every 30, and nothing is written meanwhile', async () => {
  await earn(await openPage(), 5);
  const before = await disk();
  const start = Date.now();
  const tries = [];
  const broken = vi.spyOn(IDBObjectStore.prototype, 'getAllKeys').mockImplementation(() => {
    tries.push((Date.now() - start) / 1000);
    throw new DOMException('', 'UnknownError');
  });
  const page = await openPage();
  expect(savingProblem.value).toContain('could not read your progress');
  for (let retry = 0; retry < 5; retry++) {
    await vi.advanceTimersToNextTimerAsync();
    expect(await earn(page, 1)).toBe(false);
  }
  expect(tries).toEqual([0, 2, 7, 22, 52, 82]);
  expect(await disk()).toEqual(before);

  broken.mockRestore();
  await vi.advanceTimersToNextTimerAsync();
  await page.sync();
  expect(coinsIn(await openPage())).toBe(10);
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  ['of the wrong shape', { version: 1, savedAt: 0, value: { coins: 'many' } }],
  ['with no version', 'gibberish'],
])('a record %s is never overwritten, and an earlier copy mends it', async (_, damaged) => {
  await earn(await openPage(), 5);
  await plant(2, damaged);
  const before = await disk();
  const page = await openPage();
  expect(savingProblem.value).toContain('damaged');
  expect(await earn(page, 1)).toBe(false);
  expect(await disk()).toEqual(before);

  expect(await page.replace('mine', page.earlierCopies('mine')[0].value)).toBe(true);
  expect(coinsIn(await openPage())).toBe(6);
  for (let match = 0; match < 10; match++) await earn(page, 1);
  expect(await disk()).toContainEqual(damaged);
});

test('a record from a newer version is never overwritten, even by a page that read it before', async () => {
  const page = await openPage();
  await earn(page, 5);
  await plant(2, { version: 2, wallet: 'unheard of' });
  const before = await disk();
  expect([await earn(page, 1), await page.replace('mine', { coins: 0 })]).toEqual([false, false]);
  expect(savingProblem.value).toContain('newer version');
  expect(earlier(page)).toEqual([]);
  expect(await disk()).toEqual(before);
  expect(await page.change('other', () => ({ coins: 1 }))).toBe(true);
});

test('two tabs that write at once lose none of each other’s changes', async () => {
  const [one, two] = [await openPage(), await openPage()];
  await Promise.all([earn(one, 1), earn(two, 10), earn(one, 100), earn(two, 1000)]);
  expect(coinsIn(await openPage())).toBe(1111);
});

test('an older record is upgraded step by step, and kept as it was', async () => {
  const upgrades = [(pennies) => ({ pennies }), ({ pennies }) => ({ coins: pennies / 100 })];
  await plant(1, { version: 1, savedAt: Date.now(), value: 500 });
  const page = await openPage({ ...FORMAT, upgrades });
  expect(coinsIn(page)).toBe(5);
  for (let match = 0; match < 10; match++) await earn(page, 1);

  const stored = await disk();
  expect(stored[0]).toMatchObject({ version: 1, value: 500 });
  expect(stored.at(-1)).toMatchObject({ version: 3, value: { coins: 15 } });
  expect((await openPage()).faultOf('mine')).toBe('newer');
});

test('an upgrade that fails leaves the record for a version that mends it', async () => {
  await plant(1, { version: 1, savedAt: 0, value: null });
  const page = await openPage({ ...FORMAT, upgrades: [({ pennies }) => ({ coins: pennies })] });
  expect(await earn(page, 1)).toBe(false);
  expect(coinsIn(await openPage({ ...FORMAT, upgrades: [() => ({ coins: 3 })] }))).toBe(3);
});

test('the latest copies are kept, with the last of each day and what was replaced', async () => {
  const page = await openPage();
  await earn(page, 1000);
  await page.replace('mine', { coins: 0 });
  for (let day = 0; day < 9; day++) {
    for (let match = 0; match < 10; match++) await earn(page, 1);
    vi.setSystemTime(Date.now() + DAY);
  }
  expect(earlier(page)).toEqual([89, 88, 87, 86, 80, 70, 60, 50, 40, 30, 1000]);
});

test('a value that could not be read back is refused, not stored', async () => {
  const page = await openPage();
  await expect(earn(page, Number.NaN)).rejects.toThrow();
  expect([page.isBehind, await disk()]).toEqual([false, []]);
});
