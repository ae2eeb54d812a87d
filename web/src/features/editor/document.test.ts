import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { readArena, readDraft, surveyDraft } from '../../../../core-rs/wasm/pkg/engine.js';
import { commentsIn, withComments } from '../../game/arenas/comments';
import { type Entry, loadShelf, playableOf, receiveArena, shelf } from '../../game/arenas/shelf';
import { settings } from '../../game/settings/settings';
import { database } from '../../platform/storage/database';
import { unpackArena } from '../backup/arena-transfer';
import { readBackup, writeBackup } from '../backup/backup';
import { EditorDocument } from './document';
import { catalog, kit } from './model/testing';

vi.mock('../../game/arenas/drafter', async () => {
  const engine = await import('../../../../core-rs/wasm/pkg/engine.js');
  return { askDrafter: async (call) => call(engine) };
});

const HALL = `name = "Hall"
theme = "felt"
modes = ["deathmatch"]
teams = [0]

tiles = '''
._.../.....
'''

spawns = [[0.5, 0.5], [10.5, 0.5]]
`;
const COMMENTED = `# By Ann.\n${HALL.replace('teams = [0]', 'teams = [0] # too small for more')}`;
const LOCKED = `${HALL}rules = [{ when = [1.5, 0.5], do = "lock", at = [[5.5, 0.5]] }]\n`;

async function emptyShelf() {
  await (await database()).clear('arenas');
  await loadShelf();
}

const fileOf = ({ playable, draft }: Entry) => withComments(playable.text, draft.comments);

beforeEach(emptyShelf);

test('comments last from a file through an edit, the shelf and a backup', async () => {
  const { text } = surveyDraft(readDraft(COMMENTED));
  const { draft, playable } = await receiveArena(text, commentsIn(COMMENTED));
  expect(playable.text).toBe(HALL);
  const doc = new EditorDocument({ key: 'mine', draft }, kit, catalog);
  doc.editing.describe({ name: 'Lobby' });
  await doc.close();
  await vi.waitFor(() => expect(doc.saving.value).toBe('saved'));
  const { zip } = await writeBackup(settings.value);
  await emptyShelf();
  for (const packed of (await readBackup(zip)).arenas) await unpackArena(packed);
  expect(shelf.value.map(fileOf).sort()).toEqual([COMMENTED, COMMENTED.replace('Hall', 'Lobby')]);
});

test('an arena that 1.0 stored with a lasting lock opens with a problem, and stays playable', async () => {
  const playable = playableOf(LOCKED, readArena(LOCKED));
  const stored = {
    version: 1,
    key: 'old',
    origin: 'own',
    savedAt: 5,
    draft: readDraft(LOCKED),
    playable,
  };
  await (await database()).put('arenas', stored, 'old');
  await loadShelf();
  const [entry] = shelf.value;
  const doc = new EditorDocument({ ...entry, shelved: entry }, kit, catalog);
  await expect(doc.playable()).rejects.toThrow('the door at [5, 0] can be locked for good');
  await doc.close();
  expect([doc.saving.value, shelf.value]).toEqual(['untouched', [stored]]);
});
