import { expect, test } from 'vitest';
import { buildOrderOf, lineOf, MEASURES, totalsOf } from './armyFigures';

/** A clip from 2:00 to 4:00. It gathers 600 a minute and then 1,200, and its army grows evenly. */
const army = {
  samples: Array.from({ length: 25 }, (_, at) => ({
    tick: 7200 + 300 * at,
    gathered: 1000 + 50 * at + 50 * Math.max(0, at - 12),
    worth: 100 * at,
    orders: 40 + 5 * at,
  })),
};

test('each measure is read second by second, and a rate holds up to either end', () => {
  const read = (measure) => [0, 1, 30, 60, 120].map((at) => lineOf(army, measure).scores[at].score);
  expect(MEASURES.map(read)).toEqual([
    [600, 600, 600, 900, 1200],
    [0, 20, 600, 1200, 2400],
    [60, 60, 60, 60, 60],
  ]);
});

test('totals leave out what came before a clip', () => {
  expect(totalsOf(army)).toEqual({ gathered: 1800, ordersAMinute: 60 });
});

test('a beaten army’s orders are counted over the time that it fought', () => {
  expect(totalsOf({ ...army, outAt: 10800 }).ordersAMinute).toBe(120);
});

test('a replay of one tick has a flat line', () => {
  const still = { samples: army.samples.slice(0, 1) };
  expect(lineOf(still, MEASURES[0]).scores).toEqual([{ tick: 7200, score: 0 }]);
  expect(totalsOf(still)).toEqual({ gathered: 0, ordersAMinute: 0 });
});

test('a build order batches units, and keeps buildings in their order', () => {
  const made = [
    [10, 'Rifleman', 'unit'],
    [12, 'Tent', 'building'],
    [14, 'Tent', 'building'],
    [20, 'Rifleman', 'unit'],
    [22, 'Barracks', 'building'],
    [25, 'Tent', 'building'],
    [70, 'Rifleman', 'unit'],
  ].map(([second, name, sort]) => ({ tick: 60 * second, name, sort }));
  expect(buildOrderOf(made).map(({ name, count }) => `${count} ${name}`)).toEqual([
    '2 Rifleman',
    '2 Tent',
    '1 Barracks',
    '1 Tent',
    '1 Rifleman',
  ]);
});
