import { parse } from 'smol-toml';
import { Box3, OrthographicCamera, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { engineInfo } from '../../../../../../core-rs/wasm/pkg/engine.js';
import { event, frame, kindAt, toy, weaponAt } from '../../../../game/sampleFrame';
import { COLOURS } from '../../../art/colours';
import { DrawList } from '../../drawList';
import { Particles } from '../../effects/particles';
import { lookOf, standIn } from '../../looks/library';
import { makeLook } from '../../looks/look';
import { paintPortrait } from '../../looks/portrait';
import { badgeStamp, STAMP } from '../../paint/stamps';
import { teamPaint } from '../../palette';
import { Mould } from '../../shapes/mould';
import { BodyList } from '../bodyList';
import { ARMS, makeArm } from './arms';
import { armyLookOf } from './armyLook';
import { BITS } from './debris';
import { scrapPile } from './scrap';

const { catalog } = engineInfo();
const KINDS = catalog.kinds.filter(({ army }) => army);
const OWNED = KINDS.filter(({ scenery }) => !scenery);
const BUILDINGS = OWNED.filter(({ army }) => army.size);
const UNITS = OWNED.filter(({ army }) => !army.size);

const one = (id, row = {}) => toy('soldier', { kind: kindAt(id, catalog), colour: 1, ...row });
const artOf = (id) => armyLookOf(lookOf(id), id);

/** A table on which frames are played and drawn, sixty a second. */
async function open({ calm = false } = {}) {
  const bodies = new BodyList(catalog);
  await Promise.all(KINDS.map(({ id }) => bodies.breeds.load(kindAt(id, catalog))));
  const [drawList, particles] = [new DrawList({}, 0.6), new Particles()];
  const camera = new OrthographicCamera(-99, 99, 99, -99, -99, 99).translateY(20);
  // Moulding every look ahead of need would take most of these tests' time.
  drawList.toys.warm = () => false;
  const emit = vi.spyOn(particles, 'emit');
  const dip = vi.spyOn(drawList.sprites, 'dip');
  const draw = drawList.toys.draw.bind(drawList.toys);
  let [tick, toys] = [0, []];
  drawList.toys.draw = (drawn, pose, finish, drives) => {
    toys.push({ toy: drawn, matrix: [...pose.matrix.elements], ...finish, ...drives });
    draw(drawn, pose, finish, drives);
  };
  /** Gives the last picture, and all that was thrown into the air on the way. */
  const play = (rows, { ticks = 1, events = [], wrecks = [] } = {}) => {
    emit.mockClear();
    for (let nth = 0; nth < ticks; nth++, tick++) {
      const seconds = tick / 60;
      const moment = { time: tick, ahead: 0, elapsed: 1 / 60, passed: 1 / 60, seconds, calm };
      bodies.hear(frame({ tick }, { bodies: rows, armies: [{}], wrecks }), tick === 0);
      for (const each of nth === 0 ? events : [])
        if (!bodies.army.burst(each, particles)) bodies.react(each, particles, 0);
      bodies.move(moment);
      toys = [];
      dip.mockClear();
      drawList.begin(camera);
      bodies.draw(drawList, particles, moment);
      drawList.end();
    }
    const [thrown, stamps] = [emit, dip].map(({ mock }) => mock.calls.map(([first]) => first));
    return { toys, thrown, stamps };
  };
  return { bodies, drawList, play };
}

await open();

function moulded(toy) {
  const mould = new Mould(1);
  toy(mould);
  return mould;
}

test.each(OWNED)('$id shows its team by colour and by badge', async ({ id, look }) => {
  const { toys, stamps } = (await open()).play([one(id)]);
  expect(lookOf(look)).not.toBe(standIn());
  expect(toys).toMatchObject([{ toy: lookOf(look).whole, paint: teamPaint(1) }]);
  expect(stamps).toContain(badgeStamp(1));
  const [blue, red] = [0, 1].map((at) =>
    paintPortrait(lookOf(look), COLOURS[at].paint, 48, 'unit'),
  );
  const count = (test) => blue.filter((_, at) => at % 4 === 0 && test(at)).length;
  const painted = count((at) => blue[at + 3] > 0);
  expect(painted).toBeGreaterThan(48 * 48 * 0.2);
  expect(count((at) => blue[at] !== red[at]) / painted).toBeGreaterThan(0.1);
});

test.each(BUILDINGS)('$id is moulded to fill its square', ({ look, army }) => {
  const size = new Box3()
    .setFromArray(moulded(lookOf(look).whole).positions)
    .getSize(new Vector3());
  for (const side of [size.x, size.z]) expect(Math.abs(side - army.size)).toBeLessThan(0.35);
});

test('each weapon that an army has looks like no other', () => {
  for (const { ability } of KINDS.map(({ army }) => army))
    if (ability) expect(ARMS.get(catalog.weapons[ability.weapon].look).blast).toBeDefined();
  const used = [
    ...catalog.weapons.map(({ look }) => look),
    ...UNITS.map(({ look }) => artOf(look).holds),
  ];
  expect([...ARMS.keys()].filter((look) => !used.includes(look))).toEqual([]);
  const looks = [...ARMS.values()].map((arm) => JSON.stringify(arm));
  expect(new Set(looks).size).toBe(ARMS.size);
  for (const { toy } of ARMS.values())
    expect(toy ? moulded(toy).positions : []).not.toContain(Number.NaN);
});

test('400 units and 60 buildings of every faction, in every state, are drawn in under 40 calls', async () => {
  const { drawList, play } = await open();
  const states = [{}, { act: 'unfinished' }, { health: 20 }];
  const loads = [undefined, 'tin', 'oil'];
  const rows = [
    ...Array.from({ length: 400 }, (_, n) => [UNITS[n % UNITS.length], { load: loads[n % 3] }]),
    ...Array.from({ length: 60 }, (_, n) => [
      BUILDINGS[n % BUILDINGS.length],
      { ...states[n % 3], progress: n / 60 },
    ]),
    ...KINDS.filter(({ scenery }) => scenery).map((kind) => [kind, { x: 50 }]),
  ].map(([kind, row], id) => one(kind.id, { id, ...row }));
  const { toys } = play(rows);
  const calls = [];
  drawList.group.traverseVisible((object) => object.isMesh && calls.push(object));
  expect(toys.length).toBeGreaterThan(rows.length);
  expect(calls.length).toBeLessThan(40);
});

test.each(BUILDINGS)('$id is a pale plan, rises part by part, and then stands', async ({ id }) => {
  const { play } = await open();
  const { parts } = artOf(id);
  expect(play([one(id, { act: 'planned' })]).toys[0].opacity).toBeLessThan(0.5);
  const growing = parts.map((_, nth) => {
    const row = one(id, { act: 'unfinished', progress: ((nth + 0.5) / parts.length) ** (2 / 3) });
    return play([row], { ticks: 60 }).toys.at(-2).toy;
  });
  expect(growing).toEqual(parts);
  const [begun] = (await open()).play([one(id, { act: 'unfinished' })]).toys;
  expect(begun.paint).toBe(teamPaint(1));
  expect(play([one(id)], { ticks: 90 }).toys).toMatchObject([{ toy: lookOf(id).whole }]);
});

test.each(BUILDINGS)('$id is dented, then smokes, and comes down in parts', async ({ id }) => {
  const { play } = await open();
  const at = (health) => play([one(id, { health })], { ticks: 90 });
  const [whole, dented, burning] = [at(100), at(80), at(20)];
  expect([whole.toys[0].limp, whole.thrown, dented.thrown]).toEqual([0, [], []]);
  expect(dented.stamps.length).toBeGreaterThan(whole.stamps.length);
  expect(burning.toys[0].limp).toBeGreaterThan(dented.toys[0].limp);
  expect(burning.thrown.length).toBeGreaterThan(3);
  const kill = event('kill', { victim: 1, victimKind: kindAt(id, catalog) });
  const { parts } = artOf(id);
  const fallen = play([], { events: [kill] }).toys.map(({ toy }) => toy);
  expect(fallen.slice(0, parts.length)).toEqual(parts);
  expect(play([], { ticks: 180 }).toys).toEqual([]);
});

test.each(BUILDINGS.filter(({ army }) => army.makes.length + army.researches.length > 0))(
  '$id moves while it works, and not while it is idle',
  async ({ id }) => {
    const { play } = await open();
    const busy = (act) => {
      const { toys, thrown } = play([one(id, { act })], { ticks: 130 });
      return [toys[0].step !== 0, thrown.length > 0];
    };
    expect([...busy('moving'), ...busy('working')]).toEqual([false, false, true, true]);
  },
);

test('a worker throws up what it works on, and carries what it has dug', async () => {
  const thrownAt = async (id, row) => {
    const rows = [one('sapper', { act: 'working' }), one(id, { id: 2, x: 1.3, ...row })];
    return new Set((await open()).play(rows, { ticks: 90 }).thrown);
  };
  expect(await thrownAt('heap')).toContain(BITS.button);
  expect(await thrownAt('pump')).toEqual(new Set([BITS.drop]));
  expect(await thrownAt('tent', { act: 'unfinished' })).toEqual(new Set([BITS.chip, BITS.wisp]));
  expect(await thrownAt('tent', { health: 90 })).toEqual(new Set([BITS.ember]));
  const { play } = await open();
  const carried = (load) => play([one('sapper', { load })]).toys[1]?.toy;
  const { tin, oil } = artOf('sapper').burdens;
  expect([undefined, 'tin', 'oil'].map(carried)).toEqual([undefined, tin, oil]);
});

test('a heap shrinks as it empties', async () => {
  const { play } = await open();
  const heights = [100, 50, 20, 5].map((health) => {
    const [{ toy }] = play([one('heap', { health })], { ticks: 120 }).toys;
    return new Box3().setFromArray(moulded(toy).positions).max.y;
  });
  for (let nth = 1; nth < 4; nth++) expect(heights[nth]).toBeLessThan(heights[nth - 1]);
});

test('a can is hidden by its pump, and shows again when that is gone', async () => {
  const { play } = await open();
  const [can, pump] = [one('oil-can'), one('pump', { id: 2, x: 0.5, y: 0.5 })];
  const shows = (rows) => play(rows).toys.some(({ toy }) => toy === lookOf('oil-can').whole);
  expect([shows([can, pump]), shows([can])]).toEqual([false, true]);
});

test('a unit that deploys opens out into its other kind, and is still one body', async () => {
  const { bodies, play } = await open();
  play([one('umbrella-cart')]);
  const opening = play([one('open-umbrella', { act: 'rising' })]).toys;
  const { stages, parts } = artOf('open-umbrella');
  expect(opening.map(({ toy }) => toy)).toEqual([stages.at(-2), parts.at(-1)]);
  expect(opening[1].matrix[0]).toBeLessThan(0.5);
  expect(bodies.all).toEqual([bodies.withId(1)]);
  expect(play([one('open-umbrella')]).toys).toMatchObject([{ toy: lookOf('open-umbrella').whole }]);
});

test("a sabre's wind-up is no creature's warning, and icons stand in for units alone", async () => {
  const { bodies, drawList, play } = await open();
  const rows = [one('hussar', { act: 'warning', progress: 0.5 }), one('tent', { id: 2 })];
  expect(play(rows).toys[0]).toMatchObject({ washed: 0, tense: expect.closeTo(0.87, 1) });
  expect(drawList.rings.mesh.geometry.instanceCount).toBe(0);
  bodies.iconic = true;
  expect(play(rows).toys).toMatchObject([{ toy: lookOf('tent').whole }]);
});

test.each([false, true])(
  'with reduced motion %s, a pump nods and a shell flashes',
  async (calm) => {
    const { play } = await open({ calm });
    expect(play([one('pump')], { ticks: 9 }).toys[0].flap !== 0).toBe(!calm);
    const blast = event('blast', { weapon: weaponAt('shell', catalog), amount: 1.3 });
    const { thrown } = play([], { events: [blast] });
    expect([thrown.includes(BITS.fire), thrown.includes(BITS.bang)]).toEqual([true, !calm]);
  },
);

test('each storm is drawn with stamps of its own, and then is gone', async () => {
  const { play } = await open();
  const drawn = ['storm', 'hail', 'acid', 'static', 'well'].map((id) => {
    const events = [event('blast', { id: 5, weapon: weaponAt(id, catalog), amount: 2 })];
    const { stamps } = play([], { events, ticks: 14 });
    expect(stamps.length).toBeGreaterThan(3);
    expect(play([], { ticks: 120 }).stamps).toEqual([]);
    return [...new Set(stamps)].sort().join();
  });
  expect(new Set(drawn).size).toBe(drawn.length);
});

test.each([1, undefined])('an arc from gun %s reaches what it hits', async (actor) => {
  const { drawList, play } = await open();
  const rows = [one('arc-walker'), one('rifleman', { id: 2, x: 5 })];
  play(rows);
  const heads = [];
  drawList.sprites.trail = ({ x }) => heads.push(x);
  const weapon = weaponAt('arc', catalog);
  play(rows, { events: [event('hit', { id: 1, actor, victim: 2, weapon })] });
  expect(Math.min(...heads)).toBeLessThan(actor ? 2 : 3);
  expect(Math.max(...heads)).toBeCloseTo(5);
});

/** The pictures of a unit's fall, so many ticks apart. */
async function fallOf(id, gaps, options) {
  const { play } = await open(options);
  play([one(id)]);
  const events = [event('kill', { victim: 1, victimKind: kindAt(id, catalog) })];
  return gaps.map((ticks, nth) => play([], { ticks, events: nth === 0 ? events : [] }));
}

test("a wind-up's springs fly, and its key runs down", async () => {
  const [first, second, late, last, gone] = await fallOf('nipper', [1, 10, 55, 10, 60]);
  const turned = (from, to) => to.toys[0].key - from.toys[0].key;
  expect(second.toys).toHaveLength(3);
  expect(turned(late, last)).toBeLessThan(turned(first, second) / 10);
  expect([last.toys[0].limp, gone.toys]).toEqual([1, []]);
  const [, calm] = await fallOf('nipper', [1, 10], { calm: true });
  expect(calm.toys[0].key).toBe(0);
});

test("a magnet's coils short out, and its parts fly apart and clump", async () => {
  const [shorting, blown, clumped] = await fallOf('wrecker', [10, 32, 30]);
  expect(shorting.stamps).toContain(STAMP.hem);
  expect(blown.toys[0].apart).toBeGreaterThan(0.3);
  expect(clumped.toys).toMatchObject([{ toy: scrapPile }]);
});

test('a wreck is a pile that fades, and flies to its salvager', async () => {
  const { play } = await open();
  const wreck = (left) => ({ kind: kindAt('hussar', catalog), x: 3, y: 0, left });
  const { toys } = play([], { wrecks: [wreck(0.5), wreck(0.05)] });
  expect(toys).toMatchObject([1, 0.5].map((opacity) => ({ toy: scrapPile, opacity })));
  play([one('salvager')]);
  const events = [event('salvage', { actor: 1, x: 3 })];
  expect(play([one('salvager')], { events }).stamps).toContain(STAMP.washer);
});

test('a unit shows that it mends only while its health rises', async () => {
  const { play } = await open();
  const at = (health) => play([one('clanger', { health })], { ticks: 60 }).thrown;
  expect([at(60), at(61), at(61)]).toEqual([[], [BITS.gather, BITS.plus], []]);
});

test('a hidden box is half clear in its ring, and a burning aura has flames', async () => {
  const { drawList, play } = await open();
  const { toys } = play([one('boxed-springer', { concealed: true })], { ticks: 20 });
  expect(toys[0].opacity).toBeLessThan(0.8);
  expect(drawList.rings.mesh.geometry.instanceCount).toBe(1);
  const flames = (id) => play([one(id)]).stamps.includes(STAMP.flame);
  expect(['salvager', 'lodestone'].map(flames)).toEqual([false, true]);
});

test('a match loads the looks of its own factions, with their other forms, and the props', async () => {
  const bodies = new BodyList(catalog);
  await bodies.breeds.load(kindAt('forager', catalog));
  const faction = catalog.factions.findIndex(({ id }) => id === 'windups');
  await bodies.army.loadFor(frame({}, { seats: [{ faction }] }));
  const ready = bodies.breeds.ready.map(({ kind }) => kind.id);
  const loaded = ['boxed-springer', 'small-doll', 'fir', 'gyro', 'deployed-howitzer'];
  expect(loaded.map((id) => ready.includes(id))).toEqual([true, true, true, false, false]);
});

test('a prop at rest is posed again when it is hit', async () => {
  const { play } = await open();
  const washed = (options) => play([one('rock')], options).toys[0].washed;
  const events = [event('hit', { id: 1, victim: 1 })];
  expect([washed({ ticks: 5 }), washed({ events }) > 0, washed({ ticks: 40 })]).toEqual([
    0,
    true,
    0,
  ]);
});

test('a bad [army] table is refused with its file and field', () => {
  const body = '[parts.body]\nshapes = [{ shape = "ball", paint = "team", radius = 1 }]';
  const look = makeLook(parse(`height = 1\narmy.falls = "melt"\n${body}`), 'hut.toml');
  expect(() => armyLookOf(look, 'hut')).toThrow('hut.toml: army.falls: ');
  const gun = parse('army.muzzle = [{ bit = "jam", paint = "red", count = 1 }]');
  expect(() => makeArm('gun', gun)).toThrow('weapons/gun.toml: army.muzzle.0.bit: ');
});

test('a driver looks at the place that the unit aims at, or has hands with a weapon that exists', async () => {
  const { bodies, play } = await open();
  for (const [id, { id: name, gait, muzzle }] of UNITS.entries()) {
    const [z, out] = [gait === 'air' ? 2.6 : 0, 5];
    const pitch = -Math.atan2(z + muzzle, out);
    play([one(name, { id, seat: 0, x: 0, y: 0, z, yaw: 0, pitch })]);
    const { lookout, figure, art } = bodies.withId(id);
    if (art.holds) {
      expect(figure.weapon.name).toBe(art.holds);
      expect(moulded(figure.weapon.build).positions.length).toBeGreaterThan(0);
    } else
      expect(lookout.ahead + (z + lookout.up) / Math.tan(-lookout.pitch), name).toBeCloseTo(out);
  }
});

test('the camera in a unit sees its toy without the parts that would blind it', async () => {
  const { bodies, play } = await open();
  const drawn = (name, id) =>
    play([one(name, { id, seat: 0 })], { ticks: 20 }).toys.map(({ toy }) => toy);
  const { whole } = lookOf('hussar');
  const { inside } = artOf('hussar');
  expect(drawn('hussar', 1)).toEqual([whole]);
  bodies.inside = 0;
  expect(drawn('hussar', 1)).toEqual([inside]);
  expect(moulded(inside).positions.length).toBeLessThan(moulded(whole).positions.length);
  expect(drawn('rifleman', 2)).toEqual([]);
});
