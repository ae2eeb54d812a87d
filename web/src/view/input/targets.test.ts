import { expect, test } from 'vitest';
import { targetsOf } from './targets';

const GLYPHS = '.#/cg';
const props = ['floor', 'wall', 'door', 'low', 'breakable'].map((piece) => ({ piece }));
const soldier = (colour, x) => ({ colour, x, y: 0.5, opacity: 1, row: { vx: 0, vy: 0 } });

/** How far off each target is, from the west end of a corridor. */
function distances(corridor, bodies, around = {}) {
  const tiles = [...corridor].map((glyph) => GLYPHS.indexOf(glyph));
  const arena = { width: tiles.length, height: 1, props, tiles };
  const found = targetsOf(
    soldier(0, 0.5),
    bodies,
    arena,
    { things: [], fixtures: [], creatures: [], ...around },
    [],
  );
  return found.map(({ x }) => x);
}

test.each([
  ['a wall hides', '..#..', false, []],
  ['a shut door hides', '../../..', false, []],
  ['an open door does not hide', '../../..', true, [4]],
  ['low cover and glass do not hide', '.cg..', false, [4]],
])('%s an enemy from the assist', (_, corridor, clear, expected) => {
  const fixtures = [{ tile: 2, clear }];
  expect(distances(corridor, [soldier(1, 4.5)], { fixtures })).toEqual(expected);
});

test('enemy machines are targets, and friendly ones and grenades are not', () => {
  const things = [
    { x: 1.5, y: 0.5, health: 1, friendly: true },
    { x: 2.5, y: 0.5, friendly: false },
    { x: 3.5, y: 0.5, health: 0.4, friendly: false },
  ];
  expect(distances('.....', [], { things })).toEqual([3]);
});

test('creatures are targets, unless a wall is in the way', () => {
  const creatures = [1.5, 4.5].map((x) => ({ x, y: 0.5, kind: 'frog' }));
  expect(distances('..#..', [], { creatures })).toEqual([1]);
});
