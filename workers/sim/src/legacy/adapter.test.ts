// The adapter against the frozen worker of version 1.0 itself, on replays that 1.0 recorded.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { engineInfo } from '../../../../core-rs/wasm/pkg/engine.js';
import { CELLS_A_TILE, cellsAlong, MARGIN, SHADE, unpackFog } from '../fog-mask.ts';
import { blockingFor, open, pass, STILL, tickOf } from '../testing.ts';

const ROOT = new URL('../../../../', import.meta.url);
const FROZEN = new URL('web/public/engines/c054f8820327d69a/worker.js', ROOT);
const AsyncFunction = (async () => {}).constructor;
const runWorker = AsyncFunction(
  'self',
  'fetch',
  'setTimeout',
  'setInterval',
  readFileSync(FROZEN, 'utf8').replaceAll('import.meta.url', JSON.stringify(FROZEN)),
);

/** Runs the frozen worker in this thread, so that it shares the virtual clock. */
function startFrozen(port) {
  let running = true;
  const whileRunning = (timer) => (act, wait) => timer(() => running && act(), wait);
  const fetch = async (address) =>
    new Response(readFileSync(new URL(address)), {
      headers: { 'Content-Type': 'application/wasm' },
    });
  void runWorker(port, fetch, whileRunning(setTimeout), whileRunning(setInterval));
  return () => (running = false);
}

const openFrozen = (alter?) => open(alter, startFrozen);
const fixture = (name) =>
  new Uint8Array(readFileSync(new URL(`e2e/fixtures/1.0/${name}.tinfront`, ROOT)));

async function settled(promise) {
  let done = false;
  void promise.finally(() => (done = true));
  while (!done) await pass(20);
  return promise;
}

const played = new Map();

/** Every fourth frame of a replay, with nothing hidden. */
async function framesOf(name) {
  if (!played.has(name)) {
    const { client } = await openFrozen();
    const reader = await client.openReader(fixture(name));
    await settled(reader.study());
    const frames = [];
    for (let tick = 0; tick <= reader.lastTick; tick += 4)
      frames.push((await reader.frameAt(tick, null)).frame);
    played.set(name, { frames, catalog: client.catalog, arena: reader.match.arena });
  }
  return played.get(name);
}

test('the catalog has all that today’s has, and keeps 1.0’s own content', async () => {
  const { catalog } = (await openFrozen()).client;
  const today = engineInfo().catalog;
  expect(Object.keys(catalog).sort()).toEqual(Object.keys(today).sort());
  for (const table of ['kinds', 'weapons', 'modes']) {
    const always = Object.keys(today[table][0]).filter((key) =>
      today[table].every((it) => it[key] !== undefined),
    );
    for (const entry of catalog[table])
      expect(always.filter((key) => entry[key] === undefined)).toEqual([]);
  }
  expect([catalog.kinds.length, catalog.weapons.length]).toEqual([28, 19]);
  expect(catalog.kinds.find(({ id }) => id === 'airship')).toMatchObject({
    look: 'airship',
    gait: 'hover',
    attack: 'shoot',
  });
});

test.each(['survival', 'capture'])(
  'the frames of %s have every field of today’s, in its format',
  async (name) => {
    const { frames } = await framesOf(name);
    const faults = new Set();
    for (const { name: table, fields, shape } of engineInfo().layout) {
      const rows = shape === 'bytes' ? [] : frames.flatMap((frame) => frame[table]);
      for (const [field, format] of fields) {
        const type = { flag: 'boolean', text: 'string' }[format] ?? 'number';
        const fits = (value) =>
          value === undefined || (format.oneOf?.includes(value) ?? typeof value === type);
        if (!rows.every((row) => field in row && fits(row[field]))) faults.add(`${table}.${field}`);
      }
    }
    expect([...faults]).toEqual([]);
  },
);

test('a replay has its arena as 1.0 drew it, though today’s of that id is redrawn', async () => {
  const { arena, catalog } = await framesOf('capture');
  const planIn = ({ arenas }) => {
    const { width, tiles, props } = arenas.find(({ id }) => id === arena.id);
    return { width, tiles: tiles.map((tile) => props[tile].id) };
  };
  expect(planIn({ arenas: [arena] })).toEqual(planIn(catalog));
  expect(planIn({ arenas: [arena] })).not.toEqual(planIn(engineInfo().catalog));
});

test('soldiers, machines, creatures and props are one table, and a broken prop leaves it', async () => {
  const { frames, catalog, arena } = await framesOf('survival');
  const bodies = frames.flatMap((frame) => frame.bodies);
  const of = (id) => bodies.filter(({ kind }) => catalog.kinds[kind].id === id);
  expect(of('soldier')[0]).toMatchObject({ seat: 0, owner: 0, team: 0, fullHealth: 100 });
  expect(of('sentry')[0]).toMatchObject({ seat: undefined, team: 0, act: 'rising' });
  expect(of('drone').every(({ owner, z }) => owner !== undefined && z === 1.5)).toBe(true);
  expect(of('mouse')[0]).toMatchObject({ team: undefined, colour: undefined });
  const counts = frames.map(({ bodies, fixtures }) => [
    bodies.filter(({ kind }) => catalog.kinds[kind].scenery).length,
    fixtures.filter(
      ({ tile, clear }) => !clear && arena.props[arena.tiles[tile]].piece === 'breakable',
    ).length,
  ]);
  expect(counts.filter(([props, standing]) => props !== standing)).toEqual([]);
  expect(new Set(counts.flat()).size).toBeGreaterThan(1);
});

test.each([
  ['survival', 'spawn warn charge strike shot hit clang kill'],
  ['capture', 'spawn shot throw hit kill'],
])('the events of %s name bodies of their kind', async (name, wanted) => {
  const { frames } = await framesOf(name);
  const kinds = new Map(frames.flatMap(({ bodies }) => bodies.map(({ id, kind }) => [id, kind])));
  for (const kind of wanted.split(' ')) {
    const party = ['hit', 'clang', 'kill'].includes(kind) ? 'victim' : 'actor';
    const events = frames.flatMap(({ events }) => events).filter((event) => event.kind === kind);
    const named = events.filter(
      (event) => event[party] !== undefined && kinds.get(event[party]) === event[`${party}Kind`],
    );
    // A chick can hatch and be scrapped between two frames.
    expect(named.length, kind).toBeGreaterThan(0.97 * events.length);
  }
});

test('a kill names a body that has just gone, and a creature’s spit is a shot', async () => {
  const { frames, catalog } = await framesOf('survival');
  const spat = new Set();
  for (const { bodies, events } of frames) {
    for (const { kind, victim, actorKind, weapon } of events) {
      if (kind === 'kill') expect(bodies.find(({ id }) => id === victim)?.health ?? 0).toBe(0);
      if (kind === 'shot' && catalog.kinds[actorKind].tier) spat.add(catalog.weapons[weapon].id);
    }
  }
  expect(spat).toContain('marble');
});

test('an unfinished run goes on under today’s controls', async () => {
  const { client } = await openFrozen();
  await settled(client.resume(fixture('survival-unfinished')));
  client.setControls({ ...STILL, yaw: 1 });
  client.command({ slot: 1 });
  await pass(500);
  const { frame, ownSeat } = await client.pullFrame();
  const own = frame.bodies.find(({ seat }) => seat === ownSeat);
  expect(own.yaw).toBeCloseTo(1, 2);
  expect(client.catalog.weapons[own.weapon].slot).toBe(1);
  expect(frame.bodies.some(({ kind }) => client.catalog.kinds[kind].tier)).toBe(true);
});

test('a worker that blocks while it resumes is given time, at first and when it is replaced', async () => {
  const [bytes, tick] = [fixture('survival-unfinished'), 2771];
  const { client, heard, workers } = await openFrozen(blockingFor(13_000));
  await Promise.all([client.resume(bytes, { paused: true }), pass(14_000)]);
  expect([heard.lost, await tickOf(client)]).toEqual([[], tick]);

  // Once it has resumed, it gets no more time than any other.
  workers[0].hang();
  await pass(12_000);
  expect([heard.lost.length, heard.replaced]).toEqual([1, []]);
  await pass(14_000);
  expect(heard.replaced[0].message).toContain('The match goes on');
  expect([workers.length, await tickOf(client)]).toEqual([2, tick]);
});

test('a worker that hangs while it resumes is still noticed', async () => {
  const bytes = fixture('survival-unfinished');
  const { client } = await openFrozen(blockingFor(600_000));
  await Promise.all([
    expect(client.resume(bytes)).rejects.toThrow('stopped answering'),
    pass(25_000),
  ]);
});

test('a followed seat gets a fog mask, which lights what that engine showed it', async () => {
  const { client } = await openFrozen();
  const reader = await client.openReader(fixture('capture'));
  await settled(reader.study());
  const { arena } = reader.match;
  const width = cellsAlong(arena.width);
  const cells = new Uint8Array(width * cellsAlong(arena.height));
  const cell = (tiles) => Math.floor((tiles + MARGIN) * CELLS_A_TILE);
  const shades = [];
  for (let tick = 300; tick < reader.lastTick; tick += 100) {
    const { fog, pickups, projectiles } = (await reader.frameAt(tick, 0)).frame;
    // The near side of a cloud is lit, though it hides what is there.
    if (projectiles.some(({ kind }) => kind === 'smoke')) continue;
    unpackFog(fog, cells);
    for (const { x, y, ready } of pickups)
      shades.push({ shown: ready !== undefined, shade: cells[cell(y) * width + cell(x)] });
  }
  const [shown, hidden] = [true, false].map((is) => shades.filter((it) => it.shown === is));
  expect(Math.min(shown.length, hidden.length)).toBeGreaterThan(20);
  expect(shown.filter(({ shade }) => shade <= SHADE.unseen)).toEqual([]);
  expect(hidden.filter(({ shade }) => shade === SHADE.seen)).toEqual([]);
  expect((await reader.frameAt(reader.lastTick, null)).frame.fog).toHaveLength(0);
});
