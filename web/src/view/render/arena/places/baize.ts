// A billiard table under its lamp, with cushions, chalk and the balls that are out of play.

import type { Brush } from '../../paint/brush';
import { paintPlanks } from '../../paint/floors';
import { STAMP } from '../../paint/stamps';
import { paintGrit } from '../../paint/surfaces';
import { BRASS, CREAM, INK, WHITE, WOOD } from '../../palette';
import { EASTWARD } from '../../shapes/mould';
import { lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { layer } from './solids';
import { grandstand, trophy } from './trackside';

const MAHOGANY = '#8c4430';
const CLOTH = '#2c8458';
const BALLS = ['#f8c830', '#9060c8', '#f08830', '#c84878', '#383050'] as const;

function paintBaize(): Brush {
  const brush = paintGrit('#44a46c', '#68c08830', '#28785030');
  brush.rect('#f0ffd00e', 0, 0, 256, 512);
  return brush;
}

function cushion(site: Site): void {
  const { mould, width, depth, height } = site;
  layer(site, CLOTH, [0, 0.8], 0, { bevel: 0.1 });
  layer(site, MAHOGANY, [0.6, 1], 0.1, { top: 'grain' });
  for (const x of middles(width, Math.ceil(width / 2)))
    for (const z of middles(depth, Math.ceil(depth / 2)))
      mould.box(CREAM, [x, height, z], [0.18, 0.02, 0.18], { bevel: 0, turn: [0, Math.PI / 4, 0] });
}

/** On a square of cloth, which shows the corners that it blocks. */
function billiardBall(site: Site): void {
  const { mould, chance, width, height } = site;
  layer(site, CLOTH, [0, 0.1], 0.03);
  const scale = [width * 0.48, height / 2, width * 0.48] as const;
  mould.within([0, height / 2, 0], { scale }, () => {
    // Moulded large, it has sides enough to look polished.
    mould.ball(chance.pick(BALLS), [0, 0, 0], 2, { scale: [0.5, 0.5, 0.5] });
    mould.within([0, 0, 0], { turn: [0.6, chance.spread(0.8), 0] }, () => {
      mould.lathe(WHITE, [0, 0, 0], [0.44, 0.91, 0.24, 0.985, 0, 1.01]);
      for (const z of [-0.11, 0.11]) mould.hoop(INK, [0, 0.99, z], 0.1, 0.035, { facets: 8 });
    });
  });
}

function chalk(site: Site): void {
  const { mould, width, height } = site;
  layer(site, '#68a8e0', [0, 0.99], width * 0.08);
  layer(site, '#f0d060', [0, 0.72], width * 0.05, { front: 'stripes', end: 'stripes' });
  mould.drum('#4884c8', [0, height * 0.98, 0], width * 0.26, 0.02);
}

function cue({ mould, width, height }: Site): void {
  const radius = height / 2;
  const length = (paint: string, from: number, to: number): void =>
    mould.lathe(
      paint,
      [-width / 2, radius, 0],
      [
        0,
        from * width,
        radius * (1 - from * 0.6),
        from * width,
        radius * (1 - to * 0.6),
        to * width,
        0,
        to * width,
      ],
      { turn: EASTWARD },
    );
  length(INK, 0, 0.3);
  length(BRASS, 0.3, 0.32);
  length(WOOD, 0.32, 0.96);
  length('#68a8e0', 0.96, 1);
}

export const BAIZE: Theme = {
  ...DAYLIGHT,
  floor: paintBaize,
  table: () => paintPlanks('#743c34'),
  path: { paint: '#58b47c', hem: '#58b47c', stitch: '#78c898', raw: true },
  patch: { paint: '#348c60', hem: '#2c8458', stitch: '#58b47c', raw: true },
  litter: [{ stamp: STAMP.blob, paints: ['#a8d8f838', '#ffffff20'], radius: 0.34, density: 0.015 }],
  leaves: ['#1c6048', '#2c7c48', '#489c50'],
  blossom: CREAM,
  pool: [1.08, 1.05, 0.96],
  dusk: [0.84, 0.84, 0.88],
  railings: BRASS,
  edging: { paint: CLOTH, cap: '#b86038', post: BRASS },
  landmark: trophy,
  plinth: MAHOGANY,
  skins: {
    block: { most: [8, 4], model: cushion },
    books: { most: [8, 4], model: cushion },
    hut: { most: [8, 4], model: lengthwise(grandstand) },
    mug: { most: [3, 3], model: billiardBall, round: true },
    reel: { most: [1, 1], model: billiardBall },
    domino: { most: [1, 1], model: chalk },
    dominoes: { most: [1, 1], model: chalk },
  },
  giants: [
    { model: trophy, width: 5.6, depth: 4.2, height: 4.8 },
    { model: grandstand, width: 9, depth: 3, height: 2.6 },
    { model: billiardBall, width: 4, depth: 4, height: 3.84 },
    { model: grandstand, width: 7, depth: 2.4, height: 2.2 },
    { model: billiardBall, width: 3, depth: 3, height: 2.88 },
    { model: cue, width: 11, depth: 0.8, height: 0.8 },
    { model: chalk, width: 2, depth: 2, height: 1.8 },
    { model: billiardBall, width: 2.2, depth: 2.2, height: 2.1 },
  ],
};
