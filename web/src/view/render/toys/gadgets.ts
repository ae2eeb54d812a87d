// The weapons that are thrown, laid or set going.

import { TAU } from '../motion';
import { BRASS, CREAM, INK, IRON, STEEL, TEAM, TEAM_SHADE, WHITE } from '../palette';
import { EASTWARD, type Mould, SOUTHWARD } from '../shapes/mould';

export function grenade(mould: Mould): void {
  mould.ball(IRON, [0.08, 0.06, 0], 0.16);
  mould.hoop(TEAM, [0.08, 0.06, 0], 0.148, 0.028);
  mould.drum(BRASS, [0.08, 0.2, 0], 0.055, 0.06);
  mould.rod(CREAM, [0.08, 0.25, 0], [0.12, 0.36, 0], 0.018);
}

export function mine(mould: Mould): void {
  mould.lathe(IRON, [0, 0, 0], [0, 0, 0.24, 0, 0.24, 0.06, 0.19, 0.1, 0, 0.1]);
  mould.lathe(TEAM, [0, 0, 0], [0.18, 0.09, 0.14, 0.135, 0, 0.15]);
  mould.ball('#ff4a38', [0, 0.15, 0], 0.06);
  for (let stud = 0; stud < 6; stud++) {
    mould.lathe(BRASS, [0, 0.045, 0], [0.045, 0.22, 0, 0.33], {
      turn: [Math.PI / 2, (stud * TAU) / 6, 0],
    });
  }
}

export function smoke(mould: Mould): void {
  mould.lathe('#e9e4f2', [0.08, 0, 0], [0, -0.1, 0.11, -0.1, 0.11, 0.17, 0.07, 0.21, 0, 0.21]);
  mould.lathe(TEAM, [0.08, 0, 0], [0.114, -0.02, 0.114, 0.09]);
  mould.drum(IRON, [0.08, 0.2, 0], 0.05, 0.05);
  mould.hoop(BRASS, [0.08, 0.3, 0], 0.05, 0.014, { turn: SOUTHWARD });
}

export function paperPlane(mould: Mould): void {
  const fold = (paint: string, right: number, roll: number, width: number, up: number): void =>
    mould.within([-0.2, up, right], { turn: [roll, right * 1.45, 0] }, () =>
      mould.lathe(paint, [0, 0, 0], [0, 0, width, 0, 0, 0.68], {
        turn: EASTWARD,
        facets: 4,
        scale: [0.09, 1, 1],
      }),
    );
  for (const side of [-1, 1]) {
    fold(WHITE, side * 0.12, side * -0.22, 0.115, 0.1);
    fold(TEAM, side * 0.245, side * -0.6, 0.035, 0.14);
  }
  fold(CREAM, 0, Math.PI / 2, 0.07, 0.04);
}

/** How high a sentry's turret sits on its tripod, and how far ahead its barrels end. */
export const TURRET = { height: 0.62, length: 0.66, top: 0.3 };

export function tripod(mould: Mould): void {
  for (let leg = 0; leg < 3; leg++) {
    const [x, z] = [Math.cos((leg * TAU) / 3 + 0.5), Math.sin((leg * TAU) / 3 + 0.5)];
    mould.rod(STEEL, [x * 0.42, 0.03, z * 0.42], [0, TURRET.height - 0.1, 0], 0.04, 0.055);
    mould.lathe(TEAM_SHADE, [x * 0.42, 0, z * 0.42], [0.11, 0, 0.07, 0.08, 0, 0.09]);
  }
  mould.drum(IRON, [0, TURRET.height - 0.18, 0], 0.13, 0.18);
}

export function turret(mould: Mould): void {
  mould.lathe(TEAM, [0, 0, 0], [0, 0, 0.3, 0, 0.29, TURRET.top - 0.06, 0.26, TURRET.top - 0.005]);
  mould.lathe(TEAM, [0, TURRET.top - 0.005, 0], [0.26, 0, 0, 0]);
  mould.lathe(BRASS, [0, 0, 0], [0.31, -0.02, 0.325, 0.02, 0.3, 0.06]);
  mould.box(CREAM, [-0.33, 0.12, 0], [0.18, 0.2, 0.32]);
  for (const right of [-0.09, 0.09]) {
    const place = [0, 0.14, right] as const;
    mould.lathe(IRON, place, [0.06, 0.2, 0.05, 0.56], { turn: EASTWARD });
    mould.lathe(BRASS, place, [0, 0.55, 0.055, 0.55, 0.085, TURRET.length, 0, 0.65], {
      turn: EASTWARD,
    });
  }
}

/** A sentry as it is carried and found. */
export function sentry(mould: Mould): void {
  mould.within([0.04, -0.16, 0], { scale: [0.5, 0.5, 0.5] }, () => {
    tripod(mould);
    mould.within([0, TURRET.height, 0], {}, () => turret(mould));
  });
}

/** Where a drone's two rotors turn, and the height of its back. */
export const ROTOR = { right: 0.29, up: 0.15, radius: 0.17, back: 0.13 };

/** A tin bumblebee. */
export function drone(mould: Mould): void {
  mould.lathe(TEAM, [0, 0, 0], [0, -0.12, 0.13, -0.08, 0.18, 0.02, 0.13, ROTOR.back - 0.005]);
  mould.lathe(TEAM, [0, ROTOR.back - 0.005, 0], [0.13, 0, 0, 0]);
  mould.lathe(CREAM, [0, 0, 0], [0, -0.34, 0.1, -0.14], { turn: EASTWARD });
  mould.lathe(INK, [0, -0.02, 0], [0.04, 0.14, 0.04, 0.3, 0, 0.3], { turn: EASTWARD });
  mould.box(IRON, [0, 0.03, 0], [0.06, 0.05, ROTOR.right * 2], { bevel: 0 });
  for (const right of [-ROTOR.right, ROTOR.right]) {
    mould.lathe(BRASS, [0, 0, right], [0, -0.03, 0.06, 0, 0.05, 0.1, 0, ROTOR.up]);
  }
}
