// A napkin on the lawn, with the tea things unpacked.

import { cycle } from '../../chance';
import { paintGingham } from '../../paint/floors';
import { STAMP } from '../../paint/stamps';
import { paintGrit } from '../../paint/surfaces';
import { BRASS, CREAM, INK, RED, WHITE } from '../../palette';
import { bush } from '../shelter';
import { enlarged, middles, type Site } from '../site';
import type { Theme } from '../theme';
import { bottle, turned } from './shapes';

const WICKER = { dark: '#b87c40', light: '#e0b070', strap: '#8c4430' };

function hamper({ mould, width, depth, height }: Site): void {
  const body = height * 0.84;
  for (const [course, y] of middles(body, 7).entries()) {
    const inset = course % 2 ? 0.16 : 0.06;
    const size = [width - inset, body / 6.5, depth - inset] as const;
    mould.box(course % 2 ? WICKER.dark : WICKER.light, [0, y + body / 2, 0], size, { bevel: 0.1 });
  }
  const canes = Math.round(depth * 2.5);
  for (const z of middles(depth, canes)) {
    const size = [width, height - body, depth / canes] as const;
    mould.box(WICKER.light, [0, (body + height) / 2, z], size, { bevel: 0.1, top: 'grain' });
  }
  for (const x of middles(width, 2)) {
    mould.box(WICKER.strap, [x, height * 0.75, 0], [width * 0.1, height * 0.53, depth + 0.06]);
    mould.box(BRASS, [x, height * 0.62, depth / 2], [width * 0.14, 0.3, 0.12]);
  }
}

function cake({ mould, chance, width, depth, height }: Site): void {
  const layers = ['#f0c070', '#c8304c', '#f0c070', chance.pick(['#ffb0c8', CREAM, '#7a462c'])];
  for (const [layer, paint] of layers.entries()) {
    const inset = layer === 1 ? 0.12 : 0.04;
    const size = [width - inset, height * 0.23, depth - inset] as const;
    mould.box(paint, [0, (layer + 0.5) * height * 0.22, 0], size, { bevel: 0.07 });
  }
  mould.ball('#d8283c', [0, height * 0.95, 0], width * 0.15);
}

function sandwich({ mould, chance, width, depth, height }: Site): void {
  for (const y of [0.15, 0.83]) {
    const crust = [width - 0.1, height * 0.3, depth - 0.1] as const;
    mould.box('#c88840', [0, height * y, 0], crust, { bevel: 0.08 });
  }
  mould.box('#fff0cc', [0, height * 0.96, 0], [width - 0.28, height * 0.08, depth - 0.28]);
  for (const [layer, paint] of ['#6cc050', '#f08c90', '#ffd040'].entries()) {
    mould.box(paint, [0, height * (0.36 + layer * 0.13), 0], [width, height * 0.13, depth], {
      turn: [0, chance.spread(0.15) / Math.max(width, depth), 0],
    });
  }
}

function apple(site: Site): void {
  const { mould, chance, width, height } = site;
  const skin = chance.pick(['#e03c38', '#e03c38', '#98cc48']);
  turned(site, skin, [0.4, 0, 0.76, 0.16, 0.96, 0.52, 0.84, 0.82, 0.46, 0.93, 0, 0.8]);
  mould.drum(WICKER.strap, [0, height * 0.8, 0], width * 0.035, height * 0.24, { facets: 5 });
  mould.ball('#3f9a44', [width * 0.15, height, 0], width * 0.16, { scale: [1, 0.15, 0.5] });
}

const lemonade = bottle('#f8dc48', '#f89040', '#58c098');

function teddy({ mould }: Site): void {
  const [fur, pad] = ['#c8884c', '#f4dcb0'];
  const plush = { print: 'sponge' } as const;
  mould.ball(fur, [0, 1.3, -0.3], 1.55, plush);
  mould.ball(pad, [0, 1.35, 0.35], 1.05);
  mould.within([0, 3.2, -0.2], { turn: [-0.45, 0, 0.12] }, () => {
    mould.ball(fur, [0, 0, 0], 1.25, plush);
    mould.ball(pad, [0, -0.25, 0.95], 0.55, { scale: [1.1, 0.85, 1] });
    mould.ball(INK, [0, -0.08, 1.46], 0.17);
    for (const side of [-1, 1]) {
      mould.ball(INK, [side * 0.46, 0.3, 1.08], 0.13);
      mould.ball(fur, [side * 0.95, 0.9, 0], 0.5, { scale: [1, 1, 0.6] });
      mould.ball(pad, [side * 0.95, 0.9, 0.17], 0.3, { scale: [1, 1, 0.6] });
    }
  });
  mould.ball(RED, [0, 2.2, 1.05], 0.2);
  for (const [number, side] of [-1, 1].entries()) {
    mould.rod(RED, [0, 2.2, 1.05], [side * 0.75, 2.25, 1], 0.08, 0.34);
    const paw = [side * 2.15, cycle([1.1, 2.5], number), 0.7] as const;
    mould.rod(fur, [side * 1.1, 2, -0.2], paw, 0.52);
    mould.ball(fur, paw, 0.54, plush);
    mould.rod(fur, [side * 0.7, 0.6, 0.3], [side * 1.5, 0.6, 2], 0.6);
    mould.ball(fur, [side * 1.55, 0.72, 2.1], 0.72, plush);
    mould.ball(pad, [side * 1.62, 0.85, 2.5], 0.44, { scale: [1, 1, 0.8] });
  }
}

export const PICNIC: Theme = {
  floor: paintGingham,
  path: { paint: '#f5e0b8', hem: WHITE, stitch: '#dc7a78' },
  patch: { paint: '#e89c9c', hem: '#f3b8b0', stitch: '#fff4dc' },
  litter: [
    { stamp: STAMP.flower, paints: [WHITE, '#ffd0dc'], radius: 0.15, density: 0.08 },
    { stamp: STAMP.chip, paints: ['#f07878', '#ffd866', '#6cc8a8'], radius: 0.09, density: 0.16 },
  ],
  leaves: ['#2c7f62', '#44a068', '#80c870'],
  blossom: '#ff9fb8',
  ambient: [0.74, 0.7, 0.8],
  lamp: [0.42, 0.39, 0.27],
  pool: [1.03, 1, 0.96],
  dusk: [0.87, 0.82, 0.88],
  fog: [0.62, 0.6, 0.75],
  table: () => paintGrit('#6cac50', '#a8dc7080', '#3c803c80', '#ffffffb0'),
  edging: { paint: WICKER.dark, cap: WICKER.light, post: WICKER.dark },
  landmark: teddy,
  plinth: '#c8607c',
  skins: {
    hut: { most: [6, 4], model: hamper },
    tree: { most: [1, 1], model: lemonade },
    block: { most: [1, 1], model: cake },
    reel: { most: [1, 1], model: apple },
    matchbox: { most: [2, 2], model: sandwich },
    dominoes: { most: [2, 1], model: sandwich },
  },
  giants: [
    { model: enlarged(hamper, 2.4), width: 10, depth: 7, height: 5 },
    { model: lemonade, width: 3.4, depth: 3.4, height: 9 },
    { model: enlarged(sandwich, 3), width: 5.5, depth: 5, height: 2 },
    { model: enlarged(cake, 3), width: 4, depth: 4, height: 3.6 },
    { model: enlarged(bush, 3), width: 3.6, depth: 3.6, height: 3 },
    { model: apple, width: 3.4, depth: 3.4, height: 3 },
    { model: apple, width: 2.4, depth: 2.4, height: 2.1 },
    { model: enlarged(bush, 2), width: 2.4, depth: 2.4, height: 2 },
  ],
};
