// A window box by moonlight.

import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { paintGrit } from '../../paint/surfaces';
import { BRASS, CREAM, INK, WHITE } from '../../palette';
import { SOUTHWARD } from '../../shapes/mould';
import { bush } from '../shelter';
import { enlarged, type Site } from '../site';
import type { Theme } from '../theme';
import { pebble, turned } from './shapes';

const TERRACOTTA = '#dc7a4c';

function flowerpot(site: Site): void {
  const { mould, chance, theme, width, height } = site;
  turned(site, TERRACOTTA, [0.9, 0, 1, 0.08, 0.74, 0.08, 0.9, 0.56]);
  turned(site, '#ec9060', [0.9, 0.54, 0.99, 0.55, 0.99, 0.7, 0.86, 0.7, 0.84, 0.62]);
  turned(site, '#54362c', [0.86, 0.64, 0, 0.66]);
  const petals = chance.pick(['#ff90b8', '#ffd84e', '#c0a0ff', WHITE]);
  for (let part = 0; part < 6; part++) {
    mould.within([0, height * 0.72, 0], { turn: [0, (part * TAU) / 6, 0.35] }, () =>
      mould.ball(theme.leaves[1], [width * 0.22, 0, 0], width * 0.2, { scale: [1, 0.2, 0.5] }),
    );
    mould.within([0, height * 0.92, 0], { turn: [0, ((part + 0.5) * TAU) / 6, 0.2] }, () =>
      mould.ball(petals, [width * 0.15, 0, 0], width * 0.12, { scale: [1, 0.3, 0.75] }),
    );
  }
  mould.drum(theme.leaves[0], [0, height * 0.6, 0], width * 0.03, height * 0.32);
  mould.ball('#f2a02c', [0, height * 0.95, 0], width * 0.075);
}

function toadstool(site: Site): void {
  const { mould, chance, width, height } = site;
  turned(site, CREAM, [0.8, 0, 0.86, 0.1, 0.6, 0.35, 0.52, 0.7]);
  const [radius, rise, brim] = [width * 0.66, height * 0.32, height * 0.68];
  mould.within([0, brim, 0], { scale: [radius, rise, radius] }, () => {
    mould.lathe('#f04c40', [0, 0, 0], [0, 0, 1, 0, 0.92, 0.38, 0.71, 0.71, 0.38, 0.92, 0, 1]);
    const start = chance.next() * TAU;
    for (let spot = 0; spot < 8; spot++) {
      mould.within([0, 0, 0], { turn: [0.25 + spot * 0.13, start + spot * 2.4, 0] }, () =>
        mould.ball(WHITE, [0, 0.97, 0], 0.16, { scale: [1, 0.3, 1] }),
      );
    }
  });
}

function wateringCan(site: Site): void {
  const { mould, width, height } = site;
  const zinc = '#88b0b8';
  turned(site, zinc, [0.7, 0, 0.7, 0.05, 0.66, 0.07, 0.6, 0.75, 0.55, 0.75, 0.55, 0.6]);
  turned(site, '#3c78b0', [0.56, 0.66, 0, 0.66]);
  mould.rod(zinc, [0, height * 0.1, 0], [width * 0.55, height * 0.75, 0], 0.6, 0.3);
  mould.rod(BRASS, [width * 0.53, height * 0.72, 0], [width * 0.62, height * 0.84, 0], 0.3, 0.9);
  mould.hoop(zinc, [-width * 0.28, height * 0.5, 0], height * 0.28, 0.2, { turn: SOUTHWARD });
}

function gnome({ mould }: Site): void {
  const [coat, skin] = ['#58a8e8', '#ffd0b0'];
  mould.lathe(coat, [0, 0.3, -0.3], [0, 0, 1.9, 0, 2, 0.9, 1.6, 2, 0.8, 2.7]);
  mould.hoop(TERRACOTTA, [0, 1.1, -0.3], 1.93, 0.18);
  mould.within([0, 3.4, -0.1], { turn: [-0.35, 0, 0] }, () => {
    mould.ball(skin, [0, 0, 0], 1.15);
    mould.ball('#ff9c88', [0, -0.05, 1.2], 0.32);
    mould.rod(WHITE, [0, -0.4, 0.55], [0, -2.1, 1.5], 0.95, 0.1);
    mould.lathe('#ff5840', [0, 0.55, -0.1], [0, 0, 1.25, 0, 0.8, 1, 0, 2.6]);
    for (const x of [-0.42, 0.42]) mould.ball(INK, [x, 0.28, 1], 0.12);
  });
  for (const side of [-1, 1]) {
    mould.ball(TERRACOTTA, [side * 0.9, 0.35, 1.5], 0.7, { scale: [1, 0.65, 1.4] });
    mould.rod(coat, [side * 1.2, 2.5, -0.2], [side * 2.1, 1.7, 0.8], 0.5, 0.42);
    mould.ball(skin, [side * 2.2, 1.6, 0.95], 0.44);
  }
}

export const GARDEN: Theme = {
  floor: () => paintGrit('#5c9c5c', '#98cc7860', '#2c684860'),
  table: () => paintGrit('#5a4038', '#86645060', '#34242860'),
  path: { paint: '#c4bcb0', hem: '#9c98a0', stitch: '#6c6880', raw: true },
  patch: { paint: '#8c6648', hem: '#6c4c3c', stitch: '#b08c68', raw: true },
  litter: [
    {
      stamp: STAMP.sprig,
      paints: ['#3c8050', '#a0d880'],
      radius: 0.2,
      density: 0.3,
      upright: true,
    },
    { stamp: STAMP.leaf, paints: ['#e0a048', '#88c060', '#d07048'], radius: 0.2, density: 0.09 },
    { stamp: STAMP.flower, paints: [WHITE, '#c8d0ff'], radius: 0.12, density: 0.08 },
  ],
  leaves: ['#2a8460', '#40a468', '#74c878'],
  blossom: '#e0d8ff',
  ambient: [0.76, 0.76, 0.82],
  lamp: [0.36, 0.4, 0.36],
  pool: [0.58, 0.66, 1.08],
  dusk: [0.52, 0.58, 1],
  fog: [0.68, 0.68, 0.78],
  edging: { paint: TERRACOTTA, cap: '#ec9060', post: '#c86840' },
  landmark: gnome,
  plinth: '#c4bcb0',
  skins: {
    mug: { most: [4, 4], model: flowerpot, round: true },
    crate: { most: [1, 1], model: flowerpot },
    tree: { most: [2, 2], model: toadstool, round: true },
  },
  giants: [
    { model: wateringCan, width: 8, depth: 6, height: 6 },
    { model: flowerpot, width: 6, depth: 6, height: 7 },
    { model: toadstool, width: 3.4, depth: 3.4, height: 5 },
    { model: flowerpot, width: 4, depth: 4, height: 4 },
    { model: enlarged(bush, 3), width: 3.6, depth: 3.6, height: 3 },
    { model: toadstool, width: 1.8, depth: 1.8, height: 2.6 },
    { model: pebble, width: 3, depth: 2.2, height: 1.2 },
    { model: enlarged(bush, 2), width: 2.4, depth: 2.4, height: 2 },
  ],
};
