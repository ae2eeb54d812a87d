// Picks out the shots that come at the followed soldier from further than the camera must show.

import type { Catalog, EventRow, Frame } from '@tinfront/sim-worker';
import { followedBody, seatOf, weaponInfo } from '../../game/readings';

/** A shot counts if it passes within this many tiles. */
const NEAR_MISS = 2;

/** The way from the soldier to where such a shot was fired, in radians from east toward south. */
export function longShotFrom(shot: EventRow, frame: Frame, catalog: Catalog): number | undefined {
  const own = followedBody(frame);
  if (!own || seatOf(frame, shot.seat)?.team === own.team) return undefined;
  const [east, south] = [own.x - shot.x, own.y - shot.y];
  const along = east * Math.cos(shot.yaw) + south * Math.sin(shot.yaw);
  const beside = Math.abs(south * Math.cos(shot.yaw) - east * Math.sin(shot.yaw));
  const reaches = along > 0 && along <= (weaponInfo(catalog, shot.weapon)?.range ?? 0) + NEAR_MISS;
  const long = Math.hypot(east, south) > catalog.fireWithin;
  return long && reaches && beside <= NEAR_MISS ? Math.atan2(-south, -east) : undefined;
}
