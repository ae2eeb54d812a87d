import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { database } from '../../platform/storage/database';
import { savingProblem } from '../../platform/storage/saving';
import { practising } from '../practice';
import { bytesOf, deleteReplays, listReplays, receiveReplay } from './library';
import { continueMatch, recordMatches } from './recording';
import { sampleReplay } from './sample';

const setup = { mode: 'deathmatch', map: 'attic', seed: 7 };
const held = new Set();

/** Node has no Web Locks. */
async function request(name, _options, use) {
  if (held.has(name)) return use(null);
  held.add(name);
  await use({ name });
  held.delete(name);
}

/** A page with an engine whose notices the test gives. */
function openTab() {
  const listeners = {};
  recordMatches({ on: (type, listener) => Object.assign(listeners, { [type]: listener }) });
  return {
    start: (kind, resumed = false) => listeners.started({ match: { kind, setup }, resumed }),
    reach: (lastTick) => listeners.recording({ bytes: sampleReplay({ lastTick }) }),
    finish: () => listeners.finished({ bytes: sampleReplay({ lastTick: 999, over: true }) }),
    leave: () => listeners.stopped({}),
    close: () => held.clear(),
  };
}

async function library() {
  return (await listReplays()).map(({ origin, header }) => `${origin} ${header.lastTick}`).sort();
}

beforeEach(async () => {
  vi.stubGlobal('navigator', { locks: { request } });
  held.clear();
  await (await database()).clear('replays');
});

test('a closed tab leaves one entry, which a continued match goes on in', async () => {
  const first = openTab();
  first.start('solo');
  first.reach(60);
  first.reach(120);
  await expect.poll(library).toEqual(['running 120']);
  const [entry] = await listReplays();
  const second = openTab();
  const resume = vi.fn(async () => second.start('solo', true));
  await expect(continueMatch(entry, resume)).rejects.toThrow('being played in another tab');

  first.close();
  await continueMatch(entry, resume);
  expect(resume.mock.calls).toEqual([[sampleReplay({ lastTick: 120 })]]);
  second.finish();
  await expect.poll(library).toEqual(['played 999']);

  second.close();
  await expect(continueMatch(entry, resume)).rejects.toThrow('already been ended');
});

test('a Continue that is cancelled for another lets go of its own match', async () => {
  for (const lastTick of [60, 120]) {
    const tab = openTab();
    tab.start('solo');
    tab.reach(lastTick);
    tab.close();
  }
  const [one, other] = await listReplays();
  let cancel: (() => void) | undefined;
  const wait = () =>
    new Promise<void>((resolve) => {
      cancel = resolve;
    });
  const first = continueMatch(one, wait);
  await expect.poll(() => cancel).toBeDefined();
  await continueMatch(other, async () => {
    cancel();
    await first;
    openTab().start('solo', true);
  });
  await expect.poll(() => [...held]).toEqual([other.id]);
});

test('a match that is left or restarted is kept, and not offered again', async () => {
  const tab = openTab();
  tab.start('solo');
  tab.reach(60);
  tab.start('solo');
  tab.reach(120);
  tab.leave();
  await expect.poll(library).toEqual(['played 120', 'played 60']);
  await expect.poll(() => held.size).toBe(0);
});

test('a play-test is kept, but not offered again, where it would earn as a real match', async () => {
  const tab = openTab();
  practising.value = true;
  tab.start('solo');
  practising.value = false;
  tab.reach(60);
  await expect.poll(library).toEqual(['played 60']);
});

test('a replaced worker goes on in the same entry', async () => {
  const tab = openTab();
  tab.start('solo');
  tab.reach(60);
  tab.start('solo', true);
  tab.reach(120);
  await expect.poll(library).toEqual(['running 120']);
});

test('an online match is kept once, however often it is rejoined, and never continued', async () => {
  for (const lastTick of [60, 120]) {
    const tab = openTab();
    tab.start('online');
    tab.reach(lastTick);
  }
  await expect.poll(library).toEqual(['played 120']);
});

test('when storage fills, the last good recording stays whole and the player is told', async () => {
  const tab = openTab();
  tab.start('solo');
  tab.reach(60);
  await expect.poll(library).toEqual(['running 60']);

  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  tab.reach(120);
  await expect.poll(() => savingProblem.value).toContain('full');
  const [entry] = await listReplays();
  const stored = await (await database()).get('replayFiles', entry.id);
  expect(stored).toEqual(sampleReplay({ lastTick: 60 }));
  expect(await bytesOf(entry)).toEqual(sampleReplay({ lastTick: 120 }));
  vi.restoreAllMocks();
  await listReplays();
});

test('a replay is received once, and a newer version’s entry is left alone', async () => {
  const db = await database();
  await db.put('replays', { version: 2 }, 'newer');
  expect(await receiveReplay(sampleReplay())).toBe('added');
  expect(await receiveReplay(sampleReplay())).toBe('known');

  const [entry] = await listReplays();
  await deleteReplays([entry]);
  await expect(bytesOf(entry)).rejects.toThrow('no longer');
  expect(await db.getAll('replays')).toEqual([{ version: 2 }]);
});
