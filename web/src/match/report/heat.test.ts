import { expect, test } from 'vitest';
import { heatOf, regionOf, worstSpot } from './heat';

const ARENA = { width: 30, height: 20 };
const FALLS = [
  { x: 0.5, y: 19.5 },
  { x: 24.5, y: 2.5 },
  { x: 25.5, y: 2.5 },
  { x: 26.5, y: 2.5 },
];

test('the floor is hottest where most fell, and heat does not wrap round an edge', () => {
  const heat = heatOf(FALLS, ARENA, 1);
  const at = (x, y) => heat[y * ARENA.width + x];
  expect(at(25, 2)).toBe(Math.max(...heat));
  expect([at(0, 19), at(29, 18), at(0, 3), at(15, 10)]).toEqual([1, 0, 0, 0]);
});

test('the worst spot is counted and named', () => {
  const worst = worstSpot(FALLS);
  expect(worst).toMatchObject({ x: 25.5, y: 2.5, falls: 3 });
  expect(regionOf(worst, ARENA)).toBe('north-east');
  expect(worstSpot([])).toBeUndefined();
});
