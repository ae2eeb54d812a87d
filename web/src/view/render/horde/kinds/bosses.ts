// The four bosses.

import { TAU } from '../../motion';
import { BRASS, CREAM, INK, IRON, STEEL, TEAL, WHITE, WOOD } from '../../palette';
import { EASTWARD } from '../../shapes/mould';
import { SIDES } from '../rig';
import { gait, type Kind, ORANGE, PINK, SCARLET, SKIN, YELLOW } from './kind';

const PURPLE = '#8a4fd0';
const HONEY = '#c07c3c';
const BOILER = '#20705c';
const SCALE = '#d8344c';

export const jack: Kind = {
  paint: PURPLE,
  height: 1.6,
  gait: gait(1.9, { hop: 0.2, rock: 0.08, flaps: 1.6 }),
  shape(rig) {
    rig.box(PURPLE, [0, 0.3, 0], [0.72, 0.6, 0.72]);
    rig.box(INK, [0, 0.6, 0], [0.58, 0.02, 0.58], { bevel: 0 });
    for (let face = 0; face < 4; face++) {
      rig.within([0, 0.3, 0], { turn: [0, (face * TAU) / 4, 0] }, () => {
        rig.box(BRASS, [0.34, 0, 0.34], [0.09, 0.62, 0.09]);
        rig.box(face % 2 ? TEAL : CREAM, [0.36, 0, 0], [0.02, 0.44, 0.5], { bevel: 0 });
        rig.box(SCARLET, [0.37, 0, 0], [0.02, 0.24, 0.24], { turn: [TAU / 8, 0, 0], bevel: 0 });
      });
    }
    rig.key([-0.37, 0.28, 0], 'back', 0.8);
    rig.joint([-0.36, 0.6, 0], 'pitch', { step: 0.15, tense: -0.4, strike: 0.3 }, () =>
      rig.box(PURPLE, [-0.53, 0.9, 0], [0.06, 0.68, 0.72], { turn: [0, 0, 0.52] }),
    );
    // The head rides on the spring, so their gearings keep to the spring's length.
    const spring = { step: 0.2, flap: 0.12, tense: -0.95, strike: 0.9, limp: -0.8 };
    rig.joint([0, 0.6, 0], 'stretch', spring, () => {
      for (let coil = 0; coil < 4; coil++)
        rig.hoop(STEEL, [0, 0.65 + coil * 0.1, 0], 0.14, 0.028, { turn: [0.16, coil, 0] });
    });
    const ride = { step: 0.08, flap: 0.048, tense: -0.38, strike: 0.36, limp: -0.32 };
    rig.joint([0.1, 1.1, 0], 'rise', ride, () => {
      for (let frill = 0; frill < 8; frill++) {
        const at = [Math.cos(frill * 0.785) * 0.21, 1, Math.sin(frill * 0.785) * 0.21] as const;
        rig.blob(frill % 2 ? WHITE : YELLOW, at, [0.1, 0.05, 0.1]);
      }
      rig.ball('#fff0e0', [0, 1.22, 0], 0.23);
      rig.ball(SCARLET, [0.24, 1.21, 0], 0.06);
      rig.dome('#8c1c34', [0.13, 1.15, 0], [0.1, 0.08, 0.14], [0, 0, TAU / 2]);
      rig.eyes('#6fdcf5', [0.17, 1.3, 0.085], 0.065);
      rig.dome(PURPLE, [-0.03, 1.33, 0], [0.21, 0.16, 0.22], [0, 0, 0.3]);
      for (const side of SIDES) {
        const paint = side > 0 ? SCARLET : TEAL;
        rig.blob(PINK, [0.16, 1.19, side * 0.145], [0.03, 0.045, 0.045], [0, side * -0.7, 0]);
        rig.rod(paint, [-0.04, 1.38, side * 0.06], [-0.04, 1.58, side * 0.28], 0.12, 0.06);
        rig.rod(paint, [-0.04, 1.59, side * 0.26], [-0.04, 1.5, side * 0.45], 0.06, 0.015);
        rig.ball(BRASS, [-0.04, 1.47, side * 0.47], 0.055);
      }
    });
  },
};

export const bear: Kind = {
  paint: HONEY,
  height: 1.55,
  gait: gait(2, { rock: 0.13, bounce: 0.04, flaps: 2.5 }),
  shape(rig) {
    rig.feet(HONEY, [-0.1, 0.3, 0.2], 0.2, 0.5);
    rig.blob(HONEY, [-0.12, 0.4, 0], [0.32, 0.28, 0.34]);
    rig.blob(TEAL, [-0.12, 0.64, 0], [0.3, 0.29, 0.32]);
    rig.key([-0.4, 0.62, 0], 'back');
    rig.within([0.34, 0.28, 0], { turn: [0, 0, -0.18] }, () => {
      rig.drum(SCARLET, [0, 0, 0], 0.25, 0.27);
      rig.drum(CREAM, [0, 0.27, 0], 0.24, 0.01);
      for (const y of [0, 0.27]) rig.hoop(BRASS, [0, y, 0], 0.25, 0.025);
      const lug = (n: number) =>
        [Math.cos(n * 0.628) * 0.265, (n % 2) * 0.27, Math.sin(n * 0.628) * 0.265] as const;
      for (let cord = 0; cord < 10; cord++) rig.rod(WHITE, lug(cord), lug(cord + 1), 0.016);
    });
    rig.joint(
      [-0.1, 0.86, 0],
      'pitch',
      { flap: 0.04, tense: 0.35, strike: -0.25, limp: -0.45 },
      () => {
        rig.blob(HONEY, [-0.06, 1.08, 0], [0.26, 0.24, 0.28]);
        rig.blob(SKIN, [0.16, 1.02, 0], [0.12, 0.095, 0.125]);
        rig.blob(INK, [0.27, 1.06, 0], [0.035, 0.033, 0.05]);
        rig.eyes(HONEY, [0.14, 1.16, 0.1], 0.058);
        rig.lathe(INK, [-0.09, 1.27, 0], [0.12, 0, 0.145, 0.22, 0, 0.22]);
        rig.lathe(BRASS, [-0.09, 1.27, 0], [0.135, 0.03, 0.14, 0.08]);
        rig.blob(SCARLET, [0.04, 1.5, 0], [0.04, 0.1, 0.04]);
        for (const side of SIDES) {
          rig.blob(HONEY, [-0.08, 1.27, side * 0.24], [0.055, 0.105, 0.105]);
          rig.blob(SKIN, [-0.045, 1.27, side * 0.24], [0.03, 0.06, 0.06]);
        }
      },
    );
    for (const side of SIDES) {
      rig.blob(BRASS, [-0.1, 0.84, side * 0.29], [0.11, 0.05, 0.11], [side * 0.4, 0, 0]);
      const beat = { flap: side * 0.28, tense: 1.5, strike: -0.3, limp: -0.25 };
      rig.joint([-0.1, 0.75, side * 0.33], 'pitch', beat, () => {
        rig.rod(TEAL, [-0.1, 0.75, side * 0.31], [0.12, 0.7, side * 0.38], 0.095, 0.085);
        rig.ball(HONEY, [0.17, 0.7, side * 0.38], 0.095);
        rig.rod(WOOD, [0.12, 0.7, side * 0.42], [0.44, 0.73, side * 0.12], 0.022);
        rig.ball(WHITE, [0.44, 0.73, side * 0.12], 0.06);
      });
    }
  },
};

export const locomotive: Kind = {
  paint: BOILER,
  height: 1.15,
  gait: gait(1.6, { rock: 0.035, bounce: 0.012, flaps: 3 }),
  exhaust: [0.3, 1.1],
  shape(rig) {
    const along = { turn: EASTWARD };
    rig.box(SCARLET, [-0.03, 0.24, 0], [1.12, 0.1, 0.5]);
    rig.drum(BOILER, [-0.2, 0.5, 0], 0.24, 0.66, along);
    for (const x of [-0.06, 0.18, 0.44]) rig.hoop(BRASS, [x, 0.5, 0], 0.24, 0.02, along);
    rig.dome(IRON, [0.46, 0.5, 0], [0.23, 0.09, 0.23], EASTWARD);
    rig.eyes(IRON, [0.51, 0.58, 0.1], 0.085);
    rig.box(ORANGE, [0.53, 0.41, 0], [0.06, 0.08, 0.26]);
    rig.dome(BRASS, [0.05, 0.71, 0], [0.09, 0.15, 0.09]);
    rig.box(BOILER, [-0.38, 0.56, 0], [0.38, 0.58, 0.54]);
    rig.box(YELLOW, [-0.38, 0.68, 0], [0.2, 0.18, 0.56], { bevel: 0 });
    rig.box(SCARLET, [-0.38, 0.87, 0], [0.48, 0.07, 0.64]);
    rig.key([-0.38, 0.9, 0], 'top', 0.8);
    rig.joint([0.3, 0.7, 0], 'stretch', { flap: 0.07, tense: 0.4 }, () => {
      rig.lathe(IRON, [0.3, 0.7, 0], [0.07, 0, 0.07, 0.14, 0.15, 0.3, 0.11, 0.34, 0, 0.28]);
      rig.hoop(BRASS, [0.3, 1, 0], 0.14, 0.022);
    });
    rig.wheels(IRON, -0.33, 0.32, 0.23, SCARLET);
    for (const x of [0.06, 0.34]) rig.wheels(IRON, x, 0.29, 0.125, SCARLET);
    // The steel cowcatcher turns shots.
    for (let bar = -3; bar <= 3; bar++) {
      const toe = [0.8 - Math.abs(bar) * 0.06, 0.04, bar * 0.105] as const;
      rig.rod(STEEL, toe, [0.52, 0.32, bar * 0.07], 0.042);
    }
  },
};

export const dragon: Kind = {
  paint: SCALE,
  height: 1.15,
  gait: gait(4, { hover: 0.4, bounce: 0.05, nod: 0.06, wag: 0.08, flaps: 1.7 }),
  shape(rig) {
    rig.blob(SCALE, [-0.08, 0.3, 0], [0.38, 0.25, 0.25], [0, 0, 0.3]);
    rig.blob(YELLOW, [0, 0.25, 0], [0.31, 0.2, 0.2], [0, 0, 0.4]);
    rig.key([-0.14, 0.5, 0], 'top', 0.8);
    rig.joint([-0.35, 0.22, 0], 'yaw', { flap: 0.3 }, () => {
      rig.rod(SCALE, [-0.3, 0.24, 0], [-0.68, 0.16, 0], 0.16, 0.08);
      rig.rod(SCALE, [-0.66, 0.16, 0], [-0.95, 0.28, 0], 0.08, 0.025);
      rig.fin(BRASS, [-0.98, 0.29, 0], [0.13, 0.02, 0.15], [-0.4, -TAU / 4, 0]);
      for (const x of [-0.42, -0.56, -0.7])
        rig.rod(BRASS, [x, 0.2, 0], [x - 0.05, 0.7 + x * 0.5, 0], 0.07, 0);
    });
    rig.joint(
      [0.15, 0.4, 0],
      'pitch',
      { flap: -0.06, tense: 0.6, strike: -0.45, limp: -0.7 },
      () => {
        rig.rod(SCALE, [0.12, 0.36, 0], [0.3, 0.74, 0], 0.16, 0.11);
        rig.blob(SCALE, [0.33, 0.8, 0], [0.19, 0.16, 0.17]);
        rig.blob(SCALE, [0.55, 0.78, 0], [0.18, 0.075, 0.125]);
        rig.blob(YELLOW, [0.5, 0.65, 0], [0.18, 0.045, 0.1], [0, 0, -0.35]);
        rig.ball(ORANGE, [0.46, 0.71, 0], 0.075);
        rig.eyes(SCALE, [0.42, 0.9, 0.09], 0.065);
        for (const side of SIDES) {
          rig.rod(CREAM, [0.26, 0.9, side * 0.08], [0.1, 1.14, side * 0.17], 0.05, 0);
          rig.rod(WHITE, [0.64, 0.76, side * 0.06], [0.65, 0.66, side * 0.06], 0.025, 0);
          rig.ball(INK, [0.67, 0.825, side * 0.045], 0.02);
        }
      },
    );
    for (const side of SIDES) {
      rig.blob(SCALE, [-0.16, 0.12, side * 0.2], [0.14, 0.13, 0.08]);
      rig.blob(CREAM, [-0.04, 0.03, side * 0.21], [0.09, 0.035, 0.06]);
      const beat = {
        flap: side * -0.45,
        tense: side * -0.25,
        strike: side * 0.4,
        limp: side * 0.95,
      };
      rig.joint([0, 0.44, side * 0.16], 'roll', beat, () =>
        rig.within([0, 0.44, side * 0.14], { turn: [side * -0.6, 0, -0.1] }, () => {
          const wrist = [0.16, 0.02, side * 0.36] as const;
          rig.rod(SCALE, [0, 0, 0], wrist, 0.045, 0.035);
          for (const [x, z] of [
            [0, 0.86],
            [-0.3, 0.62],
            [-0.34, 0.28],
          ] as const) {
            const [back, out] = [wrist[0] - x, wrist[2] - side * z];
            const middle = [x + back / 3, 0, side * z + out / 3] as const;
            const size = [0.22, 0.012, Math.hypot(back, out) / 1.5] as const;
            rig.fin(ORANGE, middle, size, [0, Math.atan2(back, out), 0]);
            rig.rod(SCALE, wrist, [x, 0.02, side * z], 0.028, 0.012);
          }
        }),
      );
    }
  },
};
