// What a frame says about vehicles, and the ball that they play with.

import type { BodyRow, Catalog, Frame, Marker, VehicleInfo } from '@tinfront/sim-worker';
import { followedBody } from './readings';

/** The vehicle that the followed seat is driving. A rider drives none. */
export function drivenVehicle(frame: Frame, catalog: Catalog): VehicleInfo | undefined {
  const place = followedBody(frame)?.vehicle;
  return place === undefined ? undefined : catalog.vehicles[place];
}

/** Whether the followed seat is in a vehicle or on one. */
export function isAboard(frame: Frame): boolean {
  const own = followedBody(frame);
  return own?.vehicle !== undefined || own?.aboard !== undefined;
}

/** Whether it is a whole vehicle that nobody drives. */
export function isParked({ vehicle, seat, act }: BodyRow): boolean {
  return vehicle !== undefined && seat === undefined && act !== 'wrecked';
}

export function ballOf({ markers }: Frame): Marker | undefined {
  return markers.find(({ kind }) => kind === 'ball');
}

/** Whether the match is a game or a race, in which health and kills count for nothing. */
export function isSport(frame: Frame): boolean {
  return frame.racers.length > 0 || ballOf(frame) !== undefined;
}
