// The bots that Play picks: the rule, and then models of players who go by it on the real engine.

import { TICK_RATE } from '@tinfront/sim-worker';
import { describe, expect, test } from 'vitest';
import { engineInfo } from '../../../../core-rs/wasm/pkg/engine.js';
import { levelsAt } from '../matchedBots';
import { career, median } from './career.testing';
import { nextStrength } from './strength';

const { catalog } = engineInfo();
const mix = (strength, bots) => levelsAt(strength, bots, catalog).map(({ id }) => id);

test('a strength between two levels mixes them, and one past the top is the top', () => {
  expect(mix(0, 3)).toEqual(['gentle', 'gentle', 'gentle']);
  expect(mix(1.4, 5)).toEqual(['easy', 'easy', 'easy', 'normal', 'normal']);
  expect(mix(2.6, 1)).toEqual(['hard']);
  expect(mix(16, 2)).toEqual(['expert', 'expert']);
});

describe('after a match at strength 2', () => {
  const after = (rung, topHalf, kills, deaths) =>
    nextStrength(2, { rung, topHalf, kills, deaths }, catalog);

  test('a close finish moves it a little, and further down than up', () => {
    const [up, down] = [after(2, true, 12, 11) - 2, 2 - after(2, false, 11, 12)];
    expect(up).toBeGreaterThan(0);
    expect(down).toBeGreaterThan(up);
    expect(down).toBeLessThan(0.5);
  });

  test('a rout moves it by more than a level, but never off the ladder', () => {
    expect(after(2, true, 20, 1)).toBeGreaterThan(3);
    expect(after(2, false, 1, 20)).toBeLessThan(1);
    expect(after(4, true, 60, 0)).toBe(4);
    expect(after(0, false, 0, 20)).toBe(0);
  });

  test('a fixed level counts only if the result is news', () => {
    expect(after(0, true, 12, 8)).toBe(2);
    expect(after(4, false, 8, 12)).toBe(2);
    expect(after(3, true, 12, 11)).toBeGreaterThan(3);
  });
});

// Any change of the rules deals other luck, so it takes the middle one of three novices.
test('a novice’s first ten matches have long lives, early kills, and mostly good finishes', () => {
  const careers = [1, 11, 21].map((seed) => career('novice', 10, seed));
  const usual = (figureOf) => median(careers.map(figureOf));
  const life = usual((matches) => median(matches.flatMap(({ lives }) => lives)));
  const firstKill = usual((matches) => median(matches.map((match) => match.firstKill)));
  const good = usual((matches) => matches.filter(({ topHalf }) => topHalf).length);
  expect(life / TICK_RATE).toBeGreaterThanOrEqual(15);
  expect(firstKill / TICK_RATE).toBeLessThanOrEqual(20);
  expect(good).toBeGreaterThanOrEqual(5);
  expect(good).toBeLessThanOrEqual(8);
}, 120_000);

test('a hard bot in that seat has one rout, and then real fights', () => {
  const [first, ...later] = career('hard', 6, 1);
  expect(first.kills).toBeGreaterThan(5 * first.deaths);
  expect(later[0].rung).toBeGreaterThan(1.5);
  const total = (figure) => later.reduce((sum, match) => sum + match[figure], 0);
  expect(total('kills')).toBeLessThan(2 * total('deaths'));
  expect(later.some(({ last }) => last.status.winner !== 0)).toBe(true);
});
