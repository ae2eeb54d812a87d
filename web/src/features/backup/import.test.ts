import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { builtInDraft } from '../../../../core-rs/wasm/pkg/engine.js';
import { sampleReplay } from '../../game/replays/sample';
import { limitRoom, newDevice } from '../../platform/storage/device.testing';
import { openTab } from '../../platform/storage/tabs.testing';

vi.mock('../../game/arenas/drafter', async () => {
  const engine = await import('../../../../core-rs/wasm/pkg/engine.js');
  return { askDrafter: async (call) => call(engine) };
});
vi.mock('../../game/engine', async () => ({
  catalog: (await import('@preact/signals')).signal(null),
}));
const withEngine = vi.hoisted(() => vi.fn());
vi.mock('../../game/replays/engines', () => ({ withEngine }));

const DESK = builtInDraft('desk');

async function device() {
  const disk = newDevice();
  const tab = {
    ...(await openTab()),
    ...(await import('../../ui/waiting')),
    ...(await import('./backup')),
    ...(await import('./import')),
    ...(await import('./import-backup')),
    ...(await import('./import-receipt')),
  };
  return {
    ...tab,
    disk,
    backUp: async () => new File([(await tab.writeBackup(tab.settings.value)).zip], 'all.zip'),
    /** The account of an import, by topic. */
    async take(file) {
      tab.receipt.value = null;
      await tab.importFiles([file]);
      const { lines } = tab.receipt.value;
      const about = (topic) => lines.flatMap((it) => (it.topic === topic ? it.sentence : []));
      return Object.fromEntries(lines.map(({ topic }) => [topic, about(topic).join(' ')]));
    },
  };
}

const arrival = (lastTick, notes = {}) => ({
  bytes: sampleReplay({ lastTick }),
  notes: { origin: 'played', savedAt: lastTick, favourite: false, title: '', ...notes },
});
const many = (length) => Array.from({ length }, (_, at) => arrival(at + 1));

afterEach(() => vi.restoreAllMocks());

test('two versions of an arena are both kept, once', async () => {
  const maker = await device();
  const autosave = new maker.Autosave('fort');
  await autosave.save({ draft: { ...DESK, name: 'Fort', blurb: 'old' }, playable: null });
  const older = await maker.backUp();
  await autosave.save({ draft: { ...DESK, name: 'Fort', blurb: 'new' }, playable: null });
  const newer = await maker.backUp();

  const tab = await device();
  expect(await tab.take(older)).toEqual({ Arenas: '1 added.' });
  expect((await tab.take(newer)).Arenas).toMatch(/both are kept.*“Fort 2”/);
  for (const again of [older, newer]) {
    expect(await tab.take(again)).toEqual({ Arenas: '1 already here.' });
  }
  const kept = tab.shelf.value.map(({ draft, playable }) => [draft.blurb, playable.info.name]);
  expect(kept.sort()).toEqual([
    ['new', 'Fort 2'],
    ['old', 'Fort'],
  ]);
});

test('replays that are here gain stars and names, and a second name is asked about', async () => {
  const maker = await device();
  await maker.addReplays([
    arrival(1, { favourite: true, title: 'Ambush' }),
    arrival(2, { title: 'Theirs' }),
    arrival(3),
  ]);
  await maker.awardMedal('raid', 'normal', { medal: 'gold', seconds: 60 });
  const file = await maker.backUp();

  const tab = await device();
  await tab.addReplays([arrival(1), arrival(2, { favourite: true, title: 'Mine' })]);
  tab.changeSettings(maker.settings.value);
  expect(await tab.take(file)).toEqual({
    Replays: '1 added. 2 already here.',
    'Names and stars': '1 name added. 1 star added.',
    Medals: 'Added.',
    Settings: 'The same as yours.',
  });
  expect((await tab.listReplays()).map(({ favourite, title }) => [favourite, title])).toEqual([
    [false, ''],
    [true, 'Mine'],
    [true, 'Ambush'],
  ]);
  expect(tab.offeredNames.value).toMatchObject([{ entry: { title: 'Mine' }, title: 'Theirs' }]);
});

test('a cancelled import keeps what it has, and says how much is left', async () => {
  const maker = await device();
  await maker.addReplays(many(120));
  const file = await maker.backUp();
  const tab = await device();
  const stop = tab.library.subscribe(({ length }) => length > 0 && tab.waits.peek()[0]?.cancel());
  expect((await tab.take(file)).Replays).toBe('50 added. 70 left in the file, to import again.');
  expect(tab.receipt.value.stopped).toBe(true);
  stop();
  expect((await tab.take(file)).Replays).toBe('70 added. 50 already here.');
});

test('a file is not kept if its check is cancelled, while those before it are', async () => {
  const tab = await device();
  const [first, second] = many(2).map(({ bytes }) => new File([bytes], 'match.tinfront'));
  const cancelled = async (_header, _use, signal) => {
    tab.waits.peek()[0].cancel();
    signal.throwIfAborted();
  };
  withEngine.mockImplementationOnce(cancelled);
  await tab.importFiles([first, second]);
  expect([tab.said().at(-1), tab.library.value]).toEqual(['Cancelled. Nothing was added.', []]);

  withEngine.mockResolvedValueOnce({}).mockImplementationOnce(cancelled);
  await tab.importFiles([first, second]);
  expect(tab.said().at(-1)).toBe('Cancelled. Imported 1 replay.');
  expect(tab.library.value).toMatchObject([{ header: { lastTick: 1 } }]);
});

test('an import into full storage says what waits, and that is stored later', async () => {
  const maker = await device();
  await maker.addReplays(many(2));
  const file = await maker.backUp();
  const tab = await device();
  limitRoom(tab.disk);
  tab.disk.isFull = true;
  expect((await tab.take(file)).Replays).toMatch(/^2 added. Not saved yet/);
  tab.disk.isFull = false;
  await tab.sync();
  expect((await openTab()).library.value).toHaveLength(2);
});
