import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { HORDE_RECIPES } from './horde/sounds';
import { record } from './recipe';
import { RECIPES } from './sounds';
import { loudnessOf, noise, peakOf, SAMPLE_RATE, tone } from './synth';

// The recipes vary by chance, which is seeded here. A spy would keep millions of calls.
const { random } = Math;
const draws = fc.sample(fc.noBias(fc.nat(2 ** 30 - 1)), { seed: 1, numRuns: 20_011 });
let drawn = 0;
Math.random = () => draws[drawn++ % draws.length] / 2 ** 30;
afterAll(() => {
  Math.random = random;
});

const recipes = Object.entries({ ...RECIPES, ...HORDE_RECIPES });
const takes = Object.fromEntries(recipes.map(([sound, recipe]) => [sound, record(recipe)]));
const energy = (wave) => wave.reduce((sum, sample) => sum + sample ** 2, 0);

/** The share of a wave's energy that passes a gentle high-pass filter. */
function shareAbove(wave, hz) {
  const keep = 1 / (1 + (2 * Math.PI * hz) / SAMPLE_RATE);
  let high = 0;
  const passed = wave.map((sample, i) => {
    high = keep * (high + sample - (wave[i - 1] ?? 0));
    return high;
  });
  return energy(passed) / energy(wave);
}

test.each(Object.keys(takes))(
  '%s is short, clean at both ends, unclipped, and within a phone’s range',
  (sound) => {
    for (const wave of takes[sound]) {
      expect(wave.length / SAMPLE_RATE).toBeLessThan(3);
      expect(peakOf(wave)).toBeLessThan(0.96);
      expect(loudnessOf(wave)).toBeGreaterThan(-40);
      expect(Math.abs(wave[0]) + Math.abs(wave.at(-1))).toBeLessThan(0.001);
      expect(shareAbove(wave, 400)).toBeGreaterThan(0.2);
    }
  },
);

test('the bigger the event, the louder it is', () => {
  const order = ['key', 'step', 'reload', 'chaingun', 'pistol', 'boltRifle', 'grenade'];
  const levels = order.map((sound) => loudnessOf(takes[sound][0]));
  expect(levels).toEqual(levels.toSorted((a, b) => a - b));
});

test('no creature’s sound takes the name of another sound', () => {
  expect(Object.keys(HORDE_RECIPES).filter((sound) => sound in RECIPES)).toEqual([]);
});

test('no two takes of a gun are the same', () => {
  expect(new Set(takes.chaingun.map(energy)).size).toBe(3);
});

test('a tone has its pitch, and noise has its band', () => {
  const wave = tone({ hz: 440, hold: 0.9, decay: 0.1 });
  const cycles = wave.filter((sample, i) => sample >= 0 && wave[i - 1] < 0).length;
  expect(Math.abs(cycles - 440)).toBeLessThanOrEqual(1);
  expect(shareAbove(noise({ hz: 200, q: 4, decay: 1 }), 1000)).toBeLessThan(0.15);
  expect(shareAbove(noise({ hz: 5000, q: 4, decay: 1 }), 1000)).toBeGreaterThan(0.7);
});
