import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { serveNostr } from '../../../../e2e/harness/nostr';
import { eventOf, filterFor } from './nostrEvents';
import { NostrServer } from './nostrServer';

vi.stubGlobal('WebSocket', WebSocket);

const seconds = () => Math.floor(Date.now() / 1000);

async function serve(perMinute?: number) {
  const site = await serveNostr(perMinute);
  onTestFinished(site.close);
  /** A device whose clock is `ahead` by some seconds, and can be put right unless `stuck`. */
  const call = async ({ ahead = 0, stuck = false } = {}) => {
    let error = ahead;
    const server = new NostrServer(site.url, {
      get now() {
        return seconds() + error;
      },
      async set() {
        if (!stuck) error = 0;
      },
    });
    onTestFinished(() => server.close());
    const heard: string[] = [];
    const asked = () => site.heard().split('"REQ"').length;
    const before = asked();
    server.subscribe('room', (message) => heard.push(message));
    await expect.poll(asked).toBeGreaterThan(before);
    return { server, heard };
  };
  return { site, call };
}

test.each([10, -10, 600, 3600, -3600])('a clock %i s out hears and is heard', async (ahead) => {
  const { call } = await serve();
  const [right, wrong] = [await call(), await call({ ahead })];
  right.server.announce('room', 'right');
  wrong.server.announce('room', 'wrong');
  await expect.poll(() => right.heard).toContain('wrong');
  await expect.poll(() => wrong.heard).toContain('right');
  expect(wrong.server.objection).toBeNull();
});

test('a clock that cannot be put right is named', async () => {
  const { server } = await (await serve()).call({ ahead: -3600, stuck: true });
  server.announce('room', 'here');
  await expect.poll(() => server.objection?.cause).toBe('wrongClock');
  expect(server.working).toBe(false);
});

test('what was said before we came is not heard', async () => {
  const { call } = await serve();
  const early = await call();
  early.server.publish('room', 'stale');
  await expect.poll(() => early.heard).toEqual(['stale']);
  const late = await call();
  early.server.publish('room', 'fresh');
  await expect.poll(() => late.heard).toEqual(['fresh']);
});

test('an offer and its candidates cost one event, and arrive in order', async () => {
  const { server, heard } = await (await serve(1)).call();
  const dial = [{ offer: 1 }, { candidate: 1 }, { candidate: 2 }];
  for (const message of dial) server.publish('room', JSON.stringify(message));
  await expect.poll(() => heard.map((message) => JSON.parse(message))).toMatchObject(dial);
});

test('a refusal is named, and what was refused goes once it is over', async () => {
  const [events, reading] = [await serve(), await serve()];
  events.site.refusal = 'rate-limited: slow down';
  reading.site.closure = 'auth-required: members only';
  const [throttled, barred] = [await events.call(), await reading.call()];
  throttled.server.announce('room', 'here');
  await expect
    .poll(() => [throttled.server.objection, barred.server.objection])
    .toMatchObject([
      { cause: 'throttled', reason: 'rate-limited: slow down' },
      { cause: 'barred', reason: 'auth-required: members only' },
    ]);
  throttled.server.publish('room', 'offer');
  events.site.refusal = reading.site.closure = null;
  await expect.poll(() => throttled.heard).toEqual(['offer', 'here']);
  await expect.poll(() => [throttled.server.working, barred.server.working]).toEqual([true, true]);
});

test('after a lost connection, it listens and announces again', async () => {
  const { site, call } = await serve();
  const { server, heard } = await call();
  server.announce('room', 'here');
  await expect.poll(() => heard).toEqual(['here']);
  site.hangUp();
  await expect.poll(() => heard).toEqual(['here', 'here']);
});

describe('the test server', () => {
  async function converse(perMinute: number, since: number, times: number[]) {
    const socket = new WebSocket((await serve(perMinute)).site.url);
    const replies: unknown[][] = [];
    socket.on('message', (data) => replies.push(JSON.parse(String(data))));
    await new Promise((resolve) => socket.on('open', resolve));
    socket.send(JSON.stringify(['REQ', 'a', { ...filterFor('room'), since }]));
    for (const time of times)
      socket.send(JSON.stringify(['EVENT', await eventOf('room', ['x'], time)]));
    const verdicts = () => replies.filter(([type]) => type === 'OK').map((reply) => reply[3]);
    await expect.poll(verdicts).toHaveLength(times.length);
    return { verdicts: verdicts(), delivered: replies.filter(([type]) => type === 'EVENT').length };
  }

  test('enforces since, its window of time and its rate', async () => {
    const now = seconds();
    expect(await converse(2, now + 10, [now, now + 10, now - 120, now + 2000, now + 11])).toEqual({
      delivered: 1,
      verdicts: [
        '',
        '',
        'invalid: ephemeral event expired',
        'invalid: created_at too late',
        'rate-limited: slow down',
      ],
    });
  });
});
