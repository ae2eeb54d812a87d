// The decks of a tin rocket's launch tower, high among the stars.

import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { paintDeck, paintGrit } from '../../paint/surfaces';
import { BRASS, CREAM, INK, IRON, PROP_PAINTS, RED, STEEL, WHITE } from '../../palette';
import { SOUTHWARD } from '../../shapes/mould';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { turned } from './shapes';

const ENAMEL = '#f0f0f4';
const ORANGE = '#f08030';
const SCREEN = '#68e8c0';

function bulkhead({ mould, width, depth, height }: Site): void {
  mould.box(ENAMEL, [0, height / 2, 0], [width - 0.04, height, depth - 0.04], { bevel: 0.1 });
  mould.box(ORANGE, [0, height * 0.55, 0], [width, 0.2, depth], { bevel: 0 });
  mould.box(IRON, [0, 0.09, 0], [width, 0.18, depth], { bevel: 0 });
  for (const x of middles(width, Math.round(width))) {
    mould.box(STEEL, [x, height, 0], [0.7, 0.04, depth - 0.4], { bevel: 0, top: 'thread' });
    for (const side of [-1, 1])
      mould.ball(STEEL, [x, height * 0.8, side * (depth / 2 - 0.02)], 0.06, { facets: 6 });
  }
}

function fuelTank(site: Site): void {
  turned(site, IRON, [0.98, 0, 0.98, 0.1, 0.8, 0.12]);
  turned(site, ENAMEL, [0.94, 0.1, 0.94, 0.7, 0.8, 0.86, 0.45, 0.96, 0, 0.98]);
  turned(site, '#30a8b8', [0.96, 0.4, 0.96, 0.62]);
  turned(site, BRASS, [0.2, 0.95, 0.2, 1.03, 0, 1.03]);
}

function computer({ mould, chance, width, depth, height }: Site): void {
  mould.box('#5c6c9c', [0, height / 2, 0], [width - 0.06, height, depth - 0.1], { top: 'thread' });
  for (const x of middles(width, Math.round(width))) {
    mould.box(SCREEN, [x, height * 0.7, 0], [0.66, height * 0.3, depth - 0.06], { bevel: 0.03 });
    for (const key of [-0.24, 0, 0.24])
      mould.box(chance.pick(PROP_PAINTS), [x + key, height * 0.35, 0], [0.14, 0.14, depth - 0.04]);
  }
}

function dish(site: Site): void {
  const { mould, width, height } = site;
  turned(site, ORANGE, [1.3, 0, 1.2, 0.2, 0.4, 0.78], { facets: 4, turn: [0, TAU / 8, 0] });
  mould.within([0, height * 0.8, 0], { turn: [0.6, 0.5, 0], scale: [width, width, width] }, () => {
    mould.lathe(ENAMEL, [0, 0, 0], [0, -0.08, 0.35, 0, 0.56, 0.2, 0.32, 0.06, 0, 0.02]);
    mould.drum(IRON, [0, 0, 0], 0.025, 0.4);
    mould.ball(RED, [0, 0.42, 0], 0.07);
  });
}

function cargo({ mould, width, depth, height }: Site): void {
  const size = [width - 0.1, height, depth - 0.1] as const;
  mould.box('#e8b040', [0, height / 2, 0], size, { bevel: 0.13 });
  for (const x of middles(width * 0.9, 2))
    mould.box(IRON, [x, height / 2, 0], [0.1, height + 0.03, depth - 0.06], { bevel: 0.04 });
}

function rocket({ mould }: Site): void {
  mould.lathe(IRON, [0, 0, 0], [1.1, 0, 0.7, 0.9]);
  mould.lathe(ENAMEL, [0, 0, 0], [0, 0.7, 1.1, 0.7, 1.55, 2, 1.55, 3.4, 1.15, 4.8]);
  mould.lathe(RED, [0, 0, 0], [1.17, 4.75, 0.7, 5.7, 0, 6.6]);
  mould.hoop(RED, [0, 2, 0], 1.5, 0.12);
  mould.hoop(BRASS, [0, 3.5, 1.48], 0.55, 0.13, { turn: SOUTHWARD });
  mould.ball('#68c4ec', [0, 3.5, 1.42], 0.55, { scale: [1, 1, 0.4] });
  for (let fin = 0; fin < 4; fin++)
    mould.within([0, 0, 0], { turn: [0, ((fin + 0.5) * TAU) / 4, 0] }, () => {
      mould.box(RED, [1.85, 1.45, 0], [2, 1, 0.2], { turn: [0, 0, -0.7] });
      mould.ball(RED, [2.6, 0.8, 0], 0.36, { scale: [1, 2.2, 1] });
    });
}

function planet({ mould, chance, width, height }: Site): void {
  const paint = chance.pick(['#e8a060', '#b890e0', '#68c4c0']);
  mould.ball(paint, [0, height / 2, 0], height / 2);
  mould.hoop(CREAM, [0, height / 2, 0], width * 0.46, width * 0.05, {
    turn: [0.2, 0, 0.3],
    scale: [1, 0.25, 1],
  });
}

export const GANTRY: Theme = {
  ...DAYLIGHT,
  floor: paintDeck,
  table: () => paintGrit('#282858', '#38387080', '#38387080', '#38387080', '#fff4d0b0'),
  path: { paint: '#585880', hem: '#ffd23e', stitch: '#ffd23e' },
  patch: { paint: '#68b0b0', hem: ENAMEL, stitch: ENAMEL },
  litter: [
    { stamp: STAMP.washer, paints: [STEEL, INK], radius: 0.1, density: 0.03 },
    { stamp: STAMP.star, paints: ['#ffd86690'], radius: 0.14, density: 0.02 },
  ],
  leaves: ['#b8c0d8', '#dce0f0', WHITE],
  blossom: WHITE,
  ambient: [0.76, 0.76, 0.84],
  lamp: [0.36, 0.35, 0.26],
  dusk: [0.84, 0.85, 0.96],
  fog: [0.63, 0.62, 0.78],
  railings: '#ffd23e',
  edging: { paint: ORANGE, cap: ENAMEL, post: IRON },
  landmark: rocket,
  plinth: '#585880',
  skins: {
    block: { most: [8, 1], model: lengthwise(bulkhead) },
    books: { most: [5, 2], model: lengthwise(computer) },
    domino: { most: [1, 1], model: computer },
    mug: { most: [4, 4], model: fuelTank, round: true },
    tree: { most: [2, 2], model: dish, round: true },
    crate: { most: [1, 1], model: cargo },
    dominoes: { most: [2, 1], model: lengthwise(cargo) },
    matchbox: { most: [2, 2], model: lengthwise(cargo) },
  },
  giants: [
    { model: enlarged(computer, 2.4), width: 7.2, depth: 3.6, height: 5 },
    { model: planet, width: 8, depth: 8, height: 5 },
    { model: dish, width: 4, depth: 4, height: 6 },
    { model: fuelTank, width: 4, depth: 4, height: 5 },
    { model: planet, width: 5, depth: 5, height: 3 },
    { model: dish, width: 2.4, depth: 2.4, height: 3.6 },
    { model: planet, width: 3, depth: 3, height: 1.8 },
    { model: planet, width: 2, depth: 2, height: 1.2 },
  ],
};
