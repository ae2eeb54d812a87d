// Scored ice between boards, with a crowd, curling stones and a penguin.

import { Chance } from '../../chance';
import { Brush } from '../../paint/brush';
import { STAMP } from '../../paint/stamps';
import { paintDrifts } from '../../paint/surfaces';
import { AMBER, INK, PROP_PAINTS, RED, WHITE } from '../../palette';
import { lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { turned } from './shapes';
import { layer } from './solids';
import { grandstand, roadCone } from './trackside';

const RAIL = '#4868b8';

function paintIce(): Brush {
  const [brush, chance] = [new Brush(512), new Chance(9)];
  brush.flood('#a8d4ec');
  for (let cut = 0; cut < 26; cut++) {
    const [x, y, from] = [chance.next() * 512, chance.next() * 512, chance.next() * 6];
    const [radius, paint] = [chance.between(90, 240), chance.pick(['#ffffff48', '#6898c820'])];
    // A cut that runs off one edge comes on at the other.
    for (let lap = 0; lap < 9; lap++) {
      brush.context.beginPath();
      const [east, south] = [((lap % 3) - 1) * 512, (Math.floor(lap / 3) - 1) * 512];
      brush.context.arc(x + east, y + south, radius, from, from + 1);
      brush.stroke(paint, 2.5);
    }
  }
  return brush;
}

function boards(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  layer(site, WHITE, [0, 0.9], 0.03, { bevel: 0 });
  layer(site, '#f8d040', [0, 0.18], 0, { bevel: 0 });
  layer(site, RAIL, [0.86, 0.98]);
  layer(site, '#f0f6ff', [0.9, 1], 0.16);
  for (const x of middles(width, Math.floor(width / 2)))
    mould.box(chance.pick(PROP_PAINTS), [x, height * 0.52, 0], [1.4, height * 0.36, depth - 0.03], {
      bevel: 0,
    });
}

function curlingStone(site: Site): void {
  const { mould, chance, width, height } = site;
  const paint = chance.pick(['#f8c830', '#9060c8']);
  turned(site, '#9094ac', [0.7, 0, 0.98, 0.18, 0.98, 0.5, 0.72, 0.7, 0, 0.7], { print: 'sponge' });
  turned(site, '#c8ccdc', [1, 0.26, 1, 0.42]);
  turned(site, paint, [0.56, 0.7, 0.52, 0.76, 0, 0.76]);
  const [x, y, wire] = [width * 0.18, height * 0.92, height * 0.07];
  mould.rod(paint, [-x, height * 0.7, 0], [-x, y, 0], wire);
  mould.rod(paint, [-x - wire, y, 0], [x * 1.3, y, 0], wire);
}

function iceCube(site: Site): void {
  layer(site, '#d8f0ff', [0, 0.98], 0.04, { bevel: 0.12 });
  layer(site, WHITE, [0.9, 1], site.width * 0.26, { bevel: 0.02 });
}

function snowyFir(site: Site): void {
  for (const [foot, radius] of [
    [0.05, 1.05],
    [0.34, 0.8],
    [0.6, 0.55],
  ] as const) {
    turned(site, '#2c7c68', [0, foot, radius, foot, radius * 0.62, foot + 0.2], { facets: 9 });
    turned(site, WHITE, [radius * 0.64, foot + 0.19, 0, foot + 0.44], { facets: 9 });
  }
}

function penguin({ mould }: Site): void {
  mould.ball(INK, [0, 2, 0], 1.7, { scale: [1, 1.2, 0.95] });
  mould.ball(WHITE, [0, 1.9, 0.45], 1.35, { scale: [1, 1.2, 0.95] });
  mould.ball(INK, [0, 4.2, 0], 1.1);
  mould.hoop(RED, [0, 3.5, 0], 1, 0.28);
  mould.box(RED, [0.7, 2.8, 1.5], [0.5, 1.3, 0.16], { turn: [-0.35, 0.3, 0] });
  mould.rod(AMBER, [0, 4.15, 0.9], [0, 4.05, 1.8], 0.3, 0.03);
  for (const side of [-1, 1]) {
    mould.ball(WHITE, [side * 0.42, 4.55, 0.85], 0.28);
    mould.ball(INK, [side * 0.4, 4.62, 1.06], 0.12);
    mould.ball(INK, [side * 1.9, 2.3, 0], 1.1, {
      scale: [0.25, 1, 0.55],
      turn: [0, 0, side * 0.7],
    });
    mould.ball(AMBER, [side * 0.75, 0.15, 1.2], 0.7, { scale: [0.8, 0.25, 1.2] });
  }
}

export const RINK: Theme = {
  ...DAYLIGHT,
  floor: paintIce,
  table: () => paintDrifts('#c8d0ec', '#7880c010', '#ffffff90'),
  path: { paint: '#c8e8f8', hem: '#e8f8ff', stitch: WHITE, raw: true },
  patch: { paint: '#88b8e4', hem: '#e8f8ff', stitch: WHITE, raw: true },
  chalk: '#504898',
  spills: { ice: { paint: '#bce0f4', hem: '#a8d0ec', stitch: '#e8f8ff90', raw: true } },
  litter: [{ stamp: STAMP.star, paints: ['#ffffffb0'], radius: 0.07, density: 0.06 }],
  leaves: ['#b0c0e0', '#d0dcf4', WHITE],
  blossom: RED,
  ambient: [0.78, 0.78, 0.86],
  lamp: [0.32, 0.32, 0.22],
  railings: RAIL,
  edging: { paint: WHITE, cap: RAIL, post: RED },
  landmark: penguin,
  plinth: '#b8dcf4',
  skins: {
    block: { most: [8, 4], model: lengthwise(boards) },
    books: { most: [8, 4], model: lengthwise(boards) },
    hut: { most: [8, 4], model: lengthwise(grandstand) },
    tree: { most: [2, 2], model: snowyFir, round: true },
    mug: { most: [4, 4], model: curlingStone, round: true },
    domino: { most: [1, 1], model: iceCube },
    dominoes: { most: [1, 1], model: curlingStone },
    reel: { most: [1, 1], model: roadCone },
  },
  giants: [
    { model: snowyFir, width: 5, depth: 5, height: 9 },
    { model: grandstand, width: 9, depth: 3, height: 2.6 },
    { model: penguin, width: 5, depth: 3.6, height: 5.3 },
    { model: snowyFir, width: 3.6, depth: 3.6, height: 6 },
    { model: grandstand, width: 7, depth: 2.4, height: 2.2 },
    { model: curlingStone, width: 3.6, depth: 3.6, height: 2.2 },
    { model: snowyFir, width: 2.4, depth: 2.4, height: 3.6 },
    { model: iceCube, width: 1.8, depth: 1.8, height: 1.7 },
  ],
};
