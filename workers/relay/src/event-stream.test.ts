import { expect, onTestFinished, test, vi } from 'vitest';
import { MESSAGES_PER_BEAT } from './signalling';
import { testRelay } from './testing';

async function openStream(url: string) {
  const life = new AbortController();
  onTestFinished(() => life.abort());
  const { body } = await fetch(`${url}api/signal`, life);
  const heard: string[] = [];
  const keep = new WritableStream({ write: (more) => void heard.push(more) });
  body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(keep)
    .catch(() => {});
  const events = (name: string) =>
    [...heard.join('').matchAll(new RegExp(`event: ${name}\ndata: (.*)\n\n`, 'g'))].map(
      ([, data]) => data,
    );
  await expect.poll(() => events('ready')).toHaveLength(1);
  const post = (...requests: object[]) =>
    fetch(`${url}api/signal/${events('ready')[0]}`, {
      method: 'POST',
      body: requests.map((request) => JSON.stringify(request)).join('\n'),
    });
  return { events, post, leave: () => life.abort() };
}

const SUBSCRIBE = { type: 'subscribe', topic: 'room' } as const;
const say = (message: string) => ({ type: 'publish', topic: 'room', message }) as const;

test('a stream and a socket hear each other, and a stream that leaves is forgotten', async () => {
  const relay = await testRelay();
  const [stream, socket] = [await openStream(relay.url), await relay.call()];
  await socket.send(SUBSCRIBE);
  await stream.post(SUBSCRIBE, say('one'), say('two\nlines'));
  await expect
    .poll(() => socket.heard.map(({ message }) => message))
    .toEqual(['one', 'two\nlines']);
  await socket.send(say('über\n'));
  await expect
    .poll(() => stream.events('message').map((data) => JSON.parse(data)))
    .toEqual([{ topic: 'room', message: 'über\n' }]);

  stream.leave();
  await expect.poll(async () => (await (await relay.get('api/health')).json()).sockets).toBe(1);
  expect((await stream.post(SUBSCRIBE)).status).toBe(404);
});

test.each([
  ['too many messages', Array(MESSAGES_PER_BEAT + 1).fill(SUBSCRIBE), 1008],
  ['too long a message', [say('x'.repeat(70_000))], 1009],
  ['an unknown request', [{ type: 'dance' }], 1008],
])('a stream is closed for %s, as a socket is', async (_, requests, code) => {
  const stream = await openStream((await testRelay()).url);
  await stream.post(...requests);
  await expect
    .poll(() => stream.events('close').map((data) => JSON.parse(data).code))
    .toEqual([code]);
});

test('a stream lasts as long as it answers pings', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'], shouldAdvanceTime: false });
  onTestFinished(() => void vi.useRealTimers());
  const { url } = await testRelay();
  const [answering, silent] = [await openStream(url), await openStream(url)];
  vi.advanceTimersByTime(10_000);
  await expect.poll(() => answering.events('ping')).toHaveLength(1);
  await answering.post();
  vi.advanceTimersByTime(10_000);
  expect((await answering.post()).status).toBe(204);
  expect((await silent.post()).status).toBe(404);
});
