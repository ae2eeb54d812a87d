import { ListingSchema } from '@tinfront/relay/protocol';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { listingOf, quickPick } from './listing';
import { Party, setupOf } from './party.testing';
import { startMatch } from './roster';
import type { RoomState } from './state';

function busyRoom() {
  const party = new Party();
  const host = party.open('Ann');
  party.join('Bob');
  party.join('Cat', { watch: true });
  party.crash(party.join('Dan'));
  party.run();
  return host.room as RoomState;
}

test('the list counts people who are there, never bots or those who have dropped', () => {
  const listing = v.parse(ListingSchema, listingOf('e1', busyRoom()));
  expect(listing).toMatchObject({ players: 2, seats: 7, observers: 1, arena: 'random' });
});

test('a room in play shows the arena that was drawn', () => {
  const room = startMatch(busyRoom(), setupOf(1, ['Ann', 'Bob']), []);
  expect(listingOf('e1', room)).toMatchObject({ playing: true, arena: 'felt' });
});

test('Quick match takes the busiest room with a seat, on this engine', () => {
  const usual = listingOf('e1', busyRoom());
  const [full, foreign, best] = [
    { ...usual, players: 7 },
    { ...usual, players: 6, engineId: 'e2' },
    { ...usual, players: 5 },
  ];
  expect(quickPick([usual, full, foreign, best], 'e1')).toBe(best);
  expect(quickPick([full, foreign], 'e1')).toBeUndefined();
});
