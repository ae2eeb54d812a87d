// A stitched play mat, with the playroom's own props on it.

import { TAU } from '../../motion';
import { paintFelt } from '../../paint/floors';
import { STAMP } from '../../paint/stamps';
import { BRASS, CREAM, RED, TIMBER, WHITE } from '../../palette';
import type { Site } from '../site';
import type { Theme } from '../theme';
import { BUTTONS } from './shapes';

function windmill({ mould }: Site): void {
  mould.lathe('#b8a890', [0, 0, 0], [2.5, 0, 2.4, 0.4, 0, 0.4], { facets: 8 });
  mould.lathe(CREAM, [0, 0.4, 0], [2, 0, 1.3, 3], { facets: 8, turn: [0, TAU / 16, 0] });
  mould.lathe(RED, [0, 3.3, 0], [0, 0, 1.7, 0, 1.3, 0.8, 0, 1.6], { print: 'shingles' });
  mould.box(TIMBER, [0, 1, 1.72], [1, 1.25, 0.3], { front: 'hutDoor' });
  mould.within([0, 3.3, 2], { turn: [-0.4, 0, 0] }, () => {
    mould.rod(TIMBER, [0, 0, -1], [0, 0, 0.1], 0.16);
    mould.ball(BRASS, [0, 0, 0.15], 0.3);
    for (let sail = 0; sail < 4; sail++)
      mould.within([0, 0, 0], { turn: [0, 0, 0.5 + (sail * TAU) / 4] }, () => {
        mould.box(TIMBER, [1.45, 0, 0], [2.9, 0.13, 0.12]);
        mould.box(WHITE, [1.75, 0.42, 0], [2.2, 0.74, 0.05], { front: 'stripes' });
      });
  });
}

export const MEADOW: Theme = {
  floor: paintFelt,
  path: { paint: '#f0ce90', hem: '#f3d9a4', stitch: '#a87a42' },
  patch: { paint: '#579e56', hem: '#5fa65a', stitch: '#c4e6a0' },
  litter: [
    {
      stamp: STAMP.sprig,
      paints: ['#4f9448', '#b0dc78'],
      radius: 0.17,
      density: 0.3,
      upright: true,
    },
    { stamp: STAMP.flower, paints: [WHITE, '#ffd9e0', '#ffe58a'], radius: 0.13, density: 0.17 },
    BUTTONS,
  ],
  leaves: ['#2f8650', '#45a552', '#7cc850'],
  blossom: '#ffe3ec',
  ambient: [0.74, 0.7, 0.77],
  lamp: [0.42, 0.42, 0.28],
  pool: [1.04, 1.02, 0.95],
  dusk: [0.86, 0.85, 0.87],
  fog: [0.61, 0.62, 0.83],
  landmark: windmill,
  plinth: '#c8a878',
};
