import { expect, test } from 'vitest';
import { sketch } from './arena/sketch';
import { CELLS_A_TILE, SIGHT_MARGIN, Sight } from './sight';

/** A row of tiles with each unseen one blanked, as seen from the middle of tile `from`. */
function view(row, { from = 0, range = 20, wallsHide = true, smoke = [], open = [] } = {}) {
  const sight = new Sight(sketch([row, row, row]));
  sight.clear();
  for (const x of open) sight.open({ x: x + 0.5, y: 1.5 });
  for (const cloud of smoke) sight.obscure(cloud);
  sight.look({ x: from + 0.5, y: 1.5 }, range, wallsHide);
  const cell = (tiles) => Math.floor((tiles + 0.5 + SIGHT_MARGIN) * CELLS_A_TILE);
  return [...row]
    .map((glyph, x) => (sight.seen[cell(1) * sight.width + cell(x)] ? glyph : ' '))
    .join('');
}

test('a wall is lit, and hides what is behind it', () => {
  expect(view('..c.*.#...')).toBe('..c.*.#   ');
});

test('walls hide nothing when the room says so, but range still does', () => {
  expect(view('..#.......', { wallsHide: false, range: 5.5 })).toBe('..#...    ');
});

test('a door is a wall until it is open', () => {
  expect(view('../...')).toBe('../   ');
  expect(view('../...', { open: [2] })).toBe('../...');
});

test('smoke blocks sight', () => {
  expect(view('..........', { smoke: [{ x: 5, y: 1.5, radius: 2 }] })).toBe('.....     ');
});

test('the floor under a roof is seen only from under it', () => {
  expect(view('..^^..')).toBe('..  ..');
  expect(view('..^^..', { from: 2 })).toBe('..^^..');
});
