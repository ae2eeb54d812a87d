import { createHmac } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ARENA_BYTES } from '@tinfront/sim-worker/limits';
import { expect, test } from 'vitest';
import { QUOTAS } from './api';
import { codeOf } from './code';
import { EXPIRES_HEADER, LIMITS } from './protocol';
import { MATCH, matchOf, scratchFolder, testRelay } from './testing';

const MAPS = join(import.meta.dirname, '../../../game-data/maps');
const CODE = codeOf(MATCH);

async function refusal(response: Response) {
  return `${response.status} ${(await response.json()).error}`;
}

test('an entry survives a restart, and opens by its code in any letter case', async () => {
  const data = scratchFolder();
  const first = await testRelay({ data });
  const stored = await first.put(MATCH);
  expect(Date.parse(stored.headers.get(EXPIRES_HEADER))).toBeGreaterThan(Date.now());
  await first.close();

  const opened = await (await testRelay({ data })).get(`api/locker/${CODE.toLowerCase()}`);
  expect(Buffer.from(await opened.arrayBuffer())).toEqual(MATCH);
  expect(opened.headers.get('Content-Type')).toBe('application/octet-stream');
  expect(opened.headers.get('Cache-Control')).toBe('no-store');
});

test('the locker says what is wrong with a request', async () => {
  const relay = await testRelay();
  expect(await refusal(await relay.put(Buffer.from('other'), CODE))).toMatch(/400 .*not match/);
  expect(await refusal(await relay.put(Buffer.alloc(0)))).toMatch(/400 .*empty/);
  expect(await refusal(await relay.get('api/locker/..%2Fhealth'))).toMatch(/400 .*ten letters/);
  expect(await refusal(await relay.get(`api/locker/${CODE}`))).toMatch(/404 .*30 days/);
});

test('the locker takes every arena, however an editor has saved it', async () => {
  const texts = readdirSync(MAPS).map((name) => readFileSync(join(MAPS, name), 'utf8'));
  const saved = `\uFEFF# Café ☕\r\n${texts[0].replaceAll('\n', '\r\n')}`;
  // There are more arenas than one address may upload to a relay.
  for (const text of [...texts, saved]) {
    const relay = await testRelay();
    expect((await relay.put(Buffer.from(text))).status).toBe(204);
  }
});

test('the locker takes nothing but whole replays and arenas', async () => {
  const relay = await testRelay();
  const arena = readFileSync(join(MAPS, 'chess.toml'), 'utf8');
  const others = [
    Buffer.from([255, 216, 255, 224, 0, 16]),
    '<!doctype html><script>alert(1)</script>',
    'name = "Not an arena"',
    `a = ${'['.repeat(100_000)}`,
    arena.slice(0, 500),
    `${arena}\n#${'x'.repeat(ARENA_BYTES)}`,
  ];
  for (const other of others) {
    expect(await refusal(await relay.put(Buffer.from(other)))).toMatch(/415 .*replays and arenas/);
  }
  expect(await refusal(await relay.put(MATCH.subarray(0, 99)))).toMatch(/415 .*cut short/);
  const stuffed = Buffer.concat([MATCH, Buffer.from('and more')]);
  expect(await refusal(await relay.put(stuffed))).toMatch(/415 .*altered/);
  expect((await relay.get(`api/locker/${codeOf(stuffed)}`)).status).toBe(404);
});

test('by default, one address may fill a sixteenth of the locker', async () => {
  const relay = await testRelay({ lockerBytes: 32 * LIMITS.entryBytes, trustProxy: true });
  const put = (number, address) =>
    relay.put(matchOf(number, LIMITS.entryBytes), undefined, { 'X-Forwarded-For': address });
  for (const number of [1, 2]) expect((await put(number, '192.0.2.1')).status).toBe(204);
  expect(await refusal(await put(3, '192.0.2.1'))).toMatch(/507 .*its share/);
  expect((await put(3, '192.0.2.2')).status).toBe(204);
});

test('an entry may be 1 MB and no more, whether or not its length is declared', async () => {
  const relay = await testRelay();
  expect((await relay.put(matchOf(1, LIMITS.entryBytes))).status).toBe(204);
  const tooLong = Buffer.alloc(LIMITS.entryBytes + 1);
  expect(await refusal(await relay.put(tooLong))).toMatch(/413 .*1 MB/);
  const streamed = await fetch(`${relay.url}api/locker/${codeOf(tooLong)}`, {
    method: 'PUT',
    body: new Blob([tooLong]).stream(),
    duplex: 'half',
  });
  expect(await refusal(streamed)).toMatch(/413 .*1 MB/);
});

test.each([
  ['is ignored by default', false, 429],
  ['tells callers apart behind a proxy', true, 204],
])('uploads are limited per address, and X-Forwarded-For %s', async (_, trustProxy, status) => {
  const relay = await testRelay({ trustProxy });
  const from = (address) => relay.put(MATCH, CODE, { 'X-Forwarded-For': address });
  for (let sent = 0; sent < QUOTAS.uploads.count; sent++) {
    // One household's addresses, each behind a different claim of its own.
    expect((await from(`192.0.2.${sent}, 2001:db8::${sent}`)).status).toBe(204);
  }
  const refused = await from('2001:db8::ffff');
  expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);
  expect(await refusal(refused)).toMatch(/429 .*30 uploads/);
  expect((await from('2001:db8:0:1::1')).status).toBe(status);
});

test('a TURN pass is signed as coturn expects, and lasts two hours', async () => {
  const turn = { urls: ['turn:127.0.0.1:3478'], secret: 'wind-up key' };
  const { iceServers } = await (await (await testRelay({ turn })).get('api/turn')).json();
  const [{ urls, username, credential }] = iceServers;
  expect(urls).toEqual(turn.urls);
  expect(credential).toBe(createHmac('sha1', turn.secret).update(username).digest('base64'));
  expect(Number.parseInt(username, 10) - Date.now() / 1000).toBeCloseTo(7200, -2.5);
  expect(await (await (await testRelay()).get('api/turn')).json()).toEqual({ iceServers: [] });
});

test('broken storage fails the health check, and the log names no code', async () => {
  const data = scratchFolder();
  const relay = await testRelay({ data });
  expect(await (await relay.get('api/health')).json()).toMatchObject({ ok: true });
  rmSync(join(data, 'locker'), { recursive: true });
  writeFileSync(join(data, 'locker'), 'a file where the folder was');

  expect((await relay.get('api/health')).status).toBe(503);
  expect(await refusal(await relay.put(MATCH))).toMatch(/503 .*storage/);
  expect(relay.logged).toHaveLength(2);
  expect(relay.logged.join()).not.toContain(CODE);
});
