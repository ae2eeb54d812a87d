import { readFileSync } from 'node:fs';
import { ARENA_BYTES } from '@tinfront/sim-worker/limits';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readArenaFile } from './files';
import { codeOfArena, fullAddress, readArenaLink } from './link';

const TEXT = readFileSync('game-data/maps/chess.toml', 'utf8').replace('Chessboard', 'Échiquier');
const LINK = `https://example.org/play/${fullAddress(TEXT)}`;
const CODE = codeOfArena(TEXT);

test('a link holds a whole arena, and fits in a chat message', () => {
  expect(readArenaLink(LINK)).toEqual({ code: CODE, text: TEXT });
  expect(LINK.length).toBeLessThan(2000);
});

test.each([
  ['in a sentence', `Try this: ${LINK} and tell me`],
  ['in brackets', `(<${LINK}>).`],
  ['wrapped and quoted', LINK.replace(/.{60}/g, '$&\r\n> ')],
  ['with its marks escaped', LINK.replace('#', '%23')],
  ['with its code in lower case', LINK.replace(CODE, CODE.toLowerCase())],
])('a link reads the same %s', (_, pasted) => {
  expect(readArenaLink(pasted).text).toBe(TEXT);
});

test('a short link or a bare code gives the code alone', () => {
  for (const pasted of [
    `x/?map=${CODE}`,
    ` ${CODE.slice(0, 5)}-${CODE.slice(5).toLowerCase()}\n`,
  ]) {
    expect(readArenaLink(pasted)).toEqual({ code: CODE });
  }
  expect(() => readArenaLink('hello')).toThrow('not an arena’s link');
});

test('a link that is cut or altered falls back to its code, and says why', () => {
  const data = fc.integer({ min: LINK.indexOf('#') + 2, max: LINK.length - 12 });
  fc.assert(
    fc.property(data, fc.boolean(), (at, cut) => {
      const rest = cut ? '' : (LINK[at] === 'A' ? 'z' : 'A') + LINK.slice(at + 1);
      const { flaw, ...link } = readArenaLink(LINK.slice(0, at) + rest);
      expect(link).toEqual({ code: CODE });
      expect(flaw?.message).toContain('cut short or altered');
    }),
    { seed: 1 },
  );
});

test('a link that swells past the limit, and a file past it, are refused', async () => {
  const huge = '#'.repeat(20 * ARENA_BYTES);
  expect(() => readArenaLink(fullAddress(huge))).toThrow('at most 256 KB');
  await expect(readArenaFile(new Blob(['\n\n', huge]))).rejects.toThrow(/^line 3: .* 256 KB/);
});

test('a file in another encoding gets the line and the cause', async () => {
  const latin = new Blob([Buffer.from('\nname = "Café"', 'latin1')]);
  await expect(readArenaFile(latin)).rejects.toThrow('line 2: this is not UTF-8');
});

test.each([
  ['a JPEG', [0xff, 0xd8, 0xff, 0xe0, 0, 0x10], 'image/jpeg', 'This is a picture, not an arena'],
  ['a PNG', [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0], 'image/png', 'This is a picture'],
  ['a film', [0, 0, 0, 0x18], 'video/mp4', 'This is a video, not an arena'],
  ['a document', [0x25, 0x50, 0x44, 0x46], 'application/pdf', 'This is a PDF, not an arena'],
  ['a renamed photo', [0xff, 0xd8, 0xff, 0xe0, 0, 0x10], '', 'This is not text, so it is not'],
  ['UTF-16', [0xff, 0xfe, 0x6e, 0, 0x61, 0], '', 'line 1: this is not UTF-8'],
])('%s is called what it is, whatever its size', async (_, start, type, cause) => {
  const sizes = cause.startsWith('line') ? [0] : [0, 2 * ARENA_BYTES];
  for (const size of sizes) {
    const file = new Blob([Uint8Array.from(start), new Uint8Array(size)], { type });
    await expect(readArenaFile(file)).rejects.toThrow(cause);
  }
});

test('an empty file, and rich text, are named too', async () => {
  await expect(readArenaFile(new Blob([' \n']))).rejects.toThrow('This file is empty');
  await expect(readArenaFile(new Blob(['{\\rtf1\\ansi']))).rejects.toThrow('as plain text');
});
