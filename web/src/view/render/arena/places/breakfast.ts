// A breakfast table, with a blue runner for a track between the cereal, the eggs and the toast.

import { Brush } from '../../paint/brush';
import { paintFibres, paintPlanks } from '../../paint/floors';
import { STAMP } from '../../paint/stamps';
import { CREAM, PROP_PAINTS, STEEL, TEAL, WHITE } from '../../palette';
import { SOUTHWARD } from '../../shapes/mould';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { mug } from '../walls';
import { biscuits, friedEgg, jamJar, spoon, sugarCubes } from './kitchen';
import { bottle, either, turned } from './shapes';
import { gable, layer, lying } from './solids';

const CHINA = '#4f86c8';
const HOOPS = ['#f0b048', '#f090a8', '#98c868'] as const;

function paintTablecloth(): Brush {
  const brush = new Brush(512);
  brush.flood('#f8f0d8');
  for (const at of [0, 256]) {
    brush.rect('#f0c04050', at, 0, 128, 512);
    brush.rect('#f0c04050', 0, at, 512, 128);
  }
  brush.overlay(paintFibres(), 'multiply');
  return brush;
}

/** It lies on its back, so that the bowl on its front shows from above. */
function cerealBox(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  const radius = Math.min(width, depth) * 0.36;
  layer(site, chance.pick(PROP_PAINTS), [0, 0.97], 0.03);
  layer(site, CREAM, [0.3, 0.66], 0.02, { bevel: 0, front: 'thread', end: 'thread' });
  const x = (width - depth) * 0.3;
  mould.drum(WHITE, [x, height * 0.96, 0], radius, 0.04);
  for (let hoop = 0; hoop < 5; hoop++) {
    const at = [
      x + Math.cos(hoop * 1.26) * radius * 0.52,
      height,
      Math.sin(hoop * 1.26) * radius * 0.52,
    ] as const;
    mould.hoop(chance.pick(HOOPS), at, radius * 0.2, radius * 0.08, { facets: 8 });
  }
  if (width > depth)
    mould.box('#f8d840', [-width * 0.36, height * 0.97, 0], [width * 0.14, 0.03, depth * 0.8], {
      bevel: 0,
    });
}

function milkCarton(site: Site): void {
  const { mould, width, height } = site;
  layer(site, WHITE, [0, 0.72], 0.04);
  layer(site, CHINA, [0.2, 0.5], 0.03, { bevel: 0 });
  gable(
    { ...site, width: width - 0.08, depth: site.depth - 0.08, height: height * 0.95 },
    '#78b0e8',
    0.755,
  );
  mould.box(WHITE, [0, height * 0.95, 0], [width - 0.08, height * 0.12, 0.08]);
}

function boiledEgg(site: Site): void {
  const shell = site.chance.pick(['#f8d8b0', '#e8b888']);
  turned(site, CHINA, [0.94, 0, 0.9, 0.05, 0.42, 0.14, 0.8, 0.28, 0.96, 0.52, 0.8, 0.52]);
  turned(site, WHITE, [0.89, 0.38, 0.94, 0.45]);
  turned(site, shell, [0.84, 0.5, 0.82, 0.7, 0.62, 0.88, 0.3, 0.98, 0, 1]);
}

function toastRack(site: Site): void {
  const { mould, width, depth, height } = site;
  layer(site, STEEL, [0, 0.1], 0.03);
  for (const x of middles(width, Math.round(width * 2))) {
    const size = [0.36, height * 0.94, depth - 0.08] as const;
    mould.box('#b87038', [x, height * 0.53, 0], size, { bevel: 0.13 });
    mould.box('#f4d090', [x, height * 0.53, 0], [0.38, size[1] - 0.24, size[2] - 0.24], {
      bevel: 0,
      end: 'sponge',
    });
  }
}

function sausage(site: Site): void {
  const { mould, width, depth, height } = site;
  const round = { scale: [0.8, 1, (depth * 0.92) / height] } as const;
  const end = Math.min(height * 0.4, width / 4);
  lying({ ...site, width: width - 2 * end }, '#b85838', [0, 1]);
  for (const side of [-1, 1])
    mould.ball('#b85838', [side * (width / 2 - end), height / 2, 0], height / 2, round);
}

function butter(site: Site): void {
  layer(site, CHINA, [0, 0.2], 0.02, { bevel: 0.06 });
  layer(site, '#fce478', [0.2, 1], 0.15, { bevel: 0.08 });
}

function teapot({ mould }: Site): void {
  mould.lathe(TEAL, [0, 0, 0], [1.3, 0, 2, 0.8, 2.15, 1.7, 1.8, 2.7, 1.1, 3.1]);
  mould.lathe(WHITE, [0, 0, 0], [2.1, 1.15, 2.19, 1.7, 2.05, 2.1]);
  mould.lathe(CREAM, [0, 3.05, 0], [1.25, 0, 0.9, 0.4, 0, 0.55]);
  mould.ball(TEAL, [0, 3.8, 0], 0.32);
  mould.rod(TEAL, [1.7, 1.2, 0], [2.8, 3, 0], 0.55, 0.24);
  mould.hoop(CREAM, [-2.1, 1.8, 0], 0.75, 0.18, { turn: SOUTHWARD });
}

export const BREAKFAST: Theme = {
  ...DAYLIGHT,
  floor: paintTablecloth,
  table: () => paintPlanks('#c08858'),
  path: { paint: '#90b0dc', hem: '#7898cc', stitch: '#a0bce4', raw: true },
  kerb: [CHINA, WHITE],
  patch: { paint: '#a8d0a0', hem: WHITE, stitch: WHITE },
  spills: {
    mud: { paint: '#c02850', hem: '#80183c', stitch: '#ff98a8', raw: true },
    ice: { paint: '#fff0a0', hem: '#e8c040', stitch: WHITE, raw: true },
  },
  litter: [
    { stamp: STAMP.washer, paints: HOOPS, radius: 0.2, density: 0.04 },
    { stamp: STAMP.shard, paints: ['#c88a48', '#a86a38'], radius: 0.06, density: 0.12 },
  ],
  leaves: ['#2f8040', '#4ba044', '#78c050'],
  blossom: '#d8f0a0',
  railings: STEEL,
  edging: { paint: CHINA, cap: WHITE, post: CHINA },
  landmark: teapot,
  plinth: '#e8c088',
  skins: {
    block: { most: [4, 1], model: lengthwise(toastRack) },
    books: { most: [5, 4], model: lengthwise(cerealBox) },
    hut: { most: [3, 3], model: lengthwise(milkCarton) },
    building: { most: [4, 4], model: lengthwise(milkCarton) },
    tree: { most: [2, 2], model: boiledEgg, round: true },
    domino: { most: [1, 1], model: bottle('#f8a030', WHITE) },
    mug: { most: [4, 4], model: either(jamJar, mug, mug), round: true },
    reel: { most: [1, 1], model: biscuits },
    dominoes: { most: [1, 1], model: sugarCubes },
    matchbox: { most: [3, 2], model: butter },
    pencils: { most: [3, 1], model: lengthwise(sausage) },
  },
  giants: [
    { model: enlarged(milkCarton, 2), width: 5, depth: 5, height: 10 },
    { model: teapot, width: 6, depth: 4.4, height: 4.1 },
    { model: boiledEgg, width: 4, depth: 4, height: 6 },
    { model: enlarged(toastRack, 3), width: 6, depth: 4, height: 4 },
    { model: jamJar, width: 4, depth: 4, height: 4.6 },
    { model: friedEgg, width: 7, depth: 7, height: 0.8 },
    { model: spoon, width: 7, depth: 2, height: 0.5 },
    { model: biscuits, width: 2.6, depth: 2.6, height: 1.2 },
  ],
};
