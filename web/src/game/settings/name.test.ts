import * as v from 'valibot';
import { expect, test } from 'vitest';
import { distinctName, NameSchema, TypedNameSchema } from './name';
import { SettingsSchema } from './settings';

test.each([
  ['  Major\u00a0 Tom\r\n', 'Major Tom'],
  ['\ufeffRene\u0301e', 'Renée'],
  ['<b>大佐</b>', '<b>大佐</b>'],
  ['🎺'.repeat(24), '🎺'.repeat(24)],
])('%j is kept as %j', (typed, kept) => {
  expect(v.parse(TypedNameSchema, typed)).toBe(kept);
  expect(v.parse(NameSchema, kept)).toBe(kept);
});

test.each([
  ['', 'Type a name.'],
  [' \u200b\u3164', 'Type a name.'],
  ['\u2800\u2800', 'Type a name.'],
  ['兵'.repeat(25), 'at most 24 characters. This has 25.'],
])('%j is refused', (typed, message) => {
  expect(() => v.parse(TypedNameSchema, typed)).toThrow(message);
});

test('an invisible name that 1.0 stored costs none of the other settings', () => {
  const stored = v.parse(SettingsSchema, { name: '\u2800', leftHanded: true });
  expect(stored).toMatchObject({ name: 'Unknown Soldier', leftHanded: true });
});

test.each([
  ['Ann', ['Bob'], 'Ann'],
  ['Ann', ['Ann', 'Ann 2'], 'Ann 3'],
  ['Ａ\u200bNN', ['ann'], 'Ａ\u200bNN 2'],
  ['🎺'.repeat(24), ['🎺'.repeat(24)], `${'🎺'.repeat(22)} 2`],
  ['\u2800', ['Unknown Soldier'], 'Unknown Soldier 2'],
])('%j among %j is %j', (wanted, taken, name) => {
  expect(distinctName(wanted, taken)).toBe(name);
});
