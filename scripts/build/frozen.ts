// Tells the site which frozen engines it ships, and the tests where they are.

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ENGINE_FILES, ENGINE_LIST, ENGINES, isEngineId } from '../../workers/sim/src/frozen.ts';

/** A replay made by the engine that it lies beside. */
export const GOLDEN = 'golden.tinfront';
/** Long enough for kills, pickups and respawns. */
export const GOLDEN_MATCH = { seconds: 30 };

/** The ids of the frozen engines in a site, or in `web/public`. Throws if one is not whole. */
export function frozenIn(site: string): string[] {
  const folder = join(site, ENGINES);
  const ids = existsSync(folder) ? readdirSync(folder).filter(isEngineId) : [];
  const files = [...Object.values(ENGINE_FILES), GOLDEN];
  const lost = ids
    .flatMap((id) => files.map((file) => join(folder, id, file)))
    .find((file) => !existsSync(file));
  if (lost) throw new Error(`A frozen engine has lost ${lost}. Restore it from version control.`);
  return ids.sort();
}

/** Vite's `define` that compiles these ids into the page. */
export function defineFrozen(ids: string[]): Record<string, string> {
  return { 'import.meta.env.FROZEN_ENGINES': JSON.stringify(ids.join(' ')) };
}

export function shipFrozenEngines(publicFolder: string): Plugin {
  const ids = frozenIn(publicFolder);
  return {
    name: 'ship-frozen-engines',
    config: ({ define }) => ({ define: { ...defineFrozen(ids), ...define } }),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: ENGINE_LIST, source: JSON.stringify(ids) });
    },
  };
}
