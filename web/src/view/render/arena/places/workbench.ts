// A bench in the shed, under a bare bulb.

import { paintPlanks } from '../../paint/floors';
import { STAMP } from '../../paint/stamps';
import { paintBench } from '../../paint/surfaces';
import { BRASS, CREAM, INK, PROP_PAINTS, RED, STEEL, WOOD } from '../../palette';
import { EASTWARD } from '../../shapes/mould';
import { enlarged, lengthwise, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { turned } from './shapes';

const ZINC = '#6c7490';

function nuts(site: Site): void {
  const paint = site.chance.pick([STEEL, STEEL, '#e0b050']);
  const profile = [0.9, 0, 1.04, 0.07, 1.04, 0.42, 0.9, 0.49, 0.45, 0.49];
  for (const base of [0, 0.5]) {
    const raised = profile.map((value, at) => value + (at % 2) * base);
    turned(site, paint, raised, { facets: 6, turn: [0, site.chance.next(), 0] });
  }
  turned(site, ZINC, [0.54, 1, 0.46, 0.52, 0, 0.52], { print: 'thread' });
}

function bolt(site: Site): void {
  turned(site, STEEL, [1.05, 0, 1.05, 0.2, 0.9, 0.24, 0, 0.24], { facets: 6 });
  turned(site, '#d4dcec', [0.62, 0.24, 0.62, 0.97, 0.52, 1, 0, 1], { print: 'thread' });
  turned(site, '#e0b050', [0, 0.55, 1, 0.55, 1, 0.72, 0, 0.72], { facets: 6, turn: [0, 0.5, 0] });
}

function offcut({ mould, chance, height }: Site): void {
  const faces = { top: 'grain', front: 'grain', end: 'grain' } as const;
  mould.within([0, 0, 0], { turn: [0, chance.spread(0.06), 0] }, () => {
    mould.box('#b8784a', [0, height * 0.25, 0], [0.98, height / 2, 0.98], faces);
    mould.box(WOOD, [0, height * 0.75, 0], [0.92, height / 2, 0.94], faces);
    for (const at of [-0.24, 0.24]) mould.drum(ZINC, [at, height, at], 0.075, 0.03);
  });
}

function toolbox({ mould, width, depth, height }: Site): void {
  mould.box('#c8402f', [0, height * 0.32, 0], [width - 0.12, height * 0.64, depth - 0.12]);
  mould.box('#e05a40', [0, height * 0.8, 0], [width - 0.04, height * 0.32, depth - 0.04], {
    bevel: 0.14,
  });
  for (const x of [-width * 0.3, width * 0.3]) {
    mould.box(STEEL, [x, height * 0.62, 0], [0.26, height * 0.36, depth + 0.02]);
    mould.box(STEEL, [x * 0.6, height, 0], [0.16, height * 0.2, 0.3]);
  }
  mould.rod(INK, [-width * 0.18, height * 1.07, 0], [width * 0.18, height * 1.07, 0], 0.11);
}

function paintTin(site: Site): void {
  const paint = site.chance.pick(PROP_PAINTS);
  const { mould, width, height } = site;
  turned(site, STEEL, [0.98, 0, 0.94, 0.05, 0.94, 0.94, 0.99, 0.97, 0.96, 1, 0.82, 1, 0.8, 0.9]);
  turned(site, CREAM, [0.95, 0.14, 0.95, 0.78]);
  turned(site, paint, [0.96, 0.3, 0.96, 0.6]);
  turned(site, paint, [0.82, 0.93, 0, 0.93]);
  mould.ball(paint, [width * 0.14, height * 0.88, width * 0.44], width * 0.07, {
    scale: [1, 2.2, 0.7],
  });
  mould.rod(WOOD, [0, height * 0.8, 0], [width * 0.3, height * 1.2, -width * 0.2], width * 0.05);
}

function hammer({ mould, width, depth }: Site): void {
  mould.rod(WOOD, [-width / 2, 0.5, 0], [width * 0.45, 0.6, 0], 0.5, 0.36);
  mould.rod(RED, [-width / 2 - 0.02, 0.5, 0], [-width * 0.15, 0.53, 0], 0.56, 0.5);
  mould.box(ZINC, [width * 0.36, 0.65, 0], [1.4, 1.3, depth * 0.5], { bevel: 0.15 });
  mould.rod(STEEL, [width * 0.36, 0.65, 0], [width * 0.36, 0.65, depth / 2], 0.45, 0.68);
  mould.rod(ZINC, [width * 0.36, 0.65, -0.8], [width * 0.28, 0.65, -depth / 2], 0.6, 0.1);
}

function screwdriver({ mould, width }: Site): void {
  mould.drum(BRASS, [-width / 2, 0.55, 0], 0.6, width * 0.42, { turn: EASTWARD, facets: 7 });
  mould.drum(INK, [-width * 0.1, 0.55, 0], 0.45, 0.5, { turn: EASTWARD });
  mould.rod(STEEL, [-0.5, 0.55, 0], [width * 0.42, 0.55, 0], 0.16);
  mould.box(STEEL, [width * 0.45, 0.55, 0], [0.8, 0.1, 0.5]);
}

function tinRobot({ mould }: Site): void {
  const tin = '#8fc0d0';
  mould.box(tin, [0, 2.5, -0.3], [2.8, 2.2, 2], { bevel: 0.2 });
  mould.box(INK, [0, 2.5, 0.7], [1.9, 1.2, 0.1]);
  for (const [dial, paint] of PROP_PAINTS.entries())
    mould.ball(paint, [dial * 0.44 - 0.66, 2.5, 0.76], 0.18);
  mould.within([0, 4.4, -0.3], { turn: [-0.35, 0, 0] }, () => {
    mould.box(tin, [0, 0, 0], [2.1, 1.5, 1.7], { bevel: 0.2 });
    mould.box(CREAM, [0, -0.4, 0.85], [1.2, 0.3, 0.08], { front: 'thread' });
    mould.drum(STEEL, [0, 0.7, 0], 0.07, 0.6);
    mould.ball(RED, [0, 1.4, 0], 0.24);
    for (const side of [-1, 1]) {
      mould.ball('#ffd23e', [side * 0.48, 0.2, 0.8], 0.32, { scale: [1, 1, 0.5] });
      mould.ball(INK, [side * 0.48, 0.2, 0.94], 0.12);
      mould.ball(BRASS, [side * 1.1, 0, 0], 0.28);
    }
  });
  for (const side of [-1, 1]) {
    mould.box(RED, [side * 0.85, 0.3, 0.1], [1.3, 0.6, 2.6], { bevel: 0.15 });
    mould.drum(ZINC, [side * 0.85, 0.5, -0.3], 0.5, 1, { print: 'thread' });
    mould.ball(RED, [side * 1.65, 3.1, -0.3], 0.5);
    mould.rod(ZINC, [side * 1.7, 3.1, -0.3], [side * 2.2, 2.6, 1.2], 0.3);
    mould.hoop(RED, [side * 2.3, 2.5, 1.65], 0.38, 0.17);
  }
}

export const WORKBENCH: Theme = {
  ...DAYLIGHT,
  floor: paintBench,
  table: () => paintPlanks('#6f5648'),
  path: { paint: '#4474b4', hem: '#dce8f8', stitch: '#b8d4f4' },
  patch: { paint: '#8c92a8', hem: ZINC, stitch: '#ffd23e' },
  litter: [
    { stamp: STAMP.washer, paints: ['#dfe6f2', '#9aa4bc'], radius: 0.14, density: 0.06 },
    { stamp: STAMP.swirl, paints: ['#fbe6b8'], radius: 0.17, density: 0.05 },
    { stamp: STAMP.scorch, paints: ['#2e9c9ac0', '#d9604cc0'], radius: 0.5, density: 0.012 },
  ],
  leaves: ['#c89858', '#e0b878', '#f6ddae'],
  blossom: CREAM,
  pool: [1.05, 1.02, 0.96],
  dusk: [0.76, 0.74, 0.82],
  railings: '#7d86a4',
  edging: { paint: ZINC, cap: '#f2c53c', post: '#565478' },
  landmark: tinRobot,
  plinth: ZINC,
  skins: {
    block: { most: [1, 1], model: offcut },
    crate: { most: [1, 1], model: nuts },
    reel: { most: [1, 1], model: nuts },
    domino: { most: [1, 1], model: bolt },
    books: { most: [5, 3], model: lengthwise(toolbox) },
    mug: { most: [4, 4], model: paintTin, round: true },
  },
  giants: [
    { model: enlarged(toolbox, 2.5), width: 10, depth: 5, height: 3.6 },
    { model: paintTin, width: 5.5, depth: 5.5, height: 5.5 },
    { model: hammer, width: 9, depth: 4.4, height: 1.3 },
    { model: paintTin, width: 4, depth: 4, height: 3 },
    { model: hammer, width: 8, depth: 4, height: 1.3 },
    { model: screwdriver, width: 8, depth: 1.2, height: 1.1 },
    { model: bolt, width: 1.8, depth: 1.8, height: 3 },
    { model: nuts, width: 2.2, depth: 2.2, height: 1.4 },
  ],
};
