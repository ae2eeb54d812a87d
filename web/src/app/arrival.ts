// Opens what the address asks for: a replay, a room, a match, a shared arena or the editor.

import { readQuality, readQuery, readView } from '../game/address';
import { simClient } from '../game/engine';
import { chosenView } from '../game/settings/view';
import { chooseVehicle } from '../game/vehicles';
import { playSolo } from '../match/solo';
import { alertError } from '../platform/notices';
import { notDownloaded } from '../platform/trouble';
import { waitFor, waitForCode } from '../ui/waiting';
import { pinnedQuality } from '../view/stage';

export function pinQuality(address: URL): void {
  try {
    pinnedQuality.value = readQuality(readQuery(address.search));
  } catch (error) {
    alertError(error);
  }
}

/** A replay loads beside the page's engine and stage. All else waits until those have `loaded`. */
export async function arrive(address: URL, loaded: Promise<unknown>): Promise<void> {
  const query = readQuery(address.search);
  const view = readView(query);
  if (query.has('replay')) {
    const { watchLink } = await waitForCode(
      'Opening the replay',
      import('../features/replays/watch'),
    );
    return watchLink(address.search + address.hash);
  }
  // A replay's view is the theatre's to set, and to put back.
  if (view) chosenView.value = view;
  const afterLoading = <Module>(label: string, code: () => Promise<Module>): Promise<Module> =>
    waitFor(label, () => loaded.then(() => code().catch(notDownloaded)));
  if (query.has('room')) {
    const { openRoomAddress } = await afterLoading(
      'Opening the room',
      () => import('../features/rooms/open'),
    );
    await openRoomAddress(address);
  } else if (query.has('play')) {
    const { plan, seed, vehicle } = await waitFor('Starting the match', async () => {
      const reading = import('../game/playAddress').catch(notDownloaded);
      const [{ catalog }, { readPlay }] = await Promise.all([simClient(), reading, loaded]);
      if (query.has('map') && !catalog.arenas.some(({ id }) => id === query.get('map'))) {
        await (await import('../game/arenas/shelf').catch(notDownloaded)).loadShelf();
      }
      return readPlay(query, catalog);
    });
    if (vehicle) chooseVehicle(vehicle);
    await playSolo(plan, seed);
  } else if (query.has('map') || query.has('edit')) {
    const editor = await afterLoading('Opening the arena', () => import('../features/editor/open'));
    if (query.has('map')) await editor.openArena(address.search + address.hash);
    else await editor.openEditAddress(query.get('edit') ?? '');
  }
}
