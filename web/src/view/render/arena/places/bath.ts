// A tiled tray afloat in the bath.

import { STAMP } from '../../paint/stamps';
import { paintDrifts, paintTiles } from '../../paint/surfaces';
import { INK, WHITE } from '../../palette';
import { lengthwise, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { bottle } from './shapes';

const SOAPS = ['#f8a8c0', '#b8e8a8', '#c8b0f0', '#ffe0a0'] as const;

function soap({ mould, chance, width, depth, height }: Site): void {
  const bars = Math.max(1, Math.round(height / 0.6));
  for (let bar = 0; bar < bars; bar++) {
    const [paint, thick] = [chance.pick(SOAPS), height / bars];
    mould.within([0, (bar + 0.5) * thick, 0], { turn: [0, chance.spread(0.15) / width, 0] }, () => {
      mould.box(paint, [0, 0, 0], [width - 0.03, thick, depth - 0.04], { bevel: 0.17 });
      mould.hoop(WHITE, [0, thick / 2, 0], depth * 0.2, 0.025, { scale: [width / depth, 1, 1] });
    });
  }
}

function sponge({ mould, width, depth, height }: Site): void {
  const pores = { top: 'sponge', front: 'sponge', end: 'sponge', bevel: 0.08 } as const;
  mould.box('#3aa878', [0, height * 0.15, 0], [width - 0.06, height * 0.3, depth - 0.06], pores);
  mould.box('#ffd84e', [0, height * 0.64, 0], [width - 0.06, height * 0.72, depth - 0.06], pores);
}

function duck({ mould, chance, width, height }: Site): void {
  const yellow = '#ffd630';
  const turn = [0, chance.pick([-0.6, -2.5]), 0] as const;
  mould.within([0, 0, 0], { turn, scale: [width / 2, height / 2, width / 2] }, () => {
    mould.ball(yellow, [0, 0.55, 0], 0.9, { scale: [1.08, 0.72, 0.98] });
    mould.rod(yellow, [-0.5, 0.7, 0], [-1.1, 1.3, 0], 0.42, 0.04);
    mould.ball(yellow, [0.35, 1.48, 0], 0.52);
    mould.ball('#ff7a28', [0.88, 1.38, 0], 0.28, { scale: [1.1, 0.4, 1] });
    for (const side of [-1, 1]) {
      mould.ball(INK, [0.69, 1.66, side * 0.31], 0.075);
      mould.ball('#ffc21e', [-0.1, 0.75, side * 0.72], 0.42, { scale: [1.2, 0.7, 0.5] });
    }
  });
}

function foam({ mould, chance, width, height }: Site): void {
  const start = chance.next() * 6;
  for (let bubble = 0; bubble < 7; bubble++) {
    const [angle, out] = [start + bubble * 2.4, width * (0.34 - bubble * 0.04)];
    const radius = width * chance.between(0.22, 0.3);
    const y = radius * 0.6 + (height - radius * 1.6) * (bubble / 6) ** 1.6;
    const paint = chance.pick([WHITE, WHITE, '#e4f4ff', '#fbe8ff']);
    mould.ball(paint, [Math.cos(angle) * out, y, Math.sin(angle) * out], radius);
  }
}

const shampoo = bottle('#f078a8', '#8a6ad8', '#38b890');

export const BATH: Theme = {
  ...DAYLIGHT,
  floor: () => paintTiles('#e0f0f0', '#a4d8e0', '#90ccdc', 4),
  table: () => paintDrifts('#3c9cd0', '#2070b818', '#c8f4ff70'),
  path: { paint: '#f4b4c0', hem: '#fff0f0', stitch: '#fff8f0' },
  patch: { paint: '#5aa4dc', hem: '#e8f8ff', stitch: WHITE },
  litter: [
    { stamp: STAMP.bubble, paints: [WHITE], radius: 0.2, density: 0.1 },
    { stamp: STAMP.bubble, paints: [WHITE, '#ffe0f8'], radius: 0.09, density: 0.2 },
    { stamp: STAMP.star, paints: ['#ffb060', '#f890b0'], radius: 0.24, density: 0.015 },
  ],
  leaves: ['#2c9a88', '#48b898', '#88dcb0'],
  blossom: WHITE,
  ambient: [0.78, 0.78, 0.86],
  lamp: [0.32, 0.32, 0.22],
  pool: [1, 1.01, 1.01],
  dusk: [0.86, 0.9, 0.95],
  fog: [0.6, 0.63, 0.8],
  edging: { paint: '#e8f0f8', cap: WHITE, post: '#e8f0f8' },
  landmark: (site) => duck({ ...site, width: 5.4, depth: 5.4, height: 4.6 }),
  plinth: '#f8a8c0',
  skins: {
    block: { most: [2, 1], model: lengthwise(soap) },
    matchbox: { most: [2, 1], model: lengthwise(soap) },
    dominoes: { most: [2, 1], model: lengthwise(sponge) },
    domino: { most: [1, 1], model: shampoo },
    mug: { most: [2, 2], model: duck, round: true },
    bush: { most: [1, 1], model: foam },
  },
  giants: [
    { model: duck, width: 7, depth: 7, height: 6.4 },
    { model: shampoo, width: 3.6, depth: 3.6, height: 8 },
    { model: duck, width: 5, depth: 5, height: 4.4 },
    { model: sponge, width: 6, depth: 4, height: 1.6 },
    { model: duck, width: 3, depth: 3, height: 2.6 },
    { model: foam, width: 4, depth: 4, height: 2.2 },
    { model: foam, width: 2.6, depth: 2.6, height: 1.5 },
    { model: foam, width: 2, depth: 2, height: 1.2 },
  ],
};
