import { SEATS } from '@tinfront/sim-worker/limits';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { codeOfKey, LIMITS, UNLISTED_TOPIC } from './protocol';
import { MESSAGES_PER_BEAT, SOCKETS_PER_ADDRESS } from './signalling';
import { ROOM, testRelay } from './testing';

const subscribe = (topic) => ({ type: 'subscribe', topic });
const publish = (topic, message) => ({ type: 'publish', topic, message });
const list = (room, key?) => ({ type: 'list', room, key });
const KEY = '0123456789abcdef'.repeat(2);

test("a message reaches its topic's other subscribers, and nobody else", async () => {
  const relay = await testRelay();
  const [host, guest, leaver, stranger] = await Promise.all([1, 2, 3, 4].map(() => relay.call()));
  await guest.send(subscribe('room'));
  await leaver.send(subscribe('room'), { type: 'unsubscribe', topic: 'room' });
  await stranger.send(subscribe('elsewhere'));
  await host.send(subscribe('room'), publish('room', 'an offer'));

  await Promise.all([guest, leaver, stranger].map((caller) => caller.send()));
  expect(guest.heard).toEqual([{ topic: 'room', message: 'an offer' }]);
  expect([host.heard, leaver.heard, stranger.heard]).toEqual([[], [], []]);
  expect(relay.logged).toEqual([]);
});

test('a room is listed, kept true, and gone when its host goes', async () => {
  const relay = await testRelay();
  const host = await relay.call();
  await host.send(list(ROOM));
  expect(await relay.rooms()).toEqual([ROOM]);
  await host.send(list({ ...ROOM, players: 1 }));
  expect(await relay.rooms()).toEqual([{ ...ROOM, players: 1 }]);
  host.socket.terminate();
  await expect.poll(relay.rooms).toEqual([]);
});

test.each([
  ['with', KEY],
  ['without', undefined],
])('a second socket cannot change or remove a listing made %s a key', async (_, key) => {
  const relay = await testRelay();
  const room = { ...ROOM, code: codeOfKey(KEY) };
  const [host, other] = [await relay.call(), await relay.call()];
  await host.send(list(room, key));
  await other.send(list({ ...room, players: 8 }, key));
  await host.send(list({ ...room, players: 3 }, key));
  await other.send(list({ ...room, players: 7 }, key));
  expect(await relay.rooms()).toEqual([{ ...room, players: 3 }]);
  await other.send(list(null));
  expect(await relay.rooms()).toEqual([{ ...room, players: 3 }]);
});

test('a listing passes to the heir, or back to its host, ahead of a stranger who waited', async () => {
  const relay = await testRelay();
  const room = { ...ROOM, code: codeOfKey(KEY) };
  const [host, stranger, heir, again] = await Promise.all([1, 2, 3, 4].map(() => relay.call()));
  await host.send(list(room, KEY));
  await stranger.send(list({ ...room, players: 8 }, 'f'.repeat(32)));
  await heir.send(list({ ...room, players: 1 }, KEY));
  host.socket.terminate();
  await expect.poll(relay.rooms).toEqual([{ ...room, players: 1 }]);
  await heir.send(list(null));
  await again.send(list(room, KEY));
  expect(await relay.rooms()).toEqual([room]);
});

test('one address lists a few rooms, and the next is told why it waits', async () => {
  const relay = await testRelay({ trustProxy: true });
  const open = async (address, number) => {
    const host = await relay.call({ headers: { 'X-Forwarded-For': address } });
    await host.send(subscribe(UNLISTED_TOPIC), list({ ...ROOM, code: `ABCDEFGH2${number}` }));
    return host;
  };
  const numbers = async () => (await relay.rooms()).map(({ code }) => code.at(-1)).join('');
  const hosts = [];
  for (const number of [0, 1, 2, 3, 4]) hosts.push(await open('192.0.2.1', number));
  await open('192.0.2.2', 5);
  expect(await numbers()).toBe('01235');
  await expect.poll(() => hosts[4].heard[0]?.message).toMatch(/4 others from your network/);
  expect(hosts[3].heard).toEqual([]);

  await hosts[0].send(list(null));
  expect(await numbers()).toBe('12345');
  await expect.poll(() => hosts[4].heard[1]).toEqual({ topic: UNLISTED_TOPIC, message: '' });
});

test('the fullest room with a free seat comes first', async () => {
  const relay = await testRelay();
  for (const players of [8, 1, 5]) {
    await (await relay.call()).send(list({ ...ROOM, code: `ABCDEFGH2${players}`, players }));
  }
  expect((await relay.rooms()).map((room) => room.players)).toEqual([5, 1, 8]);
});

test('a host that stops answering pings is taken off the list', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const relay = await testRelay();
  const [gone, here] = [await relay.call({ autoPong: false }), await relay.call()];
  await gone.send(list({ ...ROOM, code: 'GGGGGGGGGG' }));
  await here.send(list(ROOM));
  vi.advanceTimersByTime(10_000);
  // The first round trip brings the ping, and the second follows the answer to it.
  await here.send();
  await here.send();
  vi.advanceTimersByTime(10_000);
  await gone.closed;
  await expect.poll(relay.rooms).toEqual([ROOM]);
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(`t${index}`));

test.each([
  ['oversized', [publish('t', 'x'.repeat(LIMITS.messageBytes))], { code: 1009 }],
  ['flooding', times(MESSAGES_PER_BEAT + 1, (t) => publish(t, '')), { reason: /1000 messages/ }],
  ['greedy', times(LIMITS.topicsPerSocket + 1, subscribe), { reason: /16 topics/ }],
  ['overfull', [list({ ...ROOM, players: SEATS + 1 })], { reason: /not a request/ }],
  ['posing as the relay', [publish(UNLISTED_TOPIC, 'x')], { reason: /not a request/ }],
  ['wordy', [list({ ...ROOM, mode: '<b>Join me</b>' })], { reason: /not a request/ }],
])('a socket that is %s is closed, and no other', async (_, requests, { code = 1008, reason }) => {
  const relay = await testRelay();
  const [bystander, offender] = [await relay.call(), await relay.call()];
  await offender.send(...requests);
  expect(await offender.closed).toEqual({ code, reason: expect.stringMatching(reason ?? '') });
  await bystander.send(list(ROOM));
  expect(await relay.rooms()).toEqual([ROOM]);
});

test('whatever is not a request closes its socket', async () => {
  const relay = await testRelay();
  const nonsense = fc.oneof(fc.json(), fc.string({ unit: 'binary' }), fc.uint8Array());
  const isTurnedAway = fc.asyncProperty(nonsense, async (message) => {
    const { socket, closed } = await relay.call();
    socket.send(message);
    expect(await closed).toMatchObject({ code: 1008 });
  });
  await fc.assert(isTurnedAway, { seed: 1, numRuns: 60 });
});

test('one address holds a limited number of sockets', async () => {
  const relay = await testRelay();
  const [first] = await Promise.all(times(SOCKETS_PER_ADDRESS, () => relay.call()));
  await expect(relay.call()).rejects.toThrow('429');
  first.socket.close();
  await expect.poll(() => relay.call()).toBeDefined();
});
