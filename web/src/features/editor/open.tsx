// The ways into the editor. Nothing in this folder is loaded until one of them is taken.

import { loadShelf, shelf } from '../../game/arenas/shelf';
import { openScreen } from '../../platform/navigation';
import { waitFor } from '../../ui/waiting';
import { edit } from './begin';
import { loadKit } from './kit';
import { takeFile, takeLink } from './receive';
import { ShelfScreen } from './shelf/ShelfScreen';
import { loadStarts } from './shelf/starts';

let isOpen = false;

/** Opens the screen that lists the arenas. */
export async function openShelf(): Promise<void> {
  const [kit, starts] = await waitFor('Loading the editor', () =>
    Promise.all([loadKit(), loadStarts(), loadShelf()]),
  );
  if (isOpen) return;
  isOpen = true;
  openScreen(<ShelfScreen kit={kit} starts={starts} />, {
    onClose() {
      isOpen = false;
    },
  });
}

/** Opens `?edit=KEY`, which is how a reload comes back to its arena. */
export async function openEditAddress(key: string): Promise<void> {
  await openShelf();
  const entry = shelf.peek().find((each) => each.origin === 'own' && each.key === key);
  if (entry) await edit(entry);
}

/** Opens a `?map=` link or a dropped file. Rejects with a message for the player. */
export async function openArena(given: string | File): Promise<void> {
  await openShelf();
  await (typeof given === 'string' ? takeLink(given) : takeFile(given));
}
