// What the relay's tests share: a relay on loopback with a tiny site, and callers for it.

import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { type ClientOptions, WebSocket } from 'ws';
import { sampleReplay } from '../../../web/src/game/replays/sample';
import { codeOf } from './code';
import type { Delivery, Listing, Request } from './protocol';
import { type RelayOptions, startRelay } from './relay';

export const ROOM: Listing = {
  code: 'ABCDEFGH23',
  engineId: '0123456789abcdef',
  mode: 'deathmatch',
  arena: 'nursery',
  rules: 'arsenal',
  players: 2,
  seats: 8,
  observers: 0,
  playing: false,
};

/** A replay that differs for each number, and is `bytes` long. */
export function matchOf(number: number, bytes = 300): Buffer<ArrayBuffer> {
  const name = `Player ${number}`;
  const body = new Uint8Array(bytes - sampleReplay({ name, body: new Uint8Array() }).length);
  return Buffer.from(sampleReplay({ name, body }));
}

export const MATCH = matchOf(0);

export const SCRIPT = 'console.log("Small soldiers. Big table.");';

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tinfront-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function tinySite(): string {
  const site = join(scratchFolder(), 'site');
  mkdirSync(join(site, 'assets'), { recursive: true });
  writeFileSync(join(site, '../outside.txt'), 'not part of the site');
  writeFileSync(
    join(site, 'index.html'),
    '<head><meta property="og:image" content="preview.jpg"></head>',
  );
  writeFileSync(join(site, 'config.json'), '{}');
  writeFileSync(join(site, 'sw.js'), SCRIPT);
  writeFileSync(join(site, 'assets/game-1a2b.js'), SCRIPT);
  writeFileSync(join(site, 'assets/game-1a2b.js.br'), brotliCompressSync(SCRIPT));
  return site;
}

/** A tiny site that ships these engines, the last of which is its own. */
export function siteWithEngines(...ids: string[]): string {
  const site = tinySite();
  mkdirSync(join(site, 'engines'));
  writeFileSync(join(site, 'engines/index.json'), JSON.stringify(ids));
  for (const id of ids) {
    mkdirSync(join(site, 'engines', id));
    writeFileSync(join(site, 'engines', id, 'worker.js'), `worker of ${id}`);
    writeFileSync(join(site, 'engines', id, 'engine.wasm'), `rules of ${id}`);
  }
  return site;
}

async function call(url: string, options?: ClientOptions) {
  const socket = new WebSocket(`${url}api/signal`, options);
  const heard: Delivery[] = [];
  const closed = new Promise((resolve) =>
    socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
  );
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  await once(socket, 'open');
  return {
    socket,
    heard,
    closed,
    /** Resolves once the relay has handled the requests: it answers a ping in its turn. */
    async send(...requests: Request[]) {
      for (const request of requests) socket.send(JSON.stringify(request));
      socket.ping();
      await Promise.race([once(socket, 'pong'), closed]);
    },
  };
}

export async function testRelay(options: Partial<RelayOptions> = {}) {
  const logged: string[] = [];
  const relay = await startRelay({
    site: tinySite(),
    config: { relay: null, signalling: [], iceServers: [], iceTransportPolicy: 'all' },
    data: scratchFolder(),
    host: '127.0.0.1',
    port: 0,
    lockerBytes: 8 * 1024 * 1024,
    log: (line) => logged.push(line),
    ...options,
  });
  onTestFinished(relay.close);
  const url = `http://127.0.0.1:${relay.port}/`;
  return {
    ...relay,
    url,
    logged,
    call: (options?: ClientOptions) => call(url, options),
    get: (path: string, headers = {}) => fetch(url + path, { headers }),
    rooms: async () => (await fetch(`${url}api/rooms`)).json(),
    put: (body: Uint8Array<ArrayBuffer>, code = codeOf(body), headers = {}) =>
      fetch(`${url}api/locker/${code}`, { method: 'PUT', body, headers }),
  };
}
