import { loadTerrain } from '@tinfront/sim-worker/terrain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assistAim } from './assist';
import { InputState } from './inputState';
import { EMPTY_KIT } from './kit';
import { CENTRED } from './stick';
import { TargetFinder } from './targets';
import { pitchAlong, TopDownAim } from './topDownAim';

await loadTerrain();

const SOLDIER = { radius: 0.4, muzzle: 0.95, middle: 0.6 };
const KIT = { ...EMPTY_KIT, held: { range: 20, speed: 40 } };
const FIELD = { width: 40, height: 40, props: [{ piece: 'floor' }], tiles: Array(1600).fill(0) };
const ASSIST = { strength: 0.7, range: 20, speed: 40 };
const still = (x, y) => ({ x, y, vx: 0, vy: 0 });
const body = (id, colour, x, y) => ({
  id,
  colour,
  x,
  y,
  opacity: 1,
  row: { ...still(x, y), kind: 0, z: 0, health: 100, yaw: 0 },
});

/** A soldier at (10, 10), seen by a camera that shows a tile as ten pixels. */
function table(...others) {
  const camera = { x: 0, y: 0 };
  const own = body(1, 0, 10, 10);
  const inputState = new InputState(() => {});
  const pointAt = (x, y) => ({ x: camera.x + x / 10, y: camera.y + y / 10 });
  const aim = new TopDownAim({ pointAt }, SOLDIER, inputState);
  const yawAt = (on, now, kit = KIT) => {
    aim.update(
      own,
      kit,
      new TargetFinder(FIELD, [SOLDIER]).find(own, others, { bodies: [], fixtures: [] }, 20),
      on,
      now,
    );
    return aim.shown.yaw;
  };
  return { aim, own, camera, inputState, yawAt };
}

test('a still mouse keeps aiming at what is under it as the camera moves', () => {
  const { camera, inputState, yawAt } = table();
  inputState.pointer = { x: 150, y: 100 };
  expect(yawAt('mouse', 0)).toBe(0);
  camera.y = 5;
  expect(yawAt('mouse', 16)).toBeCloseTo(Math.PI / 4);
});

test('sticks are helped toward enemies, never friends, and the mouse not at all', () => {
  const yawBeside = (colour, on) => {
    const { inputState, yawAt } = table(body(2, colour, 18, 10.6));
    inputState.pointer = { x: 150, y: 100 };
    inputState.pad.aim = { x: 1, y: 0 };
    return yawAt(on, 0);
  };
  expect(yawBeside(1, 'gamepad')).toBeGreaterThan(0.02);
  expect(yawBeside(1, 'gamepad')).toBeLessThan(Math.atan2(0.6, 8));
  expect(yawBeside(0, 'gamepad')).toBe(0);
  expect(yawBeside(1, 'mouse')).toBe(0);
});

test('a released stick keeps its aim for a moment, then the soldier faces the way it walks', () => {
  const { inputState, yawAt } = table();
  inputState.pad.aim = { x: 0, y: 1 };
  inputState.pad.move = { x: 0.6, y: -0.8 };
  yawAt('gamepad', 0);
  inputState.pad.aim = CENTRED;
  expect(yawAt('gamepad', 500)).toBeCloseTo(Math.PI / 2);
  for (let now = 516; now < 1500; now += 16) yawAt('gamepad', now);
  expect(yawAt('gamepad', 1500)).toBeCloseTo(Math.atan2(-0.8, 0.6));
});

test('a lock is held on a runner, and outlasts the stick', () => {
  const runner = body(2, 1, 20, 10);
  runner.row.vy = 5;
  const { own, inputState, yawAt } = table(runner);
  const launcher = { ...KIT, held: { range: 30, speed: 40 } };
  inputState.pad.aim = { x: 1, y: 0 };
  inputState.pad.move = { x: -1, y: 0 };
  expect(yawAt('gamepad', 0, launcher)).toBeGreaterThan(0.01);
  own.row.lockOn = runner.id;
  inputState.pad.aim = CENTRED;
  for (let now = 16; now < 2000; now += 16) expect(yawAt('gamepad', now, launcher)).toBe(0);
});

test('a throw is level', () => {
  const { aim, own, yawAt } = table(body(2, 1, 14, 10));
  const axe = { range: 1.9, throwRange: 10 };
  own.row.charge = 0.5;
  yawAt('touch', 0, { ...KIT, throwable: axe, arm: 1.5 });
  expect(aim.pitch).toBe(0);
});

test('a light push turns as fast at 30 Hz as at 144 Hz', () => {
  const turnedAt = (hz) => {
    const { inputState, yawAt } = table();
    inputState.pad.aim = { x: 0, y: 0.15 };
    return Array.from({ length: hz / 6 + 1 }, (_, n) => yawAt('gamepad', (n * 1000) / hz)).at(-1);
  };
  expect(turnedAt(30)).toBeGreaterThan(0.5);
  expect(turnedAt(30)).toBeCloseTo(turnedAt(144));
});

test('assist leads a runner, and ignores anyone out of range', () => {
  expect(assistAim(0, [{ x: 10, y: 0, vx: 0, vy: 3 }], ASSIST)).toBeGreaterThan(0);
  expect(assistAim(0, [still(30, 1)], ASSIST)).toBe(0);
});

test('assisted aim never jumps, and never strays far from the stick', () => {
  const tiles = fc.integer({ min: -150, max: 150 }).map((tenths) => tenths / 10);
  const crowd = fc.array(fc.tuple(tiles, tiles), { maxLength: 7 });
  const property = fc.property(crowd, (places) => {
    const targets = places.map(([x, y]) => still(x, y));
    const yaws = Array.from({ length: 1260 }, (_, n) => n / 200);
    const bends = yaws.map((yaw) => assistAim(yaw, targets, ASSIST) - yaw);
    expect(Math.max(...bends.map(Math.abs))).toBeLessThan(0.21);
    const jumps = bends.slice(1).map((bend, n) => Math.abs(bend - bends[n]));
    expect(Math.max(...jumps)).toBeLessThan(0.04);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('pitch goes to the middle of the nearest target on the line, else level', () => {
  const pitch = (...targets) => pitchAlong(0, 0, targets, SOLDIER);
  expect(pitch(still(9, 0), still(4, 0.3))).toBeCloseTo(Math.atan2(-0.35, 4));
  expect(pitch(still(4, 1.5), still(-3, 0))).toBe(0);
});

test('pitch goes to a body at its real height: up a cliff, down one, or in the air', () => {
  const pitch = (z, size) => pitchAlong(0, 0, [{ ...still(5, 0), z, size }], SOLDIER);
  expect(pitch(1.25)).toBeCloseTo(Math.atan2(0.9, 5));
  expect(pitch(-1.25)).toBeCloseTo(Math.atan2(-1.6, 5));
  expect(pitch(1.5, { radius: 0.4, middle: 0.2 })).toBeCloseTo(Math.atan2(0.75, 5));
});

test('pitch changes only a few times while a weaving target walks up', () => {
  const pitches = [0];
  for (let tick = 0; tick < 100; tick++) {
    const target = still(12 - tick / 10, 0.8 * Math.sin(tick / 5));
    pitches.push(pitchAlong(0, pitches.at(-1), [target], SOLDIER));
    expect(Math.abs(Math.tan(pitches.at(-1)) * target.x + 0.35)).toBeLessThanOrEqual(0.12);
  }
  expect(new Set(pitches).size).toBeLessThan(9);
});

test('a mortar’s pitch asks for the distance of the pointer, or of the stick’s push', () => {
  const { aim, inputState, yawAt } = table();
  const mortar = { ...KIT, vehicle: { lobs: true, least: 4, range: 20 } };
  const pitchFor = (tiles) => {
    inputState.pointer = { x: 100 + 10 * tiles, y: 100 };
    yawAt('mouse', 0, mortar);
    return aim.pitch;
  };
  expect([1, 12, 25].map(pitchFor)).toEqual([-Math.PI / 4, -Math.PI / 8, 0]);
  inputState.pad.aim = { x: 0.5, y: 0 };
  yawAt('gamepad', 16, mortar);
  expect(aim.pitch).toBe(-Math.PI / 8);
});

test('an idle turret comes round to the hull, even in reverse', () => {
  const { own, inputState, yawAt } = table();
  own.row.hull = 1;
  inputState.pad.move = { x: -1, y: 0 };
  const tank = { ...KIT, vehicle: { lobs: false } };
  expect([100, 200].map((now) => yawAt('gamepad', now, tank)).at(-1)).toBeCloseTo(1);
});
