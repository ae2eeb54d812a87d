// Finds the engine that a replay needs: today's, or a frozen one that the site ships or its
// relay has kept.

import type { Catalog } from '@tinfront/sim-worker';
import { type ReplayReader, SimClient } from '@tinfront/sim-worker/client';
import { ENGINE_CACHE, ENGINE_LIST, engineFiles, KEPT_ENGINES } from '@tinfront/sim-worker/frozen';
import { lookForUpdate } from '../../platform/install/versions';
import { alertError } from '../../platform/notices';
import { anotherClient, engine, simClient } from '../engine';
import { frozenEngines } from '../trial';
import { type Header, readHeader } from './header';

const LIST_PATIENCE_MS = 3000;

const NEWER =
  'This replay comes from a newer version of Tinfront. Take the update on the first screen, then open it again.';
const UNKNOWN =
  'This replay comes from another version of Tinfront, which this site does not have. Open it on the site where it was played.';
const UNASKED =
  'This replay comes from another version of Tinfront, perhaps a newer one. Go online to look for an update, then open it again.';
const NOT_DOWNLOADED =
  'This replay needs an earlier version of the game, which did not download. Go online and open it once; after that it plays offline.';

/** Engines that the host has vouched for since it served this page. */
const vouchedFor = new Set<string>();

const watchers = new Set<(client: SimClient) => void>();

/** Shows `watch` each client that `engineFor` makes, before anything is played on it. */
export function watchClients(watch: (client: SimClient) => void): void {
  watchers.add(watch);
}

/** Only the build and the page's own host name ids, so no link or file can name other code to run. */
function isFrozen(id: string): boolean {
  const meta = globalThis.document?.querySelector?.<HTMLMetaElement>(
    `meta[name="${KEPT_ENGINES}"]`,
  );
  const kept = meta?.content.split(' ') ?? [];
  return [...frozenEngines(), ...kept, ...vouchedFor].includes(id);
}

/** Which engine plays it. Until today's has loaded, a replay is taken to be today's. */
export function ageOf({ engine: id }: Header): 'present' | 'frozen' | 'unknown' {
  if (id === (engine.value?.engineId ?? id)) return 'present';
  return isFrozen(id) ? 'frozen' : 'unknown';
}

/**
 * A client of its own for this replay, which the caller disposes.
 * Rejects with a message for the player.
 */
export async function engineFor(header: Header, signal?: AbortSignal): Promise<SimClient> {
  // A link that opens the page starts its engine beside the page's own, before its age is known.
  const [today, likely] = await Promise.all([
    simClient(),
    ageOf(header) === 'present' ? anotherClient(signal) : undefined,
  ]);
  const age = ageOf(header);
  if (age !== 'present') likely?.dispose();
  if (age === 'unknown') await askHostFor(header.engine, today.engineId);
  const client = age === 'present' && likely ? likely : await thaw(header.engine, signal);
  if (signal?.aborted) client.dispose();
  signal?.throwIfAborted();
  for (const watch of watchers) watch(client);
  return client;
}

/** Stops its match. A client from `engineFor` then ends, once it has sent the last of the recording. */
export function leave(client: SimClient): void {
  const stopped = client.stop().catch(alertError);
  if (client !== engine.peek()) void stopped.then(() => client.dispose());
}

/** Lends `use` a client for this replay, which `signal` ends at once. */
export async function withEngine<Result>(
  header: Header,
  use: (client: SimClient) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const client = await engineFor(header, signal);
  const end = (): void => client.dispose();
  signal?.addEventListener('abort', end);
  try {
    return await use(client);
  } finally {
    signal?.removeEventListener('abort', end);
    end();
  }
}

/** Lends `use` the replay on a worker of its own, which `signal` ends at once. */
export function withReader<Result>(
  bytes: Uint8Array,
  signal: AbortSignal,
  use: (reader: ReplayReader, catalog: Catalog) => Promise<Result>,
  onProgress: (share: number) => void = () => {},
): Promise<Result> {
  const open = async (client: SimClient): Promise<Result> => {
    client.on('progress', ({ share }) => onProgress(share));
    return use(await client.openReader(bytes), client.catalog);
  };
  return withEngine(readHeader(bytes), open, signal);
}

/** Whether its engine can be started with no download. */
export async function isEngineHere(header: Header): Promise<boolean> {
  await simClient();
  const age = ageOf(header);
  return age === 'present' || (age === 'frozen' && isKept(header.engine).catch(() => false));
}

async function thaw(id: string, signal?: AbortSignal): Promise<SimClient> {
  // With no room or no cache, the worker may still load from the network.
  await keep(id, signal).catch(() => {});
  const spawn = (): Worker => new Worker(engineFiles(id).worker, { type: 'module' });
  return SimClient.create(spawn, signal).catch(async (cause: unknown) => {
    signal?.throwIfAborted();
    // A hotel's sign-in page may have been stored in its place.
    await forget(id).catch(() => {});
    throw new Error(NOT_DOWNLOADED, { cause });
  });
}

async function isKept(id: string): Promise<boolean> {
  return Boolean(await caches.match(engineFiles(id).worker, { ignoreVary: true }));
}

/** The page stores it, whole or not at all, as on a first visit no service worker is there yet. */
async function keep(id: string, signal?: AbortSignal): Promise<void> {
  if (await isKept(id)) return;
  const requests = Object.values(engineFiles(id)).map((file) => new Request(file, { signal }));
  await (await caches.open(ENGINE_CACHE)).addAll(requests);
}

async function forget(id: string): Promise<void> {
  const cache = await caches.open(ENGINE_CACHE);
  for (const file of Object.values(engineFiles(id))) await cache.delete(file, { ignoreVary: true });
}

/**
 * Throws a message for the player, unless the host has this engine and this page is up to date. An
 * id is a hash and tells no age, but the host's list ends with the engine of its present page.
 */
async function askHostFor(id: string, today: string): Promise<void> {
  const published = await publishedEngines();
  const isVouchedFor = published
    ? published.includes(id) && published.at(-1) === today
    : await isKept(id).catch(() => false);
  if (isVouchedFor) return void vouchedFor.add(id);
  lookForUpdate();
  if (!published) throw new Error(UNASKED);
  throw new Error(published.includes(id) ? NEWER : UNKNOWN);
}

async function publishedEngines(): Promise<string[] | null> {
  const signal = AbortSignal.timeout(LIST_PATIENCE_MS);
  const asking = fetch(ENGINE_LIST, { cache: 'no-store', signal });
  const list: unknown = await asking.then((reply) => reply.json()).catch(() => null);
  return Array.isArray(list) ? list : null;
}
