// The parts of a tin soldier, who stands 1.5 high and faces along X.

import { CREAM, INK, TEAM, TEAM_SHADE, TRIM, WHITE } from '../palette';
import { EASTWARD, type Mould } from '../shapes/mould';

const SKIN = '#ffd2a6';
const HAIR = '#63371f';
export const BOOT = '#372e52';
export const SIDES = [-1, 1];

/** Where the parts join, as heights above the floor or above the neck. */
export const JOINT = { neck: 0.88, hat: 0.25, hatTop: 0.375, shoulder: 0.8, key: 0.7 };
export const BASE_RADIUS = 0.385;

export function stand(mould: Mould): void {
  const rim = BASE_RADIUS;
  mould.lathe(
    CREAM,
    [0, 0, 0],
    [0, -0.03, rim, -0.03, rim, 0.04, rim - 0.02, 0.065, rim - 0.06, 0.07],
  );
  mould.lathe(TRIM, [0, 0, 0], [rim - 0.03, 0.06, rim - 0.045, 0.095, rim - 0.085, 0.105]);
  mould.lathe(TEAM, [0, 0, 0], [rim - 0.05, 0.06, rim - 0.08, 0.1, rim - 0.14, 0.11, 0, 0.115]);
  for (const side of SIDES) {
    const [x, z] = [side * -0.05, side * 0.105];
    mould.ball(BOOT, [x + 0.05, 0.16, z], 0.09, { scale: [1.55, 0.8, 1] });
    mould.lathe(BOOT, [x, 0, z], [0.075, 0.14, 0.092, 0.32, 0, 0.32]);
    mould.rod(CREAM, [x, 0.3, z], [0, 0.5, side * 0.095], 0.078, 0.098);
  }
}

export function coat(mould: Mould): void {
  mould.lathe(
    TEAM,
    [0, 0, 0],
    [0, 0.42, 0.24, 0.42, 0.195, 0.55, 0.22, 0.7, 0.218, 0.8, 0.17, 0.87, 0, 0.89],
  );
  mould.lathe(TRIM, [0, 0, 0], [0.246, 0.412, 0.236, 0.445]);
  mould.lathe(INK, [0, 0, 0], [0.212, 0.515, 0.21, 0.58, 0.19, 0.585]);
  mould.box(TRIM, [0.205, 0.548, 0], [0.03, 0.08, 0.095]);
  mould.lathe(TRIM, [0, 0, 0], [0.135, 0.86, 0.13, 0.91]);
  mould.ball(TRIM, [0.23, 0.705, 0], 0.036, { scale: [0.6, 1, 1] });
  for (const side of SIDES) {
    // A crossbelt is a band around the chest, tilted from one shoulder to the other hip.
    mould.lathe(CREAM, [0, 0.705, 0], [0.222, -0.022, 0.226, 0, 0.222, 0.022], {
      turn: [side * 0.56, 0, 0],
      scale: [1, 1, 1.13],
    });
    mould.ball(TRIM, [0, 0.845, side * 0.245], 0.1, {
      scale: [1.05, 0.55, 1.1],
      turn: [side * 0.25, 0, 0],
    });
  }
}

/** Its origin is the neck. */
export function head(mould: Mould): void {
  mould.ball(SKIN, [0, 0.15, 0], 0.21);
  mould.ball(HAIR, [-0.045, 0.175, 0], 0.2, { scale: [1, 0.88, 1.06] });
  mould.ball('#f9ab88', [0.21, 0.125, 0], 0.04);
  for (const side of SIDES) {
    mould.ball(INK, [0.187, 0.178, side * 0.08], 0.031, {
      scale: [0.55, 1.3, 0.9],
      turn: [0, side * -0.4, 0],
    });
    mould.ball('#f8907e', [0.146, 0.1, side * 0.132], 0.046, {
      scale: [0.4, 0.9, 1],
      turn: [0, side * -0.75, -0.2],
    });
    mould.ball(HAIR, [0.195, 0.073, side * 0.052], 0.046, {
      scale: [0.6, 0.58, 1.4],
      turn: [side * 0.15, side * -0.3, 0],
    });
    mould.ball(HAIR, [0.172, 0.08, side * 0.115], 0.022, { scale: [0.8, 1.2, 1] });
  }
}

/** It turns about X, and enters the soldier's back at its origin. */
export function key(mould: Mould): void {
  mould.rod(TRIM, [0, 0, 0], [-0.23, 0, 0], 0.032);
  for (const side of SIDES) mould.hoop(TRIM, [-0.24, 0, side * 0.105], 0.078, 0.033);
}

/** One long, to be stretched from a shoulder to a hand. */
export function sleeve(mould: Mould): void {
  mould.lathe(TEAM_SHADE, [0, 0, 0], [0, -0.1, 0.075, 0, 0.074, 0.4, 0.062, 0.9], {
    turn: EASTWARD,
  });
  mould.lathe(TRIM, [0, 0, 0], [0.06, 0.7, 0.074, 0.72, 0.074, 0.9, 0, 0.9], { turn: EASTWARD });
}

export function glove(mould: Mould): void {
  mould.ball(WHITE, [0, 0, 0], 0.074);
}
