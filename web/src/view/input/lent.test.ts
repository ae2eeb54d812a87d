import { expect, test } from 'vitest';
import { InputState } from './inputState';
import { EMPTY_KIT, firesOnLift } from './kit';
import { TopDownAim } from './topDownAim';

const SOLDIER = { radius: 0.4, muzzle: 0.95, middle: 0.6 };
const GUN = { kind: { gait: 'fixed' }, eye: 1.3, reach: 11, least: 3, lobs: true };
const CASTER = { kind: { gait: 'legs' }, eye: 1, reach: 0, least: 0, lobs: false, castRange: 9 };

/** A unit at the origin, seen by a camera that shows a tile as a pixel. */
function driving(unit) {
  const inputState = new InputState(() => {});
  const aim = new TopDownAim({ pointAt: (x, y) => ({ x, y }) }, SOLDIER, inputState);
  /** How far off its line of sight meets the floor, which is how the engine reads it. */
  const spotAt = (on, now) => {
    aim.update({ x: 0, y: 0, row: {} }, { ...EMPTY_KIT, unit }, [], on, now);
    return aim.pitch === 0 ? 'level' : Number((unit.eye / Math.tan(-aim.pitch)).toFixed(1));
  };
  return { inputState, spotAt };
}

test('a shell goes to the mouse, and past its range the aim is level', () => {
  const { inputState, spotAt } = driving(GUN);
  inputState.pointer = { x: 3, y: 4 };
  expect(spotAt('mouse', 0)).toBe(5);
  inputState.pointer = { x: 12, y: 0 };
  expect(spotAt('mouse', 16)).toBe('level');
  expect(firesOnLift({ ...EMPTY_KIT, unit: GUN })).toBe(true);
});

test('a stick places a spell by its push, which holds for the lift of a thumb and no longer', () => {
  const { inputState, spotAt } = driving(CASTER);
  inputState.drag = { x: 0.475, y: 0 };
  expect(spotAt('touch', 0)).toBe(4.5);
  inputState.drag = null;
  expect([spotAt('touch', 16), spotAt('touch', 2000)]).toEqual([4.5, 'level']);
  inputState.tap('Ability', 'ability', 2016);
  expect(spotAt('touch', 2016)).toBe('level');
});
