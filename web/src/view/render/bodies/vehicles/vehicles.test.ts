import { parse } from 'smol-toml';
import { Box3, OrthographicCamera, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { engineInfo } from '../../../../../../core-rs/wasm/pkg/engine.js';
import { event, frame, kindAt, toy, weaponAt } from '../../../../game/sampleFrame';
import { weaponIcon } from '../../../art/weapons';
import { Head } from '../../close/head';
import { DrawList } from '../../drawList';
import { Particles } from '../../effects/particles';
import { openFieldArt } from '../../field/fieldArt';
import { makeOrdnance } from '../../field/ordnance';
import { loadLook, lookOf } from '../../looks/library';
import { makeLook } from '../../looks/look';
import { STAMP } from '../../paint/stamps';
import { Mould } from '../../shapes/mould';
import { makeWeapon } from '../../toys/weapons';
import { BodyList } from '../bodyList';
import { Suspension } from './suspension';
import { vehicleLookOf } from './vehicleLook';

const { catalog } = engineInfo();
const MOMENT = { time: 0, ahead: 0, elapsed: 1 / 60, passed: 1 / 60, seconds: 0, calm: false };
const HEAD = lookOf('soldier').toys.head;
const CAMERA = new OrthographicCamera(-50, 50, 50, -50, -50, 50).translateY(20);

const one = (id, row) =>
  toy('soldier', { id: 7, kind: kindAt(id, catalog), seat: 0, colour: 0, x: 0, y: 0, ...row });
const tank = (row) => one('cruiser-tank', row);

/** Shows what a script gives for each tick. Gives the first body, and what the last draw laid out. */
async function show(script, { ticks = 30, aim, inside } = {}) {
  const bodies = new BodyList(catalog);
  const field = await openFieldArt(bodies, catalog);
  await Promise.all(script(0).rows.map(({ kind }) => bodies.breeds.load(kind)));
  const [drawList, particles] = [new DrawList({}, 0.6), new Particles()];
  const [toys, stains] = [new Map(), vi.spyOn(drawList.stains, 'lay')];
  const [bands, emitted] = [vi.spyOn(drawList.rings, 'band'), vi.spyOn(particles, 'emit')];
  const marks = [];
  stains.mockImplementation((x, y) => drawList.stains.stamp === STAMP.tread && marks.push([x, y]));
  vi.spyOn(drawList.toys, 'draw').mockImplementation((drawn, { matrix }, { opacity }, drives) => {
    toys.set(drawn, { matrix: matrix.clone(), opacity, ...drives });
  });
  bodies.inside = inside;
  drawList.begin(CAMERA);
  for (let tick = 0; tick < ticks; tick++) {
    const { rows, events = [], shots = [], ghost = null } = script(tick);
    const moment = { ...MOMENT, time: tick, seconds: tick / 60 };
    toys.clear();
    bands.mockClear();
    marks.length = 0;
    bodies.ghost = ghost;
    bodies.hear(frame({ tick }, { bodies: rows }), tick === 0);
    for (const each of events) field.react(each, particles) || bodies.react(each, particles, 0);
    bodies.move(moment, 0, aim);
    bodies.draw(drawList, particles, moment);
    for (const shot of shots) field.drawShot(drawList, particles, shot, moment);
  }
  const [body] = bodies.all;
  const whole = toys.get(body.look.whole);
  return { body, bodies, whole, toys, marks, bands: bands.mock.calls, emitted };
}

const axisOf = ({ matrix }, ...axis) => new Vector3(...axis).transformDirection(matrix);

test.each(catalog.vehicles)(
  'the $id has a model of its own, as wide as it collides',
  async (it) => {
    const { look: name, radius } = catalog.kinds[it.kind];
    const { body } = await show(() => ({ rows: [one(catalog.kinds[it.kind].id)] }), { ticks: 1 });
    const mould = new Mould(1);
    (await loadLook(name)).whole(mould);
    const half =
      new Box3().setFromArray(mould.positions).max.z * body.posture.scaleIn({ close: true });
    expect(Math.abs(half / radius - 1)).toBeLessThan(0.13);
    expect(body.look.toys.key).toBeDefined();
    expect(body.art.runs).not.toBe('ball');
    if (body.look.muzzle) expect(weaponIcon(catalog.weapons[it.gun].look)).toBeDefined();
  },
);

test('the turret is where the engine has it, and only the eye follows the player’s aim', async () => {
  const rows = [tank({ hull: Math.PI / 2, yaw: 2 })];
  const aim = { yaw: -1, pitch: 0.2 };
  const { body, whole, toys } = await show(() => ({ rows }), { aim, inside: 0 });
  expect(axisOf(whole, 1, 0, 0).z).toBeCloseTo(1);
  expect(whole.aim).toBeCloseTo(2 - Math.PI / 2);
  expect(toys.has(HEAD), 'its driver would be in the way').toBe(false);
  const head = new Head(catalog);
  head.update(body, MOMENT, {});
  expect([head.yaw, head.pitch]).toEqual([-1, 0.2]);
  expect(head.z).toBeGreaterThan(body.kind.height);
  expect(Math.hypot(head.x, head.y)).toBeLessThan(body.kind.radius);
});

test('only a vehicle that is driven has a head in its hatch, and a turning key', async () => {
  const driven = await show(() => ({ rows: [tank()] }));
  const parked = await show(() => ({ rows: [tank({ seat: undefined, colour: undefined })] }));
  expect([driven, parked].map(({ toys }) => toys.has(HEAD))).toEqual([true, false]);
  expect(driven.whole.key).toBeGreaterThan(0.1);
  expect(parked.whole.key).toBeCloseTo(0.7);
});

test('it rears as it pulls away, rocks back from a shot, and settles', async () => {
  const leanOf = async (script, ticks) => axisOf((await show(script, { ticks })).whole, 0, 1, 0);
  const pulling = (tick) => ({ rows: [tank({ x: (tick / 60) ** 2 * 5, vx: tick / 6 })] });
  expect((await leanOf(pulling, 20)).x).toBeLessThan(-0.03);
  const shot = event('shot', { actor: 7 });
  const firing = (tick) => ({ rows: [tank({ yaw: Math.PI / 2 })], events: tick ? [] : [shot] });
  expect((await leanOf(firing, 6)).z).toBeLessThan(-0.06);
  expect((await leanOf(firing, 120)).y).toBeCloseTo(1, 4);
});

test('springs settle however slowly the picture is drawn, and no jolt turns a hull over', () => {
  const suspension = new Suspension(5, 0.35);
  suspension.jolt(1000, 0);
  suspension.advance(0.04);
  expect(Math.abs(suspension.east)).toBeLessThan(0.31);
  for (let draw = 0; draw < 8; draw++) suspension.advance(0.25);
  expect(suspension.east).toBeCloseTo(0, 4);
});

test('tracks leave two lines of marks behind, which fade', async () => {
  const script = (tick) => ({
    rows: [tank({ x: Math.min(tick, 60) / 15, vx: tick < 60 ? 4 : 0 })],
  });
  const { marks } = await show(script, { ticks: 62 });
  expect(new Set(marks.map(([, y]) => Math.sign(y)))).toEqual(new Set([-1, 1]));
  expect(marks.length).toBeGreaterThan(14);
  expect(Math.max(...marks.map(([x]) => x))).toBeLessThan(4);
  expect((await show(script, { ticks: 480 })).marks).toEqual([]);
});

test('on the spot, its tracks run opposite ways', async () => {
  const { whole } = await show((tick) => ({ rows: [tank({ hull: tick / 40 })] }), { ticks: 8 });
  expect(whole.step).toBeGreaterThan(0.1);
  expect(whole.step + whole.flap).toBeCloseTo(1);
});

test('each plate lights where it was struck, and the weaker throws off more', async () => {
  const struck = async (facing, yaw) => {
    const events = [event('hit', { victim: 7, amount: 90, facing, yaw })];
    const { bands, emitted } = await show(() => ({ rows: [tank()], events }), { ticks: 1 });
    const [, , start, sweep] = bands.at(-1);
    const bits = emitted.mock.calls.reduce((sum, [, , count = 1]) => sum + count, 0);
    return { against: Math.cos(start + sweep / 2 - yaw), bits };
  };
  const hits = [
    await struck('front', Math.PI),
    await struck('side', -1.57),
    await struck('rear', 0),
  ];
  for (const { against } of hits) expect(against).toBeCloseTo(-1);
  expect(hits[0].bits).toBeLessThan(hits[1].bits);
  expect(hits[1].bits).toBeLessThan(hits[2].bits);
});

test('a wreck takes the place of a vehicle at once, in two pieces', async () => {
  const wreck = tank({ id: 8, seat: undefined, act: 'wrecked', health: 0, life: 1 });
  const events = [event('kill', { victim: 7, victimKind: wreck.kind })];
  const script = (tick) => (tick ? { rows: [wreck], events } : { rows: [tank()] });
  const { body, bodies, toys } = await show(script, { ticks: 2 });
  expect(bodies.all.map(({ id }) => id)).toEqual([8]);
  expect([body.art.wreck.hull, body.art.wreck.turret].every((it) => toys.has(it))).toBe(true);
});

test('the ball rolls without slipping', async () => {
  const { radius } = catalog.kinds[kindAt('big-ball', catalog)];
  const vx = (radius * Math.PI) / 2;
  const script = (tick) => ({
    rows: [one('big-ball', { seat: undefined, x: (vx * tick) / 60, vx })],
  });
  const { whole } = await show(script, { ticks: 61 });
  expect(axisOf(whole, 0, 1, 0).x, 'after a quarter turn, its top is ahead').toBeCloseTo(1);
});

test('a ghost is drawn see-through, and is no body of the match', async () => {
  const ghost = one('racing-car', { x: 9 });
  const { bodies, whole } = await show(() => ({ rows: [one('racing-car')], ghost }));
  expect(new Vector3().setFromMatrixPosition(whole.matrix).x).toBeCloseTo(9);
  expect(whole.opacity).toBe(0.5);
  expect(bodies.seated).toHaveLength(1);
});

test('a shell is drawn once it has left the barrel, nose first', async () => {
  const flying = async (age) => {
    const weapon = weaponAt('cruiser-gun', catalog);
    const shots = [{ kind: 'shot', weapon, x: 0, y: 24 * age, z: 1, vx: 0, vy: 24, vz: 0, age }];
    return [...(await show(() => ({ rows: [tank()], shots }), { ticks: 1 })).toys.values()];
  };
  const [early, later] = [await flying(0.01), await flying(0.2)];
  expect(later.length).toBe(early.length + 1);
  expect(axisOf(later.at(-1), 1, 0, 0).z).toBeCloseTo(1);
});

test('a bad table is refused with its file and field', () => {
  const ball = 'parts.a.shapes = [{ shape = "ball", paint = "team", radius = 1 }]';
  const look = makeLook(parse(`height = 1\nvehicle.runs = "legs"\n${ball}`), 'cart.toml');
  expect(() => vehicleLookOf(look, 'cart')).toThrow('cart.toml: vehicle.runs: ');
  const gun = makeWeapon('pop', parse('ordnance.streak = 99'));
  expect(() => makeOrdnance(gun)).toThrow('weapons/pop.toml: ordnance.streak: ');
});
