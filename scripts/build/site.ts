// Builds the static site into web/dist, and the tinfront command that serves it.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { ENGINE_LIST, ENGINES } from '../../workers/sim/src/frozen';
import { loadEngine } from '../engine';
import { PUBLIC, ROOT } from '../paths';
import { say } from '../shell';
import { compressSite } from './compress';
import { writeEngine } from './freeze';
import { defineFrozen, frozenIn } from './frozen';
import { licences } from './licences';

const shipLicences: Plugin = {
  name: 'ship-licences',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licences() });
  },
};

interface Options {
  /** Counts the site's own engine as frozen: a package is served by the relay, which keeps it. */
  packed?: boolean;
  outDir?: string;
}

/** Every site carries a copy of its own engine, for a relay that serves it to keep. */
export async function buildSite(options: Options = {}): Promise<void> {
  const { packed = false, outDir = join(ROOT, 'web/dist') } = options;
  say('Building the site');
  const { engineId } = (await loadEngine()).engineInfo();
  const frozen = frozenIn(PUBLIC);
  const shipped = [...frozen.filter((id) => id !== engineId), engineId];
  await build({
    configFile: join(ROOT, 'web/vite.config.ts'),
    logLevel: 'warn',
    plugins: [shipLicences],
    define: defineFrozen(packed ? shipped : frozen),
    build: { outDir },
  });
  if (!frozen.includes(engineId)) await writeEngine(join(outDir, ENGINES, engineId));
  await writeFile(join(outDir, ENGINE_LIST), JSON.stringify(shipped));
  await compressSite(outDir);
  await build({ configFile: join(ROOT, 'workers/relay/vite.config.ts'), logLevel: 'warn' });
}
