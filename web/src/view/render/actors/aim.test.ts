import { expect, test } from 'vitest';
import { sketch } from '../arena/sketch';
import { drawAim, heightAlong } from './aim';

const CATALOG = { gravity: 22, soldier: { muzzle: 1 }, weapons: [{ id: 'grenade', loft: 7 }] };

/** Where the landing mark goes for a throw east along one row of tiles. */
function markOn(row, fixtures = [], pitch = 0) {
  const marks = [];
  const pen = { dip: () => pen, lay() {}, float() {}, disc() {}, dashes() {} };
  const rings = { ...pen, dip: (_paint, _opacity, x) => marks.push(x) && pen };
  const arena = sketch([row]);
  const frame = { fixtures, weapons: [{ weapon: 0, readyToThrow: true }] };
  const body = { x: 0.5, y: 0.5, yaw: 0, row: { charge: 1 } };
  drawAim({ sprites: pen, stains: pen, rings }, arena, CATALOG, frame, body, { landing: 9, pitch });
  return marks[0];
}

test('an arc leaves the muzzle, peaks as its loft says, and ends on the floor', () => {
  const arc = { from: 1, loft: 7, gravity: 22 };
  const heights = Array.from({ length: 91 }, (_, step) => heightAlong(arc, 9, step / 10));
  expect(heights[0]).toBe(1);
  expect(Math.max(...heights)).toBeCloseTo(1 + 7 ** 2 / (2 * 22));
  expect(heights[90]).toBeCloseTo(0);
});

test('an arc clears a block, and stops at a hut unless that tile is out of the way', () => {
  expect(markOn('....#.......')).toBe(9.5);
  expect(markOn('....H.......')).toBeLessThan(4);
  expect(markOn('....H.......', [{ tile: 4, clear: true }])).toBe(9.5);
});

test('a throw aimed up goes further, and one aimed down falls short', () => {
  const open = '.'.repeat(16);
  expect(markOn(open, [], 0.3)).toBeGreaterThan(10.5);
  expect(markOn(open, [], -0.3)).toBeLessThan(7.5);
});
