// Loads the later parts of the site's engine.

import * as first from '../../../core-rs/wasm/pkg/engine_bg.wasm';
import type { Part } from './engine-whole.ts';

const FILES: Record<Part, URL> = {
  replays: new URL('../../../core-rs/wasm/pkg/engine_replays.wasm', import.meta.url),
  rest: new URL('../../../core-rs/wasm/pkg/engine_rest.wasm', import.meta.url),
};

const loading = new Map<Part, Promise<void>>();
const loaded = new Set<Part>();

async function link(part: Part): Promise<void> {
  try {
    await WebAssembly.instantiate(await (await fetch(FILES[part])).arrayBuffer(), { first });
    loaded.add(part);
  } catch (cause) {
    loading.delete(part);
    throw new Error('Part of the game did not load. Check the connection and try again.', {
      cause,
    });
  }
}

export function hasPart(part: Part): boolean {
  return loaded.has(part);
}

/** Rejects with a message for the player, and can then be tried again. */
export function loadPart(part: Part): Promise<void> {
  const load = loading.get(part) ?? link(part);
  loading.set(part, load);
  return load;
}
