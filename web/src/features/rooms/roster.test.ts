import { expect, test } from 'vitest';
import { CATALOG } from '../../game/catalog.fixture';
import { defaultPlan, withMode } from '../../game/plan';
import { listingOf } from './listing';
import { ADDRESS } from './party.testing';
import { admit, emptyRoom, grant, playersOf, replan, whyNotStart } from './roster';

const CONTEST = defaultPlan(CATALOG);
const SURVIVAL = { ...withMode(CONTEST, CATALOG, 'survival'), level: null };

function roomOf(plan, names) {
  return [...names].reduce(
    (room, name) => admit(room, name, name, false),
    emptyRoom(ADDRESS, plan),
  );
}
const seated = (room) =>
  playersOf(room)
    .map(({ name }) => name)
    .join('');

test('a squad has four seats, and the fifth to come watches', () => {
  const room = grant(roomOf(SURVIVAL, 'ABCDE'), 'E', { watching: false });
  expect(seated(room)).toBe('ABCD');
  expect(listingOf('e1', room)).toMatchObject({ players: 4, seats: 4, observers: 1 });
});

test('when a bigger room turns to co-op, the latest to come give up their seats', () => {
  expect(seated(replan(roomOf(CONTEST, 'ABCDEF'), SURVIVAL))).toBe('ABCD');
});

test('a squad of one can start', () => {
  expect(whyNotStart(roomOf(SURVIVAL, 'A'))).toBeNull();
});
