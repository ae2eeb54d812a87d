import { readFileSync } from 'node:fs';
import { Box3, PerspectiveCamera, ShapeUtils, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Chance } from '../chance';
import { Mould } from '../shapes/mould';
import { reliefModels } from './cliffs';
import { furnish } from './furnish';
import { plotsOf, propAt } from './grid';
import { buildGround } from './ground';
import { traceLoops } from './outline';
import { placementsOf } from './props';
import { Scenery } from './scenery';
import { screenedBy, towers } from './screens';
import { sketch } from './sketch';
import { giantsAround } from './surroundings';
import { loadEveryTheme, THEME_IDS, themeOf } from './themes';
import { plainBlock } from './walls';

await loadEveryTheme();

const propsFile = readFileSync(
  new URL('../../../../../game-data/props.toml', import.meta.url),
  'utf8',
);
const STANDING = [
  ...propsFile.matchAll(/\[(\w+)\]\nglyph = .*\npiece = "(\w+)"\nheight = ([\d.]+)/g),
]
  .map(([, id, piece, height]) => ({ id, piece, height: Number(height) }))
  .filter(({ piece }) => ['wall', 'low', 'bush', 'roof', 'screen'].includes(piece));
const SKINNED = THEME_IDS.flatMap((theme) =>
  STANDING.filter(
    ({ id }) => theme === 'felt' || id === 'monument' || id in (themeOf(theme).skins ?? {}),
  ).map((prop) => ({ ...prop, theme })),
);

function scribble(seed, glyphs) {
  const chance = new Chance(seed);
  const row = () => Array.from({ length: 12 }, () => chance.pick([...glyphs])).join('');
  return sketch(Array.from({ length: 9 }, row));
}

describe('props', () => {
  test('a rectangle of one prop is one model, even with a tile stuck to it', () => {
    const plots = plotsOf(sketch(['.H..', 'HHH.', 'HHHc', 'HHH.']));
    expect(plots.map(({ prop, width, depth }) => `${prop.id} ${width}x${depth}`).sort()).toEqual([
      'crate 1x1',
      'hut 1x1',
      'hut 3x3',
    ]);
  });

  test('every tile of any arrangement is filled by exactly one model', () => {
    for (let seed = 0; seed < 60; seed++) {
      const arena = scribble(seed, seed % 2 ? 'MMMMMT.' : 'BBB##d.-');
      const covered = arena.tiles.map(() => 0);
      for (const { x, y, width, depth } of plotsOf(arena).flatMap(placementsOf)) {
        for (let at = 0; at < width * depth; at++) {
          covered[(y + Math.floor(at / width)) * arena.width + x + (at % width)]++;
        }
      }
      expect(covered).toEqual(arena.tiles.map((tile) => (tile > 3 ? 1 : 0)));
    }
  });

  test.each(SKINNED)('$id on $theme is drawn the size it collides in any shape', (prop) => {
    for (const [width, depth] of [
      [1, 1],
      [2, 1],
      [1, 5],
      [2, 2],
      [3, 3],
      [4, 3],
      [9, 2],
    ]) {
      for (const placement of placementsOf(
        { x: 0, y: 0, width, depth, prop },
        themeOf(prop.theme),
      )) {
        expect(placement.model).not.toBe(plainBlock);
        const mould = new Mould(1);
        placement.model({
          ...placement,
          mould,
          chance: new Chance(width),
          theme: themeOf(prop.theme),
          height: prop.height,
        });
        const size = new Box3().setFromArray(mould.positions).getSize(new Vector3());
        expect(Math.abs(size.x / 2 - placement.width / 2)).toBeLessThan(0.35);
        expect(Math.abs(size.z / 2 - placement.depth / 2)).toBeLessThan(0.35);
        expect(size.y).toBeGreaterThan(prop.height * 0.85);
        if (prop.height < 0.9) expect(size.y).toBeLessThan(0.9);
      }
    }
  });

  test('props and a theme from a later engine are still drawn', () => {
    const props = [
      { id: 'jelly', piece: 'wall', height: 2 },
      { id: 'spring', piece: 'spring', height: 1 },
    ];
    const mould = new Mould(1);
    const [jelly, spring] = furnish(
      mould,
      { width: 2, height: 1, props, tiles: [0, 1] },
      themeOf('ice'),
    );
    expect([jelly.endPart - jelly.firstPart, spring.endPart - spring.firstPart]).toEqual([1, 1]);
    expect(mould.positions.every(Number.isFinite)).toBe(true);
  });
});

test.each(['building', 'monument'])('a %s fades for whoever is behind it, and only then', (id) => {
  const props = [{ id: 'floor', piece: 'floor' }, STANDING.find((prop) => prop.id === id)];
  const rows = [...Array(6).fill('.....'), '.###.', '.###.', '.###.', '.....'];
  const arena = {
    width: 5,
    height: 10,
    props,
    tiles: [...rows.join('')].map((it) => +(it === '#')),
  };
  const mould = new Mould(0.5);
  const scenery = new Scenery(mould, furnish(mould, arena, themeOf('gantry')), {});
  const opacityWith = (y) => {
    const camera = new PerspectiveCamera();
    camera.position.set(2.5, 25, y + 16);
    camera.lookAt(2.5, 0, y);
    camera.updateMatrixWorld();
    scenery.update(camera, [{ x: 2.5, y, z: 0 }], 1);
    return scenery.pieces[0].opacity;
  };
  expect([5.5, 4, 0.5, 9.5].map((y) => opacityWith(y) < 0.25)).toEqual([true, true, false, false]);
  const isScreened = screenedBy(arena, towers, 5);
  const mouse = (y) => isScreened({ x: 2.5, y, kind: { gait: 'walks' } });
  expect([4, 9.5].map(mouse)).toEqual([true, false]);
});

test('a crushed fence lies flat, alone, and stands again for the next match', () => {
  const props = [{ id: 'picket', piece: 'low', height: 0.9, crush: 1 }];
  const mould = new Mould(1);
  const spans = furnish(mould, { width: 1, height: 2, props, tiles: [0, 0] }, themeOf('felt'));
  const { flattening, pieces, vertices } = new Scenery(mould, spans, {});
  const sizes = () =>
    pieces.slice(0, 2).map(({ firstVertex, endVertex }) => {
      const own = vertices.attributes.position.array.slice(firstVertex * 3, endVertex * 3);
      return new Box3().setFromArray(own).getSize(new Vector3());
    });
  expect(sizes()[0].z).toBeGreaterThan(sizes()[0].x);
  flattening.follow({ squashAt: (tile) => tile });
  expect(sizes().map(({ y }) => y > 0.15)).toEqual([true, false]);
  flattening.follow({ squashAt: () => 0 });
  expect(sizes()[1].y).toBeGreaterThan(0.85);
});

describe('the ground', () => {
  test('outlines enclose exactly the tiles inside, holes and touching corners included', () => {
    for (let seed = 0; seed < 60; seed++) {
      const arena = scribble(seed, ',,.');
      const loops = traceLoops(
        arena.width,
        arena.height,
        (x, y) => propAt(arena, x, y).id === 'path',
      );
      const area = loops.reduce((sum, loop) => sum + ShapeUtils.area(loop), 0);
      expect(area).toBe(arena.tiles.filter((tile) => arena.props[tile].id === 'path').length);
    }
  });

  test('any arrangement of paths, patches and void can be sewn', () => {
    for (let seed = 0; seed < 8; seed++) {
      for (const sheet of Object.values(buildGround(scribble(seed, ',,::.-#'), themeOf('felt')))) {
        expect(sheet.index.count).toBeGreaterThan(0);
        expect(sheet.getAttribute('position').array.every(Number.isFinite)).toBe(true);
      }
    }
  });

  test.each(THEME_IDS)('giant things keep off the floor on %s', (theme) => {
    const arena = sketch(Array(24).fill('.'.repeat(36)));
    const giants = giantsAround(arena, new Chance(1), themeOf(theme).giants);
    expect(giants.length).toBeGreaterThan(8);
    for (const { x, y, width, depth } of giants) {
      expect(x + width < 0 || y + depth < 0 || x > arena.width || y > arena.height).toBe(true);
    }
  });
});

test('props and the mat stand on high ground, with a cliff all round and a ramp up to it', () => {
  const ramps = [[1, [0, 1.25, 0, 1.25]]];
  const relief = { step: 1.25, levels: [0, 0, 1, 1], ramps };
  const arena = { ...sketch(['c..c']), relief };
  const mould = new Mould(1);
  const { pieces } = new Scenery(mould, furnish(mould, arena, themeOf('felt')), {});
  const [low, high] = pieces.map(({ bounds }) => bounds);
  expect(high.min.y - low.min.y).toBeCloseTo(1.25);
  const mat = new Box3().setFromBufferAttribute(
    buildGround(arena, themeOf('felt')).mat.attributes.position,
  );
  expect(mat.max.y).toBeCloseTo(1.25, 1);
  const models = new Mould(1);
  for (const build of reliefModels(arena)) build(models);
  const { min, max } = new Box3().setFromArray(models.positions);
  expect([min.x, max.x, min.z, max.z, max.y].map((at) => Math.round(at * 4) / 4 + 0)).toEqual([
    1, 4, 0, 1, 1.25,
  ]);
});
