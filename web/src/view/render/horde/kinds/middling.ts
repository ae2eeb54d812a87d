// The five toys of the middle tier, each with a trick.

import { TAU } from '../../motion';
import { BRASS, CREAM, INK, STEEL, TEAL, TIMBER, VIOLET, WHITE } from '../../palette';
import { EASTWARD, SOUTHWARD } from '../../shapes/mould';
import { SIDES } from '../rig';
import { gait, type Kind, ORANGE, PINK, SCARLET, SKIN, TYRE, YELLOW } from './kind';

const CORAL = '#ff6a3c';
const MALLARD = '#12907c';
const SHELL = '#fff0d8';
const SILVER = '#dfe6f2';

export const racer: Kind = {
  paint: SCARLET,
  height: 0.8,
  gait: gait(2.4, { wag: 0.1, bounce: 0.01, flaps: 14 }),
  exhaust: [-0.75, 0.2],
  shape(rig) {
    const hull = [0, -0.7, 0.14, -0.55, 0.26, -0.2, 0.25, 0.25, 0.19, 0.6, 0, 0.6];
    rig.lathe(SCARLET, [0, 0.3, 0], hull, { turn: EASTWARD });
    rig.drum(STEEL, [0.58, 0.3, 0], 0.17, 0.06, { turn: EASTWARD });
    rig.box(CREAM, [0.34, 0.52, 0], [0.5, 0.03, 0.12], { turn: [0, 0, -0.15], bevel: 0 });
    rig.eyes(SCARLET, [0.54, 0.46, 0.14], 0.095);
    rig.wheels(TYRE, 0.36, 0.33, 0.18, YELLOW);
    rig.wheels(TYRE, -0.34, 0.36, 0.23, YELLOW);
    rig.key([-0.44, 0.45, 0], 'top');
    rig.hoop(CREAM, [-0.08, 0.54, 0], 0.15, 0.035);
    rig.joint(
      [-0.08, 0.5, 0],
      'pitch',
      { flap: 0.04, tense: -0.4, strike: 0.5, limp: -0.7 },
      () => {
        rig.ball(SKIN, [-0.07, 0.65, 0], 0.13);
        rig.dome(WHITE, [-0.09, 0.67, 0], [0.15, 0.15, 0.15], [0, 0, 0.4]);
        rig.box(INK, [0.04, 0.68, 0], [0.06, 0.06, 0.19]);
      },
    );
  },
};

export const duck: Kind = {
  paint: MALLARD,
  height: 1.2,
  gait: gait(1.3, { rock: 0.16, wag: 0.16, flaps: 2 }),
  shape(rig) {
    rig.box('#2f7bea', [0, 0.14, 0], [0.8, 0.1, 0.44]);
    for (const x of [-0.26, 0.26]) rig.wheels(SCARLET, x, 0.28, 0.12);
    rig.blob(WHITE, [-0.04, 0.45, 0], [0.46, 0.28, 0.32]);
    rig.rod(WHITE, [-0.32, 0.48, 0], [-0.66, 0.76, 0], 0.18, 0);
    rig.key([-0.18, 0.68, 0], 'top');
    for (const side of SIDES) {
      // Its wings are targets.
      rig.joint([0, 0.66, side * 0.24], 'roll', { flap: side * -0.1, tense: side * -1 }, () =>
        rig.within([-0.06, 0.5, side * 0.29], { turn: [side * 1.05, 0, 0] }, () => {
          for (const [ring, paint] of [SCARLET, WHITE, SCARLET].entries())
            rig.drum(paint, [0, 0, 0], 0.22 - ring * 0.075, 0.04 + ring * 0.01);
        }),
      );
    }
    rig.joint(
      [0.2, 0.55, 0],
      'pitch',
      { step: 0.12, tense: 0.55, strike: -0.5, limp: -0.6 },
      () => {
        rig.rod(MALLARD, [0.22, 0.55, 0], [0.28, 0.9, 0], 0.14, 0.12);
        rig.hoop(YELLOW, [0.245, 0.73, 0], 0.13, 0.035);
        rig.ball(MALLARD, [0.29, 0.97, 0], 0.22);
        rig.blob(ORANGE, [0.57, 0.95, 0], [0.2, 0.05, 0.14], [0, 0, 0.15]);
        rig.blob(ORANGE, [0.53, 0.86, 0], [0.16, 0.04, 0.11], [0, 0, -0.2]);
        rig.eyes(MALLARD, [0.42, 1.07, 0.11], 0.08);
      },
    );
  },
};

export const crab: Kind = {
  paint: CORAL,
  height: 0.8,
  gait: gait(0.7, { rock: 0.09, wag: 0.12, flaps: 2 }),
  shape(rig) {
    rig.blob(CORAL, [-0.1, 0.33, 0], [0.33, 0.2, 0.43]);
    rig.blob(CREAM, [-0.08, 0.24, 0], [0.31, 0.12, 0.38]);
    rig.key([-0.2, 0.5, 0], 'top');
    rig.joint([0.08, 0.45, 0], 'rise', { flap: 0.02, tense: 0.06, limp: -0.18 }, () => {
      for (const side of SIDES)
        rig.rod(CORAL, [0.06, 0.35, side * 0.12], [0.1, 0.7, side * 0.14], 0.035);
      rig.eyes(CORAL, [0.1, 0.74, 0.14], 0.095);
    });
    for (const side of SIDES) {
      for (const [leg, x] of [-0.36, -0.18, 0].entries()) {
        rig.joint([x, 0.3, side * 0.3], 'yaw', { step: leg === 1 ? 0.45 : -0.45 }, () => {
          const knee = [x * 1.3, 0.38, side * 0.56] as const;
          rig.rod(CORAL, [x * 0.8, 0.28, side * 0.28], knee, 0.04);
          rig.rod(CORAL, knee, [x * 1.5, 0, side * 0.68], 0.045, 0.012);
        });
      }
      // Steel marks whatever turns a shot.
      const pinch = { flap: side * 0.06, tense: side * -0.9, strike: side * 0.35 };
      rig.joint([0.08, 0.3, side * 0.36], 'yaw', pinch, () => {
        rig.rod(CORAL, [0.05, 0.3, side * 0.33], [0.32, 0.36, side * 0.42], 0.06);
        rig.blob(STEEL, [0.4, 0.38, side * 0.33], [0.14, 0.25, 0.21], [0, side * -0.5, 0]);
        rig.rod(STEEL, [0.44, 0.5, side * 0.28], [0.57, 0.5, side * 0.01], 0.115, 0.015);
        rig.rod(STEEL, [0.44, 0.25, side * 0.28], [0.55, 0.27, side * 0.03], 0.095, 0.015);
      });
    }
  },
};

export const egg: Kind = {
  paint: SHELL,
  height: 1.2,
  gait: gait(1.5, { rock: 0.36, bounce: 0.03, flaps: 1.3 }),
  shape(rig) {
    const teeth = (y: number, rise: number, shift: number): void => {
      for (let tooth = 0; tooth < 8; tooth++) {
        const angle = ((tooth + shift) * TAU) / 8;
        const at = [Math.sin(angle) * 0.405, y, Math.cos(angle) * 0.405] as const;
        rig.fin(SHELL, at, [0.17, 0.02, 0.11], [(rise * -TAU) / 4, angle, 0]);
      }
    };
    rig.feet(ORANGE, [0.05, 0.2, 0.19], 0.18);
    rig.lathe(SHELL, [0, 0, 0], [0, 0.08, 0.22, 0.12, 0.38, 0.26, 0.44, 0.44, 0.43, 0.54, 0, 0.54]);
    rig.lathe(PINK, [0, 0, 0], [0.39, 0.26, 0.43, 0.35, 0.445, 0.42]);
    teeth(0.58, 1, 0.5);
    rig.drum('#4a2c30', [0, 0.5, 0], 0.39, 0.06);
    rig.dome(YELLOW, [0.04, 0.55, 0], [0.33, 0.36, 0.3]);
    rig.eyes(YELLOW, [0.31, 0.69, 0.12], 0.095);
    rig.rod(ORANGE, [0.33, 0.59, 0], [0.56, 0.58, 0], 0.065, 0);
    rig.key([-0.42, 0.4, 0], 'back');
    rig.joint([-0.38, 0.66, 0], 'pitch', { flap: 0.05, tense: 0.7, strike: -0.2, limp: -0.2 }, () =>
      rig.within([0.13, 0.03, 0], { turn: [0, 0, 0.2] }, () => {
        rig.lathe(
          SHELL,
          [0, 0, 0],
          [0, 0.7, 0.42, 0.7, 0.37, 0.9, 0.26, 1.08, 0.12, 1.19, 0, 1.21],
        );
        rig.lathe(TEAL, [0, 0, 0], [0.405, 0.79, 0.378, 0.9]);
        for (let spot = 0; spot < 5; spot++) {
          const angle = (spot * TAU) / 5;
          const at = [Math.sin(angle) * 0.255, 1.06, Math.cos(angle) * 0.255] as const;
          rig.blob(spot % 2 ? VIOLET : PINK, at, [0.08, 0.035, 0.08], [0.9, angle, 0]);
        }
      }),
    );
  },
};

export const airship: Kind = {
  paint: SILVER,
  height: 0.9,
  gait: gait(4, { hover: 0.55, bounce: 0.06, nod: 0.07, rock: 0.06, flaps: 0.7 }),
  shape(rig) {
    const along = { turn: EASTWARD };
    const envelope = [0, -0.68, 0.16, -0.52, 0.29, -0.22, 0.32, 0.08, 0.28, 0.36, 0.21, 0.5];
    rig.lathe(SILVER, [0, 0.52, 0], envelope, along);
    rig.lathe(VIOLET, [0, 0.52, 0], [0.215, 0.5, 0.11, 0.62, 0, 0.66], along);
    rig.lathe(VIOLET, [0, 0.52, 0], [0.297, -0.22, 0.312, -0.08], along);
    rig.lathe(BRASS, [0, 0.52, 0], [0.328, 0.08, 0.317, 0.16], along);
    rig.eyes(SILVER, [0.42, 0.68, 0.14], 0.1);
    for (let fin = 0; fin < 4; fin++) {
      rig.within([-0.5, 0.52, 0], { turn: [(fin * TAU) / 4, 0, 0] }, () =>
        rig.fin(SCARLET, [0, 0, 0.19], [0.2, 0.018, 0.22], [0, -0.4, 0]),
      );
    }
    rig.box(TIMBER, [0.02, 0.13, 0], [0.46, 0.2, 0.22]);
    for (const x of [-0.1, 0.1])
      rig.drum(YELLOW, [x, 0.13, -0.12], 0.045, 0.24, { turn: SOUTHWARD });
    rig.key([-0.1, 0.8, 0], 'top', 0.9);
    rig.joint([0.25, 0.14, 0], 'thrust', { tense: 0.14, strike: -0.14 }, () =>
      rig.lathe(BRASS, [0.12, 0.14, 0], [0.06, 0, 0.06, 0.26, 0.11, 0.36, 0, 0.3], along),
    );
    rig.joint([-0.72, 0.52, 0], 'roll', { key: 3 }, () =>
      rig.blob(BRASS, [-0.72, 0.52, 0], [0.025, 0.26, 0.06]),
    );
  },
};
