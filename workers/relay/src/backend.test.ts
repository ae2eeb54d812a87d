import getPort from 'get-port';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startDaemon } from '../../../scripts/daemon';
import { findRedis } from '../../../scripts/programs';
import { QUOTAS } from './api';
import { codeOf } from './code';
import { LEAST_CHARGE } from './locker';
import { codeOfKey, LIMITS } from './protocol';
import { MATCH, matchOf, ROOM, scratchFolder, siteWithEngines, testRelay } from './testing';

async function startRedis(port) {
  const flags = [
    '--bind',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--dir',
    scratchFolder(),
    '--save',
    '',
  ];
  const daemon = await startDaemon(findRedis(), flags, /Ready to accept/i);
  onTestFinished(daemon.stop);
  return daemon;
}

async function twoRelays(options = {}) {
  const port = await getPort();
  const daemon = await startRedis(port);
  const shared = { redis: `redis://127.0.0.1:${port}`, ...options };
  return { port, daemon, shared, east: await testRelay(shared), west: await testRelay(shared) };
}

describe.skipIf(!findRedis() && !process.env.CI)('two relays on one Redis', () => {
  test('pass messages to each other, once', async () => {
    const { east, west } = await twoRelays();
    const [host, near, far] = [await east.call(), await east.call(), await west.call()];
    for (const caller of [host, near, far]) await caller.send({ type: 'subscribe', topic: 't' });
    await host.send({ type: 'publish', topic: 't', message: 'offer' });
    await expect.poll(() => far.heard).toHaveLength(1);
    await far.send({ type: 'publish', topic: 't', message: 'answer' });
    await expect.poll(() => host.heard).toEqual([{ topic: 't', message: 'answer' }]);
    await near.send();
    expect(near.heard.map(({ message }) => message)).toEqual(['offer', 'answer']);
  });

  test('share the room list, with a relay that starts later too', async () => {
    const { east, west, shared } = await twoRelays();
    const host = await east.call();
    await host.send({ type: 'list', room: ROOM });
    await expect.poll(west.rooms).toEqual([ROOM]);
    await expect.poll((await testRelay(shared)).rooms).toEqual([ROOM]);
    host.socket.close();
    await expect.poll(west.rooms).toEqual([]);
  });

  test('agree whose a listing is, through a change of host', async () => {
    const { east, west } = await twoRelays();
    const key = 'a'.repeat(32);
    const room = { ...ROOM, code: codeOfKey(key) };
    const [host, stranger, heir] = [await east.call(), await west.call(), await west.call()];
    const both = async () => [await east.rooms(), await west.rooms()];
    await host.send({ type: 'list', room, key });
    await expect.poll(west.rooms).toEqual([room]);
    await stranger.send({ type: 'list', room: { ...room, players: 7 } });
    await heir.send({ type: 'list', room: { ...room, players: 1 }, key });
    // Once this room shows in the east, so has all else that the west has to tell.
    const marker = { ...ROOM, players: 0 };
    await (await west.call()).send({ type: 'list', room: marker });
    await expect.poll(both).toEqual(Array(2).fill([room, marker]));
    host.socket.close();
    await expect.poll(both).toEqual(Array(2).fill([{ ...room, players: 1 }, marker]));
  });

  test("share an address's few listings", async () => {
    const { east, west } = await twoRelays();
    for (const number of [0, 1, 2, 3, 4, 5]) {
      const host = await (number % 2 ? west : east).call();
      await host.send({ type: 'list', room: { ...ROOM, code: `ABCDEFGH2${number}` } });
    }
    await expect
      .poll(async () => [(await east.rooms()).length, (await west.rooms()).length])
      .toEqual([LIMITS.roomsPerAddress, LIMITS.roomsPerAddress]);
  });

  test('share the locker and its total size', async () => {
    const { east, west, shared } = await twoRelays({ lockerBytes: LEAST_CHARGE });
    await east.put(MATCH);
    await east.close();
    for (const relay of [west, await testRelay(shared)]) {
      const opened = await relay.get(`api/locker/${codeOf(MATCH)}`);
      expect(Buffer.from(await opened.arrayBuffer())).toEqual(MATCH);
      expect((await relay.put(matchOf(1))).status).toBe(507);
    }
  });

  test("share an address's quota", async () => {
    const { east, west } = await twoRelays();
    for (let sent = 0; sent < QUOTAS.uploads.count; sent++) await east.put(MATCH);
    expect((await west.put(MATCH)).status).toBe(429);
  });

  test('share an address’s part of the locker, and the engines that either has served', async () => {
    const [first, second] = ['a', 'b'].map((digit) => digit.repeat(16));
    const options = { shareBytes: LEAST_CHARGE, site: siteWithEngines(first) };
    const { east, west, shared } = await twoRelays(options);
    await east.put(MATCH);
    const upgraded = await testRelay({ ...shared, site: siteWithEngines(second) });
    for (const relay of [west, upgraded]) expect((await relay.put(matchOf(1))).status).toBe(507);
    expect(await (await upgraded.get('engines/index.json')).json()).toEqual([first, second]);
    const wasm = await upgraded.get(`engines/${first}/engine.wasm`);
    expect(await wasm.text()).toBe(`rules of ${first}`);
  });

  test('report an outage, and recover from it', async () => {
    const { east, west, daemon, port } = await twoRelays();
    await daemon.stop();
    expect((await east.get('api/health')).status).toBe(503);
    expect((await east.put(MATCH)).status).toBe(503);
    await (await east.call()).send({ type: 'list', room: ROOM });
    expect(await east.rooms()).toEqual([ROOM]);

    await startRedis(port);
    await expect.poll(async () => (await east.get('api/health')).status).toBe(200);
    await expect.poll(west.rooms).toEqual([ROOM]);
  });
});

test('a Redis that is not there is named, without its password', async () => {
  const host = `127.0.0.1:${await getPort()}`;
  const error = await testRelay({ redis: `redis://:hunter2@${host}` }).catch((thrown) => thrown);
  expect(error.message).toBe(`Cannot use Redis at ${host}: connect ECONNREFUSED ${host}`);
});
