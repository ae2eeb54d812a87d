// A woven rug before the fire, with the logs, the coal and the cat.

import { TAU } from '../../motion';
import { Brush } from '../../paint/brush';
import { paintFibres } from '../../paint/floors';
import { STAMP } from '../../paint/stamps';
import { paintTiles } from '../../paint/surfaces';
import { BRASS, CREAM, INK, IRON, PROP_PAINTS, WHITE } from '../../palette';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { turned } from './shapes';
import { bonded, layer, lying } from './solids';

const COAL = ['#403858', '#504868', '#383050'] as const;

function paintRug(): Brush {
  const brush = new Brush(512);
  brush.flood('#58908c');
  for (let knot = 0; knot < 9; knot++) {
    const [x, y] = [(knot % 3) * 256, Math.floor(knot / 3) * 256];
    if (knot % 2) brush.star('#f0d8a030', x, y, 44, 4, 0.4);
    else
      for (const [paint, radius] of [
        ['#f0d8a026', 170],
        ['#508488', 152],
        ['#f0d8a030', 70],
        ['#58908c', 40],
      ] as const)
        brush.star(paint, x, y, radius, 4, Math.SQRT1_2);
  }
  brush.overlay(paintFibres(), 'multiply');
  return brush;
}

function log(site: Site): void {
  const bark = site.chance.pick(['#8c5838', '#7c4c38', '#e0d8c8']);
  lying(site, bark, [0.02, 0.98], 1, { print: 'grain', facets: 9 });
  lying(site, '#f4d8a0', [0.01, 0.99], 0.8, { facets: 9 });
  lying(site, '#d8a868', [0.005, 0.995], 0.36, { facets: 6 });
}

function logPile(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  const [courses, across] = [Math.round(height / 0.65), Math.round(depth * 1.5)];
  const one = { ...site, depth: (depth / across) * 1.08, height: (height / courses) * 1.08 };
  // Light would show between the logs.
  layer(site, '#4c3030', [0, 0.8], 0.2, { bevel: 0 });
  for (let course = 0; course < courses; course++)
    for (const z of middles(depth, across))
      mould.within([0, (course * height * 0.96) / courses, z], {}, () =>
        log({ ...one, width: width - chance.between(0, 0.2) }),
      );
}

function coals({ mould, chance, width, depth, height }: Site): void {
  for (let lump = 0; lump < 4; lump++) {
    const out = lump < 3 ? 0.2 : 0;
    const [x, z] = [Math.cos(lump * 2.1) * width * out, Math.sin(lump * 2.1) * depth * out];
    mould.ball(chance.pick(COAL), [x, height * (lump < 3 ? 0.34 : 0.64), z], 1, {
      scale: [width * 0.33, height * 0.34, depth * 0.33],
      turn: [0, chance.spread(0.4), 0],
      facets: 6,
    });
  }
}

function scuttle(site: Site): void {
  const { mould, width, height } = site;
  turned(site, '#d88848', [0.9, 0, 0.72, 0.12, 0.92, 0.4, 1, 0.78, 0.92, 0.78]);
  turned(site, BRASS, [0.95, 0.42, 0.97, 0.5]);
  turned(site, INK, [0.92, 0.76, 0, 0.76]);
  mould.within([0, height * 0.68, 0], {}, () =>
    coals({ ...site, width: width * 0.8, depth: width * 0.8, height: height * 0.34 }),
  );
  mould.hoop(BRASS, [0, height * 0.76, 0], width * 0.5, width * 0.025, { turn: [0.5, 0, 0] });
}

function candle(site: Site): void {
  turned(site, BRASS, [0.98, 0, 0.98, 0.06, 0.5, 0.12, 0.42, 0.22, 0.8, 0.3, 0, 0.3]);
  turned(site, CREAM, [0.58, 0.3, 0.58, 0.8, 0.45, 0.82, 0, 0.8]);
  turned(site, '#ffc838', [0, 0.82, 0.24, 0.9, 0, 1.1], { facets: 7 });
}

function present(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  const [paper, ribbon] = [chance.pick(PROP_PAINTS), chance.pick([CREAM, '#f8d860'])];
  layer(site, paper, [0, 0.8], 0.08, { front: 'sponge', end: 'sponge' });
  layer(site, paper, [0.74, 0.92], 0.02);
  const band = Math.min(width, depth) * 0.16;
  mould.box(ribbon, [0, height * 0.465, 0], [width, height * 0.93, band], { bevel: 0 });
  mould.box(ribbon, [0, height * 0.465, 0], [band, height * 0.93, depth], { bevel: 0 });
  for (const side of [-1, 1])
    mould.ball(ribbon, [side * band, height * 0.94, side * band * 0.6], band * 1.2, {
      scale: [1, (height * 0.06) / band, 0.7],
      turn: [0, -0.55, 0],
      facets: 8,
    });
}

function ballOfWool({ mould, chance, width, height }: Site): void {
  const paint = chance.pick(['#e888a8', '#f0c858', '#a890d8']);
  mould.within([0, height / 2, 0], { scale: [width * 0.47, height / 2, width * 0.47] }, () =>
    mould.ball(paint, [0, 0, 0], 1, {
      print: 'thread',
      turn: [1.1, chance.next() * TAU, 0],
      facets: 12,
    }),
  );
}

function sleepingCat({ mould }: Site): void {
  const [fur, stripe] = ['#f0a050', '#c87030'];
  mould.ball('#a84860', [0, 0.2, 0], 2.9, { scale: [1, 0.2, 1] });
  mould.ball(fur, [0.4, 1.5, -0.4], 2.1, { scale: [1.05, 0.72, 0.9] });
  for (const x of [-0.3, 0.5, 1.3])
    mould.ball(stripe, [x, 1.5, -0.4], 2.13 - Math.abs(x - 0.4) * 0.19, {
      scale: [0.14, 0.72, 0.9],
    });
  for (let joint = 0; joint < 9; joint++) {
    const at = [0.3 + Math.cos(joint * 0.2) * 2.2, 0.9, Math.sin(joint * 0.2) * 2.2] as const;
    mould.ball(joint === 8 ? WHITE : joint % 3 ? fur : stripe, at, 0.46);
  }
  mould.within([-1.3, 1.7, 1.1], { turn: [-0.4, 0.2, 0] }, () => {
    mould.ball(fur, [0, 0, 0], 1.15, { scale: [1.1, 0.92, 0.95] });
    mould.ball(WHITE, [0, -0.3, 0.85], 0.42, { scale: [1.3, 0.8, 0.8] });
    mould.ball('#e87888', [0, -0.1, 1.15], 0.13);
    for (const side of [-1, 1]) {
      mould.lathe(stripe, [side * 0.7, 0.65, 0], [0.48, 0, 0, 0.9], {
        facets: 4,
        turn: [0, 0, -side * 0.4],
      });
      mould.rod(INK, [side * 0.26, 0.16, 1.07], [side * 0.7, 0.22, 0.9], 0.05);
    }
  });
}

const firebricks = bonded([0.8, 0.38], '#584050', '#c86850', '#b05848', '#d88860');

export const HEARTH: Theme = {
  ...DAYLIGHT,
  floor: paintRug,
  table: () => paintTiles('#48303c', '#98504c', '#884448', 4),
  path: { paint: '#d8b884', hem: '#a85050', stitch: '#a85050' },
  patch: { paint: '#a89ca4', hem: '#686078', stitch: '#d8d0d0', raw: true },
  litter: [
    { stamp: STAMP.shard, paints: ['#403858', '#c89860'], radius: 0.08, density: 0.07 },
    { stamp: STAMP.blob, paints: ['#30284838'], radius: 0.5, density: 0.015 },
  ],
  leaves: ['#1c6048', '#2c7c48', '#489c50'],
  blossom: '#f04038',
  pool: [1.1, 1, 0.88],
  dusk: [0.92, 0.8, 0.82],
  railings: IRON,
  edging: { paint: '#58486c', cap: BRASS, post: IRON },
  landmark: sleepingCat,
  plinth: '#8c5838',
  skins: {
    block: { most: [6, 1], model: lengthwise(firebricks) },
    building: { most: [6, 5], model: lengthwise(firebricks) },
    books: { most: [4, 3], model: lengthwise(logPile) },
    hut: { most: [4, 4], model: present },
    mug: { most: [3, 3], model: scuttle, round: true },
    tree: { most: [2, 2], model: candle, round: true },
    domino: { most: [1, 1], model: candle },
    dominoes: { most: [1, 1], model: coals },
    reel: { most: [1, 1], model: ballOfWool },
    pencils: { most: [4, 1], model: lengthwise(log) },
  },
  giants: [
    { model: candle, width: 4, depth: 4, height: 10 },
    { model: scuttle, width: 6.5, depth: 6.5, height: 6 },
    { model: enlarged(logPile, 3), width: 9, depth: 6, height: 4 },
    { model: present, width: 5, depth: 5, height: 4.4 },
    { model: ballOfWool, width: 4, depth: 4, height: 3.8 },
    { model: log, width: 7, depth: 2, height: 1.9 },
    { model: coals, width: 3, depth: 3, height: 2 },
    { model: ballOfWool, width: 2, depth: 2, height: 1.9 },
  ],
};
