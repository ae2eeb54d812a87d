// Where each player will stand when the room's next match with armies starts.

import type { Catalog } from '@tinfront/sim-worker';
import { lineUp, type Place } from '../../game/lineUp';
import { hasArmies } from '../../game/plan';
import { suitPlan } from '../../game/suitPlan';
import type { PeerId } from '../../platform/network/identity';
import { entrantsOf, inPlay, playersOf } from './roster';
import type { RoomState } from './state';

/** None during a match, or before one with no armies. */
export function placesIn(room: RoomState, catalog: Catalog): Place[] {
  if (!hasArmies(room.plan) || inPlay(room)) return [];
  const people = entrantsOf(room);
  return lineUp(suitPlan(room.plan, catalog, people.length), catalog, people);
}

export function placeOf(room: RoomState, places: Place[], id: PeerId): Place | undefined {
  const at = playersOf(room).findIndex((member) => member.id === id);
  return places.find(({ person }) => person === at);
}
