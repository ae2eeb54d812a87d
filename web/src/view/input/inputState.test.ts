import { expect, test } from 'vitest';
import { InputState } from './inputState';
import { countNotches } from './keyboard';
import { lengthOf } from './stick';

function watched() {
  const edges = [];
  return { edges, inputState: new InputState((action, down) => edges.push(`${action} ${down}`)) };
}

test('a diagonal is no faster than a straight line', () => {
  const { inputState } = watched();
  inputState.press('KeyW', 'up', 0);
  inputState.press('KeyD', 'right', 0);
  expect(lengthOf(inputState.movement(100))).toBeCloseTo(1);
});

test('the later of two opposite keys wins, and the earlier comes back', () => {
  const { inputState } = watched();
  inputState.press('KeyA', 'left', 0);
  inputState.press('KeyD', 'right', 100);
  expect(inputState.movement(200).x).toBe(1);
  inputState.release('KeyD');
  expect(inputState.movement(300).x).toBe(-1);
});

test('the briefest step lasts a whole tick', () => {
  const { inputState } = watched();
  inputState.tap('KeyS', 'down', 1000);
  expect(inputState.movement(1000 + 1000 / 60).y).toBe(1);
  expect(inputState.movement(1050).y).toBe(0);
});

test('an action on two keys lasts until both are let go', () => {
  const { inputState, edges } = watched();
  inputState.press('Mouse0', 'fire', 0);
  inputState.press('Space', 'fire', 1);
  inputState.release('Mouse0');
  expect(edges).toEqual(['fire true']);
  inputState.release('Space');
  expect(edges).toEqual(['fire true', 'fire false']);
});

test('an interruption lets go of keys and sticks alike', () => {
  const { inputState, edges } = watched();
  inputState.press('Tab', 'scores', 0);
  inputState.press('KeyW', 'up', 0);
  inputState.thumbs.move = inputState.pad.aim = { x: 1, y: 0 };
  inputState.releaseAll();
  expect(edges).toContain('scores false');
  expect(lengthOf(inputState.movement(1)) + lengthOf(inputState.aimStick)).toBe(0);
});

test('a wheel counts each notch, and a trackpad’s glide counts once', () => {
  const count = (deltaY, gap, events) => {
    const isNotch = countNotches();
    const turns = Array.from({ length: events }, (_, n) => ({ deltaY, timeStamp: n * gap }));
    return turns.filter(isNotch).length;
  };
  expect(count(100, 150, 3)).toBe(3);
  expect(count(6, 16, 40)).toBe(1);
});
