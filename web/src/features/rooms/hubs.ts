// Who keeps a link to everyone. The rest are spokes, linked to these hubs alone, so a full room
// costs a guest a handful of connections.

import { HUBS } from '@tinfront/sim-worker/limits';
import type { PeerId } from '../../platform/network/identity';
import { playersOf } from './roster';
import type { RoomState } from './state';

/** How long a link between spokes lasts, in milliseconds. A hub that reloads is back within it. */
export const SPARE_LINK = 15_000;

/**
 * The earliest members, who inherit the room in that order, and the player who would make the best
 * referee. Whoever hosts or referees is a hub as well, for as long as they do.
 */
export function hubsOf(room: RoomState): PeerId[] {
  const earliest = room.members.filter(({ away }) => !away).slice(0, HUBS);
  const players = playersOf(room);
  const referee = players.find(({ handheld }) => !handheld) ?? players[0];
  return [...new Set([...earliest, ...(referee ? [referee] : [])].map(({ id }) => id))];
}
