// A tiled counter in the morning, with breakfast all over it.

import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { paintTiles } from '../../paint/surfaces';
import { CREAM, RED, STEEL, WHITE, WOOD } from '../../palette';
import { EASTWARD } from '../../shapes/mould';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { mug } from '../walls';
import { bottle, either, turned } from './shapes';

export function sugarCubes({ mould, chance, height }: Site): void {
  for (let cube = 0; cube < 8; cube++) {
    const [x, z] = [((cube & 1) - 0.5) * 0.49, (((cube >> 1) & 1) - 0.5) * 0.49];
    const paint = chance.pick([WHITE, WHITE, '#fff6ea', '#dfae74']);
    mould.box(paint, [x, ((cube >> 2) + 0.5) * (height / 2), z], [0.46, height / 2 - 0.02, 0.46], {
      turn: [0, chance.spread(0.12), 0],
      bevel: 0.04,
    });
  }
}

export function biscuits({ mould, chance, width, height }: Site): void {
  for (let layer = 0; layer < 5; layer++) {
    const at = [chance.spread(0.03), (layer * height) / 5, chance.spread(0.03)] as const;
    mould.drum(layer % 2 ? CREAM : '#dda050', at, width * (layer % 2 ? 0.41 : 0.47), height / 5);
  }
  mould.ball('#d8303c', [0, height, 0], width * 0.2, { scale: [1, 0.1, 1] });
}

function tomato(site: Site): void {
  const { mould, width, height } = site;
  turned(site, '#ec4a34', [0.3, 0, 0.8, 0.14, 0.98, 0.48, 0.82, 0.84, 0.4, 0.97, 0, 0.9]);
  for (let leaf = 0; leaf < 5; leaf++) {
    const [x, z] = [Math.cos(leaf * 1.26) * width * 0.27, Math.sin(leaf * 1.26) * width * 0.27];
    mould.rod('#3f9a44', [0, height * 0.95, 0], [x, height * 0.99, z], width * 0.06, 0);
  }
}

function chocolate({ mould, width, depth, height }: Site): void {
  mould.box('#5e3422', [0, height * 0.35, 0], [width - 0.06, height * 0.7, depth - 0.08]);
  for (const x of middles(width - 0.1, Math.round(width * 2))) {
    for (const z of middles(depth - 0.12, Math.round(depth * 2))) {
      mould.box('#7a462c', [x, height * 0.72, z], [0.42, height * 0.4, 0.38], { bevel: 0.07 });
    }
  }
  mould.box('#e4e8f0', [-width * 0.02, height / 2, 0], [width * 0.12, height * 0.96, depth - 0.05]);
  mould.box('#7c4fc0', [-width * 0.27, height / 2, 0], [width * 0.44, height, depth - 0.02]);
}

function rollingPin({ mould, width, depth, height }: Site): void {
  const lying = { turn: EASTWARD, scale: [1, 1, (depth * 0.85) / height] } as const;
  mould.drum(WOOD, [-width * 0.33, height / 2, 0], height / 2, width * 0.66, {
    ...lying,
    print: 'grain',
  });
  for (const side of [-0.5, 0.5]) {
    const end = [side * (width - height * 0.6), height / 2, 0] as const;
    mould.rod(RED, [0, height / 2, 0], end, height * 0.1, height * 0.28);
    mould.ball(RED, end, height * 0.3);
  }
}

export function jamJar(site: Site): void {
  const jam = site.chance.pick(['#b8284a', '#f09a28', '#6a3a8c']);
  turned(site, jam, [0.84, 0, 0.96, 0.08, 0.96, 0.7, 0.8, 0.82]);
  turned(site, CREAM, [0.97, 0.22, 0.97, 0.56]);
  turned(site, jam, [0.98, 0.36, 0.98, 0.42]);
  turned(site, WHITE, [0.96, 0.76, 0.84, 0.86, 0.86, 0.98], { print: 'spots', facets: 14 });
  turned(site, '#e0604c', [0.86, 0.98, 0.8, 1, 0, 1]);
  turned(site, CREAM, [0.5, 1.005, 0, 1.005]);
}

export function friedEgg(site: Site): void {
  const { mould } = site;
  turned(site, WHITE, [0.6, 0, 1, 0.9, 0.97, 1, 0.68, 0.4, 0, 0.4]);
  turned(site, '#4f86c8', [0.93, 0.94, 0.86, 0.8]);
  mould.ball('#fffaea', [0, 0.35, 0], 2, { scale: [1.1, 0.12, 0.9] });
  mould.ball('#ffb81e', [0.4, 0.5, 0], 0.85, { scale: [1, 0.6, 1] });
}

export function spoon({ mould, width }: Site): void {
  mould.box(STEEL, [-width * 0.14, 0.25, 0], [width * 0.7, 0.16, 0.55], { bevel: 0.07 });
  mould.lathe(STEEL, [width * 0.33, 0, 0], [0.3, 0, 1, 0.5, 0.92, 0.5, 0.5, 0.2, 0, 0.14], {
    scale: [1.4, 1, 1],
  });
}

const sauce = bottle('#dc3c2c', '#f2c02c');

function birthdayCake({ mould }: Site): void {
  mould.lathe(WHITE, [0, 0, 0], [2.4, 0, 2.9, 0.2, 0, 0.2]);
  for (const [tier, paint] of ['#7a462c', '#f490b0', '#f8d888'].entries()) {
    const [radius, top] = [2.5 - tier * 0.7, 1.4 + tier * 1.2];
    mould.drum(paint, [0, top - 1.2, 0], radius, 1.2);
    mould.hoop(WHITE, [0, top - 0.05, 0], radius - 0.05, 0.16);
    for (let berry = 0, count = 11 - tier * 3; berry < count; berry++) {
      const [angle, out] = [(berry * TAU) / count, radius - 0.32];
      mould.ball('#d8283c', [Math.cos(angle) * out, top + 0.16, Math.sin(angle) * out], 0.2);
    }
  }
  mould.drum(WHITE, [0, 3.8, 0], 0.17, 1.1, { print: 'stripes' });
  mould.lathe('#ffc23a', [0, 4.9, 0], [0, 0, 0.24, 0.2, 0, 0.75]);
}

export const KITCHEN: Theme = {
  ...DAYLIGHT,
  floor: () => paintTiles('#d8cdb4', '#ece0c2', '#8fc9b8', 2),
  table: () => paintTiles('#8a7a78', '#c8705a', '#bd6450', 4),
  path: { paint: '#78a8dc', hem: WHITE, stitch: WHITE },
  patch: { paint: '#d9705c', hem: '#f4b8a0', stitch: CREAM },
  litter: [
    { stamp: STAMP.washer, paints: ['#e8a33a', '#f08aa0', '#d89050'], radius: 0.15, density: 0.05 },
    { stamp: STAMP.shard, paints: ['#c88a48', '#a86a38'], radius: 0.06, density: 0.2 },
    { stamp: STAMP.leaf, paints: ['#5aa848'], radius: 0.16, density: 0.02 },
  ],
  leaves: ['#2f8040', '#4ba044', '#78c050'],
  blossom: '#d8f0a0',
  edging: { paint: '#c8955a', cap: '#e8c088', post: '#b07c48' },
  landmark: birthdayCake,
  plinth: '#78a8dc',
  skins: {
    block: { most: [1, 1], model: sugarCubes },
    crate: { most: [1, 1], model: biscuits },
    reel: { most: [1, 1], model: tomato },
    domino: { most: [1, 1], model: sauce },
    matchbox: { most: [4, 2], model: lengthwise(chocolate) },
    pencils: { most: [6, 1], model: lengthwise(rollingPin) },
    mug: { most: [4, 4], model: either(jamJar, jamJar, mug), round: true },
  },
  giants: [
    { model: friedEgg, width: 7, depth: 7, height: 0.8 },
    { model: enlarged(mug, 3), width: 6, depth: 6, height: 6 },
    { model: jamJar, width: 5, depth: 5, height: 5.5 },
    { model: sauce, width: 3.4, depth: 3.4, height: 8 },
    { model: rollingPin, width: 9, depth: 1.8, height: 1.5 },
    { model: spoon, width: 7, depth: 2, height: 0.5 },
    { model: tomato, width: 2.6, depth: 2.6, height: 2.1 },
    { model: biscuits, width: 2.6, depth: 2.6, height: 1.2 },
  ],
};
