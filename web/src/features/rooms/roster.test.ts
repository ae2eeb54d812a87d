import { expect, test } from 'vitest';
import { CATALOG } from '../../game/catalog.fixture';
import { defaultPlan, withMode } from '../../game/suitPlan';
import { listingOf } from './listing';
import { ADDRESS } from './party.testing';
import { admit, emptyRoom, finishMatch, grant, playersOf, replan, whyNotStart } from './roster';
import { startPlan } from './start';

const CONTEST = defaultPlan(CATALOG);
const SURVIVAL = { ...withMode(CONTEST, CATALOG, 'survival'), level: null };
const COMMAND = withMode(CONTEST, CATALOG, 'command');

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

test('Command seats two, with a bot for the one who is missing', () => {
  const started = (room) => startPlan(room, COMMAND, new Map(), CATALOG);
  expect(started(roomOf(COMMAND, 'A')).match.setup).toMatchObject({ teams: 2, bots: [{}] });
  expect(seated(roomOf(COMMAND, 'ABC'))).toBe('AB');

  const crowded = started({ ...roomOf(CONTEST, 'ABC'), plan: COMMAND });
  expect(crowded.match.setup).toMatchObject({ players: [{ name: 'A' }, { name: 'B' }], bots: [] });
  expect(crowded.match.starters).toEqual(['A', 'B', 'C']);
});

test('one who watches for want of a seat gets one in a larger format, and an observer does not', () => {
  const room = admit(admit(roomOf(COMMAND, 'AB'), 'O', 'O', true), 'C', 'C', false);
  const larger = replan(room, { ...COMMAND, format: [2, 2] });
  expect([room, larger, replan(larger, COMMAND)].map(seated)).toEqual(['AB', 'ABC', 'AB']);
  expect(withMode(CONTEST, CATALOG, 'command', 3).format).toEqual([2, 2]);
});

test('people play the factions and sides that they chose, and bots the places that are left', () => {
  const armies = [{}, {}, { faction: 'magnets' }, { faction: 'guard', level: 'hard' }];
  const plan = { ...COMMAND, format: [2, 2], armies };
  const setupWith = (team) => {
    const room = grant(grant(roomOf(plan, 'AB'), 'A', { team: 0, faction: 'windups' }), 'B', {
      team,
      faction: 'gone',
    });
    return startPlan(room, plan, new Map(), CATALOG).match.setup;
  };
  expect(setupWith(0)).toMatchObject({
    map: 'corners',
    players: [
      { team: 0, faction: 'windups' },
      { team: 0, faction: expect.stringMatching(/^(guard|magnets|windups)$/) },
    ],
    bots: [
      { team: 1, faction: 'magnets', level: 'normal' },
      { team: 1, faction: 'guard', level: 'hard' },
    ],
  });
  expect(setupWith(null)).toMatchObject({
    players: [{ team: 0 }, { team: 1 }],
    bots: [{ team: 0 }, { team: 1, level: 'hard' }],
  });
});

test('a room has the seats of its largest arena, but a match only those of its own', () => {
  const large = { ...CATALOG.arenas[0], id: 'field', seats: 16 };
  const modes = CATALOG.modes.map((mode) => ({ ...mode, seats: [2, 16] }));
  const catalog = { ...CATALOG, modes, arenas: [...CATALOG.arenas, large] };
  const start = (room) => startPlan(room, room.plan, new Map(), catalog);
  const late = admit(start(roomOf(CONTEST, 'ABCDEFGH')), 'I', 'I', false);
  expect(seated(late)).toBe('ABCDEFGH');

  const next = start(finishMatch(late, []));
  expect(next.match.setup).toMatchObject({ map: 'field', players: { length: 9 } });
  expect(seated(admit(next, 'J', 'J', false))).toBe('ABCDEFGHIJ');
});

test('a squad of one can start', () => {
  expect(whyNotStart(roomOf(SURVIVAL, 'A'))).toBeNull();
});
