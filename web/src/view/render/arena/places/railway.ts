// A model railway on a flocked baseboard, late on an autumn afternoon.

import { STAMP } from '../../paint/stamps';
import { paintGrit } from '../../paint/surfaces';
import { BRASS, CREAM, INK, IRON, RED, STEEL, TIMBER, WHITE } from '../../palette';
import { EASTWARD, SOUTHWARD } from '../../shapes/mould';
import { tree } from '../shelter';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { hut } from '../walls';
import { bricks, either, turned } from './shapes';

const SOOT = '#3c3654';

function chassis({ mould, width, depth, height }: Site): void {
  const wheel = height * 0.24;
  mould.box(SOOT, [0, wheel * 1.3, 0], [width - 0.06, wheel * 0.7, depth - 0.22]);
  for (const x of middles(width, Math.max(2, Math.round(width)))) {
    mould.drum(RED, [x, wheel, 0.05 - depth / 2], wheel, depth - 0.1, { turn: SOUTHWARD });
    mould.drum(BRASS, [x, wheel, 0.02 - depth / 2], wheel * 0.3, depth - 0.04, { turn: SOUTHWARD });
  }
}

function engine(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  const paint = chance.pick(['#2f8a58', '#3568b0']);
  const boiler = { turn: EASTWARD, scale: [1, 1, Math.max(1, (depth * 0.85) / height)] } as const;
  chassis(site);
  mould.drum(paint, [-width * 0.15, height * 0.7, 0], height * 0.4, width * 0.56, boiler);
  mould.drum(SOOT, [width * 0.36, height * 0.7, 0], height * 0.41, width * 0.11, boiler);
  for (const x of [-0.02, 0.2]) {
    mould.drum(BRASS, [width * x, height * 0.7, 0], height * 0.415, 0.08, boiler);
  }
  mould.lathe(SOOT, [width * 0.33, height, 0], [0.15, 0, 0.26, 0.45, 0.18, 0.45, 0, 0.2]);
  mould.ball(BRASS, [width * 0.09, height * 1.1, 0], 0.2);
  mould.box(paint, [-width * 0.31, height * 0.78, 0], [width * 0.32, height * 0.8, depth - 0.3]);
  mould.box('#ffdc73', [-width * 0.31, height * 0.9, 0], [width * 0.18, 0.3, depth - 0.27]);
  mould.box(RED, [-width * 0.31, height * 1.2, 0], [width * 0.37, 0.12, depth - 0.14]);
}

function carriage(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  chassis(site);
  const paint = chance.pick(['#a53f52', '#d88a2c']);
  mould.box(paint, [0, height * 0.66, 0], [width - 0.16, height * 0.6, depth - 0.24]);
  for (const x of middles(width - 0.3, Math.round(width * 1.5))) {
    mould.box('#ffe9a8', [x, height * 0.68, 0], [0.36, height * 0.24, depth - 0.21], { bevel: 0 });
  }
  mould.drum(CREAM, [0.04 - width / 2, height * 0.95, 0], depth / 2 - 0.16, width - 0.08, {
    turn: EASTWARD,
    scale: [0.4 / depth, 1, 1],
  });
  for (const x of middles(width, Math.round(width))) mould.drum(SOOT, [x, height, 0], 0.12, 0.17);
}

function signalTower(site: Site): void {
  const { mould, width, height } = site;
  mould.box('#c06a4c', [0, height * 0.2, 0], [width * 0.94, height * 0.4, width * 0.94], {
    front: 'thread',
    end: 'thread',
  });
  mould.box(INK, [0, height * 0.65, 0], [width * 0.66, height * 0.5, width * 0.66]);
  for (const [index, paint] of ['#58e070', '#ff5040'].entries()) {
    const at = [0, height * (0.52 + index * 0.2), -width * 0.36] as const;
    mould.drum(paint, at, width * 0.16, width * 0.72, { turn: SOUTHWARD });
  }
  turned(site, WHITE, [1.05, 0.88, 0, 1.04], { facets: 4, turn: [0, Math.PI / 4, 0] });
}

function trunk({ mould, chance, height }: Site): void {
  mould.within([0, height / 2, 0], { turn: [0, chance.spread(0.12), 0] }, () => {
    mould.box(
      chance.pick(['#c89858', '#5c8c78', '#a8584c']),
      [0, 0, 0],
      [0.92, height - 0.04, 0.84],
      { bevel: 0.09 },
    );
    for (const x of [-0.26, 0.26]) mould.box(TIMBER, [x, 0, 0], [0.11, height, 0.88]);
  });
}

function turntable(site: Site): void {
  const { mould } = site;
  mould.drum(IRON, [0, 0, 0], 2.9, 0.12);
  mould.hoop(BRASS, [0, 0.12, 0], 2.85, 0.08);
  mould.within([0, 0.14, 0], { turn: [0, 0.45, 0] }, () => {
    for (const x of middles(5.2, 9)) mould.box(TIMBER, [x, 0, 0], [0.26, 0.08, 2.2]);
    for (const z of [-0.8, 0.8]) mould.box(STEEL, [0, 0.08, z], [5.4, 0.1, 0.1]);
    mould.within([0, 0.12, 0], { scale: [1.35, 1.62, 1.35] }, () =>
      engine({ ...site, width: 4, depth: 1.58, height: 1.58 }),
    );
  });
}

export const RAILWAY: Theme = {
  ...DAYLIGHT,
  floor: () => paintGrit('#a4b458', '#d8d87860', '#5c843850'),
  table: () => paintGrit('#5f8a54', '#86a85860', '#3c684050'),
  path: { paint: '#b0a4a0', hem: '#948890', stitch: '#6c6078', raw: true },
  patch: { paint: '#d8c4a4', hem: '#f4ead4', stitch: BRASS },
  track: true,
  litter: [
    {
      stamp: STAMP.sprig,
      paints: ['#6c9040', '#d8d878'],
      radius: 0.17,
      density: 0.2,
      upright: true,
    },
    { stamp: STAMP.shard, paints: ['#4a4460', '#8c8498'], radius: 0.08, density: 0.1 },
    { stamp: STAMP.flower, paints: ['#ff7860', WHITE], radius: 0.11, density: 0.07 },
  ],
  leaves: ['#b8602c', '#dc8c34', '#f0bc48'],
  blossom: '#c8402f',
  lamp: [0.48, 0.4, 0.2],
  pool: [1.07, 1, 0.9],
  dusk: [0.92, 0.8, 0.8],
  edging: { paint: '#b05c44', cap: '#e0d0b8', post: '#984a38' },
  landmark: turntable,
  plinth: '#b05c44',
  skins: {
    block: { most: [1, 1], model: bricks(0.03, 4, '#c8664a', '#b85840', '#d87c58') },
    books: { most: [5, 2], model: lengthwise(either(engine, carriage)) },
    domino: { most: [1, 1], model: signalTower },
    matchbox: { most: [1, 1], model: trunk },
  },
  giants: [
    { model: enlarged(engine, 2.4), width: 9.6, depth: 3.8, height: 3.8 },
    { model: enlarged(carriage, 2.2), width: 8.8, depth: 3.4, height: 3.2 },
    { model: enlarged(hut, 1.5), width: 6, depth: 4.5, height: 4 },
    { model: signalTower, width: 2, depth: 2, height: 5 },
    { model: enlarged(engine, 1.5), width: 6, depth: 2.2, height: 2 },
    { model: enlarged(tree, 2), width: 3, depth: 3, height: 4.4 },
    { model: tree, width: 2, depth: 2, height: 2.6 },
    { model: enlarged(trunk, 2), width: 2, depth: 2, height: 1.3 },
  ],
};
