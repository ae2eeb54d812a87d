// A village in cotton-wool snow, at dusk.

import { STAMP } from '../../paint/stamps';
import { paintDrifts } from '../../paint/surfaces';
import { CREAM, INK, PROP_PAINTS, RED, TIMBER, WHITE, WOOD } from '../../palette';
import { EASTWARD } from '../../shapes/mould';
import { enlarged, lengthwise, middles, type Site } from '../site';
import type { Theme } from '../theme';
import { hut } from '../walls';
import { bricks, either, turned } from './shapes';

function snowyFir(site: Site): void {
  turned(site, WHITE, [0.98, 0, 0.8, 0.06, 0, 0.1]);
  turned(site, TIMBER, [0.28, 0, 0.28, 0.25]);
  for (let tier = 0; tier < 3; tier++) {
    const [radius, base] = [1.25 - tier * 0.3, 0.18 + tier * 0.24];
    const faceted = { facets: 9, turn: [0, site.chance.next(), 0] } as const;
    turned(site, '#2a7c68', [0, base, radius, base, radius * 0.62, base + 0.16], faceted);
    turned(site, WHITE, [radius * 0.7, base + 0.14, 0, base + 0.42], faceted);
  }
}

function snowman({ mould, chance, width, height }: Site): void {
  const turn = [0, chance.spread(0.6), 0] as const;
  mould.within([0, 0, 0], { turn, scale: [width, height / 2.2, width] }, () => {
    mould.ball(WHITE, [0, 0.42, 0], 0.52);
    mould.ball(WHITE, [0, 1.05, 0], 0.4);
    mould.ball(WHITE, [0, 1.6, 0], 0.31);
    mould.hoop(RED, [0, 1.36, 0], 0.26, 0.09);
    mould.lathe(INK, [0, 1.84, -0.08], [0.25, 0, 0.25, 0.04, 0.17, 0.05, 0.18, 0.36, 0, 0.36]);
    mould.rod('#ff8428', [0, 1.6, 0.25], [0, 1.6, 0.58], 0.07, 0);
    for (const side of [-1, 1]) {
      mould.ball(INK, [side * 0.12, 1.71, 0.26], 0.04);
      mould.ball(INK, [0, 1.08 + side * 0.1, 0.38], 0.045);
      mould.rod(TIMBER, [side * 0.3, 1.1, 0], [side * 0.62, 1.42, 0], 0.035);
    }
  });
}

function cottage(site: Site): void {
  const { mould, width, depth, height } = site;
  const rise = height * 0.4;
  const slope = Math.hypot(rise, depth / 2) * 0.6;
  hut(site);
  for (const facing of [0, Math.PI]) {
    mould.within([0, height + 0.12, 0], { turn: [Math.atan2(rise, depth / 2), facing, 0] }, () => {
      mould.box(WHITE, [0, 0, slope / 2], [width + 0.2, 0.2, slope + 0.1], { bevel: 0.09 });
      for (const x of middles(width, Math.round(width * 2))) {
        mould.ball(WHITE, [x, 0, slope], 0.27, { scale: [1, 0.38, site.chance.between(0.6, 1.3)] });
      }
    });
  }
}

function logs({ mould, width, height }: Site): void {
  const radius = height * 0.3;
  for (const [index, z] of [-0.25, 0.25, 0].entries()) {
    const y = index < 2 ? radius : height - radius;
    const lying = { turn: EASTWARD, scale: [1, 1, 1.25] } as const;
    mould.drum(TIMBER, [0.06 - width / 2, y, z], radius, width - 0.12, { ...lying, facets: 7 });
    mould.drum(WOOD, [0.04 - width / 2, y, z], radius * 0.75, width - 0.08, lying);
  }
  mould.box(WHITE, [0, height, 0], [width * 0.8, 0.12, 0.3], { bevel: 0.06 });
}

function present({ mould, chance, width, depth, height }: Site): void {
  const tall = height * 0.85;
  mould.box(chance.pick(PROP_PAINTS), [0, tall / 2, 0], [width * 0.9, tall, depth * 0.9]);
  mould.box(CREAM, [0, tall / 2, 0], [width * 0.16, tall + 0.04, depth * 0.92], { bevel: 0 });
  mould.box(CREAM, [0, tall / 2, 0], [width * 0.92, tall + 0.04, depth * 0.16], { bevel: 0 });
  for (const side of [-1, 1]) {
    mould.hoop(CREAM, [side * width * 0.14, height * 0.92, 0], width * 0.11, width * 0.04, {
      turn: [0, 0, side * 0.4],
    });
  }
}

export const SNOW: Theme = {
  floor: () => paintDrifts('#dfe8f6', '#8ca4dc0c', '#ffffff50'),
  table: () => paintDrifts('#b4c4e8', '#6c80c810', '#e8f0ff50'),
  path: { paint: '#94d0ec', hem: WHITE, stitch: '#e8f8ff', raw: true },
  patch: { paint: '#bcc8e8', hem: '#f4f8ff', stitch: WHITE, raw: true },
  litter: [
    { stamp: STAMP.flake, paints: [WHITE, '#b0c8f0'], radius: 0.15, density: 0.1 },
    { stamp: STAMP.sprig, paints: ['#6c9c90'], radius: 0.15, density: 0.05, upright: true },
    { stamp: STAMP.disc, paints: ['#e05048'], radius: 0.05, density: 0.03 },
  ],
  leaves: ['#2a7c68', '#489888', '#f4f8ff'],
  blossom: '#e84038',
  ambient: [0.76, 0.77, 0.88],
  lamp: [0.36, 0.32, 0.18],
  pool: [0.94, 0.95, 1],
  dusk: [0.8, 0.83, 0.96],
  fog: [0.62, 0.65, 0.8],
  edging: { paint: '#9c6c48', cap: WHITE, post: RED },
  landmark: (site) => snowman({ ...site, width: 4, depth: 4, height: 6.4 }),
  plinth: '#94c4e8',
  skins: {
    tree: { most: [2, 2], model: either(snowyFir, snowyFir, snowman), round: true },
    domino: { most: [1, 1], model: snowman },
    hut: { most: [6, 4], model: lengthwise(cottage) },
    pencils: { most: [6, 1], model: lengthwise(logs) },
    block: { most: [1, 1], model: bricks(0.07, 3, WHITE, '#e0f0ff') },
  },
  giants: [
    { model: snowman, width: 4.4, depth: 4.4, height: 9 },
    { model: enlarged(cottage, 1.6), width: 6.4, depth: 4.8, height: 4.4 },
    { model: snowyFir, width: 4, depth: 4, height: 8 },
    { model: present, width: 4, depth: 4, height: 3.4 },
    { model: snowyFir, width: 2.6, depth: 2.6, height: 5 },
    { model: snowman, width: 1.8, depth: 1.8, height: 3.6 },
    { model: snowyFir, width: 1.8, depth: 1.8, height: 3.2 },
    { model: present, width: 2, depth: 2, height: 1.6 },
  ],
};
