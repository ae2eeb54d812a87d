import { describe, expect, test } from 'vitest';
import { DEFAULT_BINDINGS, rebind, withSightsOnTrigger } from '../../../game/settings/bindings';
import { InputState } from '../inputState';
import { EMPTY_KIT } from '../kit';
import { CENTRED } from '../stick';
import { Look, STEEPEST } from './look';
import { dropJumps } from './pointerLock';

const SOLDIER = { radius: 0.4, height: 1.7, muzzle: 1, middle: 0.75, speed: 5.3 };
const PISTOL = { slot: 2, range: 20, magazine: 12 };
const enemy = (x, y, more = {}) => ({ x, y, vx: 0, vy: 0, ...more });

/** A soldier facing east, whose `step` is one sixtieth of a second. */
function soldier({ on = 'mouse', zoom = 1, held = PISTOL, row = {}, kit = {}, ...chosen } = {}) {
  const inputState = new InputState(() => {});
  const settings = () => ({ sensitivity: { mouse: 1, touch: 1, gamepad: 1 }, ...chosen });
  const renderer = { camera: { x: 0, y: 0, z: 1, zoom }, hides: (x) => x > 6, floorAt: () => 0 };
  const look = new Look({ renderer, soldier: SOLDIER, inputState, settings });
  const own = { row: { vx: 0, vy: 0, ...row } };
  let now = 0;
  const step = (targets = [], steps = 1, each = 1000 / 60) => {
    for (let done = 0; done < steps; done++) {
      now += each;
      look.update(own, { ...EMPTY_KIT, held, ...kit }, targets, on, now);
      inputState.swept.mouse = inputState.swept.touch = CENTRED;
    }
    return { ...look.shown };
  };
  step();
  return { inputState, look, own, step };
}

function swept(options, x, y, targets = []) {
  const { inputState, step } = soldier(options);
  inputState.sweep(options.on ?? 'mouse', { x, y });
  return step(targets);
}

function pushed(x, steps, each) {
  const { inputState, step } = soldier({ on: 'gamepad' });
  inputState.pad.aim = { x, y: 0 };
  return step([], steps, each).yaw;
}

describe('looking', () => {
  test('the mouse turns right and up, by the settings and slower down a scope', () => {
    const { yaw, pitch } = swept({}, 100, -50);
    expect([yaw > 0, pitch]).toEqual([true, yaw / 2]);
    expect(swept({ invertLook: true }, 100, -50).pitch).toBe(-pitch);
    expect(swept({ zoom: 3 }, 100, 0).yaw).toBeCloseTo(yaw / 3);
    const sensitivity = { mouse: 2, touch: 1, gamepad: 1 };
    expect(swept({ sensitivity }, 100, 0).yaw).toBeCloseTo(yaw * 2);
    expect(swept({}, 0, -9000).pitch).toBe(STEEPEST);
  });

  test('a stick is fine near its middle, gathers speed at its rim, and ignores the frame rate', () => {
    expect(pushed(0.3, 6)).toBeLessThan(pushed(0.9, 6) / 6);
    expect(pushed(1, 60)).toBeGreaterThan(pushed(1, 6) * 13);
    expect(pushed(0.7, 30, 1000 / 30)).toBeCloseTo(pushed(0.7, 144, 1000 / 144));
  });

  test('movement follows the facing', () => {
    const { look } = soldier();
    look.face(Math.PI / 2);
    const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
    expect(look.steer({ x: 0, y: -1 })).toEqual(near(0, 1));
    expect(look.steer({ x: 1, y: 0 })).toEqual(near(-1, 0));
  });

  test('a ping lands where the line of sight meets a wall or the floor', () => {
    const { look, own } = soldier();
    expect(look.spot(own).x).toBe(6);
    look.shown.pitch = -Math.atan(1 / 3.2);
    expect(look.spot(own).x).toBe(3);
  });
});

describe('assist', () => {
  test('slows a thumb over an enemy, and never a mouse', () => {
    const over = (on) => swept({ on }, 5, 0, [enemy(8, 0)]).yaw / swept({ on }, 5, 0).yaw;
    expect(over('touch')).toBeLessThan(0.7);
    expect(over('mouse')).toBe(1);
  });

  test('follows part of a runner’s motion, only while the player moves', () => {
    const { inputState, step } = soldier({ on: 'gamepad' });
    const runner = [enemy(8, 0, { vy: 4 })];
    expect(step(runner).yaw).toBe(0);
    inputState.pad.move = { x: 0, y: -1 };
    expect(step([enemy(-8, 0, { vy: 4 }), enemy(8, 3, { vy: 4 })]).yaw).toBe(0);
    const share = step(runner).yaw / (4 / 8 / 60);
    expect(share).toBeGreaterThan(0.2);
    expect(share).toBeLessThan(0.5);
  });

  test.each([
    ['an enemy under the crosshair', {}, enemy(8, 0.2), true],
    ['one beside it', {}, enemy(8, 0.8), false],
    ['one out of range', {}, enemy(25, 0), false],
    ['a drone above it', {}, enemy(8, 0, { z: 2 }), false],
    ['the setting off', { fireOnTarget: false }, enemy(8, 0), false],
    ['a mouse', { on: 'mouse' }, enemy(8, 0), false],
    ['a grenade in hand', { held: { slot: 4, range: 20 } }, enemy(8, 0), false],
    ['half a lock', { row: { lock: 0.5 } }, enemy(8, 0), false],
    ['a rocket at arm’s length', { held: { ...PISTOL, blast: 3 } }, enemy(2, 0), false],
  ])('fire on target, with %s', (_, options, target, fires) => {
    const { look, step } = soldier({ on: 'touch', fireOnTarget: true, ...options });
    step([target]);
    expect(look.fires).toBe(fires);
  });
});

test.each([
  ['a lone jump is dropped', [4, 900, 5], 9],
  ['a jump there and back is dropped', [4, 900, -900, 5], 9],
  ['a flick from rest loses nothing', [400, 900, 700, 90], 2090],
  ['a flick that builds loses nothing', [30, 140, 600, 1500], 2270],
])('%s', (_, moves, total) => {
  const steady = dropJumps();
  expect(moves.reduce((sum, x, at) => sum + steady({ x, y: 0 }, at * 16).x, 0)).toBe(total);
});

test('the sights take the right button and the left trigger, and Throw is never left without', () => {
  expect(withSightsOnTrigger(DEFAULT_BINDINGS)).toMatchObject({
    sights: { main: 'Mouse2', spare: 'ShiftLeft', pad: 'Pad6' },
    throw: { main: null, spare: 'KeyG', pad: 'Pad11' },
  });
  const bare = rebind(DEFAULT_BINDINGS, 'throw', 'spare', null);
  expect(withSightsOnTrigger(bare).throw.main).toBe('Mouse2');
});

describe('in a car with no gun', () => {
  const vehicle = { gun: undefined, hullTurn: 4 };

  test('a push to the side turns the view, and drives where it looks', () => {
    const { inputState, look, step } = soldier({ row: { hull: 0 }, kit: { vehicle } });
    inputState.pad.move = { x: 1, y: 0 };
    const { yaw } = step([], 20);
    expect(yaw).toBeGreaterThan(0.5);
    const wish = look.steer(inputState.pad.move);
    expect(Math.atan2(wish.y, wish.x)).toBeCloseTo(yaw);
  });

  test('with tank steering the view turns with the hull', () => {
    const { own, step } = soldier({ row: { hull: 3 }, kit: { vehicle, tankSteering: true } });
    own.row.hull = -3;
    expect(step().yaw).toBeCloseTo(2 * Math.PI - 6);
  });
});
