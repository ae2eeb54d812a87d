import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSiteConfig } from './site';
import { SCRIPT, scratchFolder, testRelay } from './testing';

test('a hashed file is sent compressed to those who accept it, and cached for good', async () => {
  const relay = await testRelay();
  for (const [accepted, sent] of [
    ['gzip, br', 'br'],
    ['identity', null],
  ]) {
    const response = await relay.get('assets/game-1a2b.js', { 'Accept-Encoding': accepted });
    expect(await response.text()).toBe(SCRIPT);
    expect(response.headers.get('Content-Encoding')).toBe(sent);
    expect(response.headers.get('Vary')).toBe('Accept-Encoding');
    expect(response.headers.get('Cache-Control')).toContain('immutable');
  }
});

test.each(['', 'sw.js', 'config.json'])('"/%s" is checked on every visit', async (path) => {
  const relay = await testRelay();
  const { headers } = await relay.get(path);
  expect(headers.get('Cache-Control')).toBe('no-cache');
  expect((await relay.get(path, { 'If-None-Match': headers.get('ETag') })).status).toBe(304);
});

test.each(['assets/gone.js', '..%2Foutside.txt', '%E0%A4', 'a%00b'])(
  '%s is not found, or cached',
  async (path) => {
    const response = await (await testRelay()).get(path);
    expect(response.status).toBe(404);
    expect(response.headers.get('Cache-Control')).toBe('no-cache');
  },
);

test.each([
  ['bytes=99999999-5', 200, SCRIPT, null],
  ['bytes=0-1,4-5', 200, SCRIPT, null],
  ['bytes=-', 200, SCRIPT, null],
  ['pages=1-2', 200, SCRIPT, null],
  ['bytes=0-0', 206, 'c', 'bytes 0-0/42'],
  ['bytes=8-10', 206, 'log', 'bytes 8-10/42'],
  ['bytes=40-', 206, ');', 'bytes 40-41/42'],
  ['bytes=40-45', 206, ');', 'bytes 40-41/42'],
  ['bytes=-2', 206, ');', 'bytes 40-41/42'],
  ['bytes=-0', 416, '', 'bytes */42'],
  ['bytes=99999999-', 416, '', 'bytes */42'],
])('Range: %s gives %i', async (range, ...expected) => {
  const relay = await testRelay();
  for (const path of ['sw.js', 'assets/game-1a2b.js']) {
    const response = await relay.get(path, { Range: range, 'Accept-Encoding': 'identity' });
    const { status, headers } = response;
    expect([status, await response.text(), headers.get('Content-Range')]).toEqual(expected);
  }
});

test('the config tells the page that it has a relay, and needs no other signalling', async () => {
  const iceServers = [{ urls: 'stun:127.0.0.1' }];
  const config = { relay: null, signalling: ['ws://127.0.0.1'], iceServers };
  const served = await (await (await testRelay({ config })).get('config.json')).json();
  expect(served).toEqual({ relay: './', signalling: [], iceServers });
});

test("a link's preview picture has a whole address", async () => {
  const relay = await testRelay();
  const page = await (await relay.get('?room=ABCDEFGH23')).text();
  expect(page).toContain(`content="${relay.url}preview.jpg"`);
});

test('a config is read as an editor saves it, and a mistake in it is named', async () => {
  const file = join(scratchFolder(), 'config.json');
  writeFileSync(file, '\uFEFF{\r\n  "iceTransportPolicy": "relay"\r\n}\r\n');
  expect(await readSiteConfig(file)).toMatchObject({ iceTransportPolicy: 'relay' });
  writeFileSync(file, '{ "signalling": ["https://127.0.0.1"] }');
  await expect(readSiteConfig(file)).rejects.toThrow('signalling.0');
});
