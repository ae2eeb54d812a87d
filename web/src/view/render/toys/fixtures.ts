// The parts of an arena that move. They are tin, like all that a player can act on.

import { BRASS, CREAM, INK, RED, STEEL, TEAM, TEAM_SHADE, WHITE } from '../palette';
import { EASTWARD, type Mould, SOUTHWARD } from '../shapes/mould';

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

/** A shutter's slats, which hang from the origin. They are far wider than the rail, to show from above. */
export function shutter(mould: Mould): void {
  for (let slat = 0; slat < 6; slat++)
    mould.box(slat % 2 ? WHITE : RED, [0, -0.14 - slat * 0.28, 0], [1, 0.28, 0.8], { bevel: 0.1 });
}

export function shutterRail(mould: Mould): void {
  mould.drum(TEAM, [-0.5, 0, 0], 0.07, 1, { turn: EASTWARD });
}

export function blastDoor(mould: Mould): void {
  mould.box('#5c7068', [0, 0.92, 0], [1, 1.84, 0.92], { bevel: 0.07 });
  mould.box(TEAM, [0, 0.3, 0], [1, 0.3, 0.98]);
  mould.hoop(TEAM, [0, 1.88, 0], 0.3, 0.07);
  for (const turn of [0, Math.PI / 2])
    mould.box(STEEL, [0, 1.87, 0], [0.6, 0.1, 0.1], { turn: [0, turn, 0] });
  for (const side of [-1, 1]) {
    mould.hoop(TEAM, [0, 1.15, side * 0.48], 0.28, 0.06, { turn: SOUTHWARD });
    mould.ball(STEEL, [0, 1.15, side * 0.45], 0.12);
    for (const x of [-0.36, 0.36]) mould.ball(STEEL, [x, 1.62, side * 0.45], 0.06);
  }
}

/** The frame of a glass door. Its glass is a stamp. */
export function glassDoor(mould: Mould): void {
  mould.box(TEAM, [0, 0.1, 0], [1, 0.2, 0.3]);
  mould.box(TEAM, [0, 1.62, 0], [1, 0.16, 0.42]);
  mould.box(WHITE, [0, 1.7, 0], [0.7, 0.04, 0.16]);
  for (const x of [-0.46, 0.46]) mould.box(TEAM, [x, 0.85, 0], [0.08, 1.5, 0.2]);
  mould.box(BRASS, [0, 0.62, 0], [0.84, 0.06, 0.24]);
}

/** The top of a pane on a tile's edge, which would not show from above without it. */
export function paneRail(mould: Mould): void {
  mould.box('#b4ecff', [0, 0, 0], [1, 0.07, 0.13]);
}

/** A bull's-eye from any side, since a button can be shot. It stands on its post. */
export function buttonHead(mould: Mould): void {
  mould.lathe(WHITE, [0, 0, 0], [0.3, 0, 0.46, 0.1, 0.47, 0.2]);
  mould.lathe(TEAM, [0, 0, 0], [0.47, 0.2, 0.47, 0.36, 0.36, 0.5]);
  mould.lathe(WHITE, [0, 0, 0], [0.36, 0.5, 0.2, 0.58]);
  mould.lathe(RED, [0, 0, 0], [0.2, 0.58, 0.1, 0.63, 0, 0.64]);
}

/** A keypad's face, lying level. Its keys are stamps. */
export function keypadFace(mould: Mould): void {
  mould.box(TEAM, [0, 0, 0], [0.92, 0.14, 0.98], { bevel: 0.06 });
  mould.box(INK, [0, 0.06, 0], [0.76, 0.04, 0.8], { bevel: 0 });
}
