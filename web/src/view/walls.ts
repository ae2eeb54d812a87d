// Whether a wall or a shut door stands between two places, for aim assist and for sound.

import type { FixtureRow, Table } from '@tinfront/sim-worker';
import { propAt, type Tiles } from './render/arena/grid';
import type { Point } from './render/types';

/**
 * Visits every tile that the line crosses, but for those at its ends, so that a door does not hide
 * itself. Glass and crates do not count: shooting at someone through them is how they get broken.
 */
export function isWalledOff(
  arena: Tiles,
  fixtures: Table<FixtureRow>,
  from: Point,
  to: Point,
): boolean {
  let [x, y] = [Math.floor(from.x), Math.floor(from.y)];
  const [wayX, wayY] = [to.x - from.x, to.y - from.y];
  const crossings = Math.abs(Math.floor(to.x) - x) + Math.abs(Math.floor(to.y) - y);
  for (let crossed = 1; crossed < crossings; crossed++) {
    const toColumn = wayX > 0 ? x + 1 - from.x : from.x - x;
    const toRow = wayY > 0 ? y + 1 - from.y : from.y - y;
    if (wayY === 0 || toColumn * Math.abs(wayY) < toRow * Math.abs(wayX)) x += Math.sign(wayX);
    else y += Math.sign(wayY);
    const { piece } = propAt(arena, x, y);
    if (piece === 'wall' || piece === 'void') return true;
    const place = y * arena.width + x;
    if (piece === 'door' && !fixtures.find(({ tile }) => tile === place)?.clear) return true;
  }
  return false;
}
