// End-to-end tests drive the production build in web/dist. See e2e/harness for their fixtures.

import { defineConfig, type PlaywrightTestConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium, findHeadlessShell } from './scripts/programs';

const LOCK = /@pointer-lock/;
const HEAVY = /@heavy/;

/**
 * With no GPU, the processor composites faster by itself. A test's page is also gone before its
 * optimised code would have paid for the compiling.
 */
function launching(executablePath: string | undefined): PlaywrightTestConfig['use'] {
  const args = [...CHROMIUM_FLAGS, '--disable-gpu-compositing', '--js-flags=--no-turbofan'];
  return { launchOptions: { executablePath, args } };
}

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/harness/setup.ts',
  fullyParallel: true,
  // A page that draws nothing takes about half a core, and some tests have several.
  workers: '150%',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 800, height: 450 },
    // With loopback alone, Chromium offers WebRTC addresses only to a page that may record.
    permissions: ['microphone', 'clipboard-read', 'clipboard-write'],
    // Precaching costs every new context a download; the specs about installing turn it on.
    serviceWorkers: 'block',
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    // In the shell, a page that holds the pointer stalls for tens of seconds at a time.
    { name: 'whole', grep: LOCK, grepInvert: HEAVY, use: launching(findChromium()) },
    {
      name: 'shell',
      grepInvert: [LOCK, HEAVY],
      use: launching(findHeadlessShell() ?? findChromium()),
    },
    // These start last. Three pages that play among armies would starve a room that ran beside them.
    { name: 'heavy', grep: HEAVY, use: launching(findChromium()) },
  ],
});
