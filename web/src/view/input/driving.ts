// What changes in aiming when the player is in a vehicle, whose turret turns at its own pace.

import type { BodyRow, VehicleInfo } from '@tinfront/sim-worker';
import { turnBetween } from './stick';

/** The pitch that asks a mortar for its shortest lob. Level asks for its longest. */
const SHORTEST_LOB = -Math.PI / 4;
/** A turret within this many radians of the aim has arrived. */
const ARRIVED = 0.12;

export function hasArrived(turret: Pick<BodyRow, 'yaw'>, aim: number): boolean {
  return Math.abs(turnBetween(turret.yaw, aim)) <= ARRIVED;
}

/** The pitch that drops a shell so many tiles away, or as near to that as it can. */
export function lobPitch({ least, range }: VehicleInfo, distance: number): number {
  const short = (range - distance) / (range - least);
  return short <= 0 ? 0 : SHORTEST_LOB * Math.min(1, short);
}

/** How many tiles away a stick drops a shell: the further the push, the further the lob. */
export function lobReach({ least, range }: VehicleInfo, push: number): number {
  return least + (range - least) * push;
}
