// The service worker: keeps the whole game on the device, and changes version only when asked.

import { ENGINES } from '@tinfront/sim-worker/frozen';
import { clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { SHARE_ACTION } from './shared';
import { receiveShare } from './shareTarget';

declare const self: ServiceWorkerGlobalScope;

const CONFIG_TIMEOUT_MS = 3000;
const MANIFEST = 'manifest.webmanifest';

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

/** Removes older versions' files, unless another tab may still be running on them. */
async function sweep(event: ExtendableEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window' });
  // A lone page is the one that asked for this version, and is about to reload.
  if (pages.length <= 1) await precache.activate(event);
}

/** An operator may edit the config after the build, so the server's copy comes first. */
async function freshConfig(request: Request): Promise<Response> {
  try {
    return await fetch(request, { signal: AbortSignal.timeout(CONFIG_TIMEOUT_MS) });
  } catch {
    return (await precache.matchPrecache('config.json')) ?? Response.error();
  }
}

/** The app's id is the path that it lies under, which the build cannot know. */
async function manifestWithId(request: Request): Promise<Response> {
  const stored = (await precache.matchPrecache(MANIFEST)) ?? (await fetch(request));
  const id = new URL(self.registration.scope).pathname;
  const headers = { 'Content-Type': 'application/manifest+json' };
  return new Response(JSON.stringify({ ...(await stored.json()), id }), { headers });
}

function inScope(path: string): string {
  return new URL(path, self.registration.scope).href;
}

self.addEventListener('install', (event) => void precache.install(event));
self.addEventListener('activate', (event) => event.waitUntil(sweep(event)));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
clientsClaim();

registerRoute(
  ({ url }) => url.href === inScope('config.json'),
  ({ request }) => freshConfig(request),
);
registerRoute(
  ({ url }) => url.href === inScope(MANIFEST),
  ({ request }) => manifestWithId(request),
);
registerRoute(
  ({ url }) => url.href === inScope(SHARE_ACTION),
  ({ request }) => receiveShare(request),
  'POST',
);
// Every link to the game is the one page with a different query.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// What is left under assets/ belongs to a tab that still runs an older version. Frozen engines
// are stored by the page that first needs them.
registerRoute(
  ({ url }) => ['assets/', ENGINES].some((folder) => url.href.startsWith(inScope(folder))),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);
