// Plastic race track across a bedroom carpet, with barriers, tyres and a slipper in the way.

import type { Brush } from '../../paint/brush';
import { paintPlanks } from '../../paint/floors';
import { STAMP } from '../../paint/stamps';
import { paintGrit } from '../../paint/surfaces';
import { CREAM, PROP_PAINTS, RED, WHITE } from '../../palette';
import { enlarged, lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { blocks, bookPile } from '../walls';
import { BUTTONS } from './shapes';
import { layer } from './solids';
import { grandstand, roadCone, toyCar, trophy, tyres } from './trackside';

function paintCarpet(): Brush {
  const brush = paintGrit('#7478b8', '#9498d860', '#50549050');
  for (const at of [128, 384]) brush.star('#d8d8ff28', at, at, 40);
  return brush;
}

/** Red and white by turns, a tile at a time. */
function crashBarrier({ mould, width, depth, height }: Site): void {
  for (const [index, x] of middles(width, width).entries())
    mould.box(index % 2 ? WHITE : RED, [x, height / 2, 0], [1, height, depth - 0.06], {
      bevel: 0,
    });
  mould.box(CREAM, [0, height, 0], [width, 0.06, depth * 0.24], { bevel: 0 });
}

function plasticBrick(site: Site): void {
  const { mould, chance, width, depth, height } = site;
  const paint = chance.pick(PROP_PAINTS);
  layer(site, paint, [0, 0.88], 0.02);
  for (const x of middles(width, width))
    for (const z of middles(depth, depth))
      mould.drum(paint, [x, height * 0.88, z], 0.3, height * 0.12, { facets: 10 });
}

function slipper({ mould, width, depth, height }: Site): void {
  const oval = (
    paint: string,
    x: number,
    y: number,
    size: readonly [number, number, number],
  ): void =>
    mould.ball(paint, [x * width, y * height, 0], 1, {
      scale: [size[0] * width, size[1] * height, size[2] * depth],
      print: 'sponge',
    });
  oval('#c8587c', 0, 0.14, [0.5, 0.16, 0.5]);
  oval(CREAM, -0.06, 0.22, [0.4, 0.12, 0.4]);
  oval('#e880a0', 0.2, 0.3, [0.29, 0.5, 0.46]);
  mould.ball(WHITE, [width * 0.2, height * 0.82, 0], height * 0.22, { print: 'sponge' });
}

export const CARPET: Theme = {
  ...DAYLIGHT,
  floor: paintCarpet,
  table: () => paintPlanks('#b07c50'),
  path: {
    paint: '#f0b060',
    hem: '#e8a050',
    stitch: '#f4bc70',
    raw: true,
  },
  kerb: ['#d84840', WHITE],
  patch: { paint: '#68b4a4', hem: CREAM, stitch: CREAM },
  spills: { mud: { paint: '#50488c', hem: '#383068', stitch: '#9890d0', raw: true } },
  litter: [BUTTONS, { stamp: STAMP.chip, paints: PROP_PAINTS, radius: 0.14, density: 0.02 }],
  leaves: ['#2f8650', '#45a552', '#7cc850'],
  blossom: '#ffe3ec',
  railings: WHITE,
  edging: { paint: '#4878c0', cap: WHITE, post: RED },
  landmark: trophy,
  plinth: '#4878c0',
  skins: {
    block: { most: [6, 1], model: lengthwise(crashBarrier) },
    hut: { most: [8, 4], model: lengthwise(grandstand) },
    domino: { most: [1, 1], model: tyres },
    tree: { most: [2, 2], model: roadCone, round: true },
    dominoes: { most: [2, 1], model: plasticBrick },
    matchbox: { most: [2, 1], model: lengthwise(toyCar) },
    reel: { most: [1, 1], model: tyres },
  },
  giants: [
    { model: roadCone, width: 5, depth: 5, height: 8 },
    { model: slipper, width: 10, depth: 4.6, height: 3.4 },
    { model: enlarged(blocks, 3), width: 9, depth: 3, height: 3.2 },
    { model: enlarged(bookPile, 2), width: 8, depth: 6, height: 3 },
    { model: grandstand, width: 8, depth: 3, height: 2.6 },
    { model: enlarged(toyCar, 3), width: 6, depth: 3, height: 2.2 },
    { model: enlarged(plasticBrick, 2), width: 4, depth: 2, height: 1.6 },
    { model: tyres, width: 2.2, depth: 2.2, height: 2.1 },
  ],
};
