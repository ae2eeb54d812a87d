// A writing desk, with the playroom's own props on it.

import { paintPlanks } from '../../paint/floors';
import { STAMP } from '../../paint/stamps';
import { BRASS, CREAM, TIMBER, WHITE } from '../../palette';
import { SOUTHWARD } from '../../shapes/mould';
import type { Site } from '../site';
import type { Theme } from '../theme';
import { BUTTONS } from './shapes';

function globe({ mould, chance }: Site): void {
  mould.lathe(TIMBER, [0, 0, 0], [2.3, 0, 2.2, 0.2, 0.7, 0.4, 0.3, 0.7]);
  const radius = 2.05;
  mould.within([0, radius + 0.75, 0], { turn: [0, 0, -0.4] }, () => {
    mould.ball('#48a4dc', [0, 0, 0], radius);
    mould.hoop(BRASS, [0, 0, 0], radius + 0.2, 0.1, { turn: SOUTHWARD });
    mould.hoop(CREAM, [0, 0, 0], radius, 0.03);
    mould.ball(BRASS, [0, radius + 0.4, 0], 0.2);
    mould.ball(WHITE, [0, radius * 0.8, 0], 0.85, { scale: [1, 0.55, 1] });
    for (const [land, paint] of ['#88c860', '#f0c860', '#f09880', '#88c860'].entries())
      for (let lobe = 0; lobe < 6; lobe++) {
        const turn = [0.75 + lobe * 0.22, land * 1.5 - 0.5 + chance.spread(0.36), 0] as const;
        mould.within([0, 0, 0], { turn }, () =>
          mould.ball(paint, [0, radius - 0.11, 0], chance.between(0.34, 0.58), {
            scale: [1, 0.28, 1],
          }),
        );
      }
  });
}

export const DESK: Theme = {
  floor: () => paintPlanks('#b97848'),
  path: { paint: '#eee2c6', hem: '#f8f0da', stitch: '#7fa8d4' },
  patch: { paint: '#388a84', hem: '#2c6f6e', stitch: '#f2d184' },
  litter: [
    { stamp: STAMP.clip, paints: ['#e4ebf5', '#ffd866', '#8fe0e0'], radius: 0.32, density: 0.035 },
    { stamp: STAMP.star, paints: ['#ffd866', '#ffb0a0'], radius: 0.14, density: 0.05 },
    { stamp: STAMP.disc, paints: ['#fff4dcc0', '#a8d8f0c0'], radius: 0.06, density: 0.14 },
    BUTTONS,
  ],
  leaves: ['#27806a', '#38a070', '#72c878'],
  blossom: '#ffe58a',
  ambient: [0.72, 0.68, 0.76],
  lamp: [0.46, 0.42, 0.26],
  pool: [1.06, 1.02, 0.94],
  dusk: [0.85, 0.81, 0.87],
  fog: [0.66, 0.6, 0.78],
  landmark: globe,
  plinth: '#a53f52',
};
