// Bare boards under the roof, and all that the house has put away.

import { Chance } from '../../chance';
import { TAU } from '../../motion';
import { Brush } from '../../paint/brush';
import { STAMP } from '../../paint/stamps';
import { paintGrit } from '../../paint/surfaces';
import { BRASS, CREAM, INK, TIMBER } from '../../palette';
import { EASTWARD } from '../../shapes/mould';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { BUTTONS, turned } from './shapes';
import { layer, lying } from './solids';

const LEATHERS = ['#3c7c80', '#8c4058', '#50548c', '#487850'] as const;
const STRAP = '#5c3828';

function paintFloorboards(): Brush {
  const [brush, chance] = [new Brush(512), new Chance(8)];
  brush.flood('#80604c');
  for (const [board, paint] of ['#c8a47c', '#c09c78', '#ccac84', '#c4a078'].entries()) {
    const [y, joint] = [board * 128, 40 + ((board * 3) % 4) * 120];
    brush.rect(paint, 0, y + 2, 512, 124);
    for (let line = 12; line < 118; line += chance.between(7, 18))
      brush.wave('#5a341c14', y + line, 512, chance.between(1.5, 5), 3, line);
    brush.rect('#80604c', joint, y, 3, 128);
    for (const east of [-14, 17])
      for (const south of [30, 98]) brush.disc('#6c5860', joint + east, y + south, 3.5);
  }
  return brush;
}

function strap({ mould, depth, height }: Site, x: number, top: number): void {
  mould.box(STRAP, [x, (height * top) / 2, 0], [0.14, height * top, depth - 0.03], { bevel: 0 });
  mould.box(BRASS, [x, height * top * 0.6, 0], [0.2, 0.16, depth], { bevel: 0 });
}

function trunk(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  const paint = chance.pick(LEATHERS);
  layer(site, paint, [0, 0.68], 0.06, { front: 'grain', end: 'grain' });
  layer(site, BRASS, [0.62, 0.7], 0.03, { bevel: 0 });
  const barrel = (colour: string, x: number, length: number, proud: number): void =>
    mould.drum(colour, [x - length / 2, height * 0.68, 0], 1, length, {
      turn: EASTWARD,
      scale: [height * 0.34 + proud, 1, depth / 2 - 0.06 + proud],
      facets: 14,
    });
  barrel(paint, 0, width - 0.12, 0);
  for (const x of middles(width, Math.max(2, Math.round(width * 0.7)))) {
    barrel('#d8a860', x, 0.2, 0.03);
    strap(site, x, 0.64);
  }
  mould.box(BRASS, [0, height * 0.55, 0], [0.26, 0.34, depth - 0.02]);
}

function suitcases(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  for (const level of [0, 1]) {
    const one = { ...site, height: height / 2, width: width - level * 0.12 };
    mould.within(
      [0, (level * height) / 2, 0],
      { turn: [0, chance.spread(0.08 / width), 0] },
      () => {
        layer(one, chance.pick(['#a86840', ...LEATHERS]), [0, 0.97], 0.04, { bevel: 0.1 });
        layer(one, CREAM, [0.56, 0.62], 0.03, { bevel: 0 });
        for (const x of middles(width * 1.1, 2)) strap(one, x, 0.99);
      },
    );
  }
  const label = chance.pick([CREAM, '#f0c040', '#f0a0a0']);
  mould.drum(
    label,
    [chance.spread(width * 0.08), height - 0.02, chance.spread(depth * 0.2)],
    0.17,
    0.02,
    { facets: 8 },
  );
}

function carton(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  layer(site, chance.pick(['#e0b070', '#d4a060', '#e8c088']), [0, 0.99], 0.04, { front: 'grain' });
  const tape = Math.min(0.5, depth * 0.24);
  mould.box('#a86c38', [0, height * 0.86, 0], [width - 0.06, height * 0.28, tape], { bevel: 0 });
  if (width < 2 || depth < 2) return;
  mould.box(CREAM, [width * 0.2, height * 0.5, 0], [width * 0.3, height * 0.3, depth - 0.06], {
    bevel: 0,
    front: 'thread',
  });
  const stamp = { bevel: 0, turn: [0, chance.spread(0.3), 0], top: 'thread' } as const;
  mould.box(
    '#c84c44',
    [-width * 0.2, height, depth * 0.3],
    [width * 0.26, 0.02, depth * 0.18],
    stamp,
  );
}

function hatboxes(site: Site): void {
  const { chance } = site;
  for (const [foot, radius] of [
    [0, 0.95],
    [0.52, 0.78],
  ] as const) {
    const paint = chance.pick(['#e890a8', '#78b8b8', '#a890d0']);
    turned(site, CREAM, [radius, foot, radius, foot + 0.38], { print: 'stripes' });
    const rim = radius + 0.05;
    turned(site, paint, [radius, foot + 0.36, rim, foot + 0.36, rim, foot + 0.48, 0, foot + 0.52]);
  }
  turned(site, CREAM, [0.2, 1.03, 0.16, 1.08, 0, 1.08]);
}

function standardLamp(site: Site): void {
  turned(
    site,
    TIMBER,
    [0.96, 0, 0.9, 0.06, 0.5, 0.12, 0.62, 0.3, 0.4, 0.45, 0.14, 0.52, 0.14, 0.7],
  );
  const shade = site.chance.pick(['#f8d890', '#f0b0a0']);
  turned(site, shade, [0.9, 0.56, 1.05, 0.56, 0.5, 1, 0.4, 1], { facets: 10 });
  turned(site, '#fff4c0', [0.4, 0.99, 0, 0.99]);
  turned(site, '#a84c58', [1.08, 0.5, 1.06, 0.58], { facets: 10 });
}

function rolledRug(site: Site): void {
  lying(site, site.chance.pick(LEATHERS), [0.01, 0.99], 1, { print: 'thread' });
  lying(site, '#e8c888', [0, 1], 0.6);
  for (const part of [0.2, 0.76]) lying(site, CREAM, [part, part + 0.04], 1.04);
}

function gramophone({ mould }: Site): void {
  mould.box('#8c4c34', [0, 0.7, 0], [4.4, 1.4, 4.2], { bevel: 0.14, top: 'grain', front: 'grain' });
  mould.drum(INK, [0, 1.4, 0.3], 1.7, 0.1);
  mould.drum('#d84c48', [0, 1.5, 0.3], 0.55, 0.02);
  mould.rod(BRASS, [2.2, 0.7, 0], [2.8, 0.7, 0], 0.1);
  mould.rod(BRASS, [1.6, 1.7, -1.6], [0.9, 1.7, 0.8], 0.1);
  mould.rod(BRASS, [1.6, 1.4, -1.6], [1.1, 2.7, -1.9], 0.2, 0.26);
  mould.within([1.1, 2.6, -1.9], { turn: [0.95, -TAU / 12, 0] }, () => {
    const flare = { facets: 12 };
    mould.lathe('#f0bc40', [0, 0, 0], [0.26, 0, 0.5, 1.3, 1.05, 2.2, 2, 2.8], flare);
    mould.lathe('#f8d060', [0, 0, 0], [2, 2.8, 0.95, 2.2], flare);
    mould.lathe('#a86820', [0, 0, 0], [0.95, 2.2, 0, 1.2], flare);
  });
}

export const ATTIC: Theme = {
  ...DAYLIGHT,
  floor: paintFloorboards,
  table: () => paintGrit('#584460', '#78607860', '#382c4860'),
  path: { paint: '#98586c', hem: '#e0b870', stitch: '#f0d8a0' },
  patch: { paint: '#5c948c', hem: '#e8d8b0', stitch: CREAM },
  litter: [
    BUTTONS,
    { stamp: STAMP.blob, paints: ['#f0e8e050'], radius: 0.5, density: 0.03 },
    { stamp: STAMP.chip, paints: ['#f4e8c8', '#e8c8b8'], radius: 0.26, density: 0.012 },
  ],
  leaves: ['#8c84a4', '#a8a0bc', '#c8c4d8'],
  blossom: '#f0b0c0',
  pool: [1.06, 1, 0.9],
  dusk: [0.86, 0.8, 0.86],
  edging: { paint: '#7c5440', cap: '#e0c090', post: STRAP },
  landmark: gramophone,
  plinth: '#3c7c80',
  skins: {
    block: { most: [2, 1], model: lengthwise(suitcases) },
    books: { most: [4, 3], model: lengthwise(trunk) },
    hut: { most: [4, 3], model: lengthwise(carton) },
    building: { most: [4, 4], model: lengthwise(carton) },
    mug: { most: [3, 3], model: hatboxes, round: true },
    tree: { most: [2, 2], model: standardLamp, round: true },
    pencils: { most: [6, 1], model: lengthwise(rolledRug) },
  },
  giants: [
    { model: standardLamp, width: 5, depth: 5, height: 11 },
    { model: enlarged(trunk, 2.4), width: 9, depth: 5.5, height: 4.6 },
    { model: enlarged(carton, 2), width: 6, depth: 5, height: 5 },
    { model: hatboxes, width: 5, depth: 5, height: 5 },
    { model: enlarged(suitcases, 2.5), width: 6, depth: 3.6, height: 3 },
    { model: rolledRug, width: 9, depth: 1.8, height: 1.7 },
    { model: carton, width: 3, depth: 2.4, height: 2 },
    { model: hatboxes, width: 2.2, depth: 2.2, height: 2 },
  ],
};
