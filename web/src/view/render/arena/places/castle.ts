// A toy castle under siege, on the flagstones of the hall.

import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { paintFlagstones, paintGrit } from '../../paint/surfaces';
import { BRASS, CREAM, INK, IRON, TEAL, TIMBER, VIOLET, WOOD } from '../../palette';
import { SOUTHWARD } from '../../shapes/mould';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { turned } from './shapes';

const STONES = ['#7c80a4', '#8c90b0', '#70749c'] as const;
const COPING = '#c8cce0';
const HERALDRY = [VIOLET, TEAL, '#c8587c'] as const;

function battlement({ mould, chance, width, depth, height }: Site): void {
  const courses = Math.round(height / 0.5);
  const tall = (height - 0.26) / courses;
  for (let course = 0; course < courses; course++)
    for (let from = -(course % 2) / 2; from < width; from++) {
      const [west, east] = [Math.max(0, from), Math.min(width, from + 1)];
      const at = [(west + east - width) / 2, (course + 0.5) * tall, 0] as const;
      mould.box(chance.pick(STONES), at, [east - west, tall, depth], { bevel: 0.035 });
    }
  for (const x of middles(width, Math.round(width)))
    for (const side of [-1, 1])
      mould.box(COPING, [x, height - 0.13, side * (depth / 2 - 0.14)], [0.56, 0.3, 0.28]);
}

function keep(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  battlement(site);
  for (const x of middles(width, Math.ceil(width / 2)))
    for (const part of [0.45, 0.75])
      mould.box(INK, [x, height * part, 0], [0.2, 0.6, depth + 0.02], { bevel: 0 });
  mould.drum(TIMBER, [0, height - 0.3, 0], 0.05, 1.3);
  mould.box(chance.pick(HERALDRY), [0.3, height + 0.75, 0], [0.6, 0.44, 0.05]);
}

function turret(site: Site): void {
  const { mould, chance, width, height } = site;
  turned(site, STONES[1], [1, 0, 0.88, 0.1, 0.84, 0.58], { print: 'thread' });
  turned(site, COPING, [0.84, 0.56, 1, 0.62, 1, 0.68]);
  turned(site, chance.pick(HERALDRY), [0, 0.68, 1.1, 0.68, 0, 1.15], { facets: 10 });
  mould.box(INK, [0, height * 0.4, 0], [width * 0.1, height * 0.16, width * 0.88], { bevel: 0 });
  mould.ball(BRASS, [0, height * 1.16, 0], width * 0.07);
}

/** Its roof is plain, or it would pass for an awning, which can be walked under. */
function tent({ mould, chance, width, depth, height }: Site): void {
  const [stripe, eaves] = [chance.pick(HERALDRY), height * 0.5];
  const stripes = middles(width, Math.round(width * 2) + 1);
  const [each, rise] = [width / stripes.length, height - eaves];
  for (const [index, x] of stripes.entries()) {
    const paint = index % 2 ? CREAM : stripe;
    mould.box(paint, [x, eaves / 2, 0], [each, eaves, depth - 0.14], { bevel: 0 });
    mould.drum(stripe, [x + each / 2, eaves + rise / 3, 0], 1, each, {
      facets: 3,
      turn: [-Math.PI / 2, Math.PI / 2, 0],
      scale: [depth / Math.sqrt(3), 1, rise / 1.5],
    });
  }
  mould.rod(BRASS, [-width / 2, height, 0], [width / 2, height, 0], 0.06);
}

function bale({ mould, chance, width, depth, height }: Site): void {
  mould.within([0, height / 2, 0], { turn: [0, chance.spread(0.08), 0] }, () => {
    const straw = { top: 'thread', front: 'thread', bevel: 0.12 } as const;
    mould.box('#f0c850', [0, 0, 0], [width - 0.08, height, depth - 0.12], straw);
    for (const x of middles(width, 2))
      mould.box(TIMBER, [x, 0, 0], [0.05, height + 0.02, depth - 0.1], { bevel: 0.02 });
  });
}

function cannonballs({ mould, width, height }: Site): void {
  for (const x of middles(width * 0.96, 2))
    for (const z of middles(width * 0.96, 2)) mould.ball(IRON, [x, width * 0.24, z], width * 0.25);
  mould.ball(IRON, [0, height - width * 0.25, 0], width * 0.25);
}

function trebuchet({ mould }: Site): void {
  for (const z of [-1.2, 1.2]) {
    mould.box(TIMBER, [0, 0.7, z], [5, 0.4, 0.4]);
    for (const x of [-1.8, 1.8]) {
      mould.rod(WOOD, [x, 0.7, z], [0, 3.4, z * 0.7], 0.2);
      mould.drum(TIMBER, [x, 0.65, z * 1.3 - 0.15], 0.65, 0.3, { turn: SOUTHWARD });
      mould.ball(BRASS, [x, 0.65, z * 1.45], 0.18);
    }
  }
  for (const x of [-2.2, 2.2]) mould.box(TIMBER, [x, 0.7, 0], [0.4, 0.36, 2.6]);
  mould.rod(IRON, [0, 3.4, -1.1], [0, 3.4, 1.1], 0.18);
  mould.rod(WOOD, [-1.2, 2.7, 0], [2.5, 4.9, 0], 0.26, 0.15);
  mould.box('#eab872', [-1.3, 2, 0], [1.3, 1.3, 1.3], {
    top: 'crate',
    front: 'crate',
    end: 'crate',
  });
  mould.lathe(HERALDRY[2], [2.3, 4.8, 0], [0, 0, 0.45, 0.1, 0.62, 0.45], {
    turn: [0, 0, TAU / 14],
  });
  mould.ball(IRON, [2.1, 5.3, 0], 0.48);
}

export const CASTLE: Theme = {
  ...DAYLIGHT,
  floor: paintFlagstones,
  table: () => paintGrit('#8c3c48', '#b8606060', '#58243840'),
  path: { paint: '#b08458', hem: '#94683c', stitch: CREAM, raw: true },
  patch: { paint: '#7ca860', hem: '#5c8850', stitch: CREAM, raw: true },
  litter: [
    { stamp: STAMP.shard, paints: ['#8c8498', COPING], radius: 0.09, density: 0.1 },
    { stamp: STAMP.sprig, paints: ['#6c9858'], radius: 0.15, density: 0.07, upright: true },
  ],
  leaves: ['#2c7050', '#448c50', '#70b058'],
  blossom: '#f06878',
  pool: [1.05, 1, 0.94],
  dusk: [0.84, 0.8, 0.88],
  railings: IRON,
  edging: { paint: STONES[0], cap: COPING, post: STONES[2] },
  landmark: trebuchet,
  plinth: STONES[1],
  skins: {
    block: { most: [6, 1], model: lengthwise(battlement) },
    books: { most: [5, 3], model: lengthwise(battlement) },
    domino: { most: [1, 1], model: battlement },
    building: { most: [6, 5], model: lengthwise(keep) },
    tree: { most: [2, 2], model: turret, round: true },
    mug: { most: [3, 3], model: turret, round: true },
    hut: { most: [6, 4], model: lengthwise(tent) },
    crate: { most: [1, 1], model: bale },
    dominoes: { most: [2, 1], model: lengthwise(bale) },
    reel: { most: [1, 1], model: cannonballs },
  },
  giants: [
    { model: turret, width: 5, depth: 5, height: 9 },
    { model: enlarged(tent, 1.8), width: 7.2, depth: 5.4, height: 4.6 },
    { model: turret, width: 3.4, depth: 3.4, height: 6 },
    { model: enlarged(battlement, 2), width: 8, depth: 2, height: 3.2 },
    { model: enlarged(battlement, 1.5), width: 3, depth: 3, height: 4.6 },
    { model: tent, width: 4, depth: 3, height: 2.6 },
    { model: enlarged(bale, 2), width: 3.4, depth: 2, height: 1.4 },
    { model: cannonballs, width: 2.2, depth: 2.2, height: 1.8 },
  ],
};
