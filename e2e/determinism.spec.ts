// One replay reaches one checksum: natively, in WASM under Node, in Chromium, Firefox and WebKit.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { loadEngine } from '../scripts/engine';
import { ENGINE } from '../scripts/paths';
import { findFirefox } from '../scripts/programs';
import { read } from '../scripts/shell';
import { expect, serveStatically, test } from './harness';
import { inWebKit, lacksWebKit } from './harness/webkit';

function lab(...args) {
  return JSON.parse(read(process.env.TINFRONT_LAB, [...args, '--json']));
}

/** A page that plays each replay in the site's own engine, and writes down where they end. */
function checkingPage(files) {
  return `<!doctype html><link rel="icon" href="data:,"><script type="module">
    import * as glue from './engine_bg.js';
    const imports = { './engine_bg.js': glue };
    const { instance } = await WebAssembly.instantiateStreaming(fetch('engine_bg.wasm'), imports);
    glue.__wbg_set_wasm(instance.exports);
    instance.exports.__wbindgen_start();
    const ends = [];
    for (const file of ${JSON.stringify(files)}) {
      ends.push(glue.verifyReplay(new Uint8Array(await (await fetch(file)).arrayBuffer())));
    }
    document.body.appendChild(document.createElement('output')).append(JSON.stringify(ends));
  </script>`;
}

async function endsInFirefox(url) {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 120_000,
  });
  try {
    const page = await firefox.newPage();
    await page.goto(url);
    const output = await page.waitForSelector('output', { timeout: 120_000 });
    return JSON.parse(await output.evaluate((element) => element.textContent));
  } finally {
    await firefox.close();
  }
}

test('a replay of each mode reaches the same checksum everywhere', async ({ page, hosted }) => {
  const folder = test.info().outputPath('engine');
  cpSync(ENGINE, folder, { recursive: true });
  const { modes } = lab('list');
  const match = '--players 2 --seconds 45 --seed 7'.split(' ');
  const native = modes.map((mode) => {
    const played = lab('match', '--mode', mode, ...match, '--out', join(folder, mode));
    const { ticks, checksum } = lab('verify', join(folder, mode));
    expect(checksum).toBe(played.checksum);
    return { ticks, checksum };
  });
  expect(new Set(native.map(({ checksum }) => checksum)).size).toBe(modes.length);

  const engine = await loadEngine();
  const inNode = modes.map((mode) => engine.verifyReplay(readFileSync(join(folder, mode))));
  expect(inNode, 'Node').toEqual(native);

  writeFileSync(join(folder, 'index.html'), checkingPage(modes));
  const { url } = await hosted(serveStatically({}, folder));
  await page.goto(url);
  expect(JSON.parse(await page.locator('output').textContent()), 'Chromium').toEqual(native);
  expect(await endsInFirefox(url), 'Firefox').toEqual(native);

  await test.step('WebKit', async (step) => {
    step.skip(lacksWebKit(), 'WebKit is not installed');
    await inWebKit(url, async (webkit) => {
      const ends = await webkit.until(() => document.querySelector('output')?.textContent);
      expect(JSON.parse(ends), 'WebKit').toEqual(native);
    });
  });
});
