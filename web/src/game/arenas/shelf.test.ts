import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { builtInDraft, surveyDraft } from '../../../../core-rs/wasm/pkg/engine.js';
import { unpackArena } from '../../features/backup/arena-transfer';
import { readBackup, writeBackup } from '../../features/backup/backup';
import { database } from '../../platform/storage/database';
import { settings } from '../settings/settings';
import { customArenas, customName } from './custom';
import { loadShelf, receiveArena, shelf, shelve } from './shelf';

vi.mock('./drafter', async () => {
  const engine = await import('../../../../core-rs/wasm/pkg/engine.js');
  return { askDrafter: async (call) => call(engine) };
});

const DESK = builtInDraft('desk');
const UNFINISHED = { ...DESK, name: 'Unfinished', spawns: [] };

async function emptyShelf() {
  await (await database()).clear('arenas');
  await loadShelf();
}

beforeEach(emptyShelf);

test('a received arena is kept once, and one that cannot be played is not kept', async () => {
  const { text } = surveyDraft(DESK);
  await receiveArena(text);
  await receiveArena(text);
  await expect(receiveArena(surveyDraft(UNFINISHED).text)).rejects.toThrow(/^line \d+: .*spawns/);
  await loadShelf();
  const listed = customArenas.value.map(({ origin, info }) => [origin, customName(info.id)]);
  expect(listed).toEqual([['received', 'Writing Desk']]);
});

test('what a newer version wrote is neither listed nor touched', async () => {
  const db = await database();
  await db.put('arenas', { version: 99 }, 'newer');
  await loadShelf();
  expect([shelf.value, await db.get('arenas', 'newer')]).toEqual([[], { version: 99 }]);
});

test('a backup brings back every arena, finished or not', async () => {
  await receiveArena(surveyDraft(DESK).text);
  await shelve({ key: 'mine', origin: 'own', draft: UNFINISHED, playable: null });
  const gist = () => shelf.value.map(({ savedAt: _, writer: __, ...entry }) => entry);
  const before = gist();
  const { zip } = await writeBackup(settings.value);
  await emptyShelf();
  for (const packed of (await readBackup(zip)).arenas) await unpackArena(packed);
  expect(gist()).toEqual(expect.arrayContaining(before));
});
