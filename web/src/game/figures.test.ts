import { expect, test } from 'vitest';
import { accuracyOf, leadsOf, scoreAt, scoreRules, weaponsOf } from './figures';

/** A team that gains a point at each of these ticks. */
const team = (...ticks) => ({
  scores: [0, ...ticks].map((tick, score) => ({ tick, score })),
});
const use = (weapon, shots, hits, damage) => ({
  weapon,
  shots,
  hits,
  damage,
  headHits: 0,
  kills: 0,
});

test('a score holds until its next change', () => {
  expect([0, 99, 100, 500].map((tick) => scoreAt(team(100, 200), tick))).toEqual([0, 0, 1, 2]);
});

test('drawing level is not a change of lead, and nobody holds it meanwhile', () => {
  const teams = [team(100, 300), team(200, 400, 500)];
  expect(leadsOf(teams, { firstTick: 0, lastTick: 1000 })).toEqual({
    team: teams[1],
    ticks: 500,
    changes: 1,
  });
  expect(leadsOf([team(100), team(100)], { firstTick: 0, lastTick: 1000 })).toBeNull();
});

test.each([
  [0, [0, 1]],
  [-1, [-1, 0, 1]],
  [17, [0, 5, 10, 15, 20]],
  [250, [0, 50, 100, 150, 200, 250]],
])('a chart that reaches %i is ruled at %j', (score, rules) => {
  expect(scoreRules([{ scores: [{ tick: 0, score }] }])).toEqual(rules);
});

test('weapons are summed over seats, most damage first', () => {
  const weapons = weaponsOf([
    { weapons: [use('pistol', 30, 3, 60), use('', 0, 0, 70)] },
    { weapons: [use('pistol', 10, 7, 140)] },
  ]);
  expect(weapons).toEqual([use('pistol', 40, 10, 200), use('', 0, 0, 70)]);
  expect(weapons.map(accuracyOf)).toEqual([0.25, null]);
});
