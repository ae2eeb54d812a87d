// Picks out the shots that come at the followed soldier from further than the camera must show.

import type { Catalog, EventRow, Frame } from '@tinfront/sim-worker';
import { followedBody, seatOf, weaponInfo } from '../../game/readings';
import { propAt, type Tiles } from '../render/arena/grid';

/** A shot counts if it passes within this many tiles. */
const NEAR_MISS = 2;
/** How far above a soldier's feet a shot at it flies. */
const CHEST = 1;

/** The way from the soldier to where such a shot was fired, in radians from east toward south. */
export function longShotFrom(
  shot: EventRow,
  frame: Frame,
  catalog: Catalog,
  arena: Tiles,
): number | undefined {
  const own = followedBody(frame);
  if (!own || seatOf(frame, shot.seat)?.team === own.team) return undefined;
  const [east, south] = [own.x - shot.x, own.y - shot.y];
  const along = east * Math.cos(shot.yaw) + south * Math.sin(shot.yaw);
  const beside = Math.abs(south * Math.cos(shot.yaw) - east * Math.sin(shot.yaw));
  const reaches = along > 0 && along <= (weaponInfo(catalog, shot.weapon)?.range ?? 0) + NEAR_MISS;
  const long = Math.hypot(east, south) > catalog.fireWithin;
  if (!long || !reaches || beside > NEAR_MISS) return undefined;
  const height = Math.max(shot.z, own.z + CHEST);
  return meetsWall(shot, along - NEAR_MISS, height, arena) ? undefined : Math.atan2(-south, -east);
}

/** Whether a wall, or the gap between two floors, stops a shot within so many tiles. */
function meetsWall({ x, y, yaw }: EventRow, within: number, height: number, arena: Tiles): boolean {
  for (let gone = 1; gone < within; gone += 0.5) {
    const prop = propAt(arena, x + gone * Math.cos(yaw), y + gone * Math.sin(yaw));
    if (prop.piece === 'void' || (prop.piece === 'wall' && prop.height > height)) return true;
  }
  return false;
}
