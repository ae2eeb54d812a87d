// A room's line in the public list, and the choice that Quick match makes from that list.

import type { Listing } from '@tinfront/relay/protocol';
import { OBSERVERS } from '@tinfront/sim-worker/limits';
import { customName } from '../../game/arenas/custom';
import { inPlay, observersOf, playersOf, seatsOf } from './roster';
import type { RoomState } from './state';

/** Stands for the arena of a room that draws one for each match. */
export const ANY_ARENA = 'random';
/** Stands for one that is not built in, since the list carries nobody's words. */
export const CUSTOM_ARENA = 'custom';

/** Bots make way for people, and a place kept for someone who is away is neither free nor filled. */
export function listingOf(engineId: string, room: RoomState): Listing {
  const playing = inPlay(room);
  const { mode, map, rules } = playing && room.match ? room.match.setup : room.plan;
  return {
    code: room.code,
    engineId,
    mode,
    arena: customName(map) === undefined ? (map ?? ANY_ARENA) : CUSTOM_ARENA,
    rules,
    players: playersOf(room).length,
    seats: seatsOf(room) - room.members.filter(({ away, watching }) => away && !watching).length,
    observers: Math.min(observersOf(room).length, OBSERVERS),
    playing,
  };
}

/** The busiest room that this engine can play in and that has a seat. */
export function quickPick(rooms: Listing[], engineId: string): Listing | undefined {
  return rooms
    .filter((room) => room.engineId === engineId && room.players < room.seats)
    .sort((a, b) => b.players - a.players)[0];
}
