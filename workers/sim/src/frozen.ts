// Where a site keeps its frozen engines. Each is this worker as it once was, bundled with its WASM.

/** The folder, from the site's root. */
export const ENGINES = 'engines/';
/** The ids of the engines that the host has now, as a JSON list. The last is its page's own. */
export const ENGINE_LIST = `${ENGINES}index.json`;
/** The name of the `<meta>` in which a relay tells its page of the engines that it has kept. */
export const KEPT_ENGINES = 'tinfront-kept-engines';
/** The browser cache that holds the engines used so far. It outlives every version of the site. */
export const ENGINE_CACHE = 'tinfront-engines';

/** The names in an engine's folder: all that it needs to run. */
export const ENGINE_FILES = { worker: 'worker.js', wasm: 'engine.wasm' };

export function isEngineId(text: string): boolean {
  return /^[\da-f]{16}$/.test(text);
}

export function engineFiles(id: string): typeof ENGINE_FILES {
  const folder = `${ENGINES}${id}/`;
  return { worker: folder + ENGINE_FILES.worker, wasm: folder + ENGINE_FILES.wasm };
}
