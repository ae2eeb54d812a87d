import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { matchResultOf, newDevice, openTab, saveAt } from '../../game/progress/pages.testing';

const SLOT = 'alone/survival';
const GOLD = { medal: 'gold', seconds: 60 };

async function device() {
  newDevice();
  return openTab();
}

async function veteran() {
  const tab = await device();
  await tab.addResult(matchResultOf('a'));
  await tab.awardMedal('raid', 'normal', GOLD);
  await tab.replaceSave(SLOT, saveAt(3));
  return tab;
}

const fileOf = async (tab) => JSON.parse(JSON.stringify((await tab.packProgress()).progress));
const stateOf = (tab) => [tab.profile.value, tab.medals.value, tab.saves.value];

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('a new device takes everything unasked, and a second time nothing', async () => {
  const old = await veteran();
  const file = await fileOf(old);
  const fresh = await device();
  for (const outcome of ['Added.', 'Already here.']) {
    const { lines, problems } = await fresh.unpackProgress(file, null);
    expect(problems).toEqual([]);
    expect(Object.fromEntries(lines.map(({ topic, sentence }) => [topic, sentence]))).toEqual({
      Profile: outcome,
      Medals: outcome,
      Saves: `survival, alone: ${outcome}`,
    });
  }
  expect(fresh.clashes.value).toEqual([]);
  expect(stateOf(await openTab())).toEqual(stateOf(old));
});

test('newer progress is replaced only on the player’s word, and even then is kept', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: 1000 });
  const tab = await veteran();
  const file = await fileOf(tab);
  vi.setSystemTime(2000);
  await tab.addResult(matchResultOf('b'));
  await tab.forgetSave(SLOT);
  const before = stateOf(tab);
  await tab.unpackProgress(file, null);
  expect(stateOf(await openTab())).toEqual(before);
  expect(tab.clashes.value).toMatchObject([
    {
      ours: { value: 'Level 2, 200 XP, 2 matches', savedAt: 2000 },
      theirs: { value: 'Level 1, 100 XP, 1 match', savedAt: 1000 },
    },
    { ours: { value: 'No game under way' } },
  ]);

  await tab.clashes.value[0].take();
  expect(tab.profile.value.experience).toBe(100);
  expect(tab.profileTable.earlierCopies('player')[0].value).toEqual(before[0]);
});

test('the medals of two devices are joined', async () => {
  const file = await fileOf(await veteran());
  const other = await device();
  await other.awardMedal('raid', 'normal', { medal: 'bronze', seconds: 200 });
  await other.awardMedal('hold', 'hard', GOLD);
  await other.unpackProgress(file, null);
  expect(other.medals.value).toEqual({ 'raid/normal': GOLD, 'hold/hard': GOLD });
});

test('an export takes in what a full disk refused', async () => {
  const tab = await veteran();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  expect(await tab.addResult(matchResultOf('b'))).toEqual({
    before: 100,
    after: 200,
    saved: false,
  });
  expect((await fileOf(tab)).profile.player.value.experience).toBe(200);
});

test('a damaged profile is reported by an export, and mended by an import that asks', async () => {
  const tab = await veteran();
  const file = await fileOf(tab);
  await (await tab.database()).put('progress', 'gibberish', ['profile', 'player', 2]);
  expect((await tab.packProgress()).whole).toBe(false);
  await tab.unpackProgress(file, null);
  expect(tab.clashes.value).toMatchObject([{ title: 'Profile', ours: null }]);
  await tab.clashes.value[0].take();
  expect((await openTab()).profile.value.experience).toBe(100);
});

test('the parts of a file that cannot be read are named, and the rest is taken', async () => {
  const file = await fileOf(await veteran());
  file.profile.player.version = 99;
  file.saves[SLOT].value.seed = 'lucky';
  const tab = await device();
  expect(await tab.unpackProgress(file, null)).toEqual({
    lines: [{ topic: 'Medals', sentence: 'Added.' }],
    problems: [
      expect.stringMatching(/Profile.*newer version/),
      expect.stringMatching(/survival, alone.*damaged/),
    ],
  });
});

test('no file changes what is here without a question', async () => {
  const tab = await veteran();
  const before = stateOf(tab);
  const record = fc.oneof(
    fc.jsonValue(),
    fc.record({ version: fc.nat(2), savedAt: fc.integer(), value: fc.jsonValue() }),
  );
  const part = fc.oneof(
    fc.jsonValue(),
    fc.dictionary(fc.constantFrom('player', 'campaign', SLOT, '__proto__'), record),
  );
  const harmless = fc.asyncProperty(
    fc.record({ profile: part, medals: part, saves: part }),
    async (file) => {
      await tab.unpackProgress(file, null);
      expect(stateOf(tab)).toEqual(before);
    },
  );
  await fc.assert(harmless, { seed: 1 });
});
