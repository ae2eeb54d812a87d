import { loadTerrain } from '@tinfront/sim-worker/terrain';
import { expect, test } from 'vitest';
import { body, catalog, toy } from '../../game/sampleFrame';
import { TargetFinder } from './targets';

await loadTerrain();

const GLYPHS = '.#/cg';
const props = ['floor', 'wall', 'door', 'low', 'breakable'].map((piece) => ({ piece }));
const soldier = (colour, x) => ({ colour, x, y: 0.5, opacity: 1, row: body(colour) });

/** How far off each target is, from the west end of a corridor. */
function distances(corridor, bodies, around = {}) {
  const tiles = [...corridor].map((glyph) => GLYPHS.indexOf(glyph));
  const arena = { width: tiles.length, height: 1, props, tiles };
  const finder = new TargetFinder(arena, catalog.kinds);
  const found = finder.find(soldier(0, 0.5), bodies, { bodies: [], fixtures: [], ...around }, 9);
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

test('enemy machines are targets, and friendly ones and props are not', () => {
  const bodies = [
    toy('sentry', { x: 1.5, y: 0.5, friendly: true }),
    toy('barrel', { x: 2.5, y: 0.5 }),
    toy('drone', { x: 3.5, y: 0.5 }),
  ];
  expect(distances('.....', [], { bodies })).toEqual([3]);
});

test('creatures are targets, unless a wall is in the way or they are out of reach', () => {
  const frogs = (...places) => ({ bodies: places.map((x) => toy('frog', { x, y: 0.5 })) });
  expect(distances('..#..', [], frogs(1.5, 4.5))).toEqual([1]);
  expect(distances('.'.repeat(14), [], frogs(9.5, 13.5))).toEqual([9]);
});
