// An arena's levels and ramps. No tool draws them, but they must stay whole when it changes size.

import type { Spot } from '@tinfront/sim-worker';
import { type Blueprint, type Cell, holds } from './blueprint';
import { type Box, cellsIn, isIn } from './shapes';

/** Which way is up, for each glyph of a ramp. */
export const UPHILL: Record<string, Spot> = { '<': [-1, 0], '>': [1, 0], '^': [0, -1], v: [0, 1] };
const LOWEST = '0';

export function levelAt(blueprint: Blueprint, cell: Cell): string {
  const glyph = holds(blueprint, cell) && blueprint.levels?.[cell.y * blueprint.width + cell.x];
  return glyph || LOWEST;
}

/** The levels in a box. A ramp that loses either end would lead nowhere, so it is laid flat. */
export function levelsIn(blueprint: Blueprint, box: Box): string | undefined {
  if (!blueprint.levels) return undefined;
  const kept = (cell: Cell): string => {
    const glyph = levelAt(blueprint, cell);
    const uphill = UPHILL[glyph];
    if (!uphill) return glyph;
    const end = (way: number): Cell => {
      let at = cell;
      while (levelAt(blueprint, at) === glyph)
        at = { x: at.x + way * uphill[0], y: at.y + way * uphill[1] };
      return at;
    };
    return isIn(end(-1), box) && isIn(end(1), box) ? glyph : levelAt(blueprint, end(-1));
  };
  return cellsIn(box).map(kept).join('');
}
