import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { writeRecord } from '../../platform/storage/records';
import { newAddress } from './invitation';
import { keepRoom, keptRoom } from './keeping';
import { ADDRESS, idOf, PLAN } from './party.testing';
import { emptyRoom } from './roster';

test('a room that 1.0 kept opens whole', async () => {
  const ann = { id: idOf('Ann'), name: '\u2800' };
  const room = {
    term: 2,
    plan: PLAN,
    listed: true,
    members: [{ ...ann, watching: false, team: 1, ready: false, away: false }],
    kicked: [idOf('Eve')],
    played: 3,
    match: null,
    record: [{ ...ann, wins: 2 }],
  };
  await writeRecord('room', { ...ADDRESS, room });
  expect(await keptRoom(ADDRESS.code)).toMatchObject({ ...room, ...ADDRESS, moves: 0 });
});

test('a room is kept under its present code only', async () => {
  const room = { ...emptyRoom(newAddress(), PLAN), moves: 1 };
  keepRoom(room);
  await expect.poll(() => keptRoom(room.code)).toMatchObject(room);
  expect(await keptRoom(ADDRESS.code)).toBeNull();
});
