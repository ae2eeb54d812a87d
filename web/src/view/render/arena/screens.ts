// Finds the few bodies that scenery may hide, so that it need not be tested against a whole crowd.

import type { PropInfo } from '@tinfront/sim-worker';
import type { BodyView } from '../bodies/body';
import { propAt, type Tiles } from './grid';

/** The tiles to each side of a prop that it can hide from a camera to the south. */
const ASIDE = 1;

export type Screened = (body: Pick<BodyView, 'x' | 'y' | 'kind'>) => boolean;

/** What is taller than a hut hides whole tiles of floor. */
export function towers({ piece, height }: PropInfo): boolean {
  return piece === 'wall' && height >= 3;
}

/** Tests for a body that moves, and is within `north` tiles behind a prop that `screens`. */
export function screenedBy(
  arena: Tiles,
  screens: (prop: PropInfo) => boolean,
  north: number,
): Screened {
  const { width, height } = arena;
  const behind = new Uint8Array(width * height);
  for (const tile of behind.keys()) {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    if (!screens(propAt(arena, x, y))) continue;
    const [west, east] = [Math.max(0, x - ASIDE), Math.min(width, x + ASIDE + 1)];
    for (let row = Math.max(0, y - north); row <= y; row++)
      behind.fill(1, row * width + west, row * width + east);
  }
  return ({ x, y, kind }) =>
    behind[Math.floor(y) * width + Math.floor(x)] === 1 && kind.gait !== 'fixed';
}
