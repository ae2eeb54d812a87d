// An arena cut into its floor levels, each of which is then built as if it were a flat arena.

import type { Terrain } from './floor';
import type { Tiles } from './grid';

export type RaisedTiles = Tiles & Terrain;

/** An arena in which every tile of another level, and every ramp, is void. */
export interface Level extends Tiles {
  floor: number;
}

/** From the lowest up. A flat arena has one. */
export function levelsOf(arena: RaisedTiles): Level[] {
  const { relief } = arena;
  if (!relief) return [{ ...arena, floor: 0 }];
  const ramps = new Set(relief.ramps.map(([tile]) => tile));
  const highest = relief.levels.reduce((most, level) => Math.max(most, level), 0);
  return Array.from({ length: highest + 1 }, (_, level) => ({
    ...arena,
    tiles: arena.tiles.map((prop, tile) =>
      relief.levels[tile] === level && !ramps.has(tile) ? prop : -1,
    ),
    floor: level * relief.step,
  }));
}
