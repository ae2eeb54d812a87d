import { codeOf } from '@tinfront/relay/code';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { ROOM, testRelay } from '../../../../workers/relay/src/testing';
import { sampleReplay } from '../../game/replays/sample';

const MATCH = sampleReplay();
const realFetch = fetch;

/** The client as a page at this address would load it. */
async function pageAt(baseURI, config?) {
  vi.resetModules();
  vi.stubGlobal('document', { baseURI });
  vi.stubGlobal('WebSocket', WebSocket);
  vi.stubGlobal('fetch', async (url, init) =>
    url === 'config.json' && config ? new Response(config) : realFetch(new URL(url, baseURI), init),
  );
  return {
    ...(await import('./config')),
    ...(await import('./client')),
    ...(await import('./collect')),
    ...(await import('./socket')),
  };
}

afterEach(() => vi.unstubAllGlobals());

test('an upload comes back, and a refusal keeps the words of the relay', async () => {
  const page = await pageAt(`${(await testRelay()).url}?replay=X#DATA`);
  await expect(page.takeFromLocker(codeOf(MATCH))).rejects.toMatchObject({
    reason: 'not-found',
    message: expect.stringContaining('30 days'),
  });
  expect((await page.putInLocker(codeOf(MATCH), MATCH)).getTime()).toBeGreaterThan(Date.now());
  expect((await page.takeFromLocker(codeOf(MATCH))).bytes).toEqual(MATCH);
});

test('a cut link is collected by its code with progress, and otherwise blamed on the cut', async () => {
  const page = await pageAt((await testRelay()).url);
  const wanted = { what: 'Replay', code: codeOf(MATCH), flaw: new Error('It is cut short.') };
  await expect(page.collect(wanted)).rejects.toBe(wanted.flaw);
  await page.putInLocker(wanted.code, MATCH);
  const progress = vi.fn();
  expect(await page.collect(wanted, undefined, progress)).toEqual(MATCH);
  expect(progress).toHaveBeenLastCalledWith(1);
});

test('a page of HTML is not taken for the relay’s answer to anything', async () => {
  const page = await pageAt('http://127.0.0.1/', '{ "relay": "./" }');
  await page.siteConfig();
  vi.stubGlobal('fetch', async () => new Response('<!doctype html>'));
  const asked = [
    page.putInLocker(codeOf(MATCH), MATCH),
    page.takeFromLocker(codeOf(MATCH)),
    page.publicRooms(),
    page.rtcConfiguration(),
  ];
  await Promise.all(asked.map((asking) => expect(asking).rejects.toThrow('sign-in page')));
});

test('a static host has no relay, unless its config names one', async () => {
  const { url } = await testRelay();
  const alone = await pageAt(`${url}static/`, '{}');
  expect(await alone.hasRelay()).toBe(false);
  await expect(alone.publicRooms()).rejects.toMatchObject({ reason: 'no-relay' });
  const helped = await pageAt(`${url}static/`, JSON.stringify({ relay: url.slice(0, -1) }));
  expect(await helped.publicRooms()).toEqual([]);
});

test.each([
  ['{ "iceServers": "stun:127.0.0.1" }', 'bad value for "iceServers"'],
  ['<!doctype html>', 'not valid JSON'],
])('the config %s is refused in words', async (config, message) => {
  await expect((await pageAt('http://127.0.0.1/', config)).siteConfig()).rejects.toThrow(message);
});

test('a socket restores its topics and its room after the relay restarts', async () => {
  const first = await testRelay();
  const page = await pageAt(first.url);
  const socket = await page.openRelaySocket();
  onTestFinished(socket.close);
  const heard = [];
  socket.subscribe('room', (message) => heard.push(message));
  socket.list({ room: ROOM, key: undefined });

  await first.close();
  await expect(page.openRelaySocket()).rejects.toMatchObject({ reason: 'unreachable' });
  const second = await testRelay({ port: first.port });
  await expect.poll(second.rooms).toEqual([ROOM]);
  await (await second.call()).send({ type: 'publish', topic: 'room', message: 'hello again' });
  await expect.poll(() => heard).toEqual(['hello again']);
});
