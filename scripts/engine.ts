// Loads the built engine into Node, linking the module and its glue as a bundler would.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Setup, TICK_RATE } from '../workers/sim/src/api';
import { ENGINE, ENGINE_PARTS } from './paths';

export type Engine = typeof import('../core-rs/wasm/pkg/engine.js');

/** The glue is one module however often it is imported, so it can serve only one instance. */
const loaded = new Map<string, Promise<Engine>>();

export function loadEngine(folder = ENGINE): Promise<Engine> {
  const engine = loaded.get(folder) ?? link(folder).then(([engine]) => engine);
  loaded.set(folder, engine);
  return engine;
}

/** An instance of its own, whose memory nothing else has grown. */
export async function freshEngine(): Promise<Engine> {
  const [engine] = await link(ENGINE, `?${crypto.randomUUID()}`);
  return engine;
}

/** The first part of the engine as the site ships it, and a way to add each other. */
export async function engineInParts(): Promise<{
  engine: Engine;
  load(part: 'replays' | 'rest'): Promise<unknown>;
}> {
  const [engine, first] = await link(ENGINE, `?${crypto.randomUUID()}`, ENGINE_PARTS.first);
  return {
    engine,
    load: async (part) =>
      WebAssembly.instantiate(await readFile(join(ENGINE, ENGINE_PARTS[part])), { first }),
  };
}

async function link(
  folder: string,
  query = '',
  file = 'engine_bg.wasm',
): Promise<[Engine, WebAssembly.Exports]> {
  const glue = await import(pathToFileURL(join(folder, 'engine_bg.js')).href + query);
  const bytes = await readFile(join(folder, file));
  const { instance } = await WebAssembly.instantiate(bytes, { './engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return [glue, instance.exports];
}

const LONGEST_MATCH = 60 * 60 * TICK_RATE;

/** Eight hard bots play Deathmatch to its end, unless `changes` says otherwise. */
export function botReplay(engine: Engine, changes: Partial<Setup>): Uint8Array {
  const { mode = 'deathmatch' } = changes;
  const { arenas } = engine.engineInfo().catalog;
  const match = new engine.BotMatch({
    seed: 1,
    mode,
    map:
      arenas.toSorted((a, b) => a.seats - b.seats).find(({ modes }) => modes.includes(mode))?.id ??
      '',
    rules: 'arsenal',
    teams: 0,
    players: [],
    bots: Array.from({ length: 8 }, () => ({ level: 'hard' })),
    ...changes,
  });
  match.run(LONGEST_MATCH);
  return match.replay();
}

/** The setup's one player turns on the spot and fires until the match ends. */
export function spinnerReplay(engine: Pick<Engine, 'Session'>, setup: Setup): Uint8Array {
  const session = engine.Session.alone(setup, 0);
  for (let tick = 1; tick <= LONGEST_MATCH; tick++) {
    session.setControls(0, 0, tick / 9, 0, true, false, false, false, false, false, false, false);
    session.advance((tick * 1000) / TICK_RATE);
    const finished = session.notices().find((notice) => notice.type === 'finished');
    if (finished) return finished.bytes;
  }
  throw new Error('The match did not end.');
}
