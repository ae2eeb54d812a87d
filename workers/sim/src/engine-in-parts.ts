// Loads the rest of the site's engine: the code for armies, peers and the editor.

import * as first from '../../../core-rs/wasm/pkg/engine_bg.wasm';

const REST = new URL('../../../core-rs/wasm/pkg/engine_rest.wasm', import.meta.url);

let loading: Promise<void> | undefined;
let isLoaded = false;

async function link(): Promise<void> {
  await WebAssembly.instantiate(await (await fetch(REST)).arrayBuffer(), { first });
  isLoaded = true;
}

export function hasRest(): boolean {
  return isLoaded;
}

/** Rejects with a message for the player, and can then be tried again. */
export function loadRest(): Promise<void> {
  loading ??= link().catch((cause: unknown) => {
    loading = undefined;
    throw new Error('Part of the game did not load. Check the connection and try again.', {
      cause,
    });
  });
  return loading;
}
