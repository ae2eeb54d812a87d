import { expect, test } from 'vitest';
import { Governor, TOP_TIER } from './quality';

/** Plays on a device that takes `cost[tier]` ms a frame, and returns the tier of each frame. */
function play(governor, seconds, cost) {
  const tiers = [];
  for (let time = 0; time < seconds * 1000; time += cost[governor.tier]) {
    governor.time(cost[governor.tier]);
    tiers.push(governor.tier);
  }
  return tiers;
}

test('settles on the best tier that holds the frame rate, and seldom tries a better one', () => {
  const tiers = play(new Governor(TOP_TIER), 480, [16.7, 16.7, 28, 45]);
  expect(tiers.filter((tier) => tier === 1).length / tiers.length).toBeGreaterThan(0.97);
});

test('climbs back when the device has room again', () => {
  const governor = new Governor(TOP_TIER);
  expect(play(governor, 10, [25, 40, 60, 90]).at(-1)).toBe(0);
  expect(play(governor, 60, [7, 7, 7, 7]).at(-1)).toBe(TOP_TIER);
});

test('a hiccup or a hidden tab costs no quality', () => {
  const governor = new Governor(TOP_TIER);
  for (const gap of [600, 30_000, 900]) {
    governor.time(gap);
    expect(Math.min(...play(governor, 3, [16.7, 16.7, 16.7, 16.7]))).toBe(TOP_TIER);
  }
});

test('a display capped at 30 Hz gets its quality back', () => {
  const tiers = play(new Governor(TOP_TIER), 60, [33.3, 33.3, 33.3, 33.3]);
  expect(new Set(tiers.slice(-1200))).toEqual(new Set([TOP_TIER]));
});
