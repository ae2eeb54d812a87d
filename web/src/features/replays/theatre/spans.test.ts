import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clipAround, closeUpOn, lengthOf, moveEnd, runUpTo } from './spans';

const replay = fc
  .tuple(fc.nat(5000), fc.integer({ min: 1, max: 2000 }))
  .map(([firstTick, length]) => ({ firstTick, lastTick: firstTick + length }));
const tick = fc.integer({ min: -100, max: 8000 });
const holds = (outer, inner) =>
  outer.firstTick <= inner.firstTick && inner.lastTick <= outer.lastTick;

test('a new clip is ten seconds wherever it is asked for, or else the whole replay', () => {
  const isFull = (whole, at) => {
    const clip = clipAround(at, whole);
    return holds(whole, clip) && lengthOf(clip) === Math.min(600, lengthOf(whole));
  };
  fc.assert(fc.property(replay, tick, isFull), { seed: 1 });
});

test('however its ends are dragged, a clip has some length and shows on the timeline', () => {
  const drags = fc.array(fc.tuple(fc.constantFrom('firstTick', 'lastTick'), tick));
  const isSound = (whole, moves) => {
    const clip = moves.reduce((span, [end, to]) => moveEnd(span, end, to, whole), whole);
    const shown = closeUpOn(clip, whole);
    return (
      lengthOf(clip) >= Math.min(30, lengthOf(whole)) && holds(whole, shown) && holds(shown, clip)
    );
  };
  fc.assert(fc.property(replay, drags, isSound), { seed: 1 });
});

test('a run-up ends on its moment, and is not empty at the start', () => {
  const whole = { firstTick: 100, lastTick: 1000 };
  expect(runUpTo(500, whole)).toEqual({ firstTick: 260, lastTick: 500 });
  expect(runUpTo(100, whole)).toEqual({ firstTick: 100, lastTick: 101 });
});
