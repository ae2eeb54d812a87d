// Turns a room's plan and the people in it into a match.

import type { Catalog, RefereeCandidate } from '@tinfront/sim-worker';
import { afresh } from '../../game/coop/plans';
import { PLAIN_LOADOUT, suitLoadout } from '../../game/loadout';
import type { MatchPlan } from '../../game/plan';
import { capacityOf } from '../../game/planChoices';
import { setupFor } from '../../game/setup';
import { suitPlan } from '../../game/suitPlan';
import type { PeerId } from '../../platform/network/identity';
import type { Company } from './election';
import { LAG_STEP } from './messages';
import { entrantsOf, inPlay, playersOf, replan, startMatch, whyNotStart } from './roster';
import type { RoomState } from './state';

/** The room with `wanted` under way and kept as its plan, or as it was if no match can start. */
export function startPlan(
  room: RoomState,
  wanted: MatchPlan,
  company: Company,
  catalog: Catalog,
): RoomState {
  if (inPlay(room) || whyNotStart(room)) return room;
  const plan = suitPlan(wanted, catalog, playersOf(room).length);
  // A plan that was changed during a match may have fewer seats than there are players.
  const seated = replan(room, afresh(plan), capacityOf(plan, catalog));
  const players = playersOf(seated);
  const people = entrantsOf(seated).map((entrant, seat) => {
    const profile = company.get(players[seat]?.id ?? '')?.profile;
    return { ...entrant, loadout: suitLoadout(profile?.loadout ?? PLAIN_LOADOUT, catalog) };
  });
  const setup = setupFor(plan, catalog, people, room.match?.setup.map ?? null);
  const candidates = players.map(({ id }) => candidateOf(id, company));
  const seats = capacityOf({ ...plan, map: setup.map }, catalog);
  // Everyone has a custom arena already, and it would not fit in the room's state.
  return startMatch(seated, { ...setup, customMap: undefined }, candidates, seats);
}

/** What the engine needs to know of a peer to choose a referee. */
export function candidateOf(id: PeerId, company: Company): RefereeCandidate {
  const { links = 0, profile } = company.get(id) ?? {};
  return { id, links, desktop: profile?.handheld === false, ping: (profile?.lag ?? 0) * LAG_STEP };
}
