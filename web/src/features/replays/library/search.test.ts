import { expect, test } from 'vitest';
import { readHeader } from '../../../game/replays/header';
import { sampleReplay } from '../../../game/replays/sample';
import { search } from './search';

function entry(name, title, header = {}) {
  const plain = readHeader(sampleReplay({ name }));
  return { title, code: '0123456789', savedAt: 0, header: { ...plain, ...header } };
}

const ENTRIES = [
  entry('Åsa', 'first', { takenSeat: 1 }),
  entry('Åsa', 'second', { arena: 'garden' }),
  entry('李明', 'third (best!)'),
];

test.each([
  ['  ', ['first', 'second', 'third (best!)']],
  ['takeover ASA', ['first']],
  ['garden åsa', ['second']],
  ['李', ['third (best!)']],
  ['(best', ['third (best!)']],
  ['garden 李', []],
])('"%s" finds %j', (typed, titles) => {
  expect(search(ENTRIES, typed, null).map(({ title }) => title)).toEqual(titles);
});

const DATED = [
  [2027, 0, 1],
  [2027, 0, 2],
  [2027, 0, 21],
  [2027, 1, 2],
].map(([year, month, day]) => ({
  ...entry('Unit47', `${'abcdefghijklmnopqrstu'[day - 1]}${'xy'[month]}`, { bots: 2 }),
  code: `2${day}${month}2JAN2ZZ`,
  savedAt: new Date(year, month, day, 12).getTime(),
}));

test.each([
  ['Jan 2', ['bx']],
  ['2 january', ['bx']],
  ['Jan 02, 2027', ['bx']],
  ['jan 21', ['ux']],
  ['jan', ['ax', 'bx', 'ux']],
  ['2027', ['ax', 'bx', 'ux', 'by']],
  ['saturday', ['bx']],
  ['unit4 feb 2', ['by']],
  ['2 bots', ['ax', 'bx', 'ux', 'by']],
  ['2210', ['ux']],
  ['jan 3', []],
])('"%s" finds the days %j', (typed, titles) => {
  expect(search(DATED, typed, null).map(({ title }) => title)).toEqual(titles);
});
