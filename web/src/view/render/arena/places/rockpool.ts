// Wet sand at low tide, between weedy rocks, shells and pools.

import { cycle } from '../../chance';
import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { paintDrifts } from '../../paint/surfaces';
import { CREAM, INK, WHITE } from '../../palette';
import { lengthwise, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { pebble, turned } from './shapes';
import { layer, lying } from './solids';

const STONE = ['#6c7498', '#7c80a0', '#646c8c'] as const;
const SHELL = ['#f8e4c8', '#f8c8b8', '#e8d0e8'] as const;

/** Square enough to show the tiles that it blocks, with weed and barnacles on top. */
function rock(site: Site): void {
  const { mould, chance, theme, width, depth, height } = site;
  const [short, paint] = [Math.min(width, depth), chance.pick(STONE)];
  const rough = (): Parameters<typeof layer>[4] => ({
    bevel: Math.min(height * 0.2, short * 0.2),
    top: 'sponge',
    turn: [0, chance.spread(0.16 / Math.max(width, depth)), 0],
  });
  layer(site, paint, [-0.1, 0.72], -0.03, rough());
  layer(site, chance.pick(STONE), [0.4, 1], short * 0.09, rough());
  for (let spot = 0; spot < Math.min(6, width * depth); spot++) {
    const at = [chance.spread(width * 0.26), height, chance.spread(depth * 0.26)] as const;
    if (chance.next() < 0.45)
      mould.ball(chance.pick(theme.leaves), at, short * 0.2, { scale: [1, 0.2, 0.8], facets: 6 });
    else mould.lathe(CREAM, at, [0.13, 0, 0.06, 0.12, 0, 0.06], { facets: 6 });
  }
}

function limpet(site: Site): void {
  const [ribs, paint] = [{ facets: 14 }, site.chance.pick(SHELL)];
  turned(site, paint, [0.96, 0, 1.04, 0.08, 0.84, 0.42], ribs);
  turned(site, '#b88870', [0.84, 0.42, 0.74, 0.54], ribs);
  turned(site, paint, [0.74, 0.54, 0.42, 0.84], ribs);
  turned(site, '#e8a070', [0.42, 0.84, 0, 1], ribs);
}

function whelk({ mould, chance, width, height }: Site): void {
  const paint = chance.pick(SHELL);
  for (let whorl = 0, foot = 0; whorl < 5; whorl++) {
    const [radius, tall] = [width * 0.5 * 0.74 ** whorl, height * 0.34 * 0.78 ** whorl];
    mould.ball(whorl % 2 ? '#d89070' : paint, [0, foot + tall * 0.55, 0], radius, {
      scale: [1, (tall * 0.72) / radius, 1],
      turn: [0.12, whorl * 2, 0],
      facets: 10,
    });
    foot += tall * 0.92;
  }
}

function seaweed({ mould, chance, theme, width, height }: Site): void {
  const start = chance.next() * TAU;
  for (let frond = 0; frond < 6; frond++) {
    const tall = height * (frond ? chance.between(0.36, 0.48) : 0.52);
    mould.within([0, 0, 0], { turn: [0, start + (frond * TAU) / 5, 0] }, () =>
      mould.ball(cycle(theme.leaves, frond), [frond ? width * 0.32 : 0, tall, 0], 1, {
        turn: [0, 0.5, frond ? -0.3 : 0],
        scale: [width * 0.15, tall, width * 0.28],
        facets: 6,
      }),
    );
  }
}

function anemone(site: Site): void {
  const { mould, chance, width, height } = site;
  const paint = chance.pick(['#e86890', '#b878d8', '#f89060']);
  turned(site, paint, [0.92, 0, 0.7, 0.3, 0.76, 0.6, 0, 0.66], { facets: 9 });
  for (let arm = 0; arm < 9; arm++)
    mould.within([0, height * 0.55, 0], { turn: [0, (arm * TAU) / 9, 0] }, () =>
      mould.lathe('#ffd8e0', [width * 0.22, 0, 0], [width * 0.08, 0, 0, height * 0.52], {
        facets: 4,
        turn: [0, 0, -0.6],
      }),
    );
}

function mussel({ mould, width, depth, height }: Site): void {
  const half = (paint: string, up: number, out: number): void =>
    mould.ball(paint, [0, height / 2, 0], 1, {
      scale: [width * out, height * up, depth * out],
      facets: 12,
    });
  half('#484888', 0.5, 0.46);
  half('#c8d0f0', 0.12, 0.5);
}

function driftwood(site: Site): void {
  lying(site, '#d8c8b8', [0.02, 0.98], 0.96, { print: 'grain', facets: 7 });
  lying(site, '#a89080', [0, 1], 0.55, { facets: 5 });
}

function starfish({ mould, chance, width, height }: Site): void {
  const paint = chance.pick(['#f88850', '#f06880']);
  for (let arm = 0; arm < 5; arm++) {
    const [x, z] = [Math.cos((arm * TAU) / 5) * width, Math.sin((arm * TAU) / 5) * width];
    mould.rod(
      paint,
      [0, height / 2, 0],
      [x / 2, height * 0.15, z / 2],
      height * 0.6,
      height * 0.15,
    );
    for (const out of [0.12, 0.26])
      mould.ball(CREAM, [x * out, height * (1.1 - out * 1.6), z * out], height * 0.13);
  }
}

function crab({ mould }: Site): void {
  const shell = '#f06840';
  mould.ball(shell, [0, 1.4, -0.3], 1.9, { scale: [1, 0.5, 0.78], print: 'sponge' });
  mould.ball(CREAM, [0, 1.1, -0.2], 1.75, { scale: [1, 0.4, 0.8] });
  for (const side of [-1, 1]) {
    for (const z of [-1.3, -0.6, 0.1]) {
      const knee = [side * 2.4, 1.5, z * 1.3] as const;
      mould.rod(shell, [side * 1.4, 1.2, z * 0.8], knee, 0.2);
      mould.rod(shell, knee, [side * 2.8, 0, z * 1.5], 0.2, 0.05);
    }
    mould.rod(shell, [side * 1.3, 1.3, 0.5], [side * 2, 2.3, 1.4], 0.26);
    mould.ball(shell, [side * 2, 2.7, 1.5], 0.7);
    for (const jaw of [-0.35, 0.35])
      mould.rod(
        '#f8a070',
        [side * 2 + jaw, 2.9, 1.5],
        [side * 2 + jaw * 0.7, 4.1, 1.7],
        0.34,
        0.03,
      );
    mould.rod(shell, [side * 0.5, 2, 0.6], [side * 0.6, 2.8, 0.8], 0.12);
    mould.ball(WHITE, [side * 0.6, 3, 0.8], 0.36);
    mould.ball(INK, [side * 0.57, 3.12, 1.04], 0.17);
  }
}

export const ROCKPOOL: Theme = {
  ...DAYLIGHT,
  floor: () => paintDrifts('#d0bc98', '#7880a014', '#f0f8f050'),
  table: () => paintDrifts('#289ca8', '#18688818', '#c8fff470'),
  path: { paint: '#f0dcac', hem: '#dcc490', stitch: WHITE, raw: true },
  patch: { paint: '#88b494', hem: '#649880', stitch: '#c8e8b8', raw: true },
  spills: { mud: { paint: '#887860', hem: '#605850', stitch: '#c8d8d8', raw: true } },
  litter: [
    { stamp: STAMP.shell, paints: [WHITE, '#ffb8a8'], radius: 0.18, density: 0.03 },
    { stamp: STAMP.star, paints: ['#f88850', '#f06880'], radius: 0.24, density: 0.008 },
    { stamp: STAMP.disc, paints: ['#9090a8', '#f0e8e0'], radius: 0.07, density: 0.12 },
  ],
  leaves: ['#2c7858', '#58984c', '#90b448'],
  blossom: '#f8c8d8',
  ambient: [0.76, 0.76, 0.82],
  lamp: [0.36, 0.36, 0.26],
  edging: { paint: STONE[0], cap: '#a8b0c8', post: STONE[2] },
  landmark: crab,
  plinth: STONE[1],
  skins: {
    block: { most: [2, 1], model: rock },
    books: { most: [4, 3], model: rock },
    hut: { most: [4, 4], model: rock },
    building: { most: [5, 5], model: rock },
    mug: { most: [4, 4], model: limpet, round: true },
    tree: { most: [2, 2], model: whelk, round: true },
    domino: { most: [1, 1], model: whelk },
    bush: { most: [1, 1], model: seaweed },
    reel: { most: [1, 1], model: anemone },
    dominoes: { most: [2, 1], model: lengthwise(mussel) },
    matchbox: { most: [2, 2], model: mussel },
    pencils: { most: [6, 1], model: lengthwise(driftwood) },
  },
  giants: [
    { model: whelk, width: 5.5, depth: 5.5, height: 9 },
    { model: rock, width: 8, depth: 6, height: 4.4 },
    { model: limpet, width: 6, depth: 6, height: 4 },
    { model: seaweed, width: 4, depth: 4, height: 6 },
    { model: anemone, width: 4, depth: 4, height: 3.4 },
    { model: starfish, width: 6, depth: 6, height: 1.1 },
    { model: pebble, width: 4, depth: 3, height: 1.6 },
    { model: starfish, width: 3, depth: 3, height: 0.6 },
  ],
};
