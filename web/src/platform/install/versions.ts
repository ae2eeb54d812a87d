// Registers the service worker, and holds a new version back until the player asks for it.

import { signal } from '@preact/signals';
import { Workbox } from 'workbox-window';

/** Whether a newer version has been downloaded. */
export const updateReady = signal(false);
/** Whether the player is waiting for it. While this is true, the page reloads when it takes over. */
export const updating = signal(false);
/** Turns true when a first visit has finished storing the game. */
export const justStored = signal(false);

let workbox: Workbox | undefined;
let registration: ServiceWorkerRegistration | undefined;

export async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  let hasVersion = navigator.serviceWorker.controller !== null;
  workbox = new Workbox('./sw.js');
  workbox.addEventListener('waiting', () => {
    updateReady.value = true;
  });
  workbox.addEventListener('controlling', () => {
    if (updating.value) location.reload();
    // Another tab may have taken the update. This one carries on with the files it has.
    (hasVersion ? updateReady : justStored).value = true;
    hasVersion = true;
  });
  // Private windows and self-signed certificates refuse, and the game then needs its network.
  registration = await workbox.register().catch(() => undefined);
}

/** An installed game may stay open for days, and browsers look by themselves only on a load. */
export function lookForUpdate(): void {
  if (navigator.onLine) registration?.update().catch(() => undefined);
}

export function takeUpdate(): void {
  if (!workbox || !registration?.waiting) {
    location.reload();
    return;
  }
  updating.value = true;
  workbox.messageSkipWaiting();
}
