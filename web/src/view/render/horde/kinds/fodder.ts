// The six small toys that come in swarms.

import { TAU } from '../../motion';
import { BRASS, CREAM, INK, TEAL, WHITE } from '../../palette';
import { EASTWARD } from '../../shapes/mould';
import { SIDES } from '../rig';
import { gait, type Kind, ORANGE, PINK, SCARLET, TYRE, YELLOW } from './kind';

const GREY = '#aaa6c8';
const GUM = '#f4587c';
const LIME = '#a6e22e';
const MAUVE = '#b78cf0';
const MAGENTA = '#e83cb0';

export const mouse: Kind = {
  paint: GREY,
  height: 0.9,
  gait: gait(0.8, { wag: 0.2, bounce: 0.02, flaps: 2.5 }),
  shape(rig) {
    rig.dome(GREY, [-0.1, 0.1, 0], [0.45, 0.5, 0.37]);
    rig.wheels(TYRE, -0.16, 0.35, 0.14, SCARLET);
    rig.key([-0.2, 0.56, 0], 'top');
    rig.joint([0.12, 0.3, 0], 'pitch', { flap: 0.04, tense: 0.5, strike: -0.3, limp: -0.2 }, () => {
      const snout = [0, -0.14, 0.2, -0.06, 0.25, 0.08, 0.18, 0.28, 0.05, 0.5];
      rig.lathe(GREY, [0.14, 0.33, 0], snout, { turn: EASTWARD });
      rig.ball('#f4587c', [0.65, 0.34, 0], 0.075);
      rig.box(WHITE, [0.53, 0.21, 0], [0.04, 0.13, 0.1], { bevel: 0 });
      rig.eyes(GREY, [0.38, 0.48, 0.1], 0.085);
      for (const side of SIDES) {
        const turn = [0, side * -0.25, 0.55] as const;
        rig.blob(GREY, [0.12, 0.66, side * 0.27], [0.05, 0.21, 0.21], turn);
        rig.blob(PINK, [0.15, 0.675, side * 0.275], [0.04, 0.145, 0.145], turn);
        for (const x of [0.48, 0.64]) rig.rod(INK, [0.54, 0.33, 0], [x, 0.37, side * 0.3], 0.008);
      }
    });
    rig.joint([-0.5, 0.18, 0], 'yaw', { step: 0.6, flap: 0.15 }, () => {
      rig.rod(PINK, [-0.5, 0.18, 0], [-0.8, 0.2, 0], 0.045, 0.035);
      rig.rod(PINK, [-0.79, 0.19, 0], [-0.95, 0.45, 0], 0.035, 0.015);
    });
  },
};

export const teeth: Kind = {
  paint: GUM,
  height: 0.95,
  gait: gait(0.75, { bounce: 0.09, rock: 0.1, flaps: 6 }),
  shape(rig) {
    const row = (y: number): void => {
      for (let tooth = -3; tooth <= 3; tooth++) {
        const angle = tooth * 0.49;
        const at = [Math.cos(angle) * 0.39, y, Math.sin(angle) * 0.36] as const;
        rig.box(WHITE, at, [0.11, 0.16, 0.165], { turn: [0, -angle, 0] });
      }
    };
    rig.feet(ORANGE, [0, 0.24, 0.2], 0.2);
    rig.dome(GUM, [0, 0.33, 0], [0.47, 0.17, 0.44], [0, 0, TAU / 2]);
    rig.blob('#a01c44', [0, 0.35, 0], [0.3, 0.06, 0.22]);
    rig.box(GUM, [-0.36, 0.44, 0], [0.16, 0.34, 0.4]);
    row(0.37);
    rig.key([-0.44, 0.42, 0], 'back');
    rig.joint(
      [-0.38, 0.5, 0],
      'pitch',
      { flap: 0.14, tense: 0.8, strike: -0.14, limp: -0.14 },
      () =>
        // It is moulded ajar, so that it can chatter both ways.
        rig.within([-0.02, 0.05, 0], { turn: [0, 0, 0.14] }, () => {
          rig.dome(GUM, [0.07, 0.58, 0], [0.45, 0.2, 0.42]);
          rig.within([0.09, 0, 0], {}, () => row(0.53));
          rig.eyes(GUM, [0.2, 0.82, 0.14], 0.13);
        }),
    );
  },
};

export const chick: Kind = {
  paint: YELLOW,
  height: 1.15,
  gait: gait(0.9, { bounce: 0.1, nod: 0.22, flaps: 7 }),
  shape(rig) {
    rig.feet(ORANGE, [0, 0.26, 0.15], 0.15, 1);
    rig.blob(YELLOW, [-0.06, 0.48, 0], [0.38, 0.32, 0.33]);
    rig.rod(YELLOW, [-0.3, 0.52, 0], [-0.58, 0.74, 0], 0.15, 0);
    rig.key([-0.2, 0.72, 0], 'top', 0.85);
    for (const side of SIDES) {
      rig.joint([0, 0.62, side * 0.28], 'roll', { flap: side * -0.35, tense: side * -1 }, () =>
        rig.blob('#ffb52e', [-0.08, 0.5, side * 0.39], [0.22, 0.17, 0.05], [side * -0.6, 0, 0]),
      );
    }
    rig.joint([0.08, 0.55, 0], 'pitch', { step: 0.2, tense: 0.5, strike: -1, limp: -0.5 }, () => {
      rig.ball(YELLOW, [0.22, 0.86, 0], 0.25);
      rig.rod(ORANGE, [0.41, 0.83, 0], [0.68, 0.8, 0], 0.1, 0);
      rig.eyes(YELLOW, [0.38, 0.95, 0.11], 0.08);
      for (const x of [0.12, 0.24]) rig.blob(SCARLET, [x, 1.12, 0], [0.075, 0.1, 0.05]);
    });
  },
};

export const frog: Kind = {
  paint: LIME,
  height: 0.85,
  gait: gait(1.2, { hop: 0.38, nod: 0.1, flaps: 1.2 }),
  shape(rig) {
    rig.blob(LIME, [0, 0.36, 0], [0.46, 0.27, 0.38], [0, 0, 0.3]);
    rig.blob('#b02848', [0.2, 0.41, 0], [0.285, 0.035, 0.33], [0, 0, 0.15]);
    rig.eyes(LIME, [0.24, 0.66, 0.19], 0.135);
    rig.key([-0.16, 0.54, 0], 'top');
    rig.joint([0.25, 0.38, 0], 'stretch', { flap: 0.15, tense: 0.4 }, () =>
      rig.blob(CREAM, [0.2, 0.28, 0], [0.25, 0.14, 0.28]),
    );
    for (const side of SIDES) {
      rig.blob(ORANGE, [-0.02, 0.565, side * 0.2], [0.075, 0.03, 0.07], [side * 0.5, 0, 0.3]);
      rig.rod(LIME, [0.28, 0.03, side * 0.3], [0.2, 0.3, side * 0.27], 0.045, 0.065);
      rig.fin(ORANGE, [0.38, 0.025, side * 0.32], [0.13, 0.02, 0.14], [0, -TAU / 4, 0]);
      rig.joint(
        [-0.2, 0.32, side * 0.36],
        'pitch',
        { step: -0.5, tense: 0.2, strike: -1.5 },
        () => {
          rig.blob('#5fbe2c', [-0.16, 0.24, side * 0.4], [0.26, 0.18, 0.13], [0, side * -0.3, 0.5]);
          rig.fin(ORANGE, [-0.02, 0.025, side * 0.53], [0.16, 0.02, 0.24], [0, -TAU / 4, 0]);
        },
      );
    }
  },
};

export const moth: Kind = {
  paint: MAUVE,
  height: 0.6,
  gait: gait(2.2, { hover: 0.65, bounce: 0.14, rock: 0.25, wag: 0.2, flaps: 6.5 }),
  shape(rig) {
    rig.blob('#5b4490', [-0.16, 0.2, 0], [0.34, 0.13, 0.13]);
    rig.blob(CREAM, [0.1, 0.22, 0], [0.12, 0.18, 0.18]);
    rig.ball('#5b4490', [0.27, 0.24, 0], 0.15);
    rig.eyes('#5b4490', [0.36, 0.29, 0.085], 0.085);
    rig.key([-0.14, 0.3, 0], 'top', 0.75);
    for (const side of SIDES) {
      rig.rod(INK, [0.3, 0.35, 0], [0.48, 0.58, side * 0.18], 0.012);
      rig.blob(BRASS, [0.5, 0.6, side * 0.19], [0.04, 0.08, 0.04], [side * 0.5, 0, -0.6]);
      const beat = {
        flap: side * -0.55,
        tense: side * -0.5,
        strike: side * 0.7,
        limp: side * 0.65,
      };
      rig.joint([0, 0.24, side * 0.08], 'roll', beat, () =>
        rig.within([0, 0.24, 0], { turn: [side * -0.55, 0, -0.15], scale: [1.15, 1, 1.1] }, () => {
          rig.blob(MAUVE, [-0.26, -0.02, side * 0.32], [0.2, 0.025, 0.28], [0, side * -0.7, 0]);
          rig.blob(CREAM, [0.1, 0, side * 0.43], [0.23, 0.025, 0.38], [0, side * 0.35, 0]);
          rig.drum(MAUVE, [0.15, -0.03, side * 0.54], 0.14, 0.06);
          rig.drum(ORANGE, [0.15, -0.035, side * 0.54], 0.065, 0.07);
        }),
      );
    }
  },
};

export const popper: Kind = {
  paint: MAGENTA,
  height: 1.35,
  gait: gait(1, { bounce: 0.07, rock: 0.3, flaps: 5 }),
  shape(rig) {
    rig.feet(TEAL, [0, 0.24, 0.17], 0.16, 1);
    rig.lathe(MAGENTA, [0, 0, 0], [0, 0.2, 0.36, 0.2, 0.36, 0.5, 0.26, 0.72, 0, 0.72]);
    rig.hoop(BRASS, [0, 0.23, 0], 0.35, 0.05);
    rig.lathe(WHITE, [0, 0, 0], [0.368, 0.34, 0.368, 0.43]);
    rig.eyes(MAGENTA, [0.27, 0.6, 0.125], 0.11);
    rig.key([-0.35, 0.48, 0], 'back');
    rig.joint([0.02, 0.7, 0], 'rise', { flap: 0.015, tense: 0.16 }, () => {
      rig.lathe(YELLOW, [0, 0, 0], [0, 0.7, 0.27, 0.7, 0.17, 0.88]);
      rig.lathe(TEAL, [0, 0, 0], [0.17, 0.88, 0.07, 1.06, 0, 1.06]);
    });
    rig.joint([0, 1.04, 0], 'yaw', { key: -2 }, () => {
      for (const [streamer, paint] of [SCARLET, WHITE, '#6fdcf5', YELLOW, MAGENTA].entries()) {
        const [x, z] = [Math.cos(streamer * 1.26) * 0.24, Math.sin(streamer * 1.26) * 0.24];
        rig.rod(paint, [0, 1.04, 0], [x, 1.32, z], 0.02, 0.055);
      }
    });
  },
};
