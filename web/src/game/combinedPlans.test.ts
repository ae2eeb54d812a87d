// Plans, addresses and setups in which soldiers fight beside the armies.

import { describe, expect, test } from 'vitest';
import { readQuery } from './address';
import { CATALOG } from './catalog.fixture';
import { combinedPlan, commandPlan } from './commandPlans';
import { between } from './formats';
import { capacityOf } from './planChoices';
import { readPlay } from './playAddress';
import { setupFor } from './setup';
import { defaultPlan, suitPlan, withMode } from './suitPlan';

const read = (search = '') => readPlay(readQuery(`?play=combined&${search}`), CATALOG).plan;
const setupOf = (plan, people, seed = 1) => setupFor(plan, CATALOG, people, null, seed);
const me = [{ name: 'Me' }];

/** Each team as the names or levels in it, its commander first. */
function teamsOf({ players, bots }) {
  const seats = [...players, ...bots].sort((a, b) => Boolean(b.commands) - Boolean(a.commands));
  return [players[0].team, 1 - players[0].team].map((team) =>
    seats.filter((it) => it.team === team).map((it) => it.name ?? it.level),
  );
}

describe('alone', () => {
  test('a soldier has a bot commander of the chosen faction, from either side', () => {
    const plan = read('factions=magnets,windups&level=gentle&commanders=hard,easy');
    const setups = between(1, 12).map((seed) => setupOf(plan, me, seed));
    for (const setup of setups) {
      expect(teamsOf(setup)).toEqual([
        ['hard', 'Me', 'gentle', 'gentle', 'gentle'],
        ['easy', 'gentle', 'gentle', 'gentle', 'gentle'],
      ]);
      const chairs = setup.bots.filter(({ commands }) => commands);
      expect(chairs.map(({ faction }) => faction)).toEqual(['magnets', 'windups']);
    }
    expect(new Set(setups.map(({ players }) => players[0].team))).toEqual(new Set([0, 1]));
  });

  test('a commander’s bots know the level at which to relieve them', () => {
    const setup = setupOf(read('role=commander&factions=windups&commanders=hard&bots=3'), me);
    expect(setup.players).toMatchObject([{ commands: true, faction: 'windups' }]);
    expect(setup.bots[0]).toMatchObject({ level: 'normal', chairLevel: 'hard' });
    expect(teamsOf(setup)).toEqual([
      ['Me', 'normal'],
      ['hard', 'normal'],
    ]);
  });

  test('soldiers of a level that leads no army have the mildest commanders', () => {
    const plan = combinedPlan(CATALOG, read('level=gentle&teams=2v3'));
    expect(teamsOf(setupOf(plan, me))).toEqual([
      ['easy', 'Me'],
      ['easy', 'gentle', 'gentle'],
    ]);
  });
});

describe('in company', () => {
  test('of two who ask for one chair the first has it, and one with no team takes the other', () => {
    const people = [
      { name: 'Ann', team: 0, commands: true },
      { name: 'Bob', team: 0, commands: true },
      { name: 'Cat', commands: true },
      { name: 'Dan', commands: false },
    ];
    expect(teamsOf(setupOf({ ...read('teams=3v3'), level: null }, people))).toEqual([
      ['Ann', 'Bob'],
      ['Cat', 'Dan'],
    ]);
  });

  test('the teams grow to seat sixteen, and only then is a chair thrust on anyone', () => {
    const crowd = (size) => between(1, size).map((at) => ({ name: `P${at}`, commands: false }));
    const chairsAmong = (size) =>
      setupOf(suitPlan(read(), CATALOG, size), crowd(size)).players.filter((it) => it.commands);
    expect(capacityOf(read(), CATALOG)).toBe(16);
    expect(suitPlan(read(), CATALOG, 16).format).toEqual([8, 8]);
    expect([8, 16].map((size) => chairsAmong(size).length)).toEqual([0, 2]);
  });
});

test('another mode keeps no role, and each screen opens on its own mode', () => {
  const plan = read('role=commander');
  expect(withMode(plan, CATALOG, 'deathmatch')).toEqual(defaultPlan(CATALOG));
  expect(commandPlan(CATALOG, plan)).toMatchObject({ mode: 'command', role: undefined });
  expect(combinedPlan(CATALOG, null)).toMatchObject({ role: 'soldier', format: [5, 5] });
});

test.each([
  ['role=general', 'the role must be soldier or commander'],
  ['factions=guard,guard,guard', 'Combined Arms has at most 2 armies'],
  ['commanders=gentle', 'each one’s level must be easy, normal or hard'],
  ['teams=9v2', 'there must be 2 teams of 2 to 8, commanders included'],
  ['teams=ffa', 'there must be 2 teams of 2 to 8'],
  ['teams=3v3&bots=4', '3v3 needs 5'],
  ['bots=16', 'from 3 to 15'],
  ['play=command&role=soldier', 'Command has no roles'],
])('%s is refused', (search, remedy) => {
  expect(() => read(search)).toThrow(remedy);
});
