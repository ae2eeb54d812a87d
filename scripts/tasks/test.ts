// npm test: every check, the quickest first. Name some to run only those: npm test -- lint unit

import { chosen } from '../chosen';
import {
  ensureChromium,
  ensureFirefox,
  ensureHeadlessShell,
  ensureWebKit,
} from '../setup/browsers';
import { runOnLoopback } from '../setup/network';
import { ensureLinters } from '../setup/rust';
import { ensureServers } from '../setup/servers';
import { run, say } from '../shell';
import build from './build';

const CHECKS: Record<string, () => Promise<void>> = {
  async lint() {
    await ensureLinters();
    await run('biome', ['ci', '--error-on-warnings']);
    await run('cargo', ['fmt', '--all', '--check']);
    const everything = ['--workspace', '--all-targets', '--all-features'];
    await run('cargo', ['clippy', '--locked', ...everything, '--', '-Dwarnings']);
  },
  async types() {
    await run('tsc', []);
    await run('tsc', ['--project', 'workers/service']);
  },
  async rust() {
    await run('cargo', ['test', '--locked', '--workspace']);
  },
  async unit() {
    await ensureServers();
    await run('vitest', ['run']);
  },
  async e2e() {
    await ensureServers();
    await ensureChromium();
    await ensureHeadlessShell();
    await ensureFirefox();
    await ensureWebKit();
    await runOnLoopback('playwright', ['test']);
  },
};

export default async function test(names: string[]): Promise<void> {
  const checks = chosen(CHECKS, names);
  await build();
  for (const [name, check] of checks) {
    say(`\nChecking: ${name}`);
    const start = performance.now();
    await check();
    say(`Passed: ${name}, in ${Math.round((performance.now() - start) / 1000)} s`);
  }
}
