import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutTo, isVisible, lengthOf } from './characters';

test.each([
  ['\u2800', false],
  ['\u3164\uffa0\u115f\u1160', false],
  ['\u200b\u2060\ufe0f\u{e0041}\u00ad\u180e', false],
  ['\u{1d159}\u{13441}\ufffc\ufff9', false],
  ['\u3000\u0301', false],
  ['⠁', true],
  ['ㄱ', true],
  ['.', true],
  ['❤️', true],
])('%j can be seen: %s', (text, visible) => {
  expect(isVisible(text)).toBe(visible);
});

test('a cut never parts a letter from its accent, or a flag from its other half', () => {
  expect(cutTo('abe\u0301', 3)).toBe('ab');
  expect(cutTo('a🇯🇵', 2)).toBe('a');
  expect(cutTo('🎺🎺🎺', 2)).toBe('🎺🎺');
});

test('a cut is a start of the text, within the limit, and all of it if that fits', () => {
  const holds = fc.property(fc.string({ unit: 'grapheme' }), fc.nat(12), (text, limit) => {
    const cut = cutTo(text, limit);
    expect(text.startsWith(cut) && lengthOf(cut) <= limit).toBe(true);
    expect(cut === text).toBe(lengthOf(text) <= limit);
  });
  fc.assert(holds, { seed: 1 });
});
