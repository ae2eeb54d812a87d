// Real replays from the real engine, which is joined by a message channel in place of a worker.

import 'fake-indexeddb/auto';
import type { SimClient } from '@tinfront/sim-worker/client';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { BotMatch, ReplayViewer, Session } from '../../../../core-rs/wasm/pkg/engine.js';
import { seatsInSpan, totalOf } from '../figures';
import { openEngine } from './engine.testing';
import { readResult } from './matchResult';

vi.mock('../replays/engines', () => ({}));

const HARD = { level: 'hard' };
const DUEL = {
  id: 41,
  seed: 7,
  mode: 'deathmatch',
  map: 'garden',
  rules: 'arsenal',
  teams: 0,
  players: [],
  bots: [HARD, HARD, HARD, HARD],
  seconds: 40,
};

let client: SimClient;

beforeAll(async () => {
  ({ client } = await openEngine());
});

afterAll(() => client.dispose());

/** Plays to the end, with a person who spins and fires. */
function play(session, each = (_tick) => {}) {
  for (let tick = 0; tick < 60 * 600; tick++) {
    session.setControls(
      0,
      0,
      tick / 20,
      0,
      tick % 20 < 10,
      false,
      false,
      false,
      false,
      false,
      false,
      false,
    );
    each(tick);
    session.advance((tick * 1000) / 60);
    const finished = session.notices().find(({ type }) => type === 'finished');
    if (finished) return finished.bytes;
  }
  throw new Error('The match did not end.');
}

const alone = (setup) => play(Session.alone({ ...DUEL, players: [{ name: 'Ada' }], ...setup }, 0));
const read = (bytes, finish = {}) =>
  readResult(client, { kind: 'solo', recording: 'entry', seat: 0, bytes, ...finish }, () => 0);

test('a commander’s score is what the army gathered', async () => {
  const duel = { mode: 'command', map: 'bookends', teams: 2, bots: [HARD], seconds: 20 };
  const bytes = alone(duel);
  const reader = await client.openReader(bytes);
  const [army] = (await reader.frameAt(reader.lastTick, 0)).frame.armies;
  expect(army.gathered).toBeGreaterThan(0);
  expect(await read(bytes)).toMatchObject({ mode: 'command', score: army.gathered, run: null });
});

test('a match gives the seat’s own figures, and nothing to one who watched it or cut it', async () => {
  const bytes = alone({});
  const reader = await client.openReader(bytes);
  const own = (await reader.study()).report.seats.find(({ seat }) => seat === 0);
  expect(own.deaths).toBeGreaterThan(0);
  expect(await read(bytes)).toMatchObject({
    ...{ match: 'deathmatch/garden/41', won: false, tutorial: false, run: null },
    own: { kills: own.kills, deaths: own.deaths, seconds: 43, weapons: own.weapons },
  });
  expect(await read(bytes, { kind: 'replay' })).toBeNull();
  expect(await read(bytes, { kind: 'online', seat: null })).toBeNull();
  expect(await read(await reader.clip(600, reader.lastTick))).toBeNull();
});

test('a take-over earns nothing', async () => {
  const bots = new BotMatch(DUEL);
  bots.run(1200);
  const viewer = new ReplayViewer(bots.replay(), 0);
  while (viewer.scan());
  for (const tick of [0, 900]) {
    expect(await read(play(Session.takeOver(viewer, tick, 0, 'Ada', 0)))).toBeNull();
  }
});

test('one who takes a seat late is not given what the bot did in it', async () => {
  const me = 'a'.repeat(16);
  const session = Session.start(
    { ...DUEL, rules: 'one-shot', limit: 99, bots: Array(8).fill(HARD) },
    me,
    true,
    [],
    [{ id: me, links: 0, desktop: true, ping: 0 }],
    0,
  );
  const bytes = play(session, (tick) => tick === 60 * 38 && session.takeSeat('Ada'));
  const result = await read(bytes, { kind: 'online', seat: session.seat });
  expect(result.own.seconds).toBe(5);
  expect(result.own.weapons.map(({ weapon }) => weapon)).toEqual(['bolt-rifle']);
  // A bot fires far more often than this in the 38 seconds before.
  expect(totalOf(result.own.weapons).shots).toBeLessThanOrEqual(5);
});

test('the report of a clip or a take-over has the kills and deaths of its own span', async () => {
  const bots = new BotMatch({ ...DUEL, seconds: 90 });
  bots.run(6000);
  const reader = await client.openReader(bots.replay());
  const viewer = new ReplayViewer(bots.replay(), 0);
  while (viewer.scan());
  const takenOver = play(Session.takeOver(viewer, 3000, 0, 'Ada', 0));
  for (const bytes of [bots.replay(), await reader.clip(3000, 4200), takenOver]) {
    const span = await client.openReader(bytes);
    const scoreboardAt = async (tick) => (await span.frameAt(tick, null)).frame.seats;
    const [first, last] = [await scoreboardAt(span.firstTick), await scoreboardAt(span.lastTick)];
    const gained = last.map(({ seat, kills, deaths }) => {
      const before = first.find((row) => row.seat === seat);
      return { seat, kills: kills - before.kills, deaths: deaths - before.deaths };
    });
    expect(seatsInSpan((await span.study()).report)).toMatchObject(gained);
    expect(gained.some(({ kills }) => kills > 0)).toBe(true);
    expect(first.some(({ kills }) => kills > 0)).toBe(span.firstTick > 0);
  }
});

function runFromWaveThree() {
  const seats = [{ points: 50, kills: 8, deaths: 0, tally: 0 }];
  const coop = { from: { stage: 2, score: 50, seconds: 100, weapons: [], seats } };
  const { id: map } = client.catalog.arenas.find(({ modes }) => modes.includes('survival'));
  return alone({
    mode: 'survival',
    map,
    teams: 1,
    bots: [],
    seconds: undefined,
    options: { coop },
  });
}

test('a run from a checkpoint tells what came before from its own hits on creatures', async () => {
  const { own, run, score } = await read(runFromWaveThree());
  expect(run).toMatchObject({ reached: 2, entered: { stages: 2, kills: 8, seconds: 100 } });
  expect(score).toBeGreaterThan(50);
  expect(own.weapons).toMatchObject([{ weapon: 'pistol', kills: own.kills }]);
  expect(own.weapons[0].hits).toBeGreaterThan(0);
});

test('the tutorial is known for what it is', async () => {
  const setup = { mode: 'mission', map: 'tutorial', teams: 1, bots: [], seconds: 1 };
  expect(await read(alone(setup))).toMatchObject({ tutorial: true, won: false });
});
