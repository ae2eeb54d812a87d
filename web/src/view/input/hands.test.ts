import { expect, test } from 'vitest';
import { Hands } from './hands';
import { countNotches } from './keyboard';
import { lengthOf } from './stick';

function watched() {
  const edges = [];
  return { edges, hands: new Hands((action, down) => edges.push(`${action} ${down}`)) };
}

test('a diagonal is no faster than a straight line', () => {
  const { hands } = watched();
  hands.press('KeyW', 'up', 0);
  hands.press('KeyD', 'right', 0);
  expect(lengthOf(hands.movement(100))).toBeCloseTo(1);
});

test('the later of two opposite keys wins, and the earlier comes back', () => {
  const { hands } = watched();
  hands.press('KeyA', 'left', 0);
  hands.press('KeyD', 'right', 100);
  expect(hands.movement(200).x).toBe(1);
  hands.release('KeyD');
  expect(hands.movement(300).x).toBe(-1);
});

test('the briefest step lasts a whole tick', () => {
  const { hands } = watched();
  hands.tap('KeyS', 'down', 1000);
  expect(hands.movement(1000 + 1000 / 60).y).toBe(1);
  expect(hands.movement(1050).y).toBe(0);
});

test('an action on two keys lasts until both are let go', () => {
  const { hands, edges } = watched();
  hands.press('Mouse0', 'fire', 0);
  hands.press('Space', 'fire', 1);
  hands.release('Mouse0');
  expect(edges).toEqual(['fire true']);
  hands.release('Space');
  expect(edges).toEqual(['fire true', 'fire false']);
});

test('an interruption lets go of keys and sticks alike', () => {
  const { hands, edges } = watched();
  hands.press('Tab', 'scores', 0);
  hands.press('KeyW', 'up', 0);
  hands.thumbs.move = hands.pad.aim = { x: 1, y: 0 };
  hands.releaseAll();
  expect(edges).toContain('scores false');
  expect(lengthOf(hands.movement(1)) + lengthOf(hands.aimStick)).toBe(0);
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
