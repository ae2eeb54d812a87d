import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { sampleReplay } from '../../game/replays/sample';
import { ACTIONS, PLACES, rebind } from '../../game/settings/bindings';
import { type Device, limitRoom, newDevice } from './device.testing';
import { freeze, openTab, type Tab } from './tabs.testing';

const GOLD = { medal: 'gold', seconds: 60 };
const drawn = (tiles) => ({ draft: { name: 'Fort', tiles }, playable: null });
const tilesIn = (tab) => tab.shelf.value.map(({ draft }) => draft.tiles).sort();
const ticksIn = (tab) => tab.library.value.map(({ header }) => header.lastTick).sort();
const replayOf = (tab, id) => tab.library.value.find((entry) => entry.id === id);
const record = (tab, id, lastTick, over = false) =>
  tab.storeReplay(id, 'running', sampleReplay({ lastTick, over }));
const bind = (tab, action, code, place = 'main') =>
  tab.changeSettings({ bindings: rebind(tab.settings.value.bindings, action, place, code) });
const wear = (tab, ...perks) =>
  tab.changeSettings({ loadout: { ...tab.settings.value.loadout, perks } });
const setVolume = (tab, of, level) =>
  tab.changeSettings({ volumes: { ...tab.settings.value.volumes, [of]: level } });

let device: Device;
let one: Tab;
let two: Tab;

beforeEach(async () => {
  // Retries come only when a test lets time pass.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  device = newDevice();
  limitRoom(device);
  [one, two] = [await openTab(), await openTab()];
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Waits without moving the fake clock, as `expect.poll` would. */
async function until(condition) {
  for (let turn = 0; turn < 5000 && !condition(); turn++) await new Promise(setImmediate);
  expect(condition()).toBeTruthy();
}

function nextMillisecond() {
  const start = Date.now();
  return until(() => Date.now() > start);
}

test('an open tab learns of every kind of change', async () => {
  expect(two.settings.value.name).toBe(one.settings.value.name);
  const { loadout } = two.settings.value;
  one.changeSettings({ name: 'Ada' });
  await Promise.all([
    record(one, 'match', 60),
    new one.Autosave('fort').save(drawn('#')),
    one.awardMedal('raid', 'normal', GOLD),
  ]);
  await until(() => two.settings.value.name === 'Ada' && two.medals.value['raid/normal']);
  await until(() => ticksIn(two).length === 1 && tilesIn(two).length === 1);
  expect(two.settings.value.loadout).toBe(loadout);

  await Promise.all([one.unshelve(one.shelf.value[0]), one.deleteReplays(one.library.value)]);
  await until(() => ticksIn(two).length + tilesIn(two).length === 0);
});

test('after another tab upgrades the database, the library says why it cannot be read', async () => {
  await record(one, 'match', 60);
  await openDB('tinfront', 99);
  await one.sync();
  expect([one.libraryProblem.value, one.shelfProblem.value].join()).toMatch(/newer.*newer/);
  expect(ticksIn(one)).toEqual([60]);
  await expect(one.bytesOf(one.library.value[0])).rejects.toThrow('newer version');
});

test('what 1.0 stored opens as it is, and reading it writes nothing', async () => {
  const db = await one.database();
  const settings = { version: 1, value: { name: 'Old hand', rumble: false } };
  const arena = { version: 1, key: 'k', origin: 'own', savedAt: 5, ...drawn('#.#') };
  await Promise.all([db.put('records', settings, 'settings'), db.put('arenas', arena, 'k')]);
  const tab = await openTab();
  expect([tab.settings.value, tab.shelf.value]).toMatchObject([settings.value, [arena]]);
  expect([db.version, await db.getAll('records')]).toEqual([6, [settings]]);
});

describe('a tab that has heard nothing', () => {
  beforeEach(() => {
    device.isSilent = true;
  });

  test('reverts no setting, key, perk or volume of another', async () => {
    two.changeSettings({ name: 'Bo' });
    bind(two, 'reload', 'KeyZ');
    wear(two, 'scout');
    setVolume(two, 'music', 0.1);
    await two.sync();
    one.changeSettings({ lastMap: 'attic' });
    bind(one, 'use', 'KeyX');
    wear(one, 'medic');
    setVolume(one, 'effects', 0.2);
    await one.sync();
    expect((await openTab()).settings.value).toMatchObject({
      name: 'Bo',
      lastMap: 'attic',
      bindings: { reload: { main: 'KeyZ' }, use: { main: 'KeyX' } },
      loadout: { perks: ['medic', 'scout'] },
      volumes: { music: 0.1, effects: 0.2 },
    });
  });

  test('never gives one key two jobs', async () => {
    const step = fc.tuple(
      fc.boolean(),
      fc.constantFrom(...ACTIONS.slice(0, 4)),
      fc.constantFrom('KeyW', 'KeyS', 'KeyZ', 'KeyX', null),
      fc.constantFrom('main', 'spare'),
    );
    const unique = fc.asyncProperty(fc.array(step), async (steps) => {
      for (const [first, ...choice] of steps) bind(first ? one : two, ...choice);
      await Promise.all([one.loadSettings(), two.loadSettings()]);
      await one.loadSettings();
      const { bindings } = one.settings.value;
      const codes = ACTIONS.flatMap((action) => PLACES.flatMap((it) => bindings[action][it] ?? []));
      expect(codes).toEqual([...new Set(codes)]);
    });
    await fc.assert(unique, { seed: 1, numRuns: 30 });
  });

  test('leaves settings that it cannot read alone, and says so', async () => {
    const db = await one.database();
    await db.put('records', { version: 2 }, 'settings');
    one.changeSettings({ name: 'Ada' });
    await one.sync();
    expect(await db.get('records', 'settings')).toEqual({ version: 2 });
    expect([one.settings.value.name, one.said()]).toEqual([
      'Ada',
      [expect.stringContaining('could not read its saved settings')],
    ]);
  });

  test('deletes no replay that another has starred, and keeps the star as it records', async () => {
    await Promise.all([record(one, 'a', 60), record(one, 'b', 70), record(one, 'c', 80)]);
    await two.sync();
    await two.noteReplay(replayOf(two, 'a'), { favourite: true });
    await two.noteReplay(replayOf(two, 'c'), { title: 'Close one' });
    await one.deleteReplays([replayOf(one, 'a'), replayOf(one, 'b')]);
    await record(one, 'c', 90);
    expect(await two.listReplays()).toMatchObject([
      { title: 'Close one', header: { lastTick: 90 } },
      { id: 'a', favourite: true },
    ]);
  });

  test('keeps both versions of an arena that two tabs edit', async () => {
    await new one.Autosave('fort').save(drawn('...'));
    await two.sync();
    const [first, second, idle] = [one, two, two].map((tab) => new tab.Autosave('fort'));
    for (const [autosave, tiles] of [
      [second, '...'],
      [first, '#..'],
      [idle, '...'],
      [second, '..#'],
      [first, '##.'],
      [second, '.##'],
    ]) {
      expect(await autosave.save(drawn(tiles))).toBe(true);
    }
    expect(tilesIn(await openTab())).toEqual(['##.', '.##']);
    expect([first.key.value, second.key.value === 'fort']).toEqual(['fort', false]);
    expect([one.said(), two.said()]).toEqual([[], [expect.stringContaining('Both versions')]]);
  });
});

describe('with storage full', () => {
  beforeEach(async () => {
    await Promise.all([record(one, 'old', 10), record(one, 'spare', 20)]);
    await two.sync();
    device.isFull = true;
  });

  async function playOn() {
    const autosave = new one.Autosave('fort');
    const stored = [
      await record(one, 'match', 60),
      await record(one, 'match', 90, true),
      await one.noteReplay(replayOf(one, 'match'), { favourite: true }),
      await one.noteReplay(replayOf(one, 'old'), { title: 'First' }),
      await autosave.save(drawn('#')),
      await one.awardMedal('raid', 'normal', GOLD),
    ];
    one.changeSettings({ name: 'Ada' });
    await one.loadSettings();
    expect(stored).not.toContain(true);
    return autosave;
  }

  async function expectAllIn(tab) {
    expect(replayOf(tab, 'old').title).toBe('First');
    expect(replayOf(tab, 'match')).toMatchObject({ favourite: true, origin: 'played' });
    const ending = sampleReplay({ lastTick: 90, over: true });
    expect(await tab.bytesOf(replayOf(tab, 'match'))).toEqual(ending);
    expect([tilesIn(tab), tab.settings.value.name]).toEqual([['#'], 'Ada']);
    expect(tab.medals.value).toEqual({ 'raid/normal': GOLD });
  }

  test('everything shows meanwhile, and is stored once there is room', async () => {
    const autosave = await playOn();
    await expectAllIn(one);
    expect([one.said(), autosave.isWaiting.value]).toEqual([
      [expect.stringContaining('storage is full')],
      true,
    ]);
    device.isFull = false;
    await vi.advanceTimersByTimeAsync(2000);
    await until(() => one.said().join() === 'Everything is saved now.');
    expect([device.journal.size, autosave.isWaiting.value]).toEqual([0, false]);
    await expectAllIn(await openTab());
  });

  test.each(['this', 'another'])(
    'a deletion in %s tab goes through and is followed at once',
    async (which) => {
      await playOn();
      const tab = which === 'this' ? one : two;
      const real = IDBObjectStore.prototype.delete;
      vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(function (key) {
        this.transaction.addEventListener('complete', () =>
          Object.assign(device, { isFull: false }),
        );
        return real.call(this, key);
      });
      expect(await tab.deleteReplays([replayOf(tab, 'spare')])).toBe(true);
      await until(() => one.said().includes('Everything is saved now.'));
      await expectAllIn(await openTab());
    },
  );

  test('each new thing that fails is told of, but not each second of a recording', async () => {
    const isTold = async (doing) => {
      one.notices.value = [];
      await doing();
      return one.said().length > 0;
    };
    expect([
      await isTold(() => record(one, 'match', 60)),
      await isTold(() => record(one, 'match', 120)),
      await isTold(() => one.noteReplay(replayOf(one, 'old'), { favourite: true })),
      await isTold(() => one.noteReplay(replayOf(one, 'old'), { title: 'First' })),
      await isTold(() => one.sync()),
    ]).toEqual([true, false, true, true, false]);
  });

  test('a late retry does not undo what another tab has played since', async () => {
    device.isSilent = true;
    await record(one, 'old', 60);
    device.isFull = false;
    await nextMillisecond();
    await record(two, 'old', 90);
    await one.sync();
    expect(ticksIn(one)).toEqual([20, 90]);
  });
});

describe('a busy page', () => {
  test('writes the latest of a growing recording, and not each one in turn', async () => {
    const writes = () =>
      IDBObjectStore.prototype.put.mock.calls.filter(([, key]) => key === 'match');
    const storing = [];
    for (let second = 1; second <= 100; second++) {
      storing.push(record(one, 'match', second, second === 100));
      if (second % 25 === 0) await new Promise(setImmediate);
    }
    expect(await Promise.all(storing)).not.toContain(false);
    expect(writes().length).toBeLessThanOrEqual(2 * 4);
    expect((await openTab()).library.value).toMatchObject([{ header: { lastTick: 100 } }]);
  });

  test('loses no setting, stroke or ending by closing at once', async () => {
    device.isSilent = true;
    const thaw = freeze();
    one.changeSettings({ name: 'Ada' });
    await Promise.all([new one.Autosave('fort').save(drawn('#')), record(one, 'match', 90, true)]);
    thaw();
    const next = await openTab();
    expect([next.settings.value.name, tilesIn(next), ticksIn(next)]).toEqual(['Ada', ['#'], [90]]);
    expect(await next.bytesOf(next.library.value[0])).toEqual(
      sampleReplay({ lastTick: 90, over: true }),
    );
    expect(device.journal.size).toBe(0);
  });

  test('leaves nothing behind that would undo a later change', async () => {
    device.isSilent = true;
    const thaw = freeze();
    one.changeSettings({ name: 'Ada', rumble: false });
    await one.loadSettings();
    thaw();
    await nextMillisecond();
    two.changeSettings({ name: 'Bo' });
    await two.loadSettings();
    await vi.advanceTimersByTimeAsync(2000);
    await one.loadSettings();
    for (const tab of [one, await openTab()]) {
      expect(tab.settings.value).toMatchObject({ name: 'Bo', rumble: false });
    }
  });
});
