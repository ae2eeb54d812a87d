// The parts of an arena that move or break. They are tin, like all that a player can act on.

import { TAU } from '../motion';
import { BRASS, CREAM, INK, STEEL, TEAM, TEAM_SHADE, WHITE } from '../palette';
import { EASTWARD, type Mould, SOUTHWARD } from '../shapes/mould';

const IRON = '#565478';
const WARNING = '#ffd23e';

/** A red drum with a yellow band and a blast on its lid. */
export function barrel(mould: Mould): void {
  mould.lathe('#e5432e', [0, 0, 0], [0, 0, 0.4, 0, 0.46, 0.35, 0.46, 0.75, 0.4, 1.1, 0, 1.1]);
  mould.drum(WARNING, [0, 0.42, 0], 0.47, 0.27);
  for (const y of [0.06, 1.09]) mould.hoop(IRON, [0, y, 0], 0.4, 0.05);
  for (const turn of [0, TAU / 8]) {
    mould.box(WARNING, [0, 1.1, 0], [0.38, 0.02, 0.38], { turn: [0, turn, 0], bevel: 0 });
  }
  mould.drum(INK, [0, 1.1, 0], 0.065, 0.06);
}

/** A gas bottle with a valve wheel. */
export function canister(mould: Mould): void {
  mould.drum(IRON, [0, 0, 0], 0.4, 0.1);
  mould.lathe('#35b8c8', [0, 0, 0], [0.3, 0.1, 0.37, 0.2, 0.37, 0.7, 0.28, 0.88, 0, 0.96]);
  mould.drum(WARNING, [0, 0.4, 0], 0.38, 0.2);
  mould.drum(BRASS, [0, 0.92, 0], 0.07, 0.2);
  mould.hoop('#e5432e', [0, 1.1, 0], 0.17, 0.045);
}

/** A treasure chest, so that nobody takes it for a wooden crate. */
export function supplies(mould: Mould): void {
  const paint = '#8a4fd0';
  mould.box(paint, [0, 0.35, 0], [0.9, 0.7, 0.8]);
  mould.drum(paint, [-0.45, 0.68, 0], 0.4, 0.9, { turn: EASTWARD });
  for (const x of [-0.4, 0.26]) {
    mould.drum(BRASS, [x, 0.68, 0], 0.43, 0.14, { turn: EASTWARD });
    mould.box(BRASS, [x + 0.07, 0.34, 0], [0.14, 0.68, 0.86], { bevel: 0 });
  }
  mould.box(BRASS, [0, 0.68, 0], [0.96, 0.08, 0.9], { bevel: 0 });
  mould.box(BRASS, [0, 0.6, 0], [0.28, 0.34, 0.96]);
  mould.box(INK, [0, 0.58, 0], [0.07, 0.15, 0.98], { bevel: 0 });
}

export const BULB_HEIGHT = 1.8;

/** A street lamp, whose globe takes the paint. */
export function lamp(mould: Mould): void {
  const post = [0, 0, 0.42, 0, 0.42, 0.12, 0.2, 0.26, 0.15, 0.6, 0.07, 0.7, 0.06, 1.45, 0.2, 1.54];
  mould.lathe('#2f6f68', [0, 0, 0], post);
  mould.hoop(BRASS, [0, 0.66, 0], 0.11, 0.045);
  mould.ball(TEAM, [0, BULB_HEIGHT, 0], 0.32);
  mould.lathe(BRASS, [0, 2.06, 0], [0.17, 0, 0.05, 0.08, 0, 0.16]);
}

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
