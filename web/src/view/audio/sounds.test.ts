import fc from 'fast-check';
import { parse } from 'smol-toml';
import { afterAll, expect, test, vi } from 'vitest';
import { engineInfo } from '../../../../core-rs/wasm/pkg/engine.js';
import { event, frame, toy } from '../../game/sampleFrame';
import { byName } from '../../platform/data';
import { FILES } from './files';
import { PARTS } from './parts';
import { record } from './recipe';
import { Recorder } from './recording';
import { checkSounds } from './schema';
import { loudnessOf, noise, peakOf, SAMPLE_RATE, tone } from './synth';
import { bankOf, notesOf } from './testing';

// The recipes vary by chance, which is seeded here. A spy would keep millions of calls.
const { random } = Math;
const draws = fc.sample(fc.noBias(fc.nat(2 ** 30 - 1)), { seed: 1, numRuns: 20_011 });
let drawn = 0;
Math.random = () => draws[drawn++ % draws.length] / 2 ** 30;
afterAll(() => {
  Math.random = random;
});

const deliveries = [];
const recorder = new Recorder(FILES, (delivery) => deliveries.push(delivery));
for (const name of byName(FILES).keys()) await recorder.request(name);
const takes = Object.fromEntries(
  deliveries.filter((it) => it.takes).map(({ recording, takes }) => [recording, takes]),
);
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
  const order = [
    'soldier.key',
    'default.move',
    'default.reload',
    'chaingun.shot',
    'default.shot',
    'bolt-rifle.shot',
    'default.blast',
  ];
  const levels = order.map((sound) => loudnessOf(takes[sound][0]));
  expect(levels).toEqual(levels.toSorted((a, b) => a - b));
});

test('every kind and weapon names a set that exists, and every set is sound', () => {
  const { kinds, weapons } = engineInfo().catalog;
  const files = byName(FILES);
  expect([...kinds, ...weapons].filter(({ sound }) => !files.has(sound))).toEqual([]);
  expect(files.size, 'two files have one name').toBe(Object.keys(FILES).length);
  expect(deliveries.filter(({ error }) => error)).toEqual([]);
});

test('no two takes of a gun are the same', () => {
  expect(new Set(takes['chaingun.shot'].map(energy)).size).toBe(3);
});

test('a tone has its pitch, and noise has its band', () => {
  const wave = tone({ hz: 440, hold: 0.9, decay: 0.1 });
  const cycles = wave.filter((sample, i) => sample >= 0 && wave[i - 1] < 0).length;
  expect(Math.abs(cycles - 440)).toBeLessThanOrEqual(1);
  expect(shareAbove(noise({ hz: 200, q: 4, decay: 1 }), 1000)).toBeLessThan(0.15);
  expect(shareAbove(noise({ hz: 5000, q: 4, decay: 1 }), 1000)).toBeGreaterThan(0.7);
});

const file = (text) => checkSounds(parse(text), 'new.toml');

test('a new kind sounds by TOML alone, and has the default for what its file leaves out', async () => {
  const cuckoo = file(`
    wake = "warn"
    [warn]
    layers = [{ part = "tone", hz = "a5", hold = 0.9, decay = 0.1 }]
    [move]
    every = 0.5
    layers = [{ part = "wood", hz = 700 }]`);
  const bank = bankOf({ './default.toml': FILES['./default.toml'], './cuckoo.toml': () => cuckoo });
  bank.get('cuckoo');
  await bank.recorded();
  const events = [event('wake', { actorKind: 0 }), event('hit', { victimKind: 0 })];
  const bodies = [toy('frog', { kind: 0, vx: 2 })];
  const frames = [frame({ tick: 29 }, { events }), frame({ tick: 30 }, { bodies })];
  const notes = notesOf(bank, { kinds: [{ sound: 'cuckoo' }], weapons: [] }, frames);
  expect(notes.map(({ sound }) => sound)).toEqual(['cuckoo.warn', 'default.hit', 'cuckoo.move']);
  const { wave } = notes[0].buffer;
  const cycles = wave.filter((sample, i) => sample >= 0 && wave[i - 1] < 0).length;
  expect(cycles / (wave.length / SAMPLE_RATE)).toBeCloseTo(880, -1);
});

test.each([
  ['[shoot]', 'new.toml: shoot: No cue has this name'],
  ['wake = "spwan"', 'new.toml: wake: '],
  ['[hit]\nloudness = 3', 'hit.loudness: Invalid value: Expected <=-6 but received 3'],
  ['[hit]\nlayers = [{ part = "gong" }]', 'hit.layers.0.part: '],
  ['[hit]\nlayers = [{ part = "tin", hz = 400 }]', 'hit.layers.0.decay: '],
  ['[hit]\nlayers = [{ part = "pip", hz = ["c6", "h2"] }]', 'hit.layers.0.hz.1: '],
  ['[hit]\nlayers = [{ part = "pip", hz = 400, decay = 1 }]', 'hit.layers.0.decay: '],
  ['[hit]\nlayers = [{ part = "drum", count = 90, times = 9 }]', 'may be at most 200'],
  ['[hit]\nlayers = [{ part = "pip", hz = 400, times = 9, gap = 1 }]', 'at most 4 seconds'],
])('%j is refused', (text, words) => {
  expect(() => file(text)).toThrow(words);
});

test.each([
  ['like = "nothing"', 'new.toml: like: "nothing" has no file'],
  ['like = "new"', 'new.toml: like: "new" goes round in a circle'],
])('a set with %s is reported, and the default is heard', async (text, words) => {
  const report = vi.spyOn(console, 'error').mockImplementation(() => {});
  const usual = file('[hit]\nlayers = [{ part = "pip", hz = 400 }]');
  const bank = bankOf({ './default.toml': () => usual, './new.toml': () => file(text) });
  bank.get('new');
  await bank.recorded();
  expect(report).toHaveBeenCalledWith(expect.stringContaining(words));
  expect(bank.get('new').hit.takes).toHaveLength(1);
  report.mockRestore();
});

test('whatever layer the schema takes records to finite, unclipped samples', () => {
  const pitch = fc.constantFrom(40, 900, 8000);
  const time = fc.constantFrom(0.01, 0.1);
  const numbers = { hz: pitch, to: pitch, seconds: time, attack: time, hold: time, decay: time };
  const rest = { q: [0.3, 30], wobble: [0, 100], depth: [0, 0.5], count: [1, 3], size: [0.2, 1] };
  const field = (name) => [name, numbers[name] ?? fc.constantFrom(...rest[name])];
  const layers = Object.entries(PARTS).map(([part, { needs, may }]) =>
    fc.record(
      {
        part: fc.constant(part),
        vary: fc.constant(0.6),
        ...Object.fromEntries([...needs, ...may].map(field)),
      },
      { requiredKeys: ['part', ...needs] },
    ),
  );
  const recorded = (layer) => {
    const [wave] = record(checkSounds({ hit: { layers: [layer] } }, 'new.toml').hit);
    return wave.length > 0 && peakOf(wave) < 0.96;
  };
  fc.assert(fc.property(fc.oneof(...layers), recorded), { seed: 1, numRuns: 300 });
});
