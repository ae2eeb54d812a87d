import { parse } from 'smol-toml';
import { OrthographicCamera } from 'three';
import { expect, test, vi } from 'vitest';
import { engineInfo } from '../../../../../core-rs/wasm/pkg/engine.js';
import { body, event, frame, kindAt, toy, weaponAt } from '../../../game/sampleFrame';
import { Floor } from '../arena/floor';
import { openCoopMarkers } from '../coop/coopMarkers';
import { DrawList } from '../drawList';
import { Particles } from '../effects/particles';
import { addLook, lookNames, lookOf } from '../looks/library';
import { teamPaint } from '../palette';
import { BodyList } from './bodyList';

const { catalog } = engineInfo();
const CREATURES = catalog.kinds.filter(({ tier }) => tier);
const MOMENT = { time: 0, ahead: 0, elapsed: 1 / 60, passed: 1 / 60, seconds: 0, calm: false };
const SOLDIER = body(0, {
  kind: kindAt('soldier', catalog),
  x: 5,
  weapon: weaponAt('pistol', catalog),
});

const one = (id, row = {}) => toy('soldier', { kind: kindAt(id, catalog), ...row });

async function open(kinds = catalog.kinds, surroundings = undefined) {
  const bodies = new BodyList({ ...catalog, kinds }, surroundings);
  await Promise.all(kinds.map((_, place) => bodies.breeds.load(place)));
  return bodies;
}

function play(bodies, tick, rows, ...events) {
  bodies.hear(frame({ tick }, { bodies: rows }), tick === 0);
  for (const each of events) bodies.react(each, new Particles(), 0);
  bodies.move({ ...MOMENT, time: tick });
}

/** Draws the whole table. Gives the draw list, its calls for toys, and each toy with its finish. */
function picture(paint, { drawList = new DrawList({}, 0.6), eye = 20, floor } = {}) {
  const toys = [];
  const spy = vi.spyOn(drawList.toys, 'draw');
  const draw = Object.getPrototypeOf(drawList.toys).draw.bind(drawList.toys);
  spy.mockImplementation((drawn, pose, finish, drives) => {
    const height = pose.matrix.elements[13] + drawList.toys.base;
    toys.push({ toy: drawn, height, ...finish, ...drives });
    draw(drawn, pose, finish, drives);
  });
  drawList.begin(new OrthographicCamera(-50, 50, 50, -50, -50, 50).translateY(eye), floor);
  paint(drawList);
  drawList.end();
  const calls = drawList.toys.group.children.filter(({ visible }) => visible);
  const stamps = ['rings', 'stains', 'sprites'].map(
    (name) => drawList[name].mesh.geometry.instanceCount,
  );
  return {
    toys,
    calls: calls.map(({ geometry }) => geometry),
    floorMarks: stamps[0] + stamps[1],
    sprites: stamps[2],
  };
}

const draw = (bodies, options) =>
  picture((drawList) => bodies.draw(drawList, new Particles(), MOMENT), options);

const crowd = (count) =>
  Array.from({ length: count }, (_, id) => one(CREATURES[id % CREATURES.length].id, { id }));

test('every kind has a look of its own', async () => {
  expect(await lookNames()).toEqual(expect.arrayContaining(catalog.kinds.map(({ look }) => look)));
});

test('a new kind with a look in TOML alone is drawn, in its colour and with its joints moving', async () => {
  addLook(
    'snail',
    parse(`
      height = 0.8
      [parts.shell]
      shapes = [{ shape = "ball", paint = "team", at = [0, 0.4, 0], radius = 0.4 }]
      [parts.horns]
      mirror = true
      joint = { motion = "pitch", at = [0.4, 0.2, 0.1], step = 20 }
      shapes = [{ shape = "rod", paint = "pink", from = [0.4, 0.2, 0.1], to = [0.5, 0.6, 0.2], radius = 0.03 }]
    `),
  );
  const bodies = await open([{ id: 'slowcoach', look: 'snail', radius: 0.3, gait: 'legs' }]);
  for (let tick = 0; tick < 10; tick++)
    play(bodies, tick, [toy('soldier', { kind: 0, colour: 1, x: tick / 60, vx: 1 })]);
  const { toys, calls } = draw(bodies);
  expect(toys).toMatchObject([{ toy: lookOf('snail').whole, paint: teamPaint(1), opacity: 1 }]);
  expect(toys[0].step).not.toBe(0);
  expect(calls).toMatchObject([{ instanceCount: 1 }]);
  expect(calls[0].drawRange.count).toBeGreaterThan(100);
});

test('a look that has yet to come is asked for, and drawn once it has', async () => {
  const bodies = new BodyList({ ...catalog, kinds: [{ id: 'cart', look: 'wagon', radius: 1 }] });
  const shown = (tick) => {
    play(bodies, tick, [toy('soldier', { kind: 0 })]);
    return bodies.all.length;
  };
  expect(shown(0)).toBe(0);
  await expect.poll(() => shown(1)).toBe(1);
});

test.each([32, 14, 2])(
  '400 bodies of all kinds are all drawn, in at most %i calls',
  async (most) => {
    const bodies = await open();
    play(bodies, 0, crowd(400));
    const { calls } = draw(bodies, { drawList: new DrawList({}, 0.6, false, most) });
    expect(calls).toHaveLength(Math.min(most, CREATURES.length));
    expect(calls.reduce((sum, { instanceCount }) => sum + instanceCount, 0)).toBe(400);
    for (const { attributes, index, drawRange, instanceCount } of calls) {
      const indices = index.array.subarray(drawRange.start, drawRange.start + drawRange.count);
      const moulded = new Set(indices.map((vertex) => attributes.part.getX(vertex)));
      const copies = Array.from({ length: instanceCount }, (_, copy) =>
        attributes.state.getW(copy),
      );
      expect(copies.every((place) => moulded.has(place))).toBe(true);
    }
  },
);

test('when calls are short, a swarm keeps one to itself', async () => {
  const bodies = await open();
  const swarm = Array.from({ length: 300 }, (_, id) => one('frog', { id: 100 + id }));
  play(bodies, 0, [...crowd(20), ...swarm]);
  const { calls } = draw(bodies, { drawList: new DrawList({}, 0.6, false, 3) });
  expect(calls.map(({ instanceCount }) => instanceCount)).toContain(301);
});

test.each(['soldier', 'mouse', 'sentry', 'drone', 'barrel'])(
  'a %s flashes when hit, and burns',
  async (id) => {
    const bodies = await open();
    play(bodies, 0, [one(id)]);
    const before = draw(bodies);
    const hit = event('hit', { victim: 1, victimKind: kindAt(id, catalog) });
    play(bodies, 1, [one(id, { burning: true })], hit);
    const after = draw(bodies);
    expect([before.toys[0].washed, after.toys[0].washed]).toEqual([0, 0.75]);
    expect(after.sprites).toBeGreaterThan(before.sprites);
  },
);

test.each([
  ['robot', {}, 3],
  ['mouse', {}, 0],
  ['soldier', {}, 3],
  ['soldier', { seat: 0 }, 0],
])('a hurt %s %o gains %i stamps of health bar', async (id, row, stamps) => {
  const bodies = await open();
  const sprites = (health) => {
    play(bodies, 0, [one(id, { ...row, health })]);
    return draw(bodies).sprites;
  };
  expect(sprites(50) - sprites(100)).toBe(stamps);
});

test.each(CREATURES)('$id marks the floor as it warns', async ({ id }) => {
  const bodies = await open();
  const marks = (act) => {
    play(bodies, 0, [one(id, { act, aimX: 3, aimY: 0, aimRadius: 1 })]);
    return draw(bodies).floorMarks;
  };
  expect(marks('warning')).toBeGreaterThan(marks('moving') + 3);
});

test("a shot's warning fans out as far as the catalog says", async () => {
  const bodies = await open(catalog.kinds.map((kind) => ({ ...kind, fan: 0.5 })));
  const drawList = new DrawList({}, 0.6);
  const band = vi.spyOn(drawList.rings, 'band');
  play(bodies, 0, [one('dragon', { act: 'warning', aimX: 3, aimY: 0 })]);
  draw(bodies, { drawList });
  expect(band).toHaveBeenCalledWith(0, expect.any(Number), -0.5, 1);
});

test('one that lands on the camera is not drawn from inside', async () => {
  const bodies = await open();
  const drawn = (x) => {
    play(bodies, 0, [one('kangaroo', { x })]);
    return draw(bodies, { eye: 1 }).toys.length;
  };
  expect([drawn(0.2), drawn(1.5)]).toEqual([0, 1]);
});

test('the body that the camera is in is left out, but not from a secondary view', async () => {
  const bodies = await open();
  play(bodies, 0, [SOLDIER]);
  bodies.inside = 0;
  expect(draw(bodies).toys).toEqual([]);
  expect(picture((drawList) => bodies.sketch(drawList, MOMENT, false)).toys).not.toEqual([]);
});

test('a leaping creature is drawn where it is, though it has no velocity', async () => {
  const bodies = await open();
  for (let tick = 0; tick <= 20; tick++)
    play(bodies, tick, [one('frog', { act: 'striking', x: tick * 0.15, z: tick ? 1 : 0 })]);
  expect(bodies.all[0].x).toBeCloseTo(3, 1);
});

test('one that goes out of sight fades, and one that is broken gives way to its wreck', async () => {
  const bodies = await open();
  play(bodies, 0, [one('mouse', { id: 1 }), one('mouse', { id: 2, x: 9 })]);
  play(bodies, 1, [], event('kill', { victim: 2, victimKind: kindAt('mouse', catalog), x: 9 }));
  expect(bodies.all.map(({ x }) => x)).toEqual([0]);
  draw(bodies);
  expect(draw(bodies).toys.map(({ apart }) => apart > 0)).toEqual([false, true]);
});

test('a rollback that brings a body back takes its wreck away', async () => {
  const bodies = await open();
  play(bodies, 0, [one('sentry')]);
  play(bodies, 1, [], event('kill', { victim: 1, victimKind: kindAt('sentry', catalog) }));
  play(bodies, 2, [one('sentry')]);
  expect(draw(bodies).toys).toMatchObject([{ limp: 0, washed: 0 }]);
});

test.each([
  ['itself', SOLDIER.id, true],
  ['its sentry', 1, false],
])('after a shot by %s, a soldier recoiling is %s', async (_, actor, recoils) => {
  const bodies = await open();
  play(bodies, 0, [SOLDIER, one('sentry')], event('shot', { seat: 0, actor }));
  expect(bodies.ofSeat(0).figure.recoil > 0).toBe(recoils);
});

test('a soldier does not slide between portals that are close together', async () => {
  const bodies = await open();
  play(bodies, 0, [SOLDIER]);
  play(bodies, 1, [{ ...SOLDIER, x: 7 }], event('arrive', { actor: SOLDIER.id, prop: 'portal' }));
  expect(bodies.ofSeat(0).x).toBe(7);
});

test('a body and its shadow stand on high ground, and half-way up a ramp', async () => {
  const relief = { step: 1, levels: [0, 0, 1], ramps: [[1, [0, 1, 0, 1]]] };
  const floor = new Floor({ width: 3, height: 1, relief });
  const bodies = await open(catalog.kinds, { floor });
  for (const [x, z] of [
    [0.5, 0],
    [1.5, 0.5],
    [2.5, 1],
  ]) {
    play(bodies, 0, [one('robot', { x, y: 0.5, z })]);
    const drawList = new DrawList({}, 0.6);
    expect(draw(bodies, { drawList, floor }).toys[0].height).toBeCloseTo(z);
    expect(drawList.stains.mesh.geometry.attributes.centre.getY(0) - z).toBeCloseTo(0.04, 1);
  }
});

test('a soldier who is down lies there until wound up, even after a seek', async () => {
  const markers = await openCoopMarkers({});
  const toys = () => picture((drawList) => markers.draw(drawList, undefined, MOMENT)).toys.length;
  const down = { kind: 'down', id: 2, x: 0, y: 0, radius: 1.6, colour: 0, progress: 0 };
  markers.hear({ markers: [down] }, [], true);
  expect(toys()).toBeGreaterThan(3);
  markers.hear({ markers: [] }, [], false);
  expect(toys()).toBe(0);
});
