// Clipped hedges on a mown lawn, in the grounds of a great house.

import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { paintGrit, paintLawn } from '../../paint/surfaces';
import { BRASS, TIMBER, WHITE } from '../../palette';
import { bush } from '../shelter';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { hut } from '../walls';
import { either, turned } from './shapes';

const YEW = { side: '#226c48', top: '#348c4c' };
const STONE = '#e4dccc';
const WATER = '#68c4ec';
const LEAFY = { top: 'sponge', front: 'sponge', end: 'sponge' } as const;

/** Dark and square, where a bush to hide in is round and in flower. */
function hedge({ mould, chance, width, depth, height }: Site): void {
  for (const x of middles(width, Math.round(width))) {
    const tall = height * chance.between(1, 1.04);
    mould.box(YEW.side, [x, tall / 2 - 0.05, 0], [1.06, tall - 0.1, depth + 0.04], LEAFY);
    mould.box(YEW.top, [x, tall - 0.12, 0], [1.06, 0.24, depth], { ...LEAFY, bevel: 0.08 });
  }
}

function tub(site: Site): void {
  const { mould, width, depth, height } = site;
  mould.box(WHITE, [0, height * 0.1, 0], [width * 0.86, height * 0.2, depth * 0.86]);
  turned(site, TIMBER, [0.14, 0.2, 0.1, 0.8]);
}

function cone(site: Site): void {
  tub(site);
  turned(site, YEW.top, [0, 0.2, 1, 0.22, 0.9, 0.36, 0, 1.1], { print: 'sponge' });
}

function balls(site: Site): void {
  const { mould, width, height } = site;
  tub(site);
  for (const [y, radius] of [
    [0.4, 0.52],
    [0.7, 0.38],
    [0.93, 0.24],
  ] as const) {
    const scale = [width, Math.min(width, height * 0.42), width] as const;
    mould.ball(YEW.top, [0, y * height, 0], radius, { print: 'sponge', scale });
  }
}

function urn(site: Site): void {
  turned(site, STONE, [0.8, 0, 0.8, 0.14, 0.36, 0.24, 0.84, 0.5, 0.96, 0.8, 0, 0.8]);
  for (let bloom = 0; bloom < 6; bloom++) {
    const out = bloom ? site.width * 0.26 : 0;
    const at = [
      Math.cos(bloom * 1.26) * out,
      site.height * 0.82,
      Math.sin(bloom * 1.26) * out,
    ] as const;
    site.mould.ball(bloom % 2 ? '#f0607c' : '#ffd866', at, site.width * 0.16);
  }
}

function bench({ mould, width, depth, height }: Site): void {
  mould.box(STONE, [0, height - 0.1, 0], [width - 0.06, 0.2, depth - 0.14], { top: 'grain' });
  for (const x of middles(width * 1.2, 2))
    mould.box('#b8b0a8', [x, height / 2 - 0.1, 0], [0.26, height - 0.2, depth - 0.3]);
}

function obelisk(site: Site): void {
  const square = { facets: 4, turn: [0, TAU / 8, 0] } as const;
  turned(site, STONE, [1.35, 0, 1.35, 0.25, 1, 0.3, 0.7, 0.88], square);
  turned(site, BRASS, [0.7, 0.88, 0, 1.04], square);
}

function fountain({ mould }: Site): void {
  for (const [radius, y] of [
    [2.85, 0.7],
    [1.8, 2.3],
    [1, 3.6],
  ] as const) {
    const bowl = [0.3, -0.7, radius * 0.8, -0.5, radius, 0, radius - 0.22, 0, radius - 0.3, -0.1];
    mould.lathe(STONE, [0, y, 0], bowl);
    mould.lathe(WATER, [0, y - 0.08, 0], [radius - 0.2, 0, 0, 0]);
    for (let jet = 0; radius < 2 && jet < 8; jet++) {
      const [x, z] = [Math.cos((jet * TAU) / 8) * radius, Math.sin((jet * TAU) / 8) * radius];
      mould.rod('#c8f0ff', [x, y, z], [x * 1.25, y - 1.65, z * 1.25], 0.07, 0.12);
      mould.ball(WHITE, [x * 1.25, y - 1.6, z * 1.25], 0.2);
    }
  }
  mould.drum(STONE, [0, 0, 0], 0.36, 4.1);
  mould.ball(BRASS, [0, 4.4, 0], 0.42);
}

export const HEDGE: Theme = {
  ...DAYLIGHT,
  floor: paintLawn,
  table: () => paintGrit('#b8a888', '#e8dcc080', '#80705860'),
  path: { paint: '#ecdcb8', hem: '#c8b890', stitch: WHITE, raw: true },
  patch: { paint: '#a07858', hem: '#7c5840', stitch: WHITE, raw: true },
  litter: [
    { stamp: STAMP.flower, paints: [WHITE, '#ffe58a'], radius: 0.12, density: 0.12 },
    { stamp: STAMP.leaf, paints: [YEW.top], radius: 0.11, density: 0.1 },
    { stamp: STAMP.sprig, paints: ['#88b858'], radius: 0.15, density: 0.08, upright: true },
  ],
  leaves: ['#8c62b8', '#b078c8', '#e8a8d8'],
  blossom: WHITE,
  fog: [0.62, 0.62, 0.82],
  railings: '#4a4468',
  edging: { paint: '#b8705c', cap: STONE, post: STONE },
  landmark: fountain,
  plinth: '#b8b0a8',
  skins: {
    block: { most: [4, 1], model: lengthwise(hedge) },
    tree: { most: [2, 2], model: either(cone, balls), round: true },
    domino: { most: [1, 1], model: obelisk },
    crate: { most: [1, 1], model: urn },
    reel: { most: [1, 1], model: urn },
    dominoes: { most: [2, 1], model: lengthwise(bench) },
  },
  giants: [
    { model: enlarged(hut, 2.2), width: 11, depth: 6.6, height: 6 },
    { model: cone, width: 4, depth: 4, height: 8 },
    { model: balls, width: 3.4, depth: 3.4, height: 7.5 },
    { model: obelisk, width: 2.4, depth: 2.4, height: 6 },
    { model: cone, width: 2.6, depth: 2.6, height: 4.6 },
    { model: urn, width: 3, depth: 3, height: 2.6 },
    { model: enlarged(bush, 2.4), width: 2.9, depth: 2.9, height: 2.4 },
    { model: enlarged(bench, 2), width: 4, depth: 2, height: 1.3 },
  ],
};
