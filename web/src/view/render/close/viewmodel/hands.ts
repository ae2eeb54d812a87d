// The gloves and sleeves that first person sees.

import { CREAM, TEAM, TRIM, WHITE } from '../../palette';
import type { Mould } from '../../shapes/mould';
import { tube } from './fittings';

/** Closed round an upright grip at the origin. */
export function fist(mould: Mould): void {
  mould.ball(WHITE, [-0.03, -0.055, 0.02], 0.072, { scale: [1.1, 1.1, 0.95] });
  for (let finger = 0; finger < 3; finger++) {
    const at = [0.022 - finger * 0.01, -0.03 - finger * 0.038, -0.018] as const;
    mould.ball(WHITE, at, 0.072, { scale: [0.72, 0.33, 0.75] });
  }
  mould.ball(WHITE, [-0.015, 0.008, -0.048], 0.072, { scale: [0.85, 0.35, 0.35] });
}

/** The left hand, cupped under something that lies along X. */
export function cradle(mould: Mould): void {
  mould.ball(WHITE, [-0.02, -0.045, -0.025], 0.072, { scale: [1.2, 0.75, 1] });
  for (let finger = 0; finger < 4; finger++) {
    mould.ball(WHITE, [-0.06 + finger * 0.04, 0.005, -0.068], 0.072, {
      scale: [0.33, 0.8 - Math.abs(finger - 1.5) * 0.08, 0.36],
      turn: [0.15, 0, -0.2],
    });
  }
}

/** From a wrist at the origin, back along X to an elbow out of sight. */
export function forearm(mould: Mould): void {
  tube(mould, WHITE, [0.045, 0, 0.066, 0.07]);
  tube(mould, TRIM, [0, 0.06, 0.072, 0.06, 0.079, 0.075, 0.079, 0.125, 0.07, 0.135]);
  tube(mould, TEAM, [0.068, 0.13, 0.08, 0.3, 0.095, 0.9]);
  for (const at of [0.165, 0.195]) tube(mould, CREAM, [0.074, at, 0.077, at + 0.012]);
  mould.ball(TRIM, [0.25, 0.076, 0], 0.016);
}
