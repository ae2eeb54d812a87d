import { expect, test } from 'vitest';
import { isAtTable } from './chair';

test.each([
  ['a commander', { seat: 0, commands: true }, 1, true],
  ['a commander who drives a unit', { seat: 0, commands: true, eyes: 0 }, 1, false],
  ['a soldier with nobody to look through', { seat: 2, commands: false }, 1, false],
  ['an observer of armies', { commands: false }, 2, true],
  ['an observer of soldiers alone', { commands: false }, 0, false],
])('the station of %s', (_, status, armies, atTable) => {
  expect(isAtTable({ status, armies: Array(armies).fill({}) })).toBe(atTable);
});
