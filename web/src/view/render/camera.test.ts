import { Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { sketch } from './arena/sketch';
import { TopDownCamera } from './camera';

const ARENA = sketch(Array(44).fill('.'.repeat(60)));
const fireWithin = 8;
const SCREENS = [
  [1280, 720],
  [844, 390],
  [390, 844],
  [568, 320],
  [320, 568],
  [768, 1024],
];
const MOMENT = { passed: 1 / 60, elapsed: 1 / 60, seconds: 1, calm: false };

function settle(view, screen, body, frames = 180, moment = MOMENT) {
  const drawn = body && { row: { scoped: false }, ...body };
  for (let frame = 0; frame < frames; frame++)
    view.update(new Vector2(...screen), drawn, 9, moment);
  return view.camera.position.clone();
}

function shows({ camera }, x, y, z = 0) {
  return new Vector3(x, z, y)
    .project(camera)
    .toArray()
    .every((axis) => Math.abs(axis) <= 1);
}

test.each(SCREENS)(
  'at %d by %d an enemy that a player faces is in view at 9 tiles',
  (...screen) => {
    for (let yaw = 0; yaw < 6.2; yaw += Math.PI / 4) {
      const view = new TopDownCamera(ARENA, fireWithin);
      settle(view, screen, { id: 1, x: 20, y: 20, yaw });
      expect(shows(view, 20 + Math.cos(yaw) * 8.6, 20 + Math.sin(yaw) * 8.6, 0.75)).toBe(true);
    }
  },
);

test.each(SCREENS)(
  'at %d by %d whoever may fire is in view, whichever way one faces',
  (...screen) => {
    const turns = Array.from({ length: 16 }, (_, turn) => (turn * Math.PI) / 8);
    for (const [x, y] of [
      [30, 22],
      [3, 22],
      [57, 40],
      [9, 9],
      [30, 2],
      [30, 38],
    ]) {
      for (const yaw of turns.filter((_, turn) => turn % 2 === 0)) {
        const view = new TopDownCamera(ARENA, fireWithin);
        settle(view, screen, { id: 1, x, y, yaw }, 60);
        const hidden = turns
          .map((way) => [x + Math.cos(way) * fireWithin, y + Math.sin(way) * fireWithin])
          .filter(([east, south]) => east > 0 && south > 0 && east < 60 && south < 44)
          .filter(([east, south]) => !shows(view, east, south) || !shows(view, east, south, 0.75));
        expect(hidden).toEqual([]);
      }
    }
  },
);

test.each(SCREENS)('at %d by %d the whole arena shows when nobody is followed', (...screen) => {
  const view = new TopDownCamera(ARENA, fireWithin);
  settle(view, screen, undefined);
  for (const x of [0, ARENA.width])
    for (const y of [0, ARENA.height]) expect(shows(view, x, y)).toBe(true);
});

test.each(SCREENS)(
  'at %d by %d a soldier at the fence is in view, and the camera keeps inside it',
  (...screen) => {
    const view = new TopDownCamera(ARENA, fireWithin);
    expect(settle(view, screen, { id: 1, x: 0.4, y: 43.6, yaw: Math.PI }).x).toBeGreaterThan(1);
    expect(shows(view, -2, 45)).toBe(true);
  },
);

test.each(SCREENS)('at %d by %d a soldier in any corner stays clear of the HUD', (...screen) => {
  for (const x of [0.4, 59.6]) {
    for (const y of [0.4, 43.6]) {
      const view = new TopDownCamera(ARENA, fireWithin);
      settle(view, screen, { id: 1, x, y, yaw: Math.atan2(22 - y, 30 - x) });
      const chest = new Vector3(x, 1, y).project(view.camera);
      expect(Math.max(Math.abs(chest.x), Math.abs(chest.y))).toBeLessThan(0.55);
    }
  }
});

test.each(SCREENS)('at %d by %d a scope shows the soldier and 14 tiles of its aim', (...screen) => {
  for (let yaw = 0; yaw < 6.2; yaw += Math.PI / 4) {
    const view = new TopDownCamera(ARENA, fireWithin);
    settle(view, screen, { id: 1, x: 30, y: 22, yaw, row: { scoped: true } });
    expect(shows(view, 30 + Math.cos(yaw) * 14, 22 + Math.sin(yaw) * 14, 0.75)).toBe(true);
    expect(shows(view, 30, 22, 2)).toBe(true);
  }
});

test('cuts through a portal, even while it is still gliding', () => {
  const view = new TopDownCamera(ARENA, fireWithin);
  const start = settle(view, SCREENS[0], { id: 1, x: 15, y: 20, yaw: 0 }, 20);
  view.arrive();
  const end = settle(view, SCREENS[0], { id: 1, x: 35, y: 20, yaw: 0 }, 1);
  expect(end.x - start.x).toBeGreaterThan(20);
});

test('glides to another soldier', () => {
  const view = new TopDownCamera(ARENA, fireWithin);
  const start = settle(view, SCREENS[0], { id: 1, x: 15, y: 20, yaw: 0 });
  const other = { id: 2, x: 35, y: 20, yaw: 0 };
  expect(settle(view, SCREENS[0], other, 2).x - start.x).toBeLessThan(0.5);
  expect(settle(view, SCREENS[0], other).x - start.x).toBeCloseTo(20);
});

test.each([
  [false, true],
  [true, false],
])('with reduced motion %s, shaking is %s', (calm, shakes) => {
  const view = new TopDownCamera(ARENA, fireWithin);
  view.shake(0.3);
  settle(view, SCREENS[0], undefined, 1, { ...MOMENT, calm });
  expect(view.shaken.length() > 0).toBe(shakes);
});

const TANKS = [
  { gun: 0, range: 18 },
  { gun: undefined, range: 0 },
];

test.each(SCREENS)(
  'at %d by %d a driver sees far ahead, and further by the sights',
  (...screen) => {
    for (let yaw = 0; yaw < 6.2; yaw += Math.PI / 4) {
      const [east, south] = [Math.cos(yaw), Math.sin(yaw)];
      for (const [row, tiles] of [
        [{ vehicle: 0, vx: 0, vy: 0 }, 11],
        [{ vehicle: 0, vx: 0, vy: 0, scoped: true }, 16],
        [{ vehicle: 1, vx: 10 * east, vy: 10 * south }, 14],
      ]) {
        const view = new TopDownCamera(ARENA, fireWithin, TANKS);
        settle(view, screen, { id: 1, x: 30, y: 22, yaw, row });
        expect(shows(view, 30 + east * tiles, 22 + south * tiles)).toBe(true);
        expect(shows(view, 30 - east, 22 - south, 1)).toBe(true);
      }
    }
  },
);

test('a focus takes the picture from the followed body', () => {
  const view = new TopDownCamera(ARENA, fireWithin);
  view.focus = { x: 50, y: 20 };
  expect(settle(view, SCREENS[0], { id: 1, x: 5, y: 20, yaw: 0 }).x).toBeCloseTo(50);
});

test.each(SCREENS)('at %d by %d a watcher sees both the driver and a far ball', (...screen) => {
  for (let yaw = 0; yaw < 6.2; yaw += Math.PI / 4) {
    const view = new TopDownCamera(ARENA, fireWithin, TANKS);
    view.lure = { x: 30 - 14 * Math.cos(yaw), y: 22 - 14 * Math.sin(yaw) };
    settle(view, screen, { id: 1, x: 30, y: 22, yaw, row: { vehicle: 0, vx: 0, vy: 0 } });
    expect([shows(view, view.lure.x, view.lure.y), shows(view, 30, 22)]).toEqual([true, true]);
  }
});
