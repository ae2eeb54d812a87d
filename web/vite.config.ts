// Builds the static site: the page, the sim worker with its engine, and the service worker.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import wasm from 'vite-plugin-wasm';
import { shipFrozenEngines } from '../scripts/build/frozen.ts';
import { toml } from '../scripts/build/toml.ts';
import { ENGINE, ENGINE_PARTS } from '../scripts/paths.ts';
import { ENGINES } from '../workers/sim/src/frozen.ts';
import { manifest } from './manifest.ts';
import { checkSupport, MINIMUMS } from './src/platform/browser/inline.ts';

/** Chat apps want a picture's whole address. The relay fills it in; a static host cannot. */
const PREVIEW = `${process.env.SITE_URL?.replace(/\/?$/, '/') ?? ''}preview.jpg`;

/** What every visit loads goes in two files, which compress far better than a hundred small ones. */
const FIRST_DOWNLOAD: Rolldown.CodeSplittingGroup[] = [
  { name: 'title', tags: ['$initial'], priority: 1 },
  { name: 'play', test: /src[\\/](view[\\/]render[\\/]stage\.ts|match[\\/]solo\.tsx)$/ },
];

/** Only a release build has parts. See "Loading the engine" in docs/architecture.md. */
const ENGINE_IN_PARTS = [
  { find: /engine_bg\.wasm$/, replacement: ENGINE_PARTS.first },
  { find: './engine-whole.ts', replacement: './engine-in-parts.ts' },
];

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  resolve: { alias: existsSync(join(ENGINE, ENGINE_PARTS.first)) ? ENGINE_IN_PARTS : [] },
  build: {
    target: (['safari', 'chrome', 'firefox'] as const).map((name) => name + MINIMUMS[name]),
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: FIRST_DOWNLOAD } },
    },
  },
  worker: { format: 'es', plugins: () => [wasm(), toml()] },
  plugins: [
    wasm(),
    toml(),
    shipFrozenEngines(join(import.meta.dirname, 'public')),
    checkSupport,
    { name: 'link-preview', transformIndexHtml: (page) => page.replace('%PREVIEW%', PREVIEW) },
    VitePWA({
      strategies: 'injectManifest',
      srcDir: '../workers/service/src',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: 'iife',
        // This inner build would report on stdout, where the bench prints its JSON.
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
        globPatterns: ['**/*'],
        // The plugin adds the manifest by itself. The page never asks for the link preview or the
        // screenshots. A frozen engine is stored when a replay first needs it.
        globIgnores: ['manifest.webmanifest', 'preview.jpg', 'screenshots/*', `${ENGINES}**`],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      },
      manifest,
    }),
  ],
});
