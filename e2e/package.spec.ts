// The packed tinfront command, installed outside the checkout and run with nothing but Node.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { startDaemon } from '../scripts/daemon';
import { COMMAND, ROOT, SITE } from '../scripts/paths';
import { read } from '../scripts/shell';
import { expect, test } from './harness';

/** Packs the build that the other specs run against, from a copy in which npm can rebuild nothing. */
function packInto(folder: string): void {
  const copy = test.info().outputPath('checkout');
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  cpSync(SITE, join(copy, 'web/dist'), { recursive: true });
  cpSync(dirname(COMMAND), join(copy, relative(ROOT, dirname(COMMAND))), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  read('npm', ['pack', '--pack-destination', folder], copy);
}

test('npm pack gives a command that serves the game without Rust', async ({ page, request }) => {
  const folder = mkdtempSync(join(tmpdir(), 'tinfront-'));
  packInto(folder);
  read('npm', ['install', '--offline', '--prefix', folder, ...readdirSync(folder)], folder);
  expect(read('npm', ['exec', '--offline', '--', 'tinfront', '--help'], folder)).toContain('--lan');

  writeFileSync(join(folder, 'config.json'), '{}');
  const command = join(folder, 'node_modules/tinfront/workers/relay/dist/tinfront.js');
  const flags = ['--port', '0', '--data', folder, '--config', 'config.json'];
  const daemon = await startDaemon(process.execPath, [command, ...flags], /is at .*\n/, {
    cwd: folder,
    env: { PATH: '' },
  });
  try {
    const [url] = /http\S+/.exec(daemon.output());
    await page.goto(`${url}?play=deathmatch&bots=1&quality=low`);
    await expect(page.getByRole('timer')).toBeVisible();
    await page.close();

    const licences = await request.get(`${url}licences.txt`);
    expect(licences.headers()['content-encoding']).toBe('br');
    for (const library of [
      'three',
      'comlink',
      'workbox-core',
      'lilita-one',
      'mediabunny',
      'serde',
    ]) {
      expect(await licences.text()).toContain(`${library} `);
    }
  } finally {
    await daemon.stop();
    rmSync(folder, { recursive: true });
  }
});
