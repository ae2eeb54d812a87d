import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { createSecureContext } from 'node:tls';
import { renderUnicodeCompact } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startDaemon } from '../../../scripts/daemon';
import { certificateFor } from './lan';
import { scratchFolder, testRelay, tinySite } from './testing';

async function tinfront(...flags) {
  const data = scratchFolder();
  const main = ['--import', 'tsx', join(import.meta.dirname, 'main.ts')];
  const args = [...main, '--site', tinySite(), '--data', data, '--port', '0', ...flags];
  const daemon = await startDaemon(process.execPath, args, /Tinfront is at .*\n/);
  onTestFinished(daemon.stop);
  return { data, output: daemon.output(), url: /http\S+/.exec(daemon.output())[0] };
}

test('--lan serves HTTPS and secure sockets, and prints its address as a QR code', async () => {
  const { url, output, data } = await tinfront('--lan', '--host', '127.0.0.1');
  expect(url).toMatch(/^https:\/\/127\.0\.0\.1:\d+\/$/);
  expect(output).toContain(renderUnicodeCompact(url, { border: 2 }));

  const ca = readFileSync(join(data, 'lan.pem'));
  const [response] = await once(get(url, { ca }), 'response');
  expect(response.resume().statusCode).toBe(200);
  await once(new WebSocket(`${url}api/signal`, { ca }), 'open');
});

test('the certificate is kept until the address changes', async () => {
  const folder = scratchFolder();
  const first = await certificateFor(['127.0.0.1'], folder);
  expect(await certificateFor(['127.0.0.1'], folder)).toEqual(first);
  expect(await certificateFor(['127.0.0.2'], folder)).not.toEqual(first);
});

test.each([100, -100])('a certificate file that was cut at %i is replaced', async (end) => {
  const folder = scratchFolder();
  const { cert } = await certificateFor(['127.0.0.1'], folder);
  writeFileSync(join(folder, 'lan.pem'), cert.slice(0, end));
  const replaced = await certificateFor(['127.0.0.1'], folder);
  expect(() => createSecureContext(replaced)).not.toThrow();
});

test.each([
  [['--port', 'eighty'], 'whole number from 0 to 65535'],
  [['--turn', 'turn:127.0.0.1'], '--turn and --turn-secret must be given together'],
  [['--redis', 'localhost:6379'], 'such as redis://localhost:6379'],
])('%j is refused in words', async (flags, message) => {
  await expect(tinfront(...flags)).rejects.toThrow(message);
});

test('a port in use is refused in words', async () => {
  const { port } = await testRelay();
  await expect(tinfront('--port', `${port}`)).rejects.toThrow(`Port ${port} is in use`);
});
