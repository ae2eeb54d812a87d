import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { beforeEach, expect, test } from 'vitest';
import { addReplays, listReplays } from '../../game/replays/library';
import { sampleReplay } from '../../game/replays/sample';
import { settings } from '../../game/settings/settings';
import { database } from '../../platform/storage/database';
import { isZip, readBackup, writeBackup } from './backup';

const STARRED = {
  bytes: sampleReplay({ lastTick: 60 }),
  notes: { origin: 'played', savedAt: 2000, favourite: true, title: 'Ünïcode 🎲' },
};
const PLAIN = {
  bytes: sampleReplay({ lastTick: 120 }),
  notes: { origin: 'received', savedAt: 1000, favourite: false, title: '' },
};

const read = (zip) => readBackup(new Blob([zip]));

async function backUp() {
  const { zip } = await writeBackup(settings.value);
  return new Uint8Array(await zip.arrayBuffer());
}

beforeEach(async () => {
  await (await database()).clear('replays');
  await addReplays([STARRED, PLAIN]);
});

test('a backup gives back every replay, its notes and the settings', async () => {
  const zip = await backUp();
  expect(await isZip(new Blob([zip]))).toBe(true);
  expect(await read(zip)).toEqual({
    replays: [STARRED, PLAIN],
    settings: settings.value,
    arenas: [],
    progress: { profile: {}, medals: {}, saves: {} },
    problems: [],
  });
});

test('importing takes nothing away from a replay that is here already', async () => {
  const before = await listReplays();
  await addReplays([{ ...STARRED, notes: PLAIN.notes }]);
  expect(await listReplays()).toEqual(before);
});

test('making a backup and reading one can be cancelled', async () => {
  const life = new AbortController();
  const writing = writeBackup(settings.value, life.signal, () => life.abort(new Error('Enough')));
  await expect(writing).rejects.toThrow('Enough');
  await expect(readBackup(new Blob([await backUp()]), life.signal)).rejects.toThrow('Enough');
});

test('a backup that was unzipped, renamed and zipped again reads the same', async () => {
  const files = Object.entries(unzipSync(await backUp())).flatMap(([path, bytes]) => [
    [`My games\\${path.toUpperCase().replace('ATTIC', 'copy (2)')}`, bytes],
    [`__MACOSX/._${path.replace('replays/', '')}`, strToU8('resource fork')],
  ]);
  expect(await read(zipSync(Object.fromEntries(files)))).toEqual(await read(await backUp()));
});

test('what cannot be read is named, and the rest is kept', async () => {
  const { replays, problems } = await read(
    zipSync({
      'good.tinfront': PLAIN.bytes,
      'cut.tinfront': STARRED.bytes.subarray(0, -1),
      'bomb.tinfront': new Uint8Array(9 << 20),
      'tinfront.json': strToU8('{'),
    }),
  );
  expect(replays.map(({ bytes }) => bytes)).toEqual([PLAIN.bytes]);
  expect(problems.join('\n')).toMatch(/bomb.*8 MB.*\n.*json is damaged.*\ncut.*cut short/);
});

test('an entry from a newer version is counted as left out', async () => {
  await (await database()).put('replays', { version: 2 }, 'newer');
  expect((await writeBackup(settings.value)).left).toEqual(['1 replay']);
});

test('a zip of something else, or from a newer version, says so', async () => {
  await expect(read(zipSync({ 'cat.jpg': PLAIN.bytes }))).rejects.toThrow('holds no Tinfront');
  const newer = zipSync({ 'tinfront.json': strToU8('{"format":2}') });
  await expect(read(newer)).rejects.toThrow('newer version');
});

test('a backup that is cut anywhere is refused in words', async () => {
  const zip = await backUp();
  const cut = fc.asyncProperty(fc.integer({ min: 4, max: zip.length - 3 }), async (length) => {
    await expect(read(zip.subarray(0, length))).rejects.toThrow('cut short or damaged');
  });
  await fc.assert(cut, { seed: 1 });
});
