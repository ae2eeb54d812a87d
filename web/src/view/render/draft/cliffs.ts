// The cliffs and ramps of one block of an arena that is being drawn.

import { Vector2 } from 'three';
import { type Cliff, cliffModel, ruler } from '../arena/cliffs';
import { LEVEL } from '../arena/ground';
import type { RaisedTiles } from '../arena/levels';
import type { Sheet } from '../arena/sheet';
import type { Theme } from '../arena/theme';
import type { Mould } from '../shapes/mould';
import type { Box } from '../types';

/** A cliff is cut at every so many tiles of the grid, so an edit does not shift its neighbours. */
const LENGTH = 4;
/** East along a north edge, and so on round a plateau. */
const HEADINGS = [new Vector2(1, 0), new Vector2(0, 1), new Vector2(-1, 0), new Vector2(0, -1)];
const SHADE = { paint: '#2a206830', width: 0.55 };

function cliffsIn({ width, relief }: RaisedTiles, block: Box): Cliff[] {
  const levelAt = (x: number, y: number): number =>
    x < 0 || x >= width ? 0 : (relief?.levels[y * width + x] ?? 0);
  const cliffs = new Map<string, Cliff>();
  for (let y = block.y; y < block.y + block.height; y++) {
    for (let x = block.x; x < block.x + block.width; x++) {
      for (const [side, along] of HEADINGS.entries()) {
        const [east, south] = [along.y, -along.x];
        const [line, place] = along.x ? [y, x] : [x, y];
        for (let level = levelAt(x + east, y + south) + 1; level <= levelAt(x, y); level++) {
          const keyAt = (at: number): string => [side, level, line, at].join();
          const middle = new Vector2(x + 0.5 + east / 2, y + 0.5 + south / 2);
          const cliff = { middle, along, length: 1, level };
          const before = place % LENGTH > 0 ? cliffs.get(keyAt(place - 1)) : undefined;
          if (before) {
            cliff.length += before.length;
            middle.lerp(before.middle, before.length / cliff.length);
            cliffs.delete(keyAt(place - 1));
          }
          cliffs.set(keyAt(place), cliff);
        }
      }
    }
  }
  return [...cliffs.values()];
}

/** Builds in the arena's own axes. `shadows` takes a strip of shade for the foot of each cliff. */
export function buildRelief(
  mould: Mould,
  shadows: Sheet,
  arena: RaisedTiles,
  block: Box,
  { edging }: Theme,
): void {
  const { width, relief } = arena;
  if (!relief) return;
  for (const cliff of cliffsIn(arena, block)) {
    cliffModel(cliff, relief.step, edging)(mould);
    shadows.floor = (cliff.level - 1) * relief.step;
    shadows.solid(shadeOf(cliff), SHADE.paint, LEVEL.spill + LEVEL.trimming);
  }
  for (const ramp of relief.ramps) {
    const [x, y] = [(ramp[0] % width) - block.x, Math.floor(ramp[0] / width) - block.y];
    if (x >= 0 && y >= 0 && x < block.width && y < block.height) ruler(mould, width, ramp, relief);
  }
}

function shadeOf({ middle, along, length }: Cliff): Vector2[] {
  const corner = (ahead: number, out: number): Vector2 =>
    new Vector2(along.y * out, -along.x * out).addScaledVector(along, ahead).add(middle);
  const half = length / 2;
  return [corner(-half, SHADE.width), corner(half, SHADE.width), corner(half, 0), corner(-half, 0)];
}
