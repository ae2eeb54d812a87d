// Round trips as a host tells them to its spokes: a list in the order of the members.

import type { PeerId } from '../../platform/network/identity';
import type { RoomState } from './state';

/** Trips are rounded up to so many milliseconds, so that noise sends little news. */
const STEP = 10;

export function roughly(trip: number | undefined): number | null {
  return trip === undefined ? null : Math.ceil(trip / STEP) * STEP;
}

export function byMember(room: RoomState, trips: (number | null)[]): Map<PeerId, number> {
  const pairs = room.members.map(({ id }, at) => [id, trips[at] ?? null] as const);
  return new Map(pairs.flatMap(([id, trip]) => (trip === null ? [] : [[id, trip]])));
}
