import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHeader } from './header';
import { readPostscript, withPostscript } from './postscript';
import { sampleReplay } from './sample';
import { sealed } from './writing';

const clip = sampleReplay({ clip: true });

const side = fc.record(
  {
    team: fc.nat(7),
    score: fc.integer(),
    who: fc.record({ name: fc.string({ unit: 'grapheme', maxLength: 24 }), colour: fc.nat(7) }),
  },
  { requiredKeys: ['team', 'score'] },
);
const postscripts = fc.record({
  seat: fc.nat(7),
  view: fc.constantFrom('top', 'first'),
  final: fc.record(
    {
      over: fc.boolean(),
      won: fc.boolean(),
      sides: fc.array(side, { minLength: 1, maxLength: 8 }),
      stage: fc.nat(65_535),
    },
    { requiredKeys: ['over', 'won', 'sides'] },
  ),
});

test('any postscript comes back from its clip, whose header stays as it was', () => {
  const comesBack = (postscript) => {
    const bytes = withPostscript(clip, postscript);
    expect(readPostscript(bytes)).toEqual(postscript);
    expect(readHeader(bytes)).toEqual(readHeader(clip));
  };
  fc.assert(fc.property(postscripts, comesBack), { seed: 1 });
});

test('a plain clip has none, and a whole match cannot claim another score', () => {
  const [postscript] = fc.sample(postscripts, { seed: 1, numRuns: 1 });
  expect(readPostscript(clip)).toBeUndefined();
  expect(readPostscript(withPostscript(sampleReplay(), postscript))).toBeUndefined();
});

test('any bytes before the mark give a score of one to eight sides, or none', () => {
  const isSafe = (noise) => {
    const bytes = sealed(Uint8Array.of(...clip.subarray(9, -8), ...noise, 0x48, 0x4c, 0x31));
    const count = readPostscript(bytes)?.final.sides.length ?? 1;
    return count >= 1 && count <= 8;
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 40, max: 12 }), isSafe), { seed: 1 });
});
