// The page's one engine.

import { signal } from '@preact/signals';
import type { Catalog } from '@tinfront/sim-worker';
import { SimClient } from '@tinfront/sim-worker/client';

/** What there is to play. Null until the engine has loaded. */
export const catalog = signal<Catalog | null>(null);

/** The client, for code that cannot wait for it. Null until the engine has loaded. */
export const engine = signal<SimClient | null>(null);

let loading: Promise<SimClient> | undefined;

export function simClient(): Promise<SimClient> {
  loading ??= SimClient.create().then((client) => {
    engine.value = client;
    catalog.value = client.catalog;
    return client;
  });
  return loading;
}

/** Today's engine again, for the caller to dispose. It has a worker of its own if one will load. */
export function anotherClient(signal?: AbortSignal): Promise<SimClient> {
  // With no service worker, the worker's files are gone once the site is replaced or out of reach.
  return SimClient.create(undefined, signal).catch(async () =>
    SimClient.create((await simClient()).share, signal),
  );
}
