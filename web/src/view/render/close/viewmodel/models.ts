// What shows only in the hands: gloves, sleeves, sights, rivets, and the parts that move. Each weapon
// is the toy that others see, with these added.

import { TAU } from '../../motion';
import { BRASS, CREAM, INK, IRON, RED, STEEL, TEAM, TEAM_SHADE, TRIM, WHITE } from '../../palette';
import { EASTWARD, type Mould, SOUTHWARD } from '../../shapes/mould';
import * as gadgets from '../../toys/gadgets';
import * as guns from '../../toys/guns';

const { barrel, band, WALNUT } = guns;
const BEAD = '#ff4a38';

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
  barrel(mould, WHITE, [0.045, 0, 0.066, 0.07], 0);
  barrel(mould, TRIM, [0, 0.06, 0.072, 0.06, 0.079, 0.075, 0.079, 0.125, 0.07, 0.135], 0);
  barrel(mould, TEAM, [0.068, 0.13, 0.08, 0.3, 0.095, 0.9], 0);
  for (const at of [0.165, 0.195]) barrel(mould, CREAM, [0.074, at, 0.077, at + 0.012], 0);
  mould.ball(TRIM, [0.25, 0.076, 0], 0.016);
}

/** A riveted jacket in the team's colour, with a domed cap toward the eye. */
function jacket(mould: Mould, from: number, to: number, radius: number, up = 0.06): void {
  barrel(mould, TEAM, [radius, from, radius * 1.04, (from + to) / 2, radius, to, 0, to + 0.02], up);
  const cap = [0.72, -0.2, 0.9, -0.1, 1.1, -0.1, 1.1, 0.2, 1, 0.25];
  mould.ball(TEAM, [from - radius * 0.1, up, 0], radius * 0.76, { scale: [0.5, 1, 1] });
  mould.ball(TRIM, [from - radius * 0.5, up, 0], radius * 0.25);
  barrel(
    mould,
    BRASS,
    cap.map((part, index) => part * radius + (index % 2) * from),
    up,
  );
  for (const part of [0.4, 0.85]) {
    const at = from + (to - from) * part;
    mould.hoop(CREAM, [at, up, 0], radius * 1.02, 0.005, { turn: EASTWARD });
    rivets(mould, at - (to - from) * 0.2, radius * 1.02, up);
  }
}

function rivets(mould: Mould, at: number, radius: number, up: number): void {
  for (let rivet = 0; rivet < 5; rivet++) {
    const angle = 0.7 - (rivet * TAU) / 9;
    mould.ball(BRASS, [at, up + Math.cos(angle) * radius, Math.sin(angle) * radius], 0.008, {
      facets: 6,
    });
  }
}

/** A ring to look through and a bead to lay on the mark, both at `height`. */
function sights(mould: Mould, ring: number, bead: number, height: number, right = 0): void {
  mould.hoop(BRASS, [ring, height, right], 0.03, 0.0055, { turn: EASTWARD });
  mould.rod(BRASS, [ring, 0.1, right / 3], [ring, height - 0.03, right], 0.012, 0.006);
  mould.rod(IRON, [bead, 0.07, right / 3], [bead, height - 0.012, right], 0.012, 0.005);
  mould.ball(BEAD, [bead, height - 0.008, right], 0.009);
}

/** How high each weapon's sights stand above its grip, and how far to its right. */
export const SIGHTS = {
  pistol: [0.19, 0],
  shotgun: [0.24, 0],
  chaingun: [0.26, 0],
  rifle: [0.17, 0],
  boltRifle: [0.25, 0],
  flamethrower: [0.3, 0],
  launcher: [0.33, -0.24],
} as const;

export function pistol(mould: Mould): void {
  guns.pistol(mould);
  sights(mould, 0.12, 0.41, ...SIGHTS.pistol);
  mould.hoop(BRASS, [0.085, -0.02, 0], 0.04, 0.008, { turn: SOUTHWARD });
  band(mould, BRASS, 0.22, 0.048);
}

export function pistolSlide(mould: Mould): void {
  jacket(mould, -0.01, 0.17, 0.069);
}

export function pistolClip(mould: Mould): void {
  mould.box(STEEL, [-0.02, -0.08, 0], [0.06, 0.17, 0.05], { turn: [0, 0, -0.35] });
  mould.box(BRASS, [-0.05, -0.16, 0], [0.09, 0.025, 0.07], { turn: [0, 0, -0.35] });
}

export function shotgun(mould: Mould): void {
  guns.shotgun(mould);
  jacket(mould, -0.01, 0.23, 0.077);
  sights(mould, 0.21, 0.66, ...SIGHTS.shotgun);
}

export function pump(mould: Mould): void {
  barrel(mould, '#c47a3c', [0, 0.3, 0.05, 0.3, 0.05, 0.5, 0, 0.51], -0.015);
  for (let rib = 0; rib < 4; rib++)
    mould.hoop(WALNUT, [0.33 + rib * 0.045, -0.015, 0], 0.048, 0.009, { turn: EASTWARD });
}

export function shell(mould: Mould): void {
  barrel(mould, BRASS, [0, -0.05, 0.03, -0.05, 0.026, -0.02], 0);
  barrel(mould, RED, [0.025, -0.02, 0.025, 0.07, 0, 0.07], 0);
}

export function casing(mould: Mould): void {
  barrel(mould, BRASS, [0, -0.035, 0.018, -0.035, 0.015, -0.025, 0.014, 0.035], 0);
  barrel(mould, INK, [0.014, 0.035, 0, 0.035], 0);
}

export function chaingun(mould: Mould): void {
  guns.chaingunBreech(mould);
  jacket(mould, -0.075, 0.19, 0.118);
  sights(mould, 0.04, 0.2, ...SIGHTS.chaingun);
}

/** On the left, where the eye sees it. */
export function chaingunDrum(mould: Mould): void {
  mould.within([0.16, -0.06, 0], { turn: [0, Math.PI, 0] }, () => guns.chaingunDrum(mould));
}

export function rifle(mould: Mould): void {
  guns.rifleBody(mould);
  const [up] = SIGHTS.rifle;
  barrel(mould, INK, [0.04, -0.03, 0.056, -0.04, 0.06, 0.01], up);
  barrel(mould, '#8fe4ff', [0, -0.034, 0.042, -0.028], up);
  for (const at of [0.1, 0.23]) {
    band(mould, TEAM, at, 0.05, up);
    mould.box(IRON, [at + 0.025, 0.11, 0], [0.035, 0.06, 0.04]);
  }
  mould.drum(IRON, [0.19, up + 0.03, 0], 0.02, 0.035);
  mould.box(TEAM, [0.27, 0.04, 0], [0.36, 0.045, 0.122]);
  for (const at of [0.12, 0.42]) mould.ball(BRASS, [at, 0.04, -0.06], 0.011);
}

export function boltRifle(mould: Mould): void {
  guns.boltRifleBody(mould);
  jacket(mould, -0.02, 0.2, 0.052);
  sights(mould, 0.08, 0.35, ...SIGHTS.boltRifle);
  for (const at of [0.36, 0.5]) band(mould, BRASS, at, 0.06, 0.035);
}

export function bolt(mould: Mould): void {
  mould.rod(STEEL, [0.14, 0.07, 0], [0.12, 0.09, -0.11], 0.011);
  mould.ball(BRASS, [0.12, 0.09, -0.12], 0.025);
}

export function flamethrower(mould: Mould): void {
  guns.flamethrower(mould);
  band(mould, TEAM, 0.17, 0.145, 0.04);
  rivets(mould, 0.06, 0.142, 0.04);
  sights(mould, 0.22, 0.66, ...SIGHTS.flamethrower);
  // A pressure gauge, facing the eye.
  mould.within([0.02, 0.15, -0.115], { turn: [0, 0.3, 1.2] }, () => {
    mould.drum(BRASS, [0, -0.03, 0], 0.046, 0.04);
    mould.drum(CREAM, [0, 0, 0], 0.037, 0.012);
    mould.rod(BEAD, [0, 0.014, 0], [0.024, 0.014, 0.016], 0.004);
  });
}

/** In flight its rotors are a blur, so only the one in the hand has blades. */
export function drone(mould: Mould): void {
  const { right, up, radius } = gadgets.ROTOR;
  gadgets.drone(mould);
  mould.hoop(INK, [0, 0.02, 0], 0.175, 0.018);
  for (const side of [-1, 1]) {
    mould.ball(CREAM, [0, up, side * right], radius, {
      scale: [1, 0.07, 0.22],
      turn: [0, side, 0],
    });
    mould.hoop(STEEL, [0, up, side * right], radius * 1.05, 0.01);
    mould.ball(WHITE, [0.13, 0.07, side * 0.07], 0.045);
    mould.ball(INK, [0.165, 0.075, side * 0.08], 0.022);
  }
}

export function fuelFlask(mould: Mould): void {
  mould.lathe(TEAM_SHADE, [0.2, 0, -0.07], [0, -0.27, 0.06, -0.26, 0.06, -0.13, 0.025, -0.08]);
  mould.drum(BRASS, [0.2, -0.1, -0.07], 0.03, 0.07);
}

export function launcher(mould: Mould): void {
  guns.launcherTube(mould);
  sights(mould, 0.05, 0.5, ...SIGHTS.launcher);
  barrel(mould, INK, [0, -0.345, 0.11, -0.345], guns.TUBE);
  mould.hoop(BRASS, [-0.335, guns.TUBE, 0], 0.135, 0.022, { turn: EASTWARD });
  band(mould, TEAM, 0.1, 0.116, guns.TUBE);
  band(mould, TEAM, 0.17, 0.116, guns.TUBE);
  for (const at of [0, 0.3, 0.46]) rivets(mould, at, 0.111, guns.TUBE);
}
