import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InvitationError, newAddress, readInvitation } from './invitation';

const CODE = '7K0M1QX4TZ';
const LINK = `https://games.example/tinfront/?room=${CODE}`;

test.each([
  CODE,
  ' 7k0m1-qx4tz\r\n',
  '7KOMl QX4TZ',
  '“7K0M1–QX4TZ”',
  '７Ｋ０Ｍ１ＱＸ４ＴＺ',
  `\ufeff7K0M1\u200bQX4TZ`,
  LINK,
  LINK.toLowerCase(),
  `Join my room in Tinfront ${LINK}`,
  `Coming? ${LINK}. Be quick!`,
  `[the room](${LINK})`,
  `<${LINK}>`,
  `${LINK}/`,
  `${LINK}&utm_source=chat#top`,
  `games.example/?fbclid=a1&amp;room=${CODE}`,
])('%j is the room', (pasted) => {
  expect(readInvitation(pasted)).toEqual({ code: CODE, watch: false });
});

test.each(['&watch', '&watch=', '&WATCH.', '&watch&quality=low'])('%s watches', (ending) => {
  expect(readInvitation(LINK + ending)).toEqual({ code: CODE, watch: true });
});

test.each([
  ['', 'Type the room’s code'],
  [LINK.slice(0, -2), 'this has 8'],
  ['7K0M1QX4TU', 'never has “U”'],
  ['https://games.example/?replay=7K0M1QX4TZ#abc', 'is a replay'],
  ['https://games.example/?play=bacon', 'has no room'],
  ['https://games.example/', 'has no room'],
  ['x'.repeat(5000), 'too long'],
])('mistake %# is named', (pasted, cause) => {
  expect(() => readInvitation(pasted)).toThrow(cause);
});

test('new codes differ, and read back', () => {
  const codes = Array.from({ length: 200 }, () => newAddress().code);
  expect(new Set(codes).size).toBe(200);
  expect(codes.map((code) => readInvitation(code).code)).toEqual(codes);
});

test('any text gives a code or a message', () => {
  const texts = fc.tuple(fc.constantFrom('', '?room=', LINK), fc.string({ unit: 'binary' }));
  const answered = fc.property(texts, (parts) => {
    try {
      return /^[0-9A-Z]{10}$/.test(readInvitation(parts.join('')).code);
    } catch (error) {
      return error instanceof InvitationError;
    }
  });
  fc.assert(answered, { seed: 1, numRuns: 500 });
});
