// The client and today's engine.

import { expect, test, vi } from 'vitest';
import { SimClient } from './client.ts';
import { ORDER_BODIES, ORDERS_A_SECOND } from './limits.ts';
import { blockingFor, open, page, pass, STILL, tickOf } from './testing.ts';

const ANN = 'a'.repeat(16);
const BEN = 'b'.repeat(16);

function setupFor(client, names = ['Ann'], seconds = 3) {
  const arena = client.catalog.arenas.find(
    ({ modes, seats }) => modes.includes('deathmatch') && seats === 8,
  );
  return {
    seed: 1,
    mode: 'deathmatch',
    map: arena.id,
    rules: 'arsenal',
    teams: 0,
    players: names.map((name) => ({ name })),
    bots: [{ level: 'bystander' }],
    seconds,
  };
}

test('a frame arrives as tables, in the units that the page uses', async () => {
  const { client } = await open();
  const match = await client.play(setupFor(client, ['Åsa 🪖']));
  await pass(3100);
  client.setControls({ ...STILL, yaw: -Math.PI / 2 });
  await pass(100);
  const { frame, ownSeat, link } = await client.pullFrame();
  const body = frame.bodies.find(({ seat }) => seat === ownSeat);
  expect(frame.status).toMatchObject({
    phase: 'playing',
    seat: 0,
    teamplay: false,
    winner: undefined,
  });
  expect(frame.status.clock).toBeCloseTo(2.8, 1);
  expect(frame.seats.find(({ seat }) => seat === 0)).toMatchObject({
    name: 'Åsa 🪖',
    occupant: 'human',
  });
  expect(body.yaw).toBeCloseTo(-Math.PI / 2);
  expect(body.x).toBeLessThan(match.arena.width);
  expect(link).toBeNull();
});

test('a click between two ticks is one shot, given in one frame', async () => {
  const { client } = await open();
  await client.play(setupFor(client));
  await pass(3500);
  client.setControls({ ...STILL, fire: true });
  client.setControls(STILL);
  await pass(100);
  const shots = async () =>
    (await client.pullFrame()).frame.events.filter(({ kind }) => kind === 'shot');
  expect([(await shots()).length, (await shots()).length]).toEqual([1, 0]);
});

test('a finished match plays back to the same checksum', async () => {
  const { client, heard } = await open();
  await client.play(setupFor(client));
  await pass(7000);
  const [{ bytes, checksum, ticks }] = heard.finished;
  expect(await client.verify(bytes)).toEqual({ checksum, ticks });
  await client.watch(bytes);
  client.setSpeed(8);
  await pass(1200);
  expect(heard.verified).toEqual([{ type: 'verified', checksum }]);
  expect((await client.pullFrame()).playback).toEqual({
    firstTick: 0,
    lastTick: ticks,
    indexedTick: ticks,
    speed: 8,
    verified: true,
  });
  expect(heard.finished).toHaveLength(1);
});

test('a hidden page pauses a match played alone, and stores it to the tick', async () => {
  const { client, heard } = await open();
  await client.play(setupFor(client));
  await pass(1500);
  page.hidden = true;
  page.dispatchEvent(new Event('visibilitychange'));
  const tick = await tickOf(client);
  await pass(2000);
  expect(await client.pullFrame()).toMatchObject({ paused: true, frame: { status: { tick } } });
  await client.resume(heard.recording.at(-1).bytes);
  expect(await tickOf(client)).toBe(tick);
});

test('a bad setup or replay is refused in words, and the running match goes on', async () => {
  const { client, heard, workers } = await open();
  await client.play(setupFor(client));
  await expect(client.play({ ...setupFor(client), mode: 'chess' })).rejects.toThrow(
    'no mode "chess"',
  );
  await expect(client.watch(new Uint8Array(40))).rejects.toThrow(/replay/);
  await pass(1200);
  expect(heard.stopped).toEqual([]);
  workers[0].crash();
  await pass(200);
  expect(await tickOf(client)).toBeGreaterThan(60);
});

test.each(['crash', 'hang'])(
  'after a worker’s %s the match goes on from its recording',
  async (fault) => {
    const { client, heard, workers } = await open();
    await client.play(setupFor(client, ['Ann'], 60));
    await pass(4500);
    const tick = await tickOf(client);
    workers[0][fault]();
    const pulled = client.pullFrame();
    while (heard.replaced.length === 0) await pass(20);
    expect((await pulled).frame.status.tick).toBeGreaterThan(tick - 60);
    expect(heard.replaced[0].message).toContain('The match goes on');
    expect(Math.abs((await tickOf(client)) - tick)).toBeLessThan(60);
    expect(workers).toHaveLength(2);
  },
);

test('a match that keeps breaking its worker is given up', async () => {
  const { client, heard, workers } = await open();
  await client.play(setupFor(client));
  while (heard.failed.length === 0) {
    workers.at(-1).crash();
    await pass(200);
  }
  expect(heard.replaced).toHaveLength(3);
  expect((await client.play(setupFor(client))).kind).toBe('solo');
});

let recorded: { bytes: Uint8Array; tick: number };

/** The recording of a match that was left after two minutes. */
async function longRecording() {
  if (!recorded) {
    const { client, heard } = await open();
    await client.play(setupFor(client, ['Ann'], 600));
    await pass(120_000);
    const tick = await tickOf(client);
    await client.stop();
    recorded = { bytes: heard.recording.at(-1).bytes, tick };
  }
  return structuredClone(recorded);
}

/** Makes work take time, as it does not on the virtual clock: a millisecond for each look at it. */
function slowDown() {
  const now = performance.now.bind(performance);
  let spent = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now() + ++spent);
}

function expectSteadyProgress(heard) {
  const shares = heard.progress.map(({ share }) => share);
  expect(shares).toEqual(shares.toSorted());
  expect(shares[0]).toBeLessThan(0.5);
  expect(shares.at(-1)).toBeGreaterThan(0.7);
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
}

test('a long match is caught up with in slices, with progress, and can be left meanwhile', async () => {
  const { bytes, tick } = await longRecording();
  const { client, heard } = await open();
  slowDown();
  const left = expect(client.resume(bytes)).rejects.toThrow('You left before');
  await Promise.all([client.stop(), left]);
  expect([heard.started, heard.stopped]).toEqual([[], []]);

  heard.progress.length = 0;
  await Promise.all([client.resume(bytes, { paused: true }), pass(1000)]);
  expectSteadyProgress(heard);
  expect(await tickOf(client)).toBe(tick);
  client.setPaused(false);
  await pass(100);
  expect(await tickOf(client)).toBeGreaterThan(tick);
});

test('a recording that was altered is refused in words', async () => {
  const { bytes } = await longRecording();
  const { client, heard } = await open();
  bytes[bytes.length - 20] ^= 1;
  await expect(client.resume(bytes)).rejects.toThrow(/replay/);
  expect(heard.started).toEqual([]);
});

test('verifying a replay tells how far it has come', async () => {
  const { bytes } = await longRecording();
  const { client, heard } = await open();
  slowDown();
  let verified = false;
  void client.verify(bytes).then(() => (verified = true));
  while (!verified) await pass(20);
  expectSteadyProgress(heard);
});

test('a match that is abandoned during a restart fails once, and the client plays on', async () => {
  const { client, heard, workers } = await open(blockingFor(5000));
  await client.play(setupFor(client, ['Ann'], 60));
  await pass(2000);
  workers[0].crash();
  await pass(1000);
  client.abandon();
  await pass(6000);
  expect([heard.failed.length, heard.stopped, heard.replaced]).toEqual([1, [], []]);
  await client.play(setupFor(client));
  await pass(1000);
  expect(await tickOf(client)).toBeGreaterThan(50);
});

test('a client that shares another’s worker has a match of its own, and ends alone', async () => {
  const { client, heard } = await open();
  await client.play(setupFor(client, ['Ann'], 60));
  await pass(2000);
  const guest = await SimClient.create(client.share);
  await guest.watch(heard.recording[1].bytes);
  expect(await tickOf(guest)).toBe(0);
  guest.dispose();
  await pass(1000);
  expect([heard.stopped, await tickOf(client)]).toEqual([[], 180]);
});

function link(ann, ben) {
  ann.on('send', ({ bytes }) => ben.receive(ANN, bytes));
  ben.on('send', ({ bytes }) => ann.receive(BEN, bytes));
  ann.peerUp(BEN);
  ben.peerUp(ANN);
}

test('a late joiner whose worker then crashes still ends with the referee’s replay', async () => {
  const [ann, ben] = [await open(), await open()];
  const setup = setupFor(ann.client);
  await ann.client.startOnline({
    setup,
    me: ANN,
    peers: [{ id: ANN, seat: 0 }],
    candidates: [{ id: ANN, links: 0, desktop: true, ping: 0 }],
  });
  await pass(1000);
  link(ann.client, ben.client);
  const joined = ben.client.joinOnline({ me: BEN, name: 'Ben', play: true });
  await pass(1000);
  expect(await joined).toMatchObject({ kind: 'online', setup: { seed: 1 } });
  ben.workers[0].crash();
  await pass(2000);
  expect(await ben.client.pullFrame()).toMatchObject({
    ownSeat: 1,
    link: { referee: false, mends: 0 },
  });
  await pass(3000);
  expect(ann.heard.seats.at(-1).holders.map(({ id }) => id)).toEqual([ANN, BEN]);
  expect(ben.heard.finished).toHaveLength(1);
  expect(ben.heard.finished).toEqual(ann.heard.finished);
});

test('joining a room in which nobody answers fails in words', async () => {
  const { client } = await open();
  const joined = expect(client.joinOnline({ me: BEN, name: 'Ben', play: true })).rejects;
  await Promise.all([joined.toThrow('Nobody in the room sent the match'), pass(21_000)]);
});

/** Half a minute of five hard bots, and of Ann, who stands still. */
async function brawl(client, heard) {
  const bots = Array.from({ length: 5 }, () => ({ level: 'hard' }));
  await client.play({ ...setupFor(client, ['Ann'], 30), bots });
  const recaps = [];
  while (heard.finished.length === 0) {
    await pass(200);
    recaps.push((await client.pullFrame()).recap);
  }
  return { ...heard.finished[0], recaps: recaps.filter(Boolean) };
}

test('a fall has a kill cam, and the end a best moment that loops until it is ended', async () => {
  const { client, heard } = await open();
  client.setKillCam(true);
  const { recaps } = await brawl(client, heard);
  expect(recaps[0]).toMatchObject({ kind: 'killCam', frame: { weapons: [] } });
  expect(recaps[0].frame.status.seat).toBeGreaterThan(0);

  client.showBestMoment();
  await pass(300);
  const [{ seat, firstTick, lastTick, title }, next] = heard.studied[0].study.highlights;
  // Ann did nothing, and is still shown herself before any bot's finer moment.
  expect({ seat, title }).toEqual({ seat: 0, title: 'Longest stand' });
  expect(next.seat).toBeGreaterThan(0);
  const { recap } = await client.pullFrame();
  expect(recap).toMatchObject({
    kind: 'bestMoment',
    firstTick,
    lastTick,
    frame: { status: { seat } },
  });
  while ((await client.pullFrame()).recap.jumps === recap.jumps) await pass(200);
  client.endRecap();
  expect((await client.pullFrame()).recap).toBeNull();
});

test('a replay is studied, sought, stepped, clipped and taken over', async () => {
  const { client, heard } = await open();
  const { bytes, recaps } = await brawl(client, heard);
  expect(recaps).toEqual([]);
  const { seats } = (await client.pullFrame()).frame;
  await client.watch(bytes);
  client.setPaused(true);
  await pass(600);
  const { marks, report, cuts } = heard.studied[0].study;
  const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);
  expect(report.deaths).toHaveLength(total(seats, 'deaths'));
  expect(marks.filter(({ kind }) => kind === 'kill')).toHaveLength(report.deaths.length);
  expect(report.seats.map(({ weapons }) => total(weapons, 'kills'))).toEqual(
    seats.map(({ kills }) => kills),
  );
  expect(report.teams[0].scores.at(-1).score).toBe(seats[0].points);

  const { tick, seat } = cuts.at(-1);
  client.follow('director');
  client.seek(tick + 1);
  client.step(-1);
  expect((await client.pullFrame()).frame.status).toMatchObject({ tick, seat });

  await expect(client.clip(900, 900)).rejects.toThrow('A clip must end after it starts');
  await client.watch(await client.clip(1500, 1700));
  expect((await client.pullFrame()).playback).toMatchObject({ firstTick: 1500, lastTick: 1700 });
  await expect(client.takeOver({ tick: 1700, seat: 7 })).rejects.toThrow('Nobody is in that seat');
  await client.takeOver({ tick: 1700, seat: 2, name: 'Ben' });
  expect(await client.pullFrame()).toMatchObject({ ownSeat: 2, frame: { status: { tick: 1700 } } });
  await pass(5000);
  const { bytes: taken, checksum } = heard.finished[1];
  expect(await client.verify(taken)).toMatchObject({ checksum });
});

test('a reader gives the frames asked for, with each event once, until it is closed', async () => {
  const { client, heard } = await open();
  await client.play(setupFor(client));
  await pass(7000);
  const reader = await client.openReader(heard.finished[0].bytes);
  const counted = [];
  for (let tick = 0; tick <= 180; tick += 22.5) {
    const { frame, lead } = await reader.frameAt(tick, 0);
    expect(frame.status.tick + lead).toBe(tick);
    counted.push(...frame.events.filter(({ kind }) => kind === 'count'));
  }
  expect(counted.map(({ amount }) => amount)).toEqual([3, 2, 1]);
  await client.watch(await reader.clip(30, 60));
  expect(await tickOf(client)).toBe(30);
  await reader.close();
  await expect(reader.study()).rejects.toThrow('closed');
});

test('an order is recorded, and one past a limit is refused by name while the match goes on', async () => {
  const { client, heard } = await open();
  const order = (bodies, spot = [3.3, 4]) =>
    client.order({ bodies, verb: { attackMove: spot }, queued: false });
  await expect(order([1])).rejects.toThrow('No match is being played.');
  await client.play(setupFor(client));
  const army = Array.from({ length: ORDER_BODIES }, (_, nth) => (nth * 0x9e3779b1) >>> 0);
  await expect(order([...army, 1])).rejects.toThrow(`1 to ${ORDER_BODIES} bodies`);
  await expect(order([1], [-1, 4])).rejects.toThrow('from 0 to 128 tiles');
  for (let nth = 0; nth < ORDERS_A_SECOND; nth++) await order(army);
  await expect(order(army)).rejects.toThrow(`at most ${ORDERS_A_SECOND} orders a second`);
  await pass(7000);
  expect(heard.failed).toEqual([]);
  const [{ bytes, checksum }] = heard.finished;
  // The army is spelt out once, at about three bytes a body.
  expect(Math.round(bytes.length / ORDER_BODIES)).toBe(3);
  const verified = client.verify(bytes);
  await pass(200);
  expect((await verified).checksum).toBe(checksum);
});
