import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { unseal } from '../../platform/storage/copies';
import { matchResultOf } from './matchResult.testing';
import { newDevice, openTab, saveAt } from './pages.testing';

const SLOT = 'alone/survival';

beforeEach(newDevice);
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('a second tab plays unsaved and is told so, while the profile takes both', async () => {
  const [one, two] = [await openTab(), await openTab()];
  const held = await one.holdSave(SLOT);
  await held.write(saveAt(3));
  expect(await two.holdSave(SLOT)).toBeNull();
  expect(two.notices.value[0].message).toContain('not being saved');
  expect(await two.forgetSave(SLOT)).toBe(false);
  await Promise.all([one.addResult(matchResultOf('a')), two.addResult(matchResultOf('b'))]);

  const later = await openTab();
  expect(later.saves.value).toEqual({ [SLOT]: saveAt(3) });
  expect(later.profile.value.experience).toBe(200);
});

test('a slot that is let go can be taken at once, with its last checkpoint in it', async () => {
  const tab = await openTab();
  const held = await tab.holdSave(SLOT);
  void held.write(saveAt(4));
  held.release();
  expect(await tab.holdSave(SLOT)).not.toBeNull();
  expect((await openTab()).saves.value[SLOT]).toEqual(saveAt(4));
});

test('a save of version 1 opens whole, as the run that its seed stood for', async () => {
  const { format } = (await openTab()).saveTable;
  const upgraded = (value) => unseal(format, { version: 1, savedAt: 0, value }).value;
  const expected = saveAt(3, 77);
  expected.plan.coop.from.match = 77;
  expect([upgraded(saveAt(3, 77)), upgraded(null)]).toEqual([expected, null]);
});

test('saves alone and together are separate', async () => {
  const tab = await openTab();
  await (await tab.holdSave(SLOT)).write(saveAt(2));
  const together = await tab.holdSave('together/survival');
  await together.write(saveAt(7));
  await together.write(null);
  expect(tab.saves.value).toEqual({ [SLOT]: saveAt(2) });
});

test('the run that a new game set aside can be restored long after', async () => {
  const tab = await openTab();
  await tab.replaceSave(SLOT, saveAt(19));
  const held = await tab.holdSave(SLOT);
  await held.write(null);
  for (let wave = 1; wave < 12; wave++) await held.write(saveAt(wave, 2));
  expect(tab.saveTable.earlierCopies(SLOT).at(-1).value).toEqual(saveAt(19));
});

test('a game begun while saves could not be read does not replace the run that was there', async () => {
  await (await openTab()).replaceSave(SLOT, saveAt(19));
  const broken = vi.spyOn(IDBObjectStore.prototype, 'getAllKeys').mockImplementation(() => {
    throw new DOMException('', 'UnknownError');
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const tab = await openTab();
  const held = await tab.holdSave(SLOT);
  expect(tab.notices.value[0].message).toContain('could not read');
  await held.write(saveAt(1, 2));
  await held.write(null);

  broken.mockRestore();
  await vi.runOnlyPendingTimersAsync();
  await tab.loadQuests();
  expect([tab.saves.value[SLOT], tab.saveTable.isBehind]).toEqual([saveAt(19), false]);
});

test('the best medal is kept, and the quickest of equals', async () => {
  const tab = await openTab();
  for (const [medal, seconds] of [
    ['bronze', 200],
    ['gold', 70],
    ['gold', 60],
    ['gold', 65],
    ['silver', 90],
  ]) {
    await tab.awardMedal('raid', 'normal', { medal, seconds });
  }
  expect((await openTab()).medals.value).toEqual({ 'raid/normal': { medal: 'gold', seconds: 60 } });
});
