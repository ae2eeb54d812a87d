// The floors of a doll's house, lifted out and laid side by side on the carpet.

import { STAMP } from '../../paint/stamps';
import { paintGrit, paintParquet } from '../../paint/surfaces';
import { BRASS, CREAM, INK, RED, TIMBER, WHITE } from '../../palette';
import { SOUTHWARD } from '../../shapes/mould';
import type { Vec } from '../../shapes/surface';
import { reel } from '../cover';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { blocks, hut } from '../walls';
import { turned } from './shapes';

const ROSE = '#f0a4b4';
const MINT = '#8fd0c0';

function paperedWall({ mould, width, depth, height }: Site): void {
  mould.box(ROSE, [0, height / 2, 0], [width - 0.1, height - 0.04, depth - 0.1], { bevel: 0 });
  for (const x of middles(width, width * 3)) {
    mould.box('#ffe4e4', [x, height / 2, 0], [0.11, height - 0.1, depth - 0.08], { bevel: 0 });
  }
  mould.box(WHITE, [0, 0.13, 0], [width, 0.26, depth], { bevel: 0.03 });
  mould.box(CREAM, [0, height - 0.06, 0], [width, 0.12, depth], { bevel: 0.03 });
  mould.box('#d8889c', [0, height, 0], [width - 0.3, 0.01, depth - 0.3], { bevel: 0 });
}

function bed({ mould, chance, width, depth, height }: Site): void {
  const quilt = chance.pick([MINT, '#a898e0']);
  mould.box(WHITE, [0, height * 0.45, 0], [width - 0.2, height * 0.8, depth - 0.2], {
    bevel: 0.15,
  });
  for (const [column, x] of middles(width * 0.66, 4).entries()) {
    for (const [row, z] of middles(depth - 0.06, 4).entries()) {
      const size = [width * 0.17, height * 0.62, depth / 4] as const;
      mould.box((column + row) % 2 ? quilt : CREAM, [x + width * 0.12, height * 0.62, z], size);
    }
  }
  for (const z of middles(depth - 0.2, Math.round(depth))) {
    mould.ball(ROSE, [-width * 0.33, height * 0.9, z], 0.4, { scale: [width * 0.24, 0.45, 1] });
  }
  for (const side of [-1, 1]) {
    const [x, tall] = [side * (width / 2 - 0.08), height * (side < 0 ? 1.25 : 1)];
    mould.box(TIMBER, [x, tall / 2, 0], [0.14, tall, depth - 0.04]);
    for (const z of [0.1 - depth / 2, depth / 2 - 0.1])
      mould.ball(BRASS, [x, tall + 0.06, z], 0.12);
  }
}

function sofa({ mould, width, depth, height }: Site): void {
  mould.box('#4a9c98', [0, height * 0.6, 0.16 - depth / 2], [width - 0.1, height * 1.2, 0.28], {
    bevel: 0.12,
  });
  for (const x of middles(width - 0.4, width)) {
    const size = [(width - 0.42) / width, height * 0.7, depth - 0.2] as const;
    mould.box(MINT, [x, height * 0.35, 0.06], size, { bevel: 0.1 });
  }
  for (const x of [0.13 - width / 2, width / 2 - 0.13]) {
    mould.box('#4a9c98', [x, height / 2, 0], [0.24, height, depth - 0.06], { bevel: 0.11 });
  }
}

function clock({ mould, height }: Site): void {
  mould.box('#7a4630', [0, 0.16, 0], [0.96, 0.32, 0.96]);
  mould.box('#a0623c', [0, height * 0.48, 0], [0.78, height * 0.9, 0.8], { front: 'grain' });
  mould.box('#7a4630', [0, height - 0.08, 0], [0.86, 0.16, 0.84]);
  mould.ball(BRASS, [0, height, 0], 0.13);
  mould.drum(BRASS, [0, height * 0.33, -0.42], 0.12, 0.84, { turn: SOUTHWARD });
  mould.drum(CREAM, [0, height * 0.7, -0.43], 0.3, 0.86, { turn: SOUTHWARD });
  mould.box(INK, [0, height * 0.7 + 0.1, 0], [0.04, 0.22, 0.88], { bevel: 0 });
  mould.box(INK, [0.07, height * 0.7, 0], [0.16, 0.04, 0.88], { bevel: 0 });
}

function pouffe(site: Site): void {
  turned(site, TIMBER, [0.86, 0, 0.86, 0.2]);
  turned(site, '#a898e0', [0.8, 0.16, 0.98, 0.4, 0.98, 0.75, 0.7, 0.98, 0, 0.9], { facets: 10 });
  turned(site, BRASS, [0.18, 0.9, 0, 1]);
}

function teapot(site: Site): void {
  const { mould, width, height } = site;
  turned(site, WHITE, [0.55, 0, 0.84, 0.2, 0.88, 0.48, 0.72, 0.72, 0.45, 0.8]);
  turned(site, '#6a9ce0', [0.875, 0.34, 0.895, 0.48, 0.85, 0.55]);
  turned(site, '#6a9ce0', [0.5, 0.79, 0.3, 0.88, 0.08, 0.91, 0.14, 0.97, 0, 1]);
  const reach = width * 0.44;
  mould.rod(WHITE, [0, height * 0.2, 0], [reach, height * 0.72, reach], width * 0.17, width * 0.05);
  mould.hoop(BRASS, [-reach * 0.75, height * 0.5, -reach * 0.75], width * 0.17, width * 0.04, {
    turn: [Math.PI / 2, -Math.PI / 4, 0],
  });
}

function rockingHorse({ mould }: Site): void {
  const rocker = (x: number, z: number): Vec => [x, 0.2 + x * x * 0.1, z];
  for (const side of [-1, 1]) {
    for (const x of middles(5.4, 6))
      mould.rod(RED, rocker(x - 0.47, side * 1.1), rocker(x + 0.47, side * 1.1), 0.2);
    for (const x of [-1, 1])
      mould.rod(WHITE, rocker(x * 1.7, side * 1.1), [x, 2.4, side * 0.35], 0.2, 0.36);
    mould.ball(INK, [1.95, 4.6, side * 0.46], 0.12);
    mould.rod(WHITE, [1.5, 4.8, side * 0.28], [1.4, 5.5, side * 0.36], 0.2, 0);
  }
  mould.ball(WHITE, [0, 2.7, 0], 0.95, { scale: [1.9, 1, 1] });
  mould.ball(RED, [-0.15, 3.05, 0], 0.92, { scale: [0.9, 0.75, 1.06] });
  mould.rod(WHITE, [1, 2.9, 0], [1.6, 4.5, 0], 0.72, 0.5);
  mould.ball(WHITE, [1.65, 4.5, 0], 0.56);
  mould.rod(WHITE, [1.7, 4.5, 0], [2.6, 4, 0], 0.52, 0.34);
  mould.ball(ROSE, [2.6, 4, 0], 0.36);
  for (let lock = 0; lock < 5; lock++)
    mould.ball(TIMBER, [1.3 - lock * 0.2, 4.85 - lock * 0.3, 0], 0.36, { print: 'thread' });
  mould.rod(TIMBER, [-1.6, 3.1, 0], [-2.5, 1.9, 0], 0.16, 0.42);
}

export const DOLLHOUSE: Theme = {
  ...DAYLIGHT,
  floor: paintParquet,
  table: () => paintGrit('#7a68a8', '#9a88c860', '#54468850'),
  path: { paint: '#c8607c', hem: '#f2c878', stitch: '#ffe4c0' },
  patch: { paint: '#84c4b8', hem: CREAM, stitch: CREAM },
  litter: [
    { stamp: STAMP.button, paints: [ROSE, MINT, CREAM], radius: 0.2, density: 0.02 },
    { stamp: STAMP.flower, paints: ['#ffd9e0'], radius: 0.12, density: 0.03 },
  ],
  leaves: ['#3c8a68', '#58a878', '#8cd090'],
  blossom: ROSE,
  pool: [1, 0.96, 0.96],
  dusk: [0.88, 0.82, 0.9],
  edging: { paint: ROSE, cap: CREAM, post: WHITE },
  landmark: rockingHorse,
  plinth: MINT,
  skins: {
    block: { most: [8, 1], model: lengthwise(paperedWall) },
    books: { most: [4, 3], model: lengthwise(bed) },
    dominoes: { most: [3, 1], model: lengthwise(sofa) },
    domino: { most: [1, 1], model: clock },
    reel: { most: [1, 1], model: pouffe },
    mug: { most: [4, 4], model: teapot, round: true },
  },
  giants: [
    { model: enlarged(hut, 2.4), width: 9.6, depth: 7.2, height: 7 },
    { model: teapot, width: 6, depth: 6, height: 5 },
    { model: enlarged(bed, 2), width: 6, depth: 4, height: 2.2 },
    { model: enlarged(clock, 2.6), width: 2.6, depth: 2.6, height: 5.4 },
    { model: enlarged(sofa, 2), width: 6, depth: 2, height: 1.4 },
    { model: enlarged(blocks, 2), width: 6, depth: 2, height: 2 },
    { model: enlarged(reel, 2.4), width: 2.4, depth: 2.4, height: 2.2 },
    { model: pouffe, width: 2.2, depth: 2.2, height: 1.4 },
  ],
};
