import { REPLAY_BYTES } from '@tinfront/sim-worker/limits';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFile } from './files';
import { BadReplay, readHeader } from './header';
import { fullAddress } from './link';
import { sampleReplay } from './sample';
import { sealed } from './writing';

test('a header is read without an engine, names in any script included', () => {
  expect(readHeader(sampleReplay({ over: true, name: 'عادل 💂' }))).toEqual({
    engine: '0123456789abcdef',
    checksum: '00000000000000ff',
    firstTick: 0,
    lastTick: 600,
    over: true,
    mode: 'deathmatch',
    arena: 'attic',
    people: ['عادل 💂'],
    bots: 3,
    winner: 'عادل 💂',
    fromSnapshot: false,
    clip: false,
    takenSeat: null,
  });
});

test.each([
  ['is empty', new Uint8Array()],
  ['not a Tinfront replay', new TextEncoder().encode('<!doctype html>')],
  ['larger than 8 MB', new Uint8Array(REPLAY_BYTES + 1)],
  ['longer than 2 hours', sampleReplay({ lastTick: 2 * 60 * 60 * 60 + 1 })],
  ['newer version', sampleReplay().with(4, 2)],
])('a file is refused as: %s', async (cause, bytes) => {
  await expect(readFile(new Blob([bytes.slice()]))).rejects.toThrow(cause);
});

test('every cut is called a cut, and every altered byte is refused', () => {
  const bytes = sampleReplay();
  for (const [place, byte] of bytes.entries()) {
    if (place > 0) expect(() => readHeader(bytes.slice(0, place))).toThrow('cut short');
    expect(() => readHeader(bytes.with(place, byte ^ 1))).toThrow(BadReplay);
  }
});

test('any sealed content gives a header or a message for the player', () => {
  const reads = (content) => {
    try {
      return readHeader(sealed(content)).lastTick >= 0;
    } catch (error) {
      return error instanceof BadReplay;
    }
  };
  fc.assert(fc.property(fc.uint8Array({ minLength: 16, maxLength: 300 }), reads), { seed: 1 });
});

test('a shared text file is imported, even after an editor has saved it', async () => {
  const bytes = sampleReplay();
  const saved = new Blob([`\ufeffhttps://example.org/${fullAddress(bytes)}\r\n`]);
  expect((await readFile(saved)).bytes).toEqual(bytes);
});

test('a name that looks like a link does not turn a file into one', async () => {
  const bytes = sampleReplay({ name: '?replay=x' });
  expect((await readFile(new Blob([bytes.slice()]))).bytes).toEqual(bytes);
});
