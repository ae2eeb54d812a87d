// The five heavy toys.

import { TAU } from '../../motion';
import { AMBER, BRASS, CREAM, INK, IRON, STEEL, TEAL, WHITE } from '../../palette';
import { EASTWARD, SOUTHWARD } from '../../shapes/mould';
import { SIDES } from '../rig';
import { gait, type Kind, PINK, SCARLET, SKIN, YELLOW } from './kind';

const ENAMEL = '#4fb8c4';
const OLIVE = '#c4cc58';
const HORN = '#9a5228';
const FUR = '#7c4a2c';
const SAND = '#e09a52';
const CRIMSON = '#d42c4c';

export const robot: Kind = {
  paint: ENAMEL,
  height: 1.5,
  gait: gait(1.3, { rock: 0.13, bounce: 0.03, flaps: 1 }),
  shape(rig) {
    rig.box(ENAMEL, [0, 0.67, 0], [0.46, 0.54, 0.6]);
    rig.box(CREAM, [0.22, 0.7, 0], [0.06, 0.32, 0.42]);
    for (const [lamp, paint] of [SCARLET, YELLOW, '#58d070'].entries())
      rig.ball(paint, [0.25, 0.77, (lamp - 1) * 0.125], 0.047);
    rig.box(INK, [0.25, 0.62, 0], [0.02, 0.06, 0.3], { bevel: 0 });
    rig.key([-0.23, 0.7, 0], 'back', 1.1);
    rig.joint([0, 0.96, 0], 'yaw', { flap: 0.2 }, () => {
      rig.drum(IRON, [0, 0.92, 0], 0.12, 0.08);
      rig.box(STEEL, [0, 1.14, 0], [0.38, 0.34, 0.44]);
      rig.eyes(STEEL, [0.17, 1.2, 0.11], 0.085);
      rig.box(INK, [0.19, 1.05, 0], [0.02, 0.06, 0.26], { bevel: 0 });
      rig.drum(SCARLET, [0, 1.15, -0.27], 0.07, 0.54, { turn: SOUTHWARD });
      rig.rod(IRON, [0, 1.3, 0], [0, 1.46, 0], 0.018);
      rig.ball(SCARLET, [0, 1.48, 0], 0.06);
    });
    for (const side of SIDES) {
      rig.joint([0, 0.44, side * 0.16], 'pitch', { step: side * 0.45 }, () => {
        rig.box(IRON, [0, 0.27, side * 0.16], [0.18, 0.34, 0.18]);
        rig.box(SCARLET, [0.06, 0.07, side * 0.17], [0.38, 0.14, 0.25]);
      });
      const swing = { step: side * -0.4, tense: 2.1, strike: 0.5, limp: -0.6 };
      rig.joint([0, 0.84, side * 0.38], 'pitch', swing, () => {
        rig.ball(SCARLET, [0, 0.84, side * 0.38], 0.11);
        rig.rod(STEEL, [0, 0.84, side * 0.4], [0.24, 0.55, side * 0.42], 0.065);
        rig.hoop(YELLOW, [0.31, 0.47, side * 0.42], 0.085, 0.045, { turn: SOUTHWARD });
      });
    }
  },
};

export const tortoise: Kind = {
  paint: HORN,
  height: 0.95,
  gait: gait(1.1, { rock: 0.05, wag: 0.08, flaps: 0.6 }),
  shape(rig) {
    rig.dome(HORN, [-0.08, 0.18, 0], [0.47, 0.48, 0.43]);
    rig.hoop(YELLOW, [-0.08, 0.19, 0], 0.45, 0.05, { scale: [1.04, 1, 0.96] });
    rig.drum(AMBER, [-0.08, 0.6, 0], 0.16, 0.07, { facets: 6 });
    for (let plate = 0; plate < 6; plate++) {
      const angle = (plate * TAU) / 6;
      const at = [Math.sin(angle) * 0.325 - 0.08, 0.44, Math.cos(angle) * 0.295] as const;
      rig.drum(AMBER, at, 0.145, 0.06, { facets: 6, turn: [0.92, angle, 0] });
    }
    rig.key([-0.08, 0.66, 0], 'top');
    rig.rod(OLIVE, [-0.5, 0.17, 0], [-0.72, 0.2, 0], 0.06, 0);
    for (const side of SIDES) {
      // A steel plough, which turns shots.
      const turn = [0, side * -0.65, 0.3] as const;
      rig.box(STEEL, [0.46, 0.21, side * 0.215], [0.07, 0.36, 0.54], { turn });
      for (const out of [0.12, 0.34])
        rig.ball(BRASS, [0.67 - out * 0.76, 0.24, side * (out + 0.02)], 0.04);
      for (const x of [-0.32, 0.1]) {
        rig.joint([x, 0.15, side * 0.25], 'yaw', { step: x > 0 ? 0.5 : -0.5 }, () =>
          rig.blob(OLIVE, [x, 0.09, side * 0.44], [0.11, 0.1, 0.16]),
        );
      }
    }
    rig.joint([0.3, 0.45, 0], 'thrust', { flap: 0.03, tense: -0.22, limp: -0.15 }, () => {
      rig.rod(OLIVE, [0.15, 0.3, 0], [0.42, 0.52, 0], 0.1);
      rig.blob(OLIVE, [0.47, 0.54, 0], [0.18, 0.13, 0.14]);
      rig.dome(STEEL, [0.42, 0.61, 0], [0.16, 0.12, 0.16], [0, 0, 0.45]);
      rig.eyes(OLIVE, [0.58, 0.6, 0.075], 0.06);
    });
  },
};

export const monkey: Kind = {
  paint: FUR,
  height: 1.4,
  gait: gait(1.1, { bounce: 0.1, wag: 0.12, flaps: 2.4 }),
  shape(rig) {
    rig.feet(SKIN, [0.05, 0.3, 0.19], 0.17);
    rig.blob(WHITE, [0, 0.33, 0], [0.28, 0.2, 0.3]);
    rig.hoop(SCARLET, [0, 0.33, 0], 0.265, 0.04, { scale: [1, 1, 1.06] });
    rig.blob(YELLOW, [0, 0.6, 0], [0.25, 0.27, 0.27]);
    rig.rod(FUR, [-0.24, 0.25, 0], [-0.52, 0.2, 0], 0.035);
    rig.hoop(FUR, [-0.54, 0.31, 0], 0.11, 0.035, { turn: SOUTHWARD });
    rig.key([-0.23, 0.66, 0], 'back');
    rig.joint([0, 0.82, 0], 'pitch', { flap: 0.08, tense: 0.4, strike: -0.2, limp: -0.5 }, () => {
      rig.ball(FUR, [0.02, 1.02, 0], 0.25);
      rig.blob(SKIN, [0.19, 0.94, 0], [0.15, 0.11, 0.17]);
      rig.blob('#8c1c34', [0.26, 0.92, 0], [0.085, 0.03, 0.12]);
      rig.eyes(SKIN, [0.2, 1.09, 0.085], 0.08);
      for (const side of SIDES)
        rig.blob(SKIN, [0, 1.04, side * 0.29], [0.045, 0.11, 0.11], [0, 0, 0.4]);
      rig.lathe(SCARLET, [-0.02, 1.21, 0], [0.15, 0, 0.115, 0.19, 0, 0.19]);
      rig.rod(BRASS, [-0.02, 1.42, 0], [-0.1, 1.3, 0.17], 0.015, 0.035);
    });
    for (const side of SIDES) {
      const clap = { flap: side * 0.2, tense: side * -1.3, strike: side * 0.42 };
      rig.joint([0, 0.68, side * 0.24], 'yaw', clap, () => {
        rig.rod(FUR, [0, 0.72, side * 0.24], [0.42, 0.62, side * 0.33], 0.07, 0.06);
        const cymbal = [
          0, 0.05, 0.1, 0.035, 0.27, -0.02, 0.27, 0.015, 0.09, 0.05, 0.06, 0.1, 0, 0.11,
        ];
        rig.lathe(BRASS, [0.45, 0.62, side * 0.22], cymbal, {
          turn: [side * 1.35, side * -0.35, 0],
        });
      });
    }
  },
};

export const kangaroo: Kind = {
  paint: SAND,
  height: 1.6,
  gait: gait(1.5, { hop: 0.36, nod: 0.12, flaps: 2.2 }),
  shape(rig) {
    rig.blob(SAND, [-0.04, 0.58, 0], [0.27, 0.42, 0.25], [0, 0, -0.2]);
    rig.blob(CREAM, [0.08, 0.52, 0], [0.19, 0.28, 0.18], [0, 0, -0.2]);
    rig.dome(TEAL, [0.15, 0.47, 0], [0.16, 0.19, 0.17], [0, 0, TAU / 2]);
    rig.key([-0.22, 0.78, 0], 'back');
    rig.joint([-0.2, 0.35, 0], 'pitch', { step: 0.2, strike: -0.5 }, () =>
      rig.rod(SAND, [-0.16, 0.36, 0], [-0.85, 0.08, 0], 0.15, 0.03),
    );
    rig.joint([0.06, 0.92, 0], 'pitch', { step: -0.1, tense: -0.25, limp: -0.6 }, () => {
      rig.ball(SAND, [0.12, 1.1, 0], 0.18);
      rig.blob(SAND, [0.3, 1.05, 0], [0.17, 0.1, 0.105]);
      rig.ball(INK, [0.46, 1.08, 0], 0.045);
      rig.eyes(SAND, [0.23, 1.18, 0.085], 0.068);
      for (const side of SIDES) {
        const turn = [side * 0.45, 0, 0.2] as const;
        rig.blob(SAND, [0.04, 1.38, side * 0.17], [0.045, 0.21, 0.085], turn);
        rig.blob(PINK, [0.065, 1.385, side * 0.17], [0.03, 0.14, 0.05], turn);
      }
    });
    for (const side of SIDES) {
      rig.joint([-0.08, 0.4, side * 0.22], 'pitch', { step: -0.3, strike: -0.8 }, () => {
        rig.blob(SAND, [-0.08, 0.28, side * 0.23], [0.22, 0.23, 0.12]);
        rig.dome(FUR, [0.1, 0, side * 0.25], [0.31, 0.11, 0.1]);
      });
      rig.joint(
        [0.1, 0.8, side * 0.22],
        'thrust',
        { flap: side * 0.07, tense: -0.16, strike: 0.15 },
        () => {
          rig.rod(SAND, [-0.02, 0.82, side * 0.17], [0.36, 0.76, side * 0.27], 0.055);
          rig.drum(WHITE, [0.27, 0.77, side * 0.26], 0.085, 0.07, { turn: EASTWARD });
          rig.blob(SCARLET, [0.45, 0.79, side * 0.27], [0.16, 0.14, 0.13]);
        },
      );
    }
  },
};

export const doll: Kind = {
  paint: CRIMSON,
  height: 1.3,
  gait: gait(1.6, { rock: 0.2, wag: 0.45, flaps: 0.9 }),
  shape(rig) {
    rig.lathe(CRIMSON, [0, 0, 0], [0, 0, 0.3, 0, 0.4, 0.14, 0.45, 0.36, 0.43, 0.52, 0, 0.52]);
    rig.hoop(INK, [0, 0.04, 0], 0.31, 0.045);
    rig.hoop(BRASS, [0, 0.52, 0], 0.42, 0.028);
    rig.drum(CREAM, [0.33, 0.29, 0], 0.19, 0.115, { turn: EASTWARD });
    rig.ball(YELLOW, [0.45, 0.29, 0], 0.05);
    for (let petal = 0; petal < 5; petal++) {
      const [y, z] = [Math.cos(petal * 1.257) * 0.095, Math.sin(petal * 1.257) * 0.095];
      rig.blob(TEAL, [0.45, 0.29 + y, z], [0.025, 0.052, 0.052]);
    }
    rig.key([-0.44, 0.36, 0], 'back');
    rig.dome(SKIN, [0, 0.52, 0], [0.28, 0.26, 0.28]);
    rig.joint([-0.1, 0.8, 0], 'rise', { flap: 0.008, tense: 0.3 }, () => {
      rig.lathe(CRIMSON, [0, 0, 0], [0, 0.53, 0.425, 0.53, 0.37, 0.7]);
      rig.lathe(
        YELLOW,
        [0, 0, 0],
        [0.39, 0.67, 0.29, 0.84, 0.3, 1, 0.25, 1.17, 0.13, 1.28, 0, 1.3],
      );
      rig.blob(FUR, [0.14, 1.05, 0], [0.17, 0.19, 0.215]);
      rig.blob(SKIN, [0.17, 1, 0], [0.16, 0.17, 0.195]);
      rig.eyes(SKIN, [0.28, 1.05, 0.075], 0.055);
      rig.blob(CRIMSON, [0.315, 0.92, 0], [0.02, 0.02, 0.04]);
      for (const side of SIDES) {
        rig.blob('#f8807e', [0.28, 0.96, side * 0.12], [0.025, 0.04, 0.04], [0, side * -0.6, 0]);
        rig.blob(YELLOW, [0.36, 0.74, side * 0.09], [0.04, 0.06, 0.1], [side * 0.5, 0, 0]);
      }
      for (let spot = 0; spot < 5; spot++) {
        const angle = 0.75 + spot * 1.2;
        const at = [Math.cos(angle) * 0.17, 1.235, Math.sin(angle) * 0.17] as const;
        rig.blob(CRIMSON, at, [0.05, 0.022, 0.05], [0.74, TAU / 4 - angle, 0]);
      }
    });
  },
};
