import { codeOf } from '@tinfront/relay/code';
import { EXPIRES_HEADER } from '@tinfront/relay/protocol';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sampleReplay } from '../../game/replays/sample';
import { findChatLink, firstWay, isWholeTrial } from './chatLink';
import { copy } from './clipboard';

const SITE = 'http://127.0.0.1/tin/';
const [small, large] = [sampleReplay(), sampleReplay({ body: new Uint8Array(3000) })];
const clip = { link: `${SITE}?replay=CLIP`, bytes: sampleReplay({ clip: true }) };
const expires = new Date('2030-01-01');

const report = vi.fn();

let locker: (init: RequestInit) => Promise<Response>;
const silence = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

beforeEach(() => {
  vi.stubGlobal('location', new URL(SITE));
  vi.stubGlobal('document', { baseURI: SITE });
  vi.stubGlobal('fetch', async (url, init) =>
    url === 'config.json' ? Response.json({ relay: './' }) : locker(init),
  );
});
afterEach(() => {
  report.mockClear();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function find(bytes, highlight = async () => clip, { signal } = new AbortController()) {
  return findChatLink({ bytes, short: true, highlight }, signal, report);
}

test.each([
  [2000, true, true, 'whole'],
  [2001, true, true, 'short'],
  [2001, false, true, 'highlight'],
  [2001, false, false, 'none'],
])('%i characters, relay %s, highlight %s: %s comes first', (length, relay, highlight, way) => {
  expect(firstWay({ link: 'x'.repeat(length), relay, highlight })).toBe(way);
});

test.each([
  [{}, true],
  [{ bots: 7 }, false],
  [{ clip: true }, false],
  [{ mode: 'deathmatch' }, false],
])('a lone race, but for %o, must be sent whole: %s', (changes, whole) => {
  const header = { mode: 'race', people: ['Ada'], bots: 0, clip: false, ...changes };
  const modes = [{ id: 'race', timed: true }, { id: 'deathmatch' }];
  expect(isWholeTrial(header, { modes })).toBe(whole);
});

test('a relay gives a short link, with its expiry', async () => {
  const headers = { [EXPIRES_HEADER]: expires.toISOString() };
  locker = async () => new Response(null, { status: 204, headers });
  expect(await find(large)).toEqual({
    offer: { way: 'short', link: `${SITE}?replay=${codeOf(large)}`, bytes: large, expires },
    troubles: [],
  });
});

test.each([
  ['cannot be reached', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['sign-in page', async () => new Response('<!doctype html>')],
  ['HTTP 502', async () => new Response('Bad gateway', { status: 502 })],
  [
    'The locker is full',
    async () => Response.json({ error: 'The locker is full' }, { status: 507 }),
  ],
])('a relay that fails (%s) leaves another link, and the reason', async (cause, answer) => {
  locker = answer;
  const troubles = [expect.stringContaining(cause)];
  expect(await find(large)).toEqual({ offer: { way: 'highlight', ...clip }, troubles });
  expect(await find(small)).toMatchObject({ offer: { way: 'whole', bytes: small }, troubles });
  expect(await find(large, async () => null)).toEqual({ offer: null, troubles });
});

test('a relay that says nothing is given up within seconds', async () => {
  vi.useFakeTimers();
  locker = silence;
  const finding = find(large);
  await vi.advanceTimersByTimeAsync(11_000);
  expect((await finding).offer.way).toBe('highlight');
  expect(report).toHaveBeenCalledWith(undefined, 'Cutting the highlight');
});

test('a cancelled upload falls back to nothing', async () => {
  const life = new AbortController();
  const highlight = vi.fn();
  locker = (init) => {
    queueMicrotask(() => life.abort(new Error('Cancelled')));
    return silence(init);
  };
  await expect(find(large, highlight, life)).rejects.toThrow('Cancelled');
  expect(highlight).not.toHaveBeenCalled();
});

test('text that comes later is claimed within the press, as Safari requires', async () => {
  let [pressed, held] = [true, 'before'];
  const write = async ([item]) => {
    if (!pressed) throw new DOMException('', 'NotAllowedError');
    held = await (await item['text/plain']).text();
  };
  vi.stubGlobal('navigator', { clipboard: { write } });
  vi.stubGlobal('ClipboardItem', Object);
  const copies = [copy(Promise.resolve('link')), copy(Promise.reject(new Error('No link')))];
  pressed = false;
  expect(await Promise.all(copies)).toEqual([true, false]);
  expect(held).toBe('link');
});

test('a browser with no ClipboardItem copies late, and one with no clipboard says so', async () => {
  const writeText = vi.fn();
  vi.stubGlobal('navigator', { clipboard: { writeText } });
  expect(await copy(Promise.resolve('link'))).toBe(true);
  expect(writeText).toHaveBeenCalledWith('link');
  vi.stubGlobal('navigator', {});
  expect(await copy(Promise.resolve('link'))).toBe(false);
});
