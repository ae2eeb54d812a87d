// npm run dev: the game with live reload. A change to Rust or game data rebuilds the engine.

import { join } from 'node:path';
import { createServer, type ViteDevServer } from 'vite';
import { relayOptions } from '../../workers/relay/src/command';
import { readFlags } from '../../workers/relay/src/flags';
import { PATHS } from '../../workers/relay/src/protocol';
import { startRelay } from '../../workers/relay/src/relay';
import { buildEngine } from '../build/engine';
import { ROOT } from '../paths';
import { run, say } from '../shell';

const WEB = join(ROOT, 'web');
/** Vite reloads these by itself, and the engine does not hold them. */
const PAGE_DATA = /game-data[\\/](looks|sounds)[\\/]/;

/** The engine trusts its content, so a mistake in it is named here and not met as a crash. */
async function checkAndBuild(): Promise<void> {
  await run('cargo', ['run', '--quiet', '--package', 'lab', '--', 'check-content']);
  await buildEngine('dev');
}

function rebuildOnChange(vite: ViteDevServer): void {
  let building = Promise.resolve();
  let isQueued = false;
  vite.watcher.add([join(ROOT, 'core-rs'), join(ROOT, 'game-data')]);
  vite.watcher.on('all', (_event, file) => {
    if (isQueued || !/\.(rs|toml)$/.test(file) || PAGE_DATA.test(file)) return;
    isQueued = true;
    building = building
      .then(async () => {
        isQueued = false;
        await checkAndBuild();
        vite.ws.send({ type: 'full-reload' });
      })
      .catch((error: Error) => say(error.message));
  });
}

export default async function dev(args: string[]): Promise<void> {
  const flags = readFlags(['--site', WEB, '--config', join(WEB, 'public', PATHS.config), ...args]);
  if (flags.lan) throw new Error('--lan serves the built game: use npm start -- --lan.');
  await checkAndBuild();
  const relay = await startRelay({ ...(await relayOptions(flags)), host: '127.0.0.1', port: 0 });
  const target = `http://127.0.0.1:${relay.port}`;
  const vite = await createServer({
    configFile: join(WEB, 'vite.config.ts'),
    server: {
      host: flags.host,
      port: flags.port,
      proxy: { '/api': { target, ws: true }, [`/${PATHS.config}`]: target },
    },
  });
  rebuildOnChange(vite);
  await vite.listen();
  vite.printUrls();
}
