import { PerspectiveCamera, Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Head } from './head';
import { point, slopeOf } from './lens';

const CATALOG = { soldier: { muzzle: 1 }, weapons: [{ id: 'rifle', scope: 3 }, { id: 'pistol' }] };
const WIDE = new Vector2(1280, 720);

function soldier(row = {}, rest = {}) {
  const standing = { seat: 0, x: 5, y: 5, z: 0, yaw: 1, pitch: 0.2, stride: 1.1, pace: 0 };
  return {
    ...standing,
    ...rest,
    kind: row.army ? { army: {} } : {},
    figure: { weapon: { kind: row.weapon === 2 ? 'blade' : 'gun' } },
    row: { weapon: 1, ...row },
  };
}

function watch(head, eyes, seconds, options = {}, calm = false) {
  let seen = false;
  for (let time = 0; time < seconds; time += 1 / 60)
    seen = head.update(eyes, { passed: 1 / 60, elapsed: 1 / 60, seconds: time + 1, calm }, options);
  return seen;
}

test('a shot flies through the middle of the picture, however the head is shaken', () => {
  const [head, camera] = [new Head(CATALOG), new PerspectiveCamera()];
  head.shake(0.3);
  watch(head, soldier(), 0.01);
  point(camera, head, head.roll, WIDE, slopeOf(WIDE) * head.punch);
  const level = Math.cos(0.2) * 9;
  const shot = new Vector3(5 + Math.cos(1) * level, 1 + Math.sin(0.2) * 9, 5 + Math.sin(1) * level);
  shot.project(camera);
  expect(head.roll).not.toBe(0);
  expect(Math.hypot(shot.x, shot.y)).toBeCloseTo(0, 6);
  expect(shot.z).toBeLessThan(1);
});

test.each([
  [{}, false, true],
  [{ bob: false, shake: false }, false, false],
  [{}, true, false],
])('with options %o and reduced motion %s, the eye moving is %s', (options, calm, moves) => {
  const head = new Head(CATALOG);
  head.shake(0.3);
  watch(head, soldier({}, { pace: 1 }), 0.01, options, calm);
  expect([head.z !== 1, head.roll !== 0, head.punch !== 1]).toEqual([moves, moves, moves]);
});

test.each([
  [{ weapon: 0, sighting: true, scoped: true }, 3],
  [{ sighting: true }, 1.3],
  [{ sighting: true, reload: 0.5 }, 1],
  [{ sighting: true, reload: 0.5, army: true }, 1.3],
  [{ weapon: 2, sighting: true }, 1],
])('%o magnifies %d times', (row, zoom) => {
  const head = new Head(CATALOG);
  watch(head, soldier(row), 0.5);
  expect(head.zoom).toBe(zoom);
});

test('a toppled head falls and faces the blow before it looks through the killer', () => {
  const head = new Head(CATALOG);
  const killer = soldier({}, { seat: 1, x: 9 });
  watch(head, soldier(), 0.1);
  head.topple(Math.PI, 0);
  watch(head, killer, 1);
  expect(head).toMatchObject({ seat: 0, soldier: undefined, yaw: expect.closeTo(0) });
  expect(head.z).toBeLessThan(0.3);
  watch(head, killer, 0.5);
  expect(head).toMatchObject({ seat: 1, x: 9, z: 1 });
});

test('with nobody to look through, there is no view', () => {
  expect(watch(new Head(CATALOG), undefined, 0.1)).toBe(false);
});

test('the field of view is across a 16:9 screen, and an upright one keeps 55 degrees', () => {
  const across = (screen, field) =>
    (Math.atan((slopeOf(screen, field) * screen.x) / screen.y) * 360) / Math.PI;
  expect(across(WIDE, 110)).toBeCloseTo(110);
  expect(across(new Vector2(390, 844), 94)).toBeGreaterThan(55);
});
