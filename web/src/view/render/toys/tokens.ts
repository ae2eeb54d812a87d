// The things that soldiers pick up, carry and fight over.

import { TAU } from '../motion';
import { BRASS, CREAM, TEAM, TEAM_SHADE, WHITE, WOOD } from '../palette';
import type { Mould } from '../shapes/mould';

/** A six-sided tile, on which a pad's gift appears. Round, it would pass for a soldier's base. */
export function pad(mould: Mould): void {
  const six = { facets: 6, turn: [0, TAU / 12, 0] } as const;
  mould.lathe(
    '#d9a868',
    [0, 0, 0],
    [0.64, -0.03, 0.64, 0.06, 0.6, 0.1, 0.53, 0.1, 0.51, 0.07],
    six,
  );
  mould.lathe(TEAM, [0, 0.07, 0], [0.52, 0, 0, 0], six);
}

export function healthKit(mould: Mould): void {
  mould.box(WHITE, [0, 0, 0], [0.5, 0.26, 0.5], { bevel: 0.07 });
  mould.box('#38b860', [0, 0.01, 0], [0.36, 0.28, 0.13]);
  mould.box('#38b860', [0, 0.01, 0], [0.13, 0.28, 0.36]);
  mould.box('#38b860', [0, -0.04, 0], [0.52, 0.05, 0.52]);
}

export function ammunition(mould: Mould): void {
  for (const z of [-0.17, 0, 0.17]) {
    const turn = [0, 0, -0.9] as const;
    mould.lathe(BRASS, [0, 0, z], [0, -0.24, 0.085, -0.24, 0.078, -0.2, 0.078, 0.06], { turn });
    mould.lathe('#e0583c', [0, 0, z], [0.078, 0.06, 0.066, 0.18, 0, 0.29], { turn });
  }
}

export const POLE_HEIGHT = 1.7;

export function pole(mould: Mould): void {
  mould.drum(WOOD, [0, 0, 0], 0.035, POLE_HEIGHT);
  mould.ball(BRASS, [0, POLE_HEIGHT + 0.04, 0], 0.075);
}

export function poleFoot(mould: Mould): void {
  for (const y of [0, 0.36]) {
    mould.lathe('#f0cb90', [0, y, 0], [0, 0, 0.28, 0, 0.3, 0.04, 0.28, 0.08, 0.24, 0.08, 0, 0.08]);
  }
  for (let turn = 0; turn < 4; turn++) mould.hoop(TEAM, [0, 0.115 + turn * 0.07, 0], 0.19, 0.045);
}

export const CLOTH = { width: 0.95, height: 0.66 };

/** It hangs from its top corner at the origin, and flies along X. */
export function cloth(mould: Mould): void {
  const { width, height } = CLOTH;
  mould.box(CREAM, [width / 2, -height / 2, 0], [width, height, 0.03]);
  mould.box(TEAM, [width / 2, -height / 2, 0], [width - 0.09, height - 0.09, 0.04], { bevel: 0 });
}

/** A streaky rasher that ripples along X. */
export function rasher(mould: Mould): void {
  const ripple = (x: number): number => Math.sin(x * 9) * 0.06;
  for (const [streak, paint] of ['#b8382c', '#ffe0c4', '#de5a44', '#ffd0b0', '#c44432'].entries()) {
    for (let x = -0.6; x < 0.55; x += 0.12) {
      const slope = Math.atan2(ripple(x + 0.12) - ripple(x), 0.12);
      const at = [x + 0.06, ripple(x + 0.06), (streak - 2) * 0.09 + ripple(x) * 0.4] as const;
      mould.box(paint, at, [0.15, 0.05, streak % 2 ? 0.07 : 0.115], {
        turn: [0, 0, slope],
        bevel: 0,
      });
    }
  }
}

/** A medal that lies face up. */
export function tag(mould: Mould): void {
  mould.lathe(BRASS, [0, 0, 0], [0, -0.03, 0.28, -0.03, 0.3, 0, 0.28, 0.03, 0.23, 0.03]);
  mould.lathe(TEAM, [0, 0.03, 0], [0.235, 0, 0, 0]);
  for (const side of [-1, 1]) {
    mould.box(TEAM_SHADE, [side * 0.09, -0.01, -0.38], [0.14, 0.025, 0.32], {
      turn: [0, side * -0.35, 0],
    });
  }
}

export function crown(mould: Mould): void {
  mould.lathe(BRASS, [0, 0, 0], [0.22, 0, 0.25, 0, 0.27, 0.13, 0.24, 0.13, 0.22, 0]);
  mould.ball('#c8384a', [0, 0.08, 0], 0.21, { scale: [1, 0.7, 1] });
  for (let point = 0; point < 6; point++) {
    const [x, z] = [Math.cos((point * TAU) / 6), Math.sin((point * TAU) / 6)];
    mould.rod(BRASS, [x * 0.24, 0.08, z * 0.24], [x * 0.32, 0.3, z * 0.32], 0.085, 0.015);
    mould.ball(WHITE, [x * 0.32, 0.31, z * 0.32], 0.04);
  }
}
