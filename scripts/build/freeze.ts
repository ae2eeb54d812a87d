// Stores the built engine for good: its worker as one script, its WASM, and a golden replay.

import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { build } from 'vite';
import wasm from 'vite-plugin-wasm';
import { ENGINE_FILES, ENGINES } from '../../workers/sim/src/frozen';
import { botReplay, loadEngine } from '../engine';
import { PUBLIC, ROOT } from '../paths';
import { say } from '../shell';
import { frozenIn, GOLDEN, GOLDEN_MATCH } from './frozen';

async function bundleWorker(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: join(ROOT, 'workers/sim'),
    base: './',
    logLevel: 'warn',
    plugins: [wasm()],
    build: {
      outDir,
      emptyOutDir: true,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: {
        input: join(ROOT, 'workers/sim/src/worker.ts'),
        checks: { bundlerTimings: false },
        output: {
          codeSplitting: false,
          entryFileNames: ENGINE_FILES.worker,
          assetFileNames: ENGINE_FILES.wasm,
        },
      },
    },
  });
}

/** Fills a folder with all that the built engine needs to run under a later page. */
export async function writeEngine(folder: string): Promise<void> {
  await bundleWorker(folder);
  await writeFile(join(folder, GOLDEN), botReplay(await loadEngine(), GOLDEN_MATCH));
}

/** An engine that is frozen already is left as it is, since browsers keep it for good. */
export async function freezeEngine(): Promise<void> {
  const { engineId } = (await loadEngine()).engineInfo();
  const folder = join(PUBLIC, ENGINES, engineId);
  if (frozenIn(PUBLIC).includes(engineId)) return say(`Engine ${engineId} is already frozen.`);

  // Made aside and then moved, so that an interrupted run leaves no half of an engine to be shipped.
  const draft = join(ROOT, 'node_modules/.cache/tinfront-freeze');
  await writeEngine(draft);
  await mkdir(join(PUBLIC, ENGINES), { recursive: true });
  await rename(draft, folder);
  say(`Froze engine ${engineId}. Commit ${relative(ROOT, folder)}: old links depend on it.`);
}
