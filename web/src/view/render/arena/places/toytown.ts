// A town on a play mat: streets with crossings, parked cars, lollipop trees and a clock tower.

import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { paintGrit, paintTiles } from '../../paint/surfaces';
import { BRASS, CREAM, INK, RED, TEAL, TIMBER, WHITE } from '../../palette';
import { SOUTHWARD } from '../../shapes/mould';
import { townHouse } from '../buildings';
import { paintRoads } from '../roads';
import { enlarged, lengthwise, type Model, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { hut } from '../walls';
import { turned } from './shapes';
import { bonded, layer } from './solids';
import { roadCone, toyCar } from './trackside';

function lollipopTree(site: Site): void {
  const { mould, chance, theme, width, height } = site;
  turned(site, '#c8b8a0', [0.98, 0, 0.98, 0.14, 0.84, 0.14, 0, 0.12], { facets: 8 });
  turned(site, TIMBER, [0.36, 0.1, 0.28, 0.5], { facets: 6 });
  const crown = { print: 'sponge', scale: [1, (height * 0.66) / width, 1], facets: 10 } as const;
  mould.ball(chance.pick([...theme.leaves, '#f0a8c0']), [0, height * 0.66, 0], width * 0.56, crown);
}

function phoneBox(site: Site): void {
  const { mould, width, height } = site;
  layer(site, '#d8403c', [0, 0.9], 0.06);
  layer(site, '#e85850', [0.86, 1], 0.02, { bevel: 0.1 });
  const glazed = { bevel: 0, front: 'thread', end: 'thread' } as const;
  for (const turn of [0, TAU / 4])
    mould.box('#c8e8f0', [0, height * 0.52, 0], [width * 0.52, height * 0.5, width - 0.1], {
      ...glazed,
      turn: [0, turn, 0],
    });
}

function bus(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  const paint = chance.pick([TEAL, '#e8b038', '#9878c8']);
  layer(site, paint, [0.1, 0.56], 0.04, { bevel: 0.08 });
  layer(site, '#3c5890', [0.5, 0.86], 0.09, { bevel: 0 });
  layer(site, CREAM, [0.84, 1], 0.04, { bevel: 0.08 });
  for (const x of middles(width + 0.4, Math.round(width * 1.3) + 1))
    mould.box(paint, [x, height * 0.7, 0], [0.1, height * 0.32, depth - 0.12], { bevel: 0 });
  for (const x of [-width * 0.3, width * 0.3])
    mould.drum(INK, [x, height * 0.2, -depth / 2], height * 0.2, depth, {
      turn: SOUTHWARD,
      facets: 10,
    });
  for (const x of middles(width * 0.8, Math.ceil(width / 2)))
    mould.box(paint, [x, height, 0], [0.5, 0.06, depth * 0.4]);
}

function kiosk(site: Site): void {
  turned(site, CREAM, [0.94, 0, 0.94, 0.4], { print: 'stripes' });
  turned(site, '#3c5890', [0.94, 0.4, 0.84, 0.4, 0.84, 0.68], { facets: 8 });
  turned(site, site.chance.pick([RED, TEAL]), [0, 0.66, 1.08, 0.66, 0.5, 0.88, 0, 1], {
    facets: 8,
  });
  site.mould.ball(BRASS, [0, site.height, 0], 0.14);
}

function bench({ mould, width, depth, height }: Site): void {
  for (const x of middles(width * 1.5, 2))
    mould.box(INK, [x, height * 0.25, 0], [0.12, height * 0.5, depth - 0.2], { bevel: 0 });
  mould.box('#d89858', [0, height * 0.52, 0], [width - 0.06, 0.08, depth - 0.12], {
    top: 'thread',
  });
  mould.box('#d89858', [0, height * 0.8, 0.12 - depth / 2], [width - 0.06, height * 0.4, 0.1]);
}

/** One wall of a house that can be entered. It is all in one paint, so that its lengths match. */
function houseWall(paint: string): Model {
  return lengthwise((site) => {
    const { mould, width, depth, height } = site;
    layer(site, paint, [0, 1 - 0.1 / height], 0, { bevel: 0 });
    layer(site, '#b8a890', [0, 0.3 / height], -0.02, { bevel: 0 });
    layer(site, WHITE, [1 - 0.16 / height, 1], -0.02, { bevel: 0 });
    layer(site, '#d87058', [0.9, 1 + 0.03 / height], 0.14, { bevel: 0 });
    // Blinds are down, or it would pass for the glass that can be seen through.
    for (const x of middles(width, Math.floor(width / 1.5)))
      for (const y of middles(height, Math.round(height / 2.4))) {
        const at = [x, y + height / 2 + 0.15, 0] as const;
        mould.box(WHITE, at, [0.84, 1.04, depth + 0.03], { bevel: 0 });
        mould.box(TEAL, at, [0.68, 0.88, depth + 0.05], { bevel: 0, front: 'thread' });
      }
  });
}

/** It is flat, so that the pieces round a room's furniture make one roof. */
function tiledRoof({ mould, width, depth, height }: Site): void {
  for (const x of middles(width, width))
    for (const z of middles(depth, depth))
      mould.box('#8c88b8', [x, height - 0.03, z], [1, 0.06, 1], { bevel: 0, top: 'shingles' });
  mould.drum(TIMBER, [0.05 - width / 2, 0, 0.05 - depth / 2], 0.04, height - 0.06, { facets: 4 });
}

function clockTower({ mould }: Site): void {
  const stone = { front: 'thread', end: 'thread' } as const;
  mould.box('#c8b8a0', [0, 0.2, 0], [4.6, 0.4, 4.6]);
  mould.box('#e8c088', [0, 1.4, 0], [3, 2.4, 3], stone);
  mould.box(TIMBER, [0, 1.1, 0], [0.9, 1.4, 3.1], { bevel: 0.1 });
  mould.box(CREAM, [0, 3.6, 0], [3.4, 2.2, 3.4], { bevel: 0.12 });
  for (let face = 0; face < 4; face++)
    mould.within([0, 3.6, 0], { turn: [0, (face * TAU) / 4, 0] }, () => {
      mould.drum(BRASS, [0, 0, 1.7], 0.98, 0.05, { turn: SOUTHWARD });
      mould.drum(WHITE, [0, 0, 1.72], 0.84, 0.06, { turn: SOUTHWARD });
      mould.rod(INK, [0, 0, 1.8], [0, 0.68, 1.8], 0.06);
      mould.rod(INK, [0, 0, 1.8], [0.42, -0.2, 1.8], 0.07);
    });
  mould.lathe(TEAL, [0, 4.7, 0], [0, 0, 2.6, 0, 0.9, 0.9, 0, 2], {
    facets: 4,
    turn: [0, TAU / 8, 0],
  });
  mould.ball(BRASS, [0, 6.7, 0], 0.24);
}

const gardenWall = bonded([0.7, 0.38], '#f0e0c8', '#d07858', '#c06850', '#dc8c68');

export const TOYTOWN: Theme = {
  ...DAYLIGHT,
  floor: () => paintTiles('#b8ac9c', '#dcd0b8', '#d4c8b4', 4),
  table: () => paintGrit('#68a858', '#90c87060', '#48884840'),
  path: { paint: '#787c98', hem: '#686c88', stitch: '#80849c', raw: true },
  roadway: paintRoads,
  patch: { paint: '#80bc5c', hem: '#68a450', stitch: '#d8f0b0' },
  litter: [
    { stamp: STAMP.leaf, paints: ['#78a850', '#e0a040'], radius: 0.13, density: 0.04 },
    { stamp: STAMP.washer, paints: ['#88849890'], radius: 0.3, density: 0.006 },
  ],
  leaves: ['#2f8650', '#45a552', '#7cc850'],
  blossom: '#ffe3ec',
  railings: WHITE,
  edging: { paint: '#c06850', cap: CREAM, post: '#a85444' },
  landmark: clockTower,
  plinth: '#b8ac9c',
  skins: {
    block: { most: [6, 1], model: lengthwise(gardenWall) },
    hut: { most: [6, 4], model: lengthwise(hut), narrow: houseWall('#f8e0b0') },
    building: { most: [6, 5], model: townHouse, narrow: houseWall('#e09070') },
    awning: { most: [12, 8], model: tiledRoof },
    books: { most: [5, 2], model: lengthwise(bus) },
    tree: { most: [2, 2], model: lollipopTree, round: true },
    domino: { most: [1, 1], model: phoneBox },
    mug: { most: [3, 3], model: kiosk, round: true },
    matchbox: { most: [2, 1], model: lengthwise(toyCar) },
    pencils: { most: [2, 1], model: lengthwise(bench) },
    reel: { most: [1, 1], model: roadCone },
  },
  giants: [
    { model: enlarged(townHouse, 1.6), width: 6.4, depth: 4.8, height: 8 },
    { model: enlarged(hut, 1.8), width: 7.2, depth: 5.4, height: 4.8 },
    { model: lollipopTree, width: 4, depth: 4, height: 6.5 },
    { model: townHouse, width: 5, depth: 4, height: 5 },
    { model: hut, width: 4, depth: 3, height: 2.8 },
    { model: enlarged(bus, 1.6), width: 7, depth: 2.8, height: 2.4 },
    { model: lollipopTree, width: 2.4, depth: 2.4, height: 3.6 },
    { model: enlarged(toyCar, 2), width: 4, depth: 2, height: 1.5 },
  ],
};
