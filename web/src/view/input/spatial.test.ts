import { expect, test } from 'vitest';
import { nextInDirection } from './spatial';

/** Reads boxes from a drawing, in which each run of one letter is a button. */
function menu(...rows) {
  const boxes = {};
  rows.forEach((row, y) => {
    for (const { 0: run, index } of row.matchAll(/(\w)\1*/g)) {
      const left = index * 40;
      boxes[run[0]] = { left, right: left + run.length * 40, top: y * 50, bottom: y * 50 + 40 };
    }
  });
  return (from, direction) =>
    nextInDirection(boxes[from], direction, Object.keys(boxes), (name) => boxes[name]);
}

test('a grid is walked by rows and columns, and ends at its edges', () => {
  const next = menu('aa bb cc', 'dd ee ff');
  expect([next('b', 'down'), next('e', 'left'), next('f', 'up')]).toEqual(['e', 'd', 'c']);
  expect([next('b', 'up'), next('c', 'right')]).toEqual([undefined, undefined]);
});

test('down does not skip a short row', () => {
  expect(menu('aa bb', 'cc', 'dd ee')('b', 'down')).toBe('c');
});

test('down keeps to its own panel when another lies alongside', () => {
  expect(menu('aaaa       xxxx', '           yyyy', 'bbbb')('a', 'down')).toBe('b');
});

test('right stays in its row while the row goes on', () => {
  expect(menu('aa       bb', '   cc')('a', 'right')).toBe('b');
});
