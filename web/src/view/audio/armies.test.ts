import { expect, test, vi } from 'vitest';
import { engineInfo } from '../../../../core-rs/wasm/pkg/engine.js';
import { event, frame, kindAt, toy, weaponAt } from '../../game/sampleFrame';
import { FILES } from './files';
import { Listener } from './listener';
import { ANSWERS } from './schema';
import { bankOf } from './testing';

// These tests ask which sound is played. sounds.test.ts records them.
vi.mock('./recipe', () => ({ record: () => [new Float32Array(1)] }));

const { catalog } = engineInfo();
const OWNED = catalog.kinds.filter(({ army, scenery }) => army && !scenery);
const ARMIES = catalog.factions.map((_, faction) => ({ faction }));
const bank = bankOf(FILES);
const CAMERA = { view: 'above', x: 40, y: 40, yaw: 0 };

const one = (id, row) => toy('soldier', { kind: kindAt(id, catalog), x: 40, y: 40, ...row });
const at = (tick, tables, status) => frame({ tick, ...status }, { armies: ARMIES, ...tables });
const near = (kind, row) => event(kind, { tick: 12, x: 41, y: 40, ...row });

/** What is heard of the last of some frames. */
async function heard(...frames) {
  const notes = [];
  const listener = new Listener(bank, {}, catalog, ({ sound }) => notes.push(sound));
  await listener.loadFor(frames[0]);
  for (const each of frames) {
    notes.length = 0;
    listener.hear(each, CAMERA);
  }
  return notes;
}

const told = (...events) => heard(at(12, { events }));
const atWork = (...bodies) => heard(at(11, { bodies }), at(12, { bodies }));

// What is built in Frontline is in no faction, and so is asked for only when it is seen.
await heard(at(0, { bodies: OWNED.map(({ id }) => one(id)) }));

test('each answer has a sound of its own, and each kind its own voice', () => {
  const answers = ANSWERS.map((answer) => bank.get('command')[`on_${answer}`]?.recording);
  expect(answers).toEqual(ANSWERS.map((answer) => `command.on_${answer}`));
  for (const { sound } of OWNED)
    expect(bank.get(sound).on_select?.recording).toBe(`${sound}.on_select`);
});

test.each([
  ...['musket', 'revolver', 'wing-gun', 'tower-gun', 'field-gun', 'shell'],
  ...['spit', 'wing-dust', 'doll-dart', 'pea', 'arc', 'slug', 'gyro-spark', 'filings', 'coil-bolt'],
])('a %s is heard as itself, whoever fires it', async (id) => {
  for (const shooter of OWNED.filter(({ attack }) => attack === 'shoot')) {
    const shot = near('shot', {
      weapon: weaponAt(id, catalog),
      actorKind: kindAt(shooter.id, catalog),
    });
    expect(await told(shot)).toEqual([`${id}.shot`]);
  }
});

test.each(['storm', 'barrage', 'hail', 'acid', 'static', 'well'])(
  'a %s is heard as it is called, and as it falls',
  async (id) => {
    const weapon = weaponAt(id, catalog);
    const sounds = await told(near('throw', { weapon }), near('blast', { weapon }));
    expect(sounds).toEqual([`${id}.throw`, `${id}.blast`]);
  },
);

test('each alert is heard from anywhere, but not by one who follows no side', async () => {
  const events = [0, 1, 2, 3, 4].map((amount) => near('alert', { amount, x: 0, y: 0 }));
  const cues = ['attack', 'supply', 'idle', 'heaps', 'ally'].map((cue) => `command.alert_${cue}`);
  expect(await told(...events)).toEqual(cues);
  expect(await heard(at(12, { events }, { seat: undefined }))).toEqual([]);
});

test('a building, research and your own recruits are each announced in their own way', async () => {
  const events = [near('ready', { actor: 7 })];
  expect(await told(...events)).toEqual(['command.built']);
  const queues = [{ building: 7, research: 0 }];
  expect(await heard(at(11, { queues }), at(12, { events }))).toEqual(['command.researched']);
  const spawn = (actorOwner, actorKind) => near('spawn', { actorOwner, actorKind, x: 0, y: 0 });
  expect(await told(spawn(0), spawn(0))).toEqual(['command.trained']);
  expect(await told(spawn(1))).toEqual([]);
  expect(await told(spawn(0, kindAt('small-doll', catalog)))).not.toContain('command.trained');
});

test('allies hear pings and gifts, and everyone hears a commander go out', async () => {
  const events = ['ping', 'sent', 'out'].map((kind) => near(kind));
  expect(await told(...events)).toEqual(['command.ping', 'command.sent', 'command.out']);
  expect(await heard(at(12, { events }, { seat: undefined }))).toEqual(['command.out']);
});

test('a battle starts a few sounds at a time, the weightiest first', async () => {
  const shots = ['musket', 'spit', 'arc', 'pea', 'slug'].map((id) =>
    near('shot', { weapon: weaponAt(id, catalog) }),
  );
  const upTo = (...later) => heard(at(12), at(13, { events: shots }), ...later);
  expect(await upTo()).toEqual([]);
  expect(await upTo(at(16))).toEqual(['slug.shot', 'musket.shot', 'spit.shot']);
});

test('salvage and mending are heard where they happen', async () => {
  const actorKind = kindAt('salvager', catalog);
  expect(await told(near('salvage', { actorKind }))).toEqual(['salvager.salvage']);
  const nipper = (tick, health) => at(tick, { bodies: [one('nipper', { health })] });
  const upTo = (health) =>
    heard(nipper(11, 50), nipper(12, 50), nipper(23, 50), nipper(24, health));
  expect([await upTo(52), await upTo(50)]).toEqual([['windup.mended'], []]);
});

test('a worker sounds like what it works on, and only near the camera', async () => {
  const sapper = one('sapper', { act: 'working' });
  const job = (id, row) => one(id, { id: 2, x: 41.5, ...row });
  expect(await atWork(sapper, job('heap'))).toEqual(['heap.worked']);
  expect(await atWork(sapper, job('pump'))).toEqual(['pump.worked']);
  expect(await atWork(sapper, job('tent', { act: 'unfinished', health: 9 }))).toEqual([
    'command.hammer',
  ]);
  expect(await atWork(sapper, job('tent', { health: 9 }))).toEqual(['command.mend']);
  expect(await atWork(job('foundry', { act: 'working' }))).toEqual(['foundry.work']);
  expect(await atWork({ ...sapper, x: 70 }, job('heap', { x: 71 }))).toEqual([]);
});

test("a soldier hears its own mark, pay and squad, and a commander every soldier's request", async () => {
  const own = [
    near('marked', { target: 0 }),
    near('paid', { seat: 0 }),
    near('called', { seat: 0, amount: 0 }),
  ];
  const others = [
    near('marked', { target: 1 }),
    near('bought', { seat: 1 }),
    near('asked', { seat: 1 }),
  ];
  const events = [...own, ...others];
  expect(await heard(at(12, { events }, { seat: 0, commands: false }))).toEqual([
    'supply.marked',
    'supply.paid',
    'supply.dismissed',
  ]);
  expect(await heard(at(12, { events: others }, { seat: 0, commands: true }))).toEqual([
    'supply.asked',
  ]);
});

test('the flight to a unit and back is heard, and a seek is not', async () => {
  const [chair, unit] = [undefined, 7].map(
    (eyes) => (tick) => at(tick, {}, { commands: true, eyes }),
  );
  expect(await heard(chair(11), unit(12))).toEqual(['supply.swoop']);
  expect(await heard(unit(11), chair(12))).toEqual(['supply.soar']);
  expect(await heard(unit(900), chair(12))).toEqual([]);
});
