// Reads the site's config.json, which says whether there is a relay and which servers rooms use.

import { PATHS, type SiteConfig, SiteConfigSchema } from '@tinfront/relay/protocol';
import * as v from 'valibot';

/** Why a call to the relay failed. The message can be shown to the player as it is. */
export class RelayError extends Error {
  override readonly name = 'RelayError';

  constructor(
    readonly reason: 'no-relay' | 'unreachable' | 'not-found' | 'refused',
    message: string,
  ) {
    super(message);
  }
}

/** A site that says nothing for this long is taken to be out of reach. */
const PATIENCE_MS = 30_000;

let loading: Promise<SiteConfig> | undefined;

async function fetchConfig(): Promise<SiteConfig> {
  const response = await fetch(PATHS.config, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => {
      throw new RelayError('unreachable', 'This site cannot be reached. Check your connection.');
    },
  );
  const config = v.safeParse(SiteConfigSchema, await response.json().catch(() => null));
  if (config.success) return config.output;
  const field = v.getDotPath(config.issues[0]);
  const problem = field ? `has a bad value for "${field}"` : 'is missing or is not valid JSON';
  throw new RelayError('refused', `This site's ${PATHS.config} ${problem}. Tell whoever runs it.`);
}

/** The config, fetched once from the page's own host. A failure is tried again on the next call. */
export function siteConfig(): Promise<SiteConfig> {
  loading ??= fetchConfig().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Whether to offer what needs a relay: short links, the public list and quick match. */
export async function hasRelay(): Promise<boolean> {
  const config = await siteConfig().catch(() => null);
  return Boolean(config?.relay);
}

/** The full address of one of the relay's paths. */
export async function relayUrl(path: string): Promise<URL> {
  const { relay } = await siteConfig();
  if (!relay) throw new RelayError('no-relay', 'This site has no relay.');
  return new URL(path, new URL(relay.replace(/\/?$/, '/'), document.baseURI));
}
