import { parse } from 'smol-toml';
import { OrthographicCamera, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { engineInfo } from '../../../../../../core-rs/wasm/pkg/engine.js';
import { body, event, frame, kindAt, toy, weaponAt } from '../../../../game/sampleFrame';
import { weaponIcon } from '../../../art/weapons';
import { heldOf } from '../../close/viewmodel/held';
import { DrawList } from '../../drawList';
import { Particles } from '../../effects/particles';
import { lookOf } from '../../looks/library';
import { Mould } from '../../shapes/mould';
import { makeWeapon, weaponLook } from '../../toys/weapons';
import { BodyList } from '../bodyList';
import { makeAbility } from './abilities';
import { openKitArt } from './kitArt';
import { loadKitPainter } from './portrait';

const { catalog } = engineInfo();
const MOMENT = { time: 0, ahead: 0, elapsed: 1 / 60, passed: 1 / 60, seconds: 0, calm: false };
const kitAt = (id) => catalog.kits.findIndex((kit) => kit.id === id);

function soldier(id, row = {}) {
  const kit = kitAt(id);
  const { gun: weapon } = catalog.kits[kit];
  return body(0, { kind: kindAt('soldier', catalog), kit, weapon, stride: 'walking', ...row });
}

const thing = (id, row) => toy('soldier', { kind: kindAt(id, catalog), owner: 0, ...row });

/** Shows some rows for half a second. Gives each toy with its place, and what else was drawn. */
async function show(rows, { aim, inside, projectiles = [], events = [] } = {}) {
  const bodies = new BodyList(catalog);
  const kits = await openKitArt(bodies, catalog);
  const [drawList, particles] = [new DrawList({}, 0.6), new Particles()];
  const emitted = vi.spyOn(particles, 'from');
  for (let tick = 0; tick < 30; tick++) {
    bodies.hear(frame({ tick }, { bodies: rows }), tick === 0);
    bodies.move({ ...MOMENT, time: tick }, 0, aim);
    kits.move(MOMENT);
  }
  for (const each of events) kits.react(each, particles, 0);
  const toys = new Map();
  vi.spyOn(drawList.toys, 'draw').mockImplementation((drawn, { matrix }, { opacity }) => {
    const ahead = new Vector3(1, 0, 0).transformDirection(matrix);
    toys.set(drawn, { at: new Vector3().setFromMatrixPosition(matrix), ahead, opacity });
  });
  const [discs, trails] = [vi.spyOn(drawList.rings, 'disc'), vi.spyOn(drawList.sprites, 'trail')];
  bodies.inside = inside;
  drawList.begin(new OrthographicCamera(-50, 50, 50, -50, -50, 50).translateY(20));
  bodies.draw(drawList, particles, MOMENT);
  kits.draw(drawList, MOMENT);
  for (const row of projectiles) kits.drawShot(drawList, row, MOMENT);
  return {
    toys,
    discs: discs.mock.calls.flat(),
    trails: trails.mock.calls.map(([, , length]) => length),
    emitted: emitted.mock.calls.map(([x]) => x),
  };
}

// It comes first, since the looks stay once they are loaded.
test('a gun that is drawn before its look has come is plain, and then its own', async () => {
  const bodies = new BodyList(catalog);
  bodies.hear(frame({}, { bodies: [soldier('raider')] }), true);
  const { figure } = bodies.ofSeat(0);
  expect([figure.weapon.name, weaponIcon('blunderbuss')]).toEqual(['default', undefined]);
  await openKitArt(bodies, catalog);
  expect(figure.weapon.name).toBe('blunderbuss');
  expect(weaponIcon('blunderbuss')).toBeDefined();
});

test.each(catalog.kits)('$id wears its gear, and has a gun and a square icon', async (kit) => {
  const { toys } = await show([soldier(kit.id)]);
  const gun = weaponLook(catalog.weapons[kit.gun].look);
  expect([toys.has(lookOf(`gear-${kit.id}`).toys.gear), toys.has(gun.build)]).toEqual([true, true]);
  const mould = new Mould(1);
  for (const part of Object.values(heldOf(gun).toys)) part(mould);
  expect(mould.positions.every(Number.isFinite)).toBe(true);
  expect(weaponIcon(kit.ability.id)[0]).toBe(24);
});

test('no two kits have the same portrait', async () => {
  const painters = await Promise.all(
    catalog.kits.map(({ id }) => loadKitPainter(id, 'pistol', '#2f7bea')),
  );
  expect(new Set(painters.map((paint) => paint(32).join())).size).toBe(catalog.kits.length);
});

test('a shield turns with the player’s newest aim, and is not drawn across their eyes', async () => {
  const rows = [soldier('guardian'), thing('kit-shield', { x: 0.65 })];
  const { toys } = await show(rows, { aim: { yaw: Math.PI / 2 } });
  const { whole } = lookOf('kit-shield');
  expect(toys.get(whole).at.distanceTo(new Vector3(0, 0, 0.65))).toBeLessThan(0.01);
  expect((await show(rows, { inside: 0 })).toys.has(whole)).toBe(false);
  expect((await show(rows, { inside: 1 })).toys.has(whole)).toBe(true);
});

test('only a decoy has a key on its hat, and only those who know it see a ghost', async () => {
  const keyOn = async (row) =>
    (await show([soldier('trickster', row)])).toys.get(weaponLook('decoy').build);
  expect(await keyOn({})).toBeUndefined();
  expect((await keyOn({ decoy: true })).opacity).toBe(1);
  expect((await keyOn({ decoy: true, seat: undefined })).opacity).toBeLessThan(1);
});

test('a drum’s ring is as wide as it heals, and its beat marks the hurt friends in it', async () => {
  const hurt = (seat, x, team) => soldier('drummer', { id: 10 + seat, seat, x, team, health: 40 });
  const drum = thing('kit-drum', { team: 0, aimRadius: 3.5 });
  const rows = [drum, hurt(0, 2, 0), hurt(1, 3, 1), hurt(2, 4, 0)];
  const events = [event('beat', { actor: drum.id, amount: 3.5 })];
  const { discs, emitted } = await show(rows, { events });
  expect([discs, emitted]).toEqual([[3.5], [0, 2]]);
});

const flying = (kind, id, row) => ({
  ...{ kind, weapon: weaponAt(id, catalog), x: 8, y: 0, z: 1, vx: 1, vy: 0, vz: 0, age: 1 },
  ...row,
});

test('a hook has a rope back to its thrower, if the thrower is in sight', async () => {
  const raider = soldier('raider');
  const projectiles = [flying('hook', 'grapple', { tether: raider.id })];
  expect(Math.max(...(await show([raider], { projectiles })).trails)).toBeCloseTo(7.7, 0);
  const { toys, trails } = await show([], { projectiles });
  expect([toys.has(weaponLook('grapple').build), trails]).toEqual([true, []]);
});

test('a thrown machine is seen in the air', async () => {
  const { toys } = await show([], {
    projectiles: [flying('machine', 'turret'), flying('machine', 'sentry')],
  });
  const drawn = [lookOf('kit-turret').whole, weaponLook('sentry').build];
  expect(drawn.map((each) => toys.get(each).at.y)).toEqual([1, 1]);
});

test('a runner’s gun points down and aside, and a dodger turns head over heels', async () => {
  const shown = async (row, part) => (await show([soldier('spotter', row)])).toys.get(part());
  const gun = () => weaponLook('long-rifle').build;
  expect((await shown({}, gun)).ahead.x).toBeGreaterThan(0.95);
  const { ahead } = await shown({ stride: 'running', vx: 7 }, gun);
  expect(ahead.x).toBeLessThan(0.5);
  expect(ahead.y).toBeLessThan(-0.3);
  const feet = await shown({ stride: 'dodging', progress: 0.3 }, () => lookOf('soldier').toys.legs);
  expect(feet.at.y).toBeGreaterThan(1.5);
});

test('a bad [ability] is refused with its file and field', () => {
  const look = parse('ability.use = [{ bit = "smog", paint = "white", count = 1 }]');
  expect(() => makeAbility(makeWeapon('fog', look))).toThrow('weapons/fog.toml: ability.use.0.bit');
});
