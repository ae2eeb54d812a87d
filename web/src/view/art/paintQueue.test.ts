import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { queuePainting } from './paintQueue';

let now = 0;
let painted = [];

beforeEach(() => {
  painted = [];
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});

afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Each takes 20 ms. */
function queue(name, visible = true) {
  const paint = () => {
    painted.push(name);
    now += 20;
  };
  return queuePainting({ isVisible: () => visible, paint });
}

test('what can be seen is painted first, and what is no longer wanted never is', () => {
  queue('below', false);
  const withdraw = queue('gone');
  queue('shown');
  withdraw();
  vi.runAllTimers();
  expect(painted).toEqual(['shown', 'below']);
});

test.each([
  [4, 1],
  [300, 12],
])('after a frame of %i ms, one turn paints %i of a card of twelve', (frame, count) => {
  for (let nth = 0; nth < 12; nth++) queue(nth);
  now += frame;
  vi.advanceTimersToNextTimer();
  expect(painted).toHaveLength(count);
});
