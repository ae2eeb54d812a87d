// A sandpit on the patio, left in the middle of building.

import { TAU } from '../../motion';
import { paintSand } from '../../paint/floors';
import { STAMP } from '../../paint/stamps';
import { paintTiles } from '../../paint/surfaces';
import { CREAM, RED, WHITE } from '../../palette';
import { enlarged, middles, type Site } from '../site';
import type { Theme } from '../theme';
import { pebble, turned } from './shapes';

/** Damp sand, darker than the floor so that cover stands out. */
const DAMP = { side: '#c48a4c', top: '#dca860', hollow: '#8c5a34' };
const PLASTICS = [RED, '#2e9c9a', '#f9c332', '#4f86d8'] as const;

function rampart({ mould, width, depth, height }: Site): void {
  const body = height * 0.78;
  mould.box(DAMP.side, [0, body / 2, 0], [width, body, depth], { bevel: 0.07 });
  for (const x of middles(width * 1.2, 2)) {
    for (const z of middles(depth * 1.2, 2)) {
      mould.box(DAMP.top, [x, height * 0.86, z], [0.32, height * 0.28, 0.32], { bevel: 0.05 });
    }
  }
  for (let side = 0; side < 4; side++) {
    mould.within([0, body * 0.55, 0], { turn: [0, (side * TAU) / 4, 0] }, () =>
      mould.ball(WHITE, [0, 0, depth / 2], 0.13, { scale: [1, 1, 0.3] }),
    );
  }
}

function tower(site: Site): void {
  const { mould, width, height } = site;
  turned(site, DAMP.side, [1, 0, 0.8, 0.7, 0.96, 0.76, 0.96, 0.88]);
  turned(site, DAMP.hollow, [0.96, 0.88, 0, 0.88]);
  for (let merlon = 0; merlon < 6; merlon++) {
    mould.within([0, height * 0.92, 0], { turn: [0, (merlon * TAU) / 6, 0] }, () =>
      mould.box(DAMP.top, [width * 0.37, 0, 0], [width * 0.22, height * 0.16, width * 0.27]),
    );
  }
  mould.ball(DAMP.hollow, [0, height * 0.45, width * 0.42], width * 0.1, { scale: [1, 2, 0.4] });
}

function keep(site: Site): void {
  const { mould, chance, height } = site;
  tower({ ...site, height: height * 0.8 });
  mould.drum(CREAM, [0, height * 0.7, 0], 0.035, height * 0.45, { facets: 5 });
  mould.box(chance.pick(PLASTICS), [0.25, height * 1.06, 0], [0.5, height * 0.16, 0.04]);
}

function bucket(site: Site): void {
  const { mould, chance, width, height } = site;
  const paint = chance.pick(PLASTICS);
  turned(site, paint, [0.8, 0, 0.92, 0.8, 1, 0.8, 1, 0.9, 0.88, 0.9, 0.86, 0.8]);
  turned(site, DAMP.top, [0.88, 0.8, 0.5, 0.93, 0, 1]);
  turned(site, WHITE, [0.875, 0.32, 0.9, 0.48]);
  mould.hoop(CREAM, [0, height * 0.72, width * 0.05], width * 0.49, width * 0.025, {
    turn: [0.4, 0, 0],
  });
}

function beachBall({ mould, chance, width, height }: Site): void {
  const scale = [width * 0.47, height / 2, width * 0.47] as const;
  mould.within([0, height / 2, 0], { scale, turn: [0, chance.next() * TAU, 0] }, () => {
    mould.ball(WHITE, [0, 0, 0], 0.97);
    for (const [band, paint] of PLASTICS.slice(0, 3).entries()) {
      mould.lathe(paint, [0, 0, 0], [0.96, -0.22, 1, 0, 0.96, 0.22], {
        turn: [TAU / 4, (band * TAU) / 6, 0],
      });
    }
  });
}

function spade({ mould, chance, width, depth }: Site): void {
  const paint = chance.pick(PLASTICS);
  mould.box(paint, [width * 0.3, 0.2, 0], [width * 0.4, 0.4, depth], { bevel: 0.18 });
  mould.rod(paint, [width * 0.25, 0.4, 0], [-width * 0.36, 0.3, 0], 0.28);
  mould.hoop(paint, [-width * 0.42, 0.3, 0], 0.6, 0.22);
}

function sandcastle(site: Site): void {
  const { mould } = site;
  for (let side = 0; side < 4; side++)
    mould.within([0, 0, 0], { turn: [0, (side * TAU) / 4, 0] }, () => {
      for (const x of middles(3, 3))
        mould.within([x, 0, 2.1], {}, () => rampart({ ...site, width: 1, depth: 1, height: 1.3 }));
      mould.within([2.1, 0, 2.1], {}, () => keep({ ...site, width: 1.7, depth: 1.7, height: 3 }));
    });
  enlarged(keep, 2)({ ...site, width: 3, depth: 3, height: 5.4 });
}

export const SANDPIT: Theme = {
  floor: paintSand,
  path: { paint: '#d49c66', hem: '#dcaa72', stitch: '#fff0cc' },
  patch: { paint: '#68c8d0', hem: '#d8f6f0', stitch: '#f0ffff' },
  litter: [
    { stamp: STAMP.shell, paints: [WHITE, '#ffc9c0'], radius: 0.2, density: 0.045 },
    { stamp: STAMP.star, paints: ['#f0825a', '#e8a33a'], radius: 0.2, density: 0.025 },
    {
      stamp: STAMP.sprig,
      paints: ['#a3ac58', '#c2a45c'],
      radius: 0.17,
      density: 0.1,
      upright: true,
    },
  ],
  leaves: ['#3f8a54', '#66a84e', '#a4cc58'],
  blossom: '#ff8f8f',
  ambient: [0.77, 0.74, 0.81],
  lamp: [0.38, 0.37, 0.26],
  pool: [1.02, 1.01, 0.98],
  dusk: [0.9, 0.84, 0.86],
  fog: [0.66, 0.6, 0.8],
  table: () => paintTiles('#6f8a58', '#a8a4b0', '#9c98a8', 2),
  edging: { paint: '#3f9c98', cap: '#6cc4b8', post: '#2e807e' },
  landmark: sandcastle,
  plinth: DAMP.top,
  skins: {
    block: { most: [1, 1], model: rampart },
    domino: { most: [1, 1], model: tower },
    tree: { most: [2, 2], model: keep, round: true },
    mug: { most: [4, 4], model: bucket, round: true },
    crate: { most: [1, 1], model: beachBall },
    reel: { most: [1, 1], model: bucket },
    dominoes: { most: [2, 1], model: pebble },
    pencils: { most: [1, 1], model: pebble },
  },
  giants: [
    { model: bucket, width: 6.5, depth: 6.5, height: 6 },
    { model: beachBall, width: 6, depth: 6, height: 5.6 },
    { model: spade, width: 9, depth: 2.8, height: 0.6 },
    { model: enlarged(keep, 3), width: 4, depth: 4, height: 6 },
    { model: bucket, width: 3.6, depth: 3.6, height: 3.2 },
    { model: spade, width: 7, depth: 2.2, height: 0.6 },
    { model: enlarged(tower, 2), width: 2.6, depth: 2.6, height: 2.6 },
    { model: pebble, width: 2.4, depth: 1.8, height: 1 },
  ],
};
