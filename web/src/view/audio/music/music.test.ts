import { expect, test } from 'vitest';
import { loudnessOf, peakOf, SAMPLE_RATE } from '../synth';
import { readPiece } from './notation';
import { perform } from './perform';
import { PIECES } from './pieces';

const read = (chords, banjo) =>
  readPiece({ steps: 4, sections: [{ chords, lines: { banjo } }] }).strikes.map(
    ({ pitch, at, length }) => [pitch, at, length],
  );

test('a line gives pitches, rests and notes held over the bar', () => {
  expect(read('C C', 'a4 . f#5 - | - bb3 . .')).toEqual([
    [69, 0, 1],
    [78, 2, 3],
    [58, 5, 1],
  ]);
});

test('an accompaniment repeats, and follows the chords', () => {
  const pitches = read('Am G7', '1 . x .').map(([pitch]) => pitch);
  expect(pitches).toEqual([57, 60, 64, 69, 55, 59, 62, 65]);
});

test('a slip of the pen is named', () => {
  expect(() => read('C', 'a4 . .')).toThrow('“a4 . .” does not have 4 steps');
  expect(() => read('C', 'h4 . . .')).toThrow('“h4” is not a note');
  expect(() => read('Cx', '1 . . .')).toThrow('“Cx” is not a chord');
  expect(() => read('C C C', '1 . . . | 5 . . .')).toThrow('does not fill 3 bars');
});

test.each(Object.keys(PIECES))(
  'the %s never clips, falls silent or clicks as it loops',
  (name) => {
    for (const side of perform(PIECES[name])) {
      expect(side.length / SAMPLE_RATE).toBeGreaterThan(45);
      expect(peakOf(side)).toBeLessThan(0.91);
      for (let at = 0; at + SAMPLE_RATE < side.length; at += SAMPLE_RATE) {
        expect(loudnessOf(side.subarray(at, at + SAMPLE_RATE))).toBeGreaterThan(-36);
      }
      expect(Math.abs(side[0] - side.at(-1))).toBeLessThan(0.02);
    }
  },
  60_000,
);
