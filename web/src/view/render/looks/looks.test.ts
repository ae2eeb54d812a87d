import fc from 'fast-check';
import { parse } from 'smol-toml';
import { Box3, Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Mould } from '../shapes/mould';
import { inherit } from './inherit';
import { findLook, loadLook, lookNames, lookOf } from './library';
import { makeLook } from './look';

const BALL = '{ shape = "ball", paint = "team", radius = 0.5 }';

function read(shapes, head = '', part = '') {
  return makeLook(
    parse(`height = 1\n${head}\n[parts.body]\n${part}\nshapes = [${shapes}]`),
    'toy.toml',
  );
}

function moulded(look) {
  const mould = new Mould(1);
  look.whole(mould);
  return mould;
}

test('what comes with the page is ready, and a creature is downloaded when asked for', async () => {
  expect(findLook('soldier')).toBeDefined();
  expect(findLook('mouse')).toBeUndefined();
  expect(await loadLook('mouse')).toBe(findLook('mouse'));
});

test('a look with no file gets the stand-in', async () => {
  expect(await loadLook('unicorn')).toBe(lookOf('stand-in'));
});

test.each(await lookNames())('%s is a look, and moulds', async (name) => {
  expect(moulded(await loadLook(name)).positions.every(Number.isFinite)).toBe(true);
});

test.each([
  ['barrel', 1.15],
  ['canister', 1.15],
  ['supplies', 1.1],
  ['lamp', 2.2],
])('a %s is moulded the size it collides', (name, height) => {
  const size = new Box3().setFromArray(moulded(lookOf(name)).positions).getSize(new Vector3());
  expect(Math.abs(size.y - height)).toBeLessThan(0.1);
  expect(Math.abs(size.x - 0.9)).toBeLessThan(0.15);
});

test('a reflection is on the other side, and still faces outward', () => {
  const { positions, normals, indices } = moulded(
    read('{ shape = "fin", paint = "ink", at = [0, 0, 1], size = [1, 0.1, 0.5], mirror = true }'),
  );
  const { min, max } = new Box3().setFromArray(positions);
  expect([min.z, max.z]).toEqual([-1.5, 1.5]);
  for (let at = 0; at < indices.length; at += 3) {
    const corners = [0, 1, 2].map((n) => new Vector3().fromArray(positions, indices[at + n] * 3));
    const facing = new Triangle(...corners).getNormal(new Vector3());
    expect(facing.dot(new Vector3().fromArray(normals, indices[at] * 3))).toBeGreaterThan(0);
  }
});

test.each([
  ['pitch', 'true', 1],
  ['pitch', '"alternate"', -1],
  ['roll', 'true', -1],
])('a %s joint with mirror = %s swings its twin %i times as far', (motion, mirror, times) => {
  const joint = `joint = { motion = "${motion}", at = [0, 0, 1], step = 30 }\nmirror = ${mirror}`;
  const [right, left] = moulded(read(BALL, '', joint)).parts.map((part) => part.joint);
  expect(left.pivot).toEqual([0, 0, -1]);
  expect(right.gearing[0]).toBeCloseTo(Math.PI / 6);
  expect(left.gearing[0]).toBe(right.gearing[0] * times);
});

const SNAIL = `
  height = 1
  chips = ["shell", "slime"]
  paints = { shell = "#aa0000", slime = "#00aa00" }
  parts.shell.shapes = [{ shape = "group", shapes = [{ shape = "key", paint = "shell" }] }]
  parts.foot.shapes = [{ shape = "key", paint = "slime" }]
  parts.horns.shapes = [{ shape = "key", paint = "slime" }]`;

function slug(text) {
  const files = Object.entries({ snail: SNAIL, slug: text });
  return inherit('slug', new Map(files.map(([name, toml]) => [name, async () => parse(toml)])));
}

test('a look that is like another takes its parts, repainted, with its own in their places', async () => {
  const { height, chips, parts } = makeLook(
    await slug(`
      like = "snail"
      height = 2
      repaints = { shell = "slime", slime = "white" }
      drops = ["horns"]
      parts.tail.shapes = [{ shape = "key", paint = "shell" }]
      parts.foot.shapes = [{ shape = "key", paint = "#123456" }]`),
    'slug.toml',
  );
  const paints = Object.values(parts).map(({ shapes: [it] }) => (it.shapes?.[0] ?? it).paint);
  expect([height, chips]).toEqual([2, ['#00aa00', '#ffffff']]);
  expect(paints).toEqual(['#00aa00', '#123456', '#aa0000']);
});

test.each([
  ['like = "whelk"', 'slug.toml: like: No folder has a look named "whelk"'],
  ['like = "slug"', 'slug.toml: like: "slug" goes round in a circle'],
  ['like = "snail"\ndrops = ["wings"]', 'slug.toml: drops: "snail" has no part "wings"'],
  ['like = "snail"\nrepaints = { shell = 3 }', 'slug.toml: repaints.shell: '],
])('%j is refused with its cause', async (text, error) => {
  await expect(slug(text)).rejects.toThrow(error);
});

const nested = (depth, more = '') =>
  depth ? `{ shape = "group", ${more} shapes = [${nested(depth - 1, more)}] }` : BALL;

test.each([
  ['{ shape = "cube" }', '', /^toy.toml: parts.body.shapes.0.shape: .*"box".*"cube"/],
  [BALL.replace('team', 'tartan'), '', /shapes.0.paint: "tartan" is not a colour/],
  [BALL.replace('0.5', '99'), '', /shapes.0.radius: .*16/],
  [BALL.replace('0.5', 'nan'), '', /shapes.0.radius/],
  [BALL, 'hieght = 2', /^toy.toml: hieght/],
  [BALL, 'paints = { fur = "brown" }', /paints.fur: Expected a colour/],
  [nested(4), '', /Groups nest at most 3 deep/],
  [nested(3, 'ring = 24,'), '', /It has 13824 shapes, and may have 400/],
])('%s %s is refused with its cause', (shapes, head, error) => {
  expect(() => read(shapes, head)).toThrow(error);
});

test('any value in any field is either refused by name, or moulds', () => {
  const fields = ['radius', 'at', 'turn', 'scale', 'ring', 'facets', 'mirror', 'paint', 'shape'];
  const number = fc.double({ min: -20, max: 20 });
  const value = fc.oneof(fc.jsonValue(), number, fc.tuple(number, number, number));
  const holds = fc.property(fc.constantFrom(...fields), value, (field, given) => {
    const shape = { shape: 'ball', paint: 'ink', radius: 1, [field]: given };
    try {
      const look = makeLook({ height: 1, parts: { body: { shapes: [shape] } } }, 'toy.toml');
      return moulded(look).positions.every(Number.isFinite);
    } catch (error) {
      return error.message.startsWith(`toy.toml: parts.body.shapes.0.${field}`);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
