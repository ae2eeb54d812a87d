// Finds the few units that a wall may hide, so that scenery need not be tested against a whole army.

import { propAt, type Tiles } from '../arena/grid';
import type { BodyView } from '../bodies/body';

const SCREENS = ['wall', 'bush', 'roof'];
/** The tiles behind a screen, and to each side of it, that it can hide from a camera to the south. */
const HIDES = { north: 2, aside: 1 };

export function screenedIn(arena: Tiles): (body: Pick<BodyView, 'x' | 'y' | 'kind'>) => boolean {
  const { width, height } = arena;
  const behind = new Uint8Array(width * height);
  for (const tile of behind.keys()) {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    if (!SCREENS.includes(propAt(arena, x, y).piece)) continue;
    const [west, east] = [Math.max(0, x - HIDES.aside), Math.min(width, x + HIDES.aside + 1)];
    for (let row = Math.max(0, y - HIDES.north); row <= y; row++)
      behind.fill(1, row * width + west, row * width + east);
  }
  return ({ x, y, kind }) =>
    behind[Math.floor(y) * width + Math.floor(x)] === 1 && kind.gait !== 'fixed';
}
