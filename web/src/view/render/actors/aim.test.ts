import { loadTerrain } from '@tinfront/sim-worker/terrain';
import { expect, test } from 'vitest';
import { FLAT } from '../arena/floor';
import { sketch } from '../arena/sketch';
import { drawAim } from './aim';

await loadTerrain();

const GRENADE = { throwRange: 9, loft: 7, fuse: 2 };
const AXE = { throwRange: 9, loft: 7 };

/** What is drawn for a soldier who faces east from the start of one row of tiles. */
function drawn(
  row,
  { weapon = AXE, fixtures = [], pitch = 0, arm = 1, body = { charge: 1 } } = {},
) {
  const [marks, beads, dashes] = [[], [], []];
  const pen = { dip: () => pen, lay() {}, disc() {}, dashes() {} };
  const rings = { ...pen, dip: (_paint, _opacity, x) => marks.push(x) && pen };
  const sprites = {
    dip: () => sprites,
    lay: (x) => dashes.push(x),
    float: (_x, _y, z) => beads.push(z),
  };
  drawAim(
    { sprites, stains: pen, rings, floor: FLAT },
    sketch([row]),
    { soldier: { muzzle: 1 }, weapons: [weapon] },
    { status: { throw: arm }, fixtures, weapons: [{ weapon: 0, readyToThrow: true }] },
    { x: 0.5, y: 0.5, z: 0, yaw: 0, row: body },
    { pitch, line: true },
  );
  return { mark: marks[0], beads, dashes };
}

const OPEN = '.'.repeat(20);

test('an arc leaves the muzzle, peaks as its loft says, and ends on the floor', () => {
  const { beads } = drawn(OPEN);
  expect(beads[0]).toBeGreaterThan(1);
  expect(Math.max(...beads)).toBeCloseTo(2.05, 1);
  expect(beads.at(-1)).toBeLessThan(0.3);
});

test('an arc clears a block, and stops at a door unless that is open', () => {
  expect(drawn('....#.......').mark).toBeCloseTo(9.5, 0);
  expect(drawn('./..........').mark).toBeLessThan(1);
  expect(drawn('./..........', { fixtures: [{ tile: 1, clear: true }] }).mark).toBeCloseTo(9.5, 0);
});

test('a grenade is marked where it goes off, past its landing or back from a hut', () => {
  expect(drawn(OPEN, { weapon: GRENADE }).mark).toBeGreaterThan(10);
  expect(drawn('......H.....', { weapon: GRENADE }).mark).toBeLessThan(4.5);
});

test('a throw aimed up goes further, and one aimed down falls short', () => {
  expect(drawn(OPEN, { pitch: 0.3 }).mark).toBeGreaterThan(10.5);
  expect(drawn(OPEN, { pitch: -0.3 }).mark).toBeLessThan(7.5);
});

test('a plane lands as far as its wind-up and the arm say, over any wall', () => {
  const plane = { weapon: { throwRange: 8, loft: 0 }, arm: 1.5, body: { charge: 0.5 } };
  expect(drawn('..H.........', plane)).toMatchObject({ mark: 8, beads: [] });
});

test('an aim line passes over a crate, and ends at a wall', () => {
  expect(drawn('..c..#......', { body: {} }).dashes.at(-1)).toBeCloseTo(4.6);
});
