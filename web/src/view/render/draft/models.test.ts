import fc from 'fast-check';
import { MeshBasicMaterial } from 'three';
import { expect, test } from 'vitest';
import type { Tiles } from '../arena/grid';
import { loadTheme, themeOf } from '../arena/themes';
import { Models } from './models';
import { Patchwork } from './patchwork';

await loadTheme('felt');

const SIDE = 12;
const prop = (id: string, piece: string, height: number) => ({
  id,
  piece,
  height,
  carries: [0, 0],
});
// Unknown walls are drawn as one plain box a tile, and matchboxes over up to four by two.
const PROPS = [prop('floor', 'floor', 0), prop('plain', 'wall', 1), prop('matchbox', 'low', 0.7)];

/** The tiles over which the middle of some triangle lies. */
function covered({ mesh: { geometry } }: Patchwork): number[] {
  const [at, index] = [geometry.getAttribute('position'), geometry.index?.array ?? []];
  const tiles = new Set<number>();
  for (let first = 0; first < geometry.drawRange.count; first += 3) {
    const corners = [...index.slice(first, first + 3)];
    const middle = (axis: number) =>
      Math.floor(corners.reduce((sum, corner) => sum + at.getComponent(corner, axis), 0) / 3);
    if (corners.some(Boolean)) tiles.add(middle(2) * SIDE + middle(0));
  }
  return [...tiles].sort((a, b) => a - b);
}

test('after any edits, there is a model on every standing tile and on no other', () => {
  const run = fc.tuple(
    fc.nat(SIDE * SIDE - 1),
    fc.integer({ min: 1, max: 30 }),
    fc.nat(2),
    fc.boolean(),
  );
  fc.assert(
    fc.property(fc.array(run, { minLength: 20 }), (runs) => {
      const patchwork = () => new Patchwork('scenery', new MeshBasicMaterial(), { position: 3 });
      const scenery = patchwork();
      const models = new Models(themeOf('felt'), 0.5, scenery, patchwork());
      let tiles = Array<number>(SIDE * SIDE).fill(0);
      for (const [start, length, painted, keepsUp] of runs) {
        const before = tiles;
        tiles = before.slice().fill(painted, start, start + length);
        const changed = [...tiles.keys()].filter((tile) => tiles[tile] !== before[tile]);
        models.change({ width: SIDE, height: SIDE, props: PROPS, tiles } as Tiles, changed);
        while (keepsUp && models.buildNext());
      }
      while (models.buildNext());
      expect(covered(scenery)).toEqual([...tiles.keys()].filter((tile) => tiles[tile] !== 0));
    }),
    { seed: 1, numRuns: 10 },
  );
});
