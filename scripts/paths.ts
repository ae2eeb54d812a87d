// Where things are, in the checkout and in the tool cache outside it.

import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(fileURLToPath(import.meta.url), '../..');
/** The built site. Tests can be pointed at another build. */
export const SITE = process.env.TINFRONT_SITE ?? join(ROOT, 'web/dist');
export const PUBLIC = join(ROOT, 'web/public');
export const ENGINE = join(ROOT, 'core-rs/wasm/pkg');
/** A release build of the engine is also cut into these. */
export const ENGINE_PARTS = {
  first: 'engine_first.wasm',
  replays: 'engine_replays.wasm',
  rest: 'engine_rest.wasm',
};
export const COMMAND = join(ROOT, 'workers/relay/dist/tinfront.js');

/** Tools outlive a checkout, so that a fresh clone does not fetch or build them again. */
export const TOOLS = process.env.TINFRONT_TOOLS ?? join(homedir(), '.cache/tinfront/tools');

/** The search path for programs: the project's own tools first. */
export const TOOL_PATH = [
  join(TOOLS, 'bin'),
  join(ROOT, 'node_modules/.bin'),
  process.env.PATH,
].join(delimiter);
