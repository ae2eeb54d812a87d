// The tray of a matchbox, left open on the mantelpiece.

import { cycle } from '../../chance';
import { paintPlanks } from '../../paint/floors';
import { STAMP } from '../../paint/stamps';
import { paintGrit } from '../../paint/surfaces';
import { BRASS, CREAM, INK, STEEL, WOOD } from '../../palette';
import { type Mould, SOUTHWARD } from '../../shapes/mould';
import { matchbox } from '../cover';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { turned } from './shapes';

const HEAD = '#e0402f';
const WAXES = ['#fff0d0', '#f4a8b8', '#a8dcc8'] as const;

/** A match centred on the origin, with its head to the east. */
function match(mould: Mould, length: number, side: number): void {
  const grain = { top: 'grain', front: 'grain', bevel: side * 0.1 } as const;
  mould.box(WOOD, [-side * 0.3, 0, 0], [length - side * 0.6, side, side], grain);
  mould.ball(HEAD, [length / 2 - side * 0.75, 0, 0], side * 0.68, { scale: [1.2, 1, 1] });
}

/** Matches stacked head to tail. */
function stack({ mould, width, depth, height }: Site): void {
  const side = Math.min(0.36, height / 2);
  const layers = Math.round(height / side);
  for (const [layer, y] of middles(height - 0.04, layers).entries())
    for (const [row, z] of [-depth * 0.27, depth * 0.27].entries())
      mould.within([0, y + height / 2, z], { turn: [0, (layer + row) * Math.PI, 0] }, () =>
        match(mould, width, side),
      );
}

/** Matches on end, tied with a thread. */
function sheaf({ mould, chance, width, height }: Site): void {
  for (const x of middles(width * 0.84, 2))
    for (const z of middles(width * 0.84, 2)) {
      const tall = height * chance.between(0.9, 1);
      mould.within([x, tall / 2, z], { turn: [0, 0, Math.PI / 2] }, () =>
        match(mould, tall, width * 0.34),
      );
    }
  mould.box('#2e9c9a', [0, height * 0.35, 0], [width * 0.84, 0.14, width * 0.84]);
}

function candle(site: Site): void {
  const { mould, chance, width, height } = site;
  const wax = chance.pick(WAXES);
  turned(site, wax, [0.96, 0, 0.84, 0.06, 0.84, 0.72, 0.7, 0.74, 0.4, 0.69, 0, 0.69]);
  for (let drip = 0; drip < 6; drip++) {
    const [angle, long] = [drip * 1.05, cycle([0.16, 0.08, 0.12], drip) * height];
    const [x, z] = [Math.cos(angle) * width * 0.4, Math.sin(angle) * width * 0.4];
    mould.ball(wax, [x, height * 0.73 - long, z], 1, { scale: [width * 0.07, long, width * 0.07] });
  }
  turned(site, INK, [0.05, 0.69, 0.05, 0.78]);
  turned(site, '#ff9020', [0, 0.74, 0.3, 0.8, 0.32, 0.86]);
  turned(site, '#ffd84a', [0.32, 0.86, 0.18, 0.95, 0, 1.06]);
}

function thimble(site: Site): void {
  turned(site, STEEL, [0.92, 0, 0.8, 0.2, 0.7, 0.8, 0.45, 0.97, 0, 1], { print: 'sponge' });
  turned(site, BRASS, [0.96, 0, 0.96, 0.14, 0.82, 0.2]);
}

function chamberstick(site: Site): void {
  const { mould } = site;
  mould.lathe(BRASS, [0, 0, 0], [2.1, 0, 2.7, 0.5, 2.5, 0.5, 2, 0.2, 1.5, 0.3, 1.55, 1.1, 0, 1.1]);
  mould.hoop(BRASS, [2.2, 1.1, 0], 0.6, 0.16, { turn: SOUTHWARD });
  mould.within([0, 1, 0], {}, () => candle({ ...site, width: 2.9, depth: 2.9, height: 5 }));
}

export const MATCHBOX: Theme = {
  ...DAYLIGHT,
  floor: () => paintGrit('#7c9cc8', '#b8d0ec50', '#4c649840'),
  table: () => paintPlanks('#6c3c34'),
  path: { paint: '#e8d4a8', hem: '#f8ecd0', stitch: '#b08c58' },
  patch: { paint: '#9c6450', hem: '#6b3526', stitch: '#c58a66', raw: true },
  litter: [
    { stamp: STAMP.scorch, paints: ['#30204050'], radius: 0.5, density: 0.02 },
    { stamp: STAMP.shard, paints: [WOOD, HEAD], radius: 0.07, density: 0.14 },
    { stamp: STAMP.disc, paints: WAXES, radius: 0.1, density: 0.04 },
  ],
  leaves: ['#b8b0c8', '#d8d0e0', '#f8f4fc'],
  blossom: CREAM,
  lamp: [0.48, 0.4, 0.2],
  pool: [1.08, 1, 0.92],
  dusk: [0.86, 0.76, 0.8],
  edging: { paint: '#f7c43c', cap: '#f0e0c0', post: HEAD },
  landmark: chamberstick,
  plinth: '#6b3526',
  skins: {
    block: { most: [5, 1], model: lengthwise(stack) },
    pencils: { most: [5, 1], model: lengthwise(stack) },
    domino: { most: [1, 1], model: sheaf },
    tree: { most: [2, 2], model: candle, round: true },
    mug: { most: [3, 3], model: candle, round: true },
    reel: { most: [1, 1], model: thimble },
  },
  giants: [
    { model: candle, width: 4.4, depth: 4.4, height: 10 },
    { model: enlarged(matchbox, 2.6), width: 9, depth: 5.2, height: 1.9 },
    { model: candle, width: 3.4, depth: 3.4, height: 5.5 },
    { model: sheaf, width: 2.4, depth: 2.4, height: 5 },
    { model: thimble, width: 3, depth: 3, height: 2.8 },
    { model: enlarged(stack, 1.6), width: 7, depth: 1.6, height: 0.9 },
    { model: enlarged(stack, 1.2), width: 5, depth: 1.2, height: 0.7 },
    { model: candle, width: 2, depth: 2, height: 2.2 },
  ],
};
