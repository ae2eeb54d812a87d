// A chessboard on green baize, by the fire.

import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { paintChessboard, paintGrit } from '../../paint/surfaces';
import { BRASS } from '../../palette';
import { lengthwise, middles, type Site } from '../site';
import { DAYLIGHT, type Theme } from '../theme';
import { either, turned } from './shapes';

const SIDES = ['#fff2d8', '#64567f'] as const;

type Chessman = (site: Site, paint?: string) => void;

/** A chessman of either side: a foot, with the rest turned or carved on it. */
function chessman(carve: (site: Site, paint: string) => void): Chessman {
  return (site, paint = site.chance.pick(SIDES)) => {
    turned(site, paint, [0.96, 0, 0.98, 0.07, 0.8, 0.11, 0.84, 0.15, 0.62, 0.2, 0, 0.2]);
    turned(site, BRASS, [0.86, 0.1, 0.86, 0.125]);
    carve(site, paint);
  };
}

const rook = chessman((site, paint) => {
  const { mould, width, height } = site;
  turned(
    site,
    paint,
    [0.72, 0.17, 0.62, 0.62, 0.86, 0.7, 0.86, 0.87, 0.55, 0.87, 0.5, 0.8, 0, 0.8],
  );
  const merlon = [width * 0.24, height * 0.14, width * 0.16] as const;
  for (let side = 0; side < 6; side++) {
    mould.within([0, height * 0.93, 0], { turn: [0, (side * TAU) / 6, 0] }, () =>
      mould.box(paint, [0, 0, width * 0.34], merlon, { bevel: 0 }),
    );
  }
});

/** A row of rooks, all of one side, joined by a wall. */
function castle(site: Site): void {
  const { mould, chance, width, height } = site;
  const paint = chance.pick(SIDES);
  mould.box(paint, [0, height * 0.35, 0], [width - 0.6, height * 0.7, 0.4], { front: 'thread' });
  for (const x of middles(width, width)) {
    mould.within([x, 0, 0], {}, () => rook({ ...site, width: 1 }, paint));
  }
}

const STEM = [0.62, 0.2, 0.4, 0.38, 0.32, 0.56, 0.66, 0.59, 0.66, 0.62, 0.3, 0.65];

const pawn = chessman((site, paint) => {
  turned(site, paint, STEM);
  site.mould.ball(paint, [0, site.height * 0.8, 0], Math.min(site.width * 0.34, site.height * 0.2));
});

const bishop = chessman((site, paint) => {
  turned(site, paint, [...STEM, 0.56, 0.74, 0.5, 0.83, 0.12, 0.94]);
  site.mould.ball(BRASS, [0, site.height * 0.96, 0], site.width * 0.09);
});

const king = chessman((site, paint) => {
  const { mould, width, height } = site;
  turned(site, paint, [...STEM, 0.66, 0.82, 0.4, 0.85, 0, 0.87]);
  mould.box(BRASS, [0, height * 0.94, 0], [width * 0.12, height * 0.18, width * 0.12]);
  mould.box(BRASS, [0, height * 0.96, 0], [width * 0.38, width * 0.12, width * 0.12]);
});

const knight = chessman(({ mould, chance, width, height }, paint) => {
  const turn = [0, chance.pick([-0.3, Math.PI + 0.3]), 0] as const;
  mould.within([0, 0, 0], { turn, scale: [width / 2, height / 2, width / 2] }, () => {
    mould.rod(paint, [0.05, 0.3, 0], [-0.18, 1.55, 0], 0.62, 0.36);
    mould.ball(paint, [-0.14, 1.56, 0], 0.39);
    mould.rod(paint, [-0.1, 1.58, 0], [0.66, 1.26, 0], 0.36, 0.22);
    mould.ball(paint, [0.66, 1.26, 0], 0.22);
    mould.box(BRASS, [-0.47, 1.05, 0], [0.26, 1.2, 0.16]);
    for (const side of [-1, 1]) {
      mould.rod(paint, [-0.18, 1.75, side * 0.17], [-0.22, 2.12, side * 0.22], 0.13, 0);
      mould.ball('#c8432f', [0.12, 1.64, side * 0.29], 0.06);
    }
  });
});

function draughts({ mould, chance, width, height }: Site): void {
  const [radius, thick] = [width * 0.46, height / 3];
  for (let piece = 0; piece < 3; piece++) {
    const paint = piece % 2 ? SIDES[0] : '#c8432f';
    const at = [chance.spread(0.03), piece * thick, chance.spread(0.03)] as const;
    mould.drum(paint, at, radius, thick * 0.92, { facets: 16 });
    mould.hoop(paint, [at[0], at[1] + thick * 0.9, at[2]], radius * 0.62, width * 0.035);
  }
}

export const CHESS: Theme = {
  ...DAYLIGHT,
  floor: paintChessboard,
  table: () => paintGrit('#2f7058', '#48886840', '#1c504440'),
  path: { paint: '#a84458', hem: '#e8b850', stitch: '#f2cc78' },
  patch: { paint: '#4a8c70', hem: '#e8b850', stitch: '#d8ecc0' },
  litter: [{ stamp: STAMP.star, paints: ['#f2c86090'], radius: 0.12, density: 0.02 }],
  leaves: ['#27705a', '#388a64', '#5cac70'],
  blossom: BRASS,
  pool: [1.08, 1.02, 0.92],
  dusk: [0.82, 0.74, 0.8],
  edging: { paint: '#5e3826', cap: '#7e4e30', post: BRASS },
  landmark: (site) => king({ ...site, width: 4.8, depth: 4.8, height: 6.4 }, SIDES[1]),
  plinth: '#a84458',
  skins: {
    block: { most: [8, 1], model: lengthwise(castle) },
    domino: { most: [1, 1], model: either(bishop, pawn) },
    tree: { most: [2, 2], model: king, round: true },
    mug: { most: [2, 2], model: either(knight, knight, rook), round: true },
    reel: { most: [1, 1], model: draughts },
    crate: { most: [1, 1], model: draughts },
  },
  giants: [
    { model: king, width: 4, depth: 4, height: 10 },
    { model: knight, width: 5, depth: 5, height: 6.5 },
    { model: bishop, width: 3.4, depth: 3.4, height: 7 },
    { model: rook, width: 4, depth: 4, height: 5.5 },
    { model: knight, width: 3, depth: 3, height: 3.8 },
    { model: pawn, width: 2.4, depth: 2.4, height: 3.6 },
    { model: draughts, width: 3, depth: 3, height: 1.5 },
    { model: draughts, width: 2.4, depth: 2.4, height: 1 },
  ],
};
