import { expect, test } from 'vitest';
import { botReplay, loadEngine } from '../../../../../scripts/engine';
import { openReader } from '../../../../../scripts/replay-reader';
import { momentOf, SeatIsOut } from './moment';
import { runUpTo } from './spans';

const engine = await loadEngine();

/** The moment just after a match's first fall. */
async function afterFirstFall(changes) {
  const reader = openReader(engine, botReplay(engine, changes));
  const fall = (await reader.study()).marks.find(({ kind }) => kind === 'kill');
  const span = runUpTo(fall.tick + 10, reader);
  const { seats } = (await reader.frameAt(span.lastTick, null)).frame;
  const client = { clip: reader.clip, openReader: async (bytes) => openReader(engine, bytes) };
  return { fall, seats, take: (seat, name = 'Ada') => momentOf(client, span, seat, name) };
}

test('a soldier who is out of the round cannot be taken over, but one who stands can', async () => {
  const { fall, seats, take } = await afterFirstFall({ mode: 'last-standing', limit: 1 });
  await expect(take(fall.target)).rejects.toThrow(SeatIsOut);
  const { seat } = seats.find(({ fallen }) => !fallen);
  expect(await take(seat)).toMatchObject({ seat, tick: fall.tick + 10 });
});

test('one who is about to respawn can, under a name that no other soldier has', async () => {
  const { fall, seats, take } = await afterFirstFall({ limit: 2 });
  const nameOf = (wanted) => seats.find(({ seat }) => seat === wanted).name;
  const [own, other] = [nameOf(fall.target), seats.find(({ seat }) => seat !== fall.target).name];
  expect((await take(fall.target, other)).name).toBe(`${other} 2`);
  expect((await take(fall.target, own)).name).toBe(own);
});
