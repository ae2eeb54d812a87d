import { readFileSync } from 'node:fs';
import { OrthographicCamera } from 'three';
import { expect, test, vi } from 'vitest';
import { DrawList } from '../drawList';
import { Particles } from '../effects/particles';
import { HordeAssets } from './horde';
import { KINDS } from './kinds/kinds';

const DATA = readFileSync(
  new URL('../../../../../game-data/creatures.toml', import.meta.url),
  'utf8',
);
const CREATURES = DATA.split(/^\[(?=\w+\]$)/m)
  .slice(1)
  .map((entry) => ({
    id: entry.slice(0, entry.indexOf(']')),
    tier: entry.match(/tier = "(\w+)"/)[1],
    attack: entry.match(/kind = "(\w+)"/)[1],
    radius: Number(entry.match(/^radius = (.+)/m)[1]),
  }));
const MOMENT = { time: 0, ahead: 0, elapsed: 1 / 60, passed: 1 / 60, seconds: 0, calm: false };
const STILL = { x: 0, y: 0, z: 0, vx: 0, vy: 0, yaw: 0, health: 1, act: 'moving', progress: 0 };

function open() {
  return new HordeAssets({ make: () => ({}) }).open({}, { creatures: CREATURES });
}

function play(horde, tick, creatures, markers = []) {
  horde.hear({ status: { tick }, creatures, markers, bodies: [] }, tick === 0);
  horde.move({ ...MOMENT, time: tick });
}

/** Draws the whole table, and gives the draw list. */
function draw(horde, drawList = new DrawList({}, 0.6), eyeHeight = 20) {
  drawList.begin(new OrthographicCamera(-50, 50, 50, -50, -50, 50).translateY(eyeHeight));
  horde.draw(drawList, new Particles(), undefined, MOMENT);
  drawList.end();
  return drawList;
}

test('every creature has a shape of its own', () => {
  expect([...KINDS.keys()].sort()).toEqual(CREATURES.map(({ id }) => id).sort());
});

test('200 creatures of all kinds are all drawn, in 14 calls', () => {
  const horde = open();
  const crowd = Array.from({ length: 200 }, (_, id) => ({ id, kind: CREATURES[id % 20].id }));
  play(
    horde,
    0,
    crowd.map((row) => ({ ...STILL, ...row })),
  );
  const drawList = draw(horde);
  for (let frame = 0; frame < 20; frame++) draw(horde, drawList);
  const calls = drawList.toys.group.children.filter(({ visible }) => visible);
  expect(calls).toHaveLength(14);
  expect(calls.reduce((sum, { geometry }) => sum + geometry.instanceCount, 0)).toBe(200);
  for (const { geometry } of calls) {
    const { position, hinge } = geometry.attributes;
    expect(hinge.count).toBe(position.count);
    expect(position.array.every(Number.isFinite)).toBe(true);
  }
});

test('a second look draws the nearest of all kinds, in 2 calls', () => {
  const horde = open();
  const crowd = Array.from({ length: 40 }, (_, id) => ({ id, kind: CREATURES[id % 20].id, x: id }));
  play(
    horde,
    0,
    crowd.map((row) => ({ ...STILL, ...row })),
  );
  const drawList = new DrawList({}, 0.6, true);
  drawList.begin(new OrthographicCamera(-50, 50, 50, -50, -50, 50));
  horde.sketch(drawList, MOMENT);
  drawList.end();
  const copies = drawList.toys.group.children.map(({ geometry }) => geometry.instanceCount);
  expect(copies).toHaveLength(2);
  expect(copies[0] + copies[1]).toBe(24);
});

test.each(CREATURES)('$id marks the floor as it warns', ({ id }) => {
  const marks = (act) => {
    const horde = open();
    play(horde, 0, [{ ...STILL, id: 1, kind: id, act, aimX: 3, aimY: 0, aimRadius: 1 }]);
    const { rings, stains } = draw(horde);
    return rings.mesh.geometry.instanceCount + stains.mesh.geometry.instanceCount;
  };
  expect(marks('warning')).toBeGreaterThan(marks('moving') + 3);
});

test("a spit's warning fans out as far as the catalog says", () => {
  const dragon = { ...CREATURES.find(({ id }) => id === 'dragon'), fan: 0.5 };
  const horde = new HordeAssets({ make: () => ({}) }).open({}, { creatures: [dragon] });
  const drawList = new DrawList({}, 0.6);
  const band = vi.spyOn(drawList.rings, 'band');
  play(horde, 0, [{ ...STILL, id: 1, kind: 'dragon', act: 'warning', aimX: 3, aimY: 0 }]);
  draw(horde, drawList);
  expect(band).toHaveBeenCalledWith(0, expect.any(Number), -0.5, 1);
});

test('one that lands on the camera is not drawn from inside', () => {
  const drawn = (x) => {
    const horde = open();
    play(horde, 0, [{ ...STILL, id: 1, kind: 'kangaroo', x }]);
    return draw(horde, undefined, 1).toys.group.children.filter(({ visible }) => visible).length;
  };
  expect(drawn(0.2)).toBe(drawn(1.5) - 1);
});

test('a leaping creature is drawn where it is, though it has no velocity', () => {
  const horde = open();
  for (let tick = 0; tick <= 20; tick++) {
    const leap = { act: 'striking', x: tick * 0.15, z: tick ? 1 : 0 };
    play(horde, tick, [{ ...STILL, id: 1, kind: 'frog', ...leap }]);
  }
  expect(horde.creatures[0].x).toBeCloseTo(3, 1);
});

test('one that goes out of sight fades, and one that is scrapped is gone at once', () => {
  const horde = open();
  play(
    horde,
    0,
    [0, 9].map((x) => ({ ...STILL, id: x, kind: 'mouse', x })),
  );
  play(horde, 1, []);
  horde.react({ kind: 'scrap', prop: 'mouse', x: 9, y: 0, z: 0, yaw: 0 }, new Particles(), 0);
  play(horde, 2, []);
  expect(horde.creatures.map(({ x }) => x)).toEqual([0]);
});

test('a soldier who is down lies there until wound up, even after a seek', () => {
  const horde = open();
  const toys = (drawList) => drawList.toys.group.children.filter(({ visible }) => visible).length;
  play(horde, 0, [], [{ kind: 'down', id: 2, x: 0, y: 0, radius: 1.6, colour: 0, progress: 0 }]);
  const lying = toys(draw(horde));
  play(horde, 1, []);
  expect(lying).toBeGreaterThan(toys(draw(horde)) + 3);
});
