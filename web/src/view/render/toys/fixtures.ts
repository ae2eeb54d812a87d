// The parts of an arena that move. They are tin, like all that a player can act on.

import { BRASS, CREAM, INK, STEEL, TEAM, TEAM_SHADE, WHITE } from '../palette';
import { type Mould, SOUTHWARD } from '../shapes/mould';

const IRON = '#565478';
const WARNING = '#ffd23e';

/** Doors lie along X, and are a tile long. */
export function door(mould: Mould): void {
  mould.box(TEAM, [0, 0.83, 0], [1, 1.66, 0.5]);
  mould.box(CREAM, [0, 1.66, 0], [0.84, 0.08, 0.24]);
  mould.box(TEAM_SHADE, [0, 0.42, 0], [0.66, 0.46, 0.56]);
  mould.drum(BRASS, [0, 1.15, -0.29], 0.27, 0.58, { turn: SOUTHWARD });
  mould.drum('#bfe8f4', [0, 1.15, -0.3], 0.19, 0.6, { turn: SOUTHWARD });
}

export function gate(mould: Mould): void {
  mould.box(IRON, [0, 0.8, 0], [1, 1.6, 0.36], { bevel: 0 });
  for (const x of [-0.33, 0, 0.33]) mould.box(STEEL, [x, 0.8, 0], [0.15, 1.6, 0.52]);
  mould.box(TEAM, [0, 0.6, 0], [1, 0.2, 0.6]);
  mould.box(TEAM, [0, 1.58, 0], [1, 0.24, 0.62]);
  for (const x of [-0.33, 0, 0.33]) mould.drum(CREAM, [x, 1.68, 0], 0.06, 0.03);
}

export function press(mould: Mould): void {
  mould.box(IRON, [0, 0.75, 0], [0.96, 1.5, 0.86]);
  mould.box(TEAM, [0, 0.6, 0], [0.98, 0.24, 0.9]);
  for (let stripe = 0; stripe < 4; stripe++) {
    mould.box(stripe % 2 ? INK : WARNING, [stripe / 4 - 0.375, 1.48, 0], [0.25, 0.44, 0.96], {
      bevel: 0,
    });
  }
}

/** A switch's handle, standing on its pivot. */
export function lever(mould: Mould): void {
  mould.drum(STEEL, [0, 0, -0.16], 0.17, 0.32, { turn: SOUTHWARD });
  mould.drum(STEEL, [0, 0, 0], 0.055, 0.5);
  mould.ball(TEAM, [0, 0.56, 0], 0.18);
}

export function bird(mould: Mould): void {
  mould.ball(TEAM, [0, 0.17, 0], 0.14, { scale: [1.35, 1, 1] });
  mould.ball(CREAM, [0.07, 0.14, 0], 0.11);
  mould.ball(TEAM, [0.14, 0.32, 0], 0.1);
  mould.rod(BRASS, [0.21, 0.32, 0], [0.33, 0.3, 0], 0.04, 0);
  mould.box(TEAM_SHADE, [-0.24, 0.24, 0], [0.22, 0.03, 0.12], { turn: [0, 0, -0.5] });
  for (const z of [-0.08, 0.08]) mould.ball(INK, [0.18, 0.36, z], 0.022);
}

/** Reaches out to the right from its shoulder. */
export function wing(mould: Mould): void {
  mould.ball(TEAM_SHADE, [0, 0, 0.17], 0.2, { scale: [0.55, 0.14, 1] });
  mould.ball(WHITE, [-0.02, 0.01, 0.28], 0.09, { scale: [0.7, 0.25, 1] });
}
