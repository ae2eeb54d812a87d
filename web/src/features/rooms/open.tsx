// The ways into a room. Nothing in this folder or in `platform/network` is loaded until one of them is taken.

import { readQuery } from '../../game/address';
import { loadShelf } from '../../game/arenas/shelf';
import { simClient } from '../../game/engine';
import type { MatchPlan } from '../../game/plan';
import { capacityOf } from '../../game/planChoices';
import { readPlay } from '../../game/playAddress';
import { settings } from '../../game/settings/settings';
import { defaultPlan, suitPlan } from '../../game/suitPlan';
import { chooseVehicle } from '../../game/vehicles';
import { openScreen, readdress, replaceScreen, returnTo } from '../../platform/navigation';
import { alertError } from '../../platform/notices';
import { waitFor } from '../../ui/waiting';
import { type Invitation, newAddress, readInvitation, roomQuery } from './invitation';
import { keptIdentity, keptMatch, keptRoom } from './keeping';
import { type Doors, RoomScreen } from './RoomScreen';
import { emptyRoom } from './roster';
import type { RoomAddress, RoomState } from './state';
import { type Arrival, Visit } from './visit';

let current: Visit | null = null;

/** Opens a new private room, with this match or else the one that this player last chose. */
export function openFriends(plan?: MatchPlan): Promise<void> {
  return enter(() => newRoom(false, plan));
}

/** Joins the room of `?room=CODE`. `?room=new` opens one, with the match that `&play=` describes. */
export function openRoomAddress(address: URL): Promise<void> {
  return enter(async () => {
    const query = readQuery(address.search);
    if (query.get('room') !== 'new') return knownRoom(readInvitation(address.href));
    const [{ catalog }] = await Promise.all([simClient(), loadShelf()]);
    const { plan, vehicle } = readPlay(query, catalog);
    if (vehicle) chooseVehicle(vehicle);
    return newRoom(false, plan);
  });
}

async function roomAt(address: RoomAddress, listed = false, given?: MatchPlan): Promise<RoomState> {
  const [{ catalog }] = await Promise.all([simClient(), loadShelf()]);
  const plan = given ?? suitPlan(settings.peek().lastPlan ?? defaultPlan(catalog), catalog);
  return { ...emptyRoom(address, plan, listed), seats: capacityOf(plan, catalog) };
}

async function newRoom(listed: boolean, plan?: MatchPlan): Promise<Arrival> {
  const seed = await roomAt(newAddress(), listed, plan);
  return { code: seed.code, watch: false, seed };
}

async function knownRoom({ code, watch }: Invitation): Promise<Arrival> {
  const seed = await keptRoom(code);
  return { code, watch, seed, match: seed && (await keptMatch(seed)) };
}

const doors: Doors = {
  join: (code, watch) => void enter(() => knownRoom({ code, watch })).catch(alertError),
  open: (listed) => void enter(() => newRoom(listed)).catch(alertError),
  // A later term than any first host's, who gets the room back on returning.
  reopen: async (visit) => visit.found({ ...(await roomAt({ code: visit.code.peek() })), term: 1 }),
};

async function enter(prepare: () => Promise<Arrival>): Promise<void> {
  if (!isSecureContext) {
    throw new Error('Rooms need a secure address. Open this site over https://, and try again.');
  }
  const [arrival, identity, client] = await waitFor('Opening the room', () =>
    Promise.all([prepare(), keptIdentity(), simClient(), loadShelf()]),
  );
  const show = current ? replaceScreen : openScreen;
  current?.leave();
  const visit = new Visit(arrival, identity, client);
  current = visit;
  const view = <RoomScreen visit={visit} doors={doors} />;
  // The next match does not wait for one who is watching the last.
  const stopCalling = visit.play.entering.subscribe((entering) => entering && returnTo(view));
  const stopFollowing = visit.code.subscribe((code) =>
    readdress(view, roomQuery({ ...arrival, code })),
  );
  show(view, {
    address: roomQuery(arrival),
    onClose() {
      stopCalling();
      stopFollowing();
      visit.leave();
      if (current === visit) current = null;
    },
  });
}
