import { expect, test } from 'vitest';
import { CELLS_A_TILE, cellsAlong, MARGIN, SHADE, unpackFog } from './fog-mask.ts';
import { loadTerrain, terrainOf } from './terrain.ts';

await loadTerrain();

const GLYPHS = '.#c/^';
const props = Object.entries({ floor: 0, wall: 1.16, low: 0.84, door: 1.7, roof: 2.2 }).map(
  ([piece, height]) => ({ piece, height }),
);

function arenaOf(rows, relief?) {
  const tiles = [...rows.join('')].map((glyph) => GLYPHS.indexOf(glyph));
  return { width: rows[0].length, props, tiles, relief };
}

test.each([
  ['walls that meet at their corners', ['.#', '#.'], [0.5, 0.5, 1.5, 1.5], true],
  ['the very corner of a wall', ['...', '.#.', '...'], [0.5, 1.55, 1.55, 0.5], true],
  ['just past that corner', ['...', '.#.', '...'], [0.5, 1.45, 1.45, 0.5], false],
  ['a lane beside a wall', ['.#', '.#', '.#'], [0.9, 0.5, 0.9, 2.5], false],
  ['a door at the end of the line', ['.../'], [0.5, 0.5, 3.5, 0.5], false],
  ['a wall in front of that door', ['..#/'], [0.5, 0.5, 3.5, 0.5], true],
])('%s', (_, rows, [ax, ay, bx, by], walled) => {
  const [terrain, a, b] = [terrainOf(arenaOf(rows), []), { x: ax, y: ay }, { x: bx, y: by }];
  expect([terrain.isWalledOff(a, b), terrain.isWalledOff(b, a)]).toEqual([walled, walled]);
});

test('a door follows the frame that it is asked about', () => {
  const arena = arenaOf(['./.']);
  const isWalled = (clear) =>
    terrainOf(arena, [{ tile: 1, clear }]).isWalledOff({ x: 0.5, y: 0.5 }, { x: 2.5, y: 0.5 });
  expect([false, true, false].map(isWalled)).toEqual([true, false, true]);
});

const EYE = { x: 0.5, y: 0.5, z: 1 };

test.each([
  ['..#..', 0.8, [], true],
  ['..#..', 2, [], false],
  ['..c..', 0.5, [], false],
  ['../..', 1, [], true],
  ['../..', 1, [{ tile: 2, clear: true }], false],
  ['^^^^^', 1, [], false],
  ['^^^^^', 4, [], true],
])('along %s, a place %d high with fixtures %o being hidden is %s', (row, z, fixtures, hidden) => {
  expect(terrainOf(arenaOf([row]), fixtures).hides(EYE, { x: 4.5, y: 0.5, z })).toBe(hidden);
});

test('a cliff hides what is low behind it, and stops a level shot', () => {
  const terrain = terrainOf(
    arenaOf(['.....'], { step: 1.25, levels: [0, 0, 1, 1, 1], ramps: [] }),
    [],
  );
  expect([1.4, 2.5].map((z) => terrain.hides(EYE, { x: 4.5, y: 0.5, z }))).toEqual([true, false]);
  expect(terrain.shotLength(EYE, 0, 4)).toBeCloseTo(1.5);
});

test('a fog mask unpacks to the size and shades that the renderer expects', () => {
  const rows = Array(9).fill('.....#......');
  const eyes = [{ x: 2.5, y: 4.5, radius: 20 }];
  const packed = terrainOf(arenaOf(rows), []).fog({
    eyes,
    clouds: [],
    intoSmoke: 2,
    wallsHide: true,
  });
  const [width, height] = [cellsAlong(12), cellsAlong(9)];
  // One cell too many, which only the filling of what is left over reaches.
  const cells = new Uint8Array(width * height + 1);
  unpackFog(packed, cells);
  const middle = (tile) => (tile + MARGIN) * CELLS_A_TILE + 1;
  const row = [2, 4, 7, 10].map((x) => cells[middle(4) * width + middle(x)]);
  expect(row).toEqual([SHADE.seen, SHADE.seen, SHADE.unseen, SHADE.unseen]);
  expect([...cells.slice(-2)]).toEqual([cells[0], SHADE.seen]);
  expect(cells[0]).toBeLessThan(SHADE.seen);
  expect(packed.length).toBeLessThan(cells.length / 2);
});

test.each([
  ['a ragged last row', { width: 2, tiles: [0, 0, 0] }],
  ['no width', { width: 0, tiles: [0] }],
  ['a tile that names no prop', { width: 1, tiles: [9] }],
  ['a piece that there is not', { width: 1, tiles: [0], props: [{ piece: 'lava', height: 0 }] }],
  ['too few levels', { width: 2, tiles: [0, 0], relief: { step: 1, levels: [0], ramps: [] } }],
])('an arena with %s is refused', (_, arena) => {
  expect(() => terrainOf({ props, ...arena }, [])).toThrow('do not fit');
});
