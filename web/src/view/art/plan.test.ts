import { expect, test } from 'vitest';
import { tracePlan } from './plan';

const arena = {
  width: 3,
  height: 2,
  props: ['void', 'floor', 'wall'].map((piece) => ({ id: piece, piece })),
  tiles: [0, 1, 2, 2, 2, 0],
};

test('the ground leaves out the void', () => {
  expect(tracePlan(arena, 'ground')).toBe('M1 0h2v1h-2zM0 1h2v1h-2z');
});

test('a run of walls ends with its row', () => {
  expect(tracePlan(arena, 'wall')).toBe('M2 0h1v1h-1zM0 1h2v1h-2z');
});
