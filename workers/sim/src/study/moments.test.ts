import { expect, test } from 'vitest';
import { modestMoment, momentsOf } from './moments.ts';

const kill = (tick, from, until = Infinity) => {
  return { tick, seat: 0, name: 'Ann', person: true, feats: ['kill'], life: { from, until } };
};
const openings = (...deeds) => momentsOf(deeds, 9000).map(({ firstTick }) => firstTick);

test('a moment opens three seconds early, but not before its soldier has stood up', () => {
  expect(openings(kill(1000, 0))).toEqual([820]);
  expect(openings(kill(1000, 950))).toEqual([950]);
});

test('a kill by the fallen is a moment only if it can open on them standing', () => {
  expect(openings(kill(1000, 0, 900))).toEqual([820]);
  expect(openings(kill(1000, 0, 700))).toEqual([]);
});

test('a plain kill is named for its victim, and anything finer for what it was', () => {
  const title = (...deeds) => momentsOf(deeds, 9000)[0].title;
  const plain = { ...kill(1000, 0), victim: 'Bob' };
  expect(title(plain)).toBe('Toppled Bob');
  expect(title({ ...plain, feats: ['kill', 'longShot'] })).toBe('Long shot');
  expect(title(plain, { ...plain, tick: 1060 })).toBe('Double topple');
});

test('one with no deeds has their hardest blow, or their longest life, and is never shown fallen', () => {
  const ann = { seat: 0, name: 'Ann' };
  const lives = [
    { from: 0, until: 400 },
    { from: 600, until: 2000 },
    { from: 2200, until: Infinity },
  ];
  const blow = { tick: 380, damage: 30, victim: 'Bob', life: lives[0] };
  expect(modestMoment(ann, blow, lives, 2500)).toMatchObject({
    title: 'Dented Bob',
    firstTick: 200,
    lastTick: 399,
  });
  expect(modestMoment(ann, undefined, lives, 2500)).toMatchObject({
    title: 'Longest stand',
    lastTick: 1999,
  });
  expect(modestMoment(ann, undefined, [], 2500)).toBeUndefined();
});
