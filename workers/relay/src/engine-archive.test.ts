import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KEPT_ENGINES } from '../../sim/src/frozen';
import { scratchFolder, siteWithEngines, testRelay } from './testing';

const [FIRST, SECOND, THIRD] = ['f', 'b', '3'].map((digit) => digit.repeat(16));

async function expectToServe(relay, id) {
  const wasm = await relay.get(`engines/${id}/engine.wasm`);
  expect(await wasm.text()).toBe(`rules of ${id}`);
  expect(wasm.headers.get('Content-Type')).toBe('application/wasm');
  expect(wasm.headers.get('Cache-Control')).toContain('immutable');
  const worker = await relay.get(`engines/${id}/worker.js`);
  expect(await worker.text()).toBe(`worker of ${id}`);
  expect(worker.headers.get('Content-Type')).toContain('text/javascript');
  for (const path of ['', 'index.html']) {
    const listed = new RegExp(`<meta name="${KEPT_ENGINES}" content="[^"]*${id}`);
    expect(await (await relay.get(path)).text()).toMatch(listed);
  }
}

test('a relay goes on serving its earlier engines after each upgrade', async () => {
  const data = scratchFolder();
  for (const id of [FIRST, SECOND]) {
    await (await testRelay({ data, site: siteWithEngines(id) })).close();
  }
  const relay = await testRelay({ data, site: siteWithEngines(THIRD) });
  for (const id of [FIRST, SECOND, THIRD]) await expectToServe(relay, id);
  expect(await (await relay.get('engines/index.json')).json()).toEqual([SECOND, FIRST, THIRD]);
});

test('a site that is replaced under a running relay is kept too', async () => {
  const site = siteWithEngines(FIRST);
  const relay = await testRelay({ site });
  for (const id of [SECOND, THIRD]) {
    rmSync(join(site, 'engines'), { recursive: true });
    cpSync(siteWithEngines(id), site, { recursive: true });
    await relay.get('');
  }
  for (const id of [FIRST, SECOND]) await expectToServe(relay, id);
});

test('no request adds an engine, or reads anything else that is stored', async () => {
  const relay = await testRelay({ site: siteWithEngines(FIRST) });
  for (const method of ['PUT', 'POST']) {
    const sent = await fetch(`${relay.url}engines/${SECOND}/worker.js`, { method, body: 'evil()' });
    expect(sent.status).toBe(404);
  }
  await relay.get('api/health');
  for (const path of [`${SECOND}/worker.js`, `${FIRST}/constructor`, '..%3Ahealth/worker.js']) {
    const response = await relay.get(`engines/${path}`);
    expect([response.status, response.headers.get('Cache-Control')]).toEqual([404, 'no-cache']);
  }
  expect(await (await relay.get('engines/index.json')).json()).toEqual([FIRST]);
});
