// The weapons that are held, each with its grip at the origin and its business end along X.

import { TAU } from '../motion';
import { AMBER, BRASS, CREAM, INK, IRON, RED, STEEL, TEAL, TEAM, WHITE } from '../palette';
import { EASTWARD, type Mould, SOUTHWARD } from '../shapes/mould';

export const WALNUT = '#a35a2a';
const LENS = '#8fe4ff';

/** A round part of a gun: pairs of radius and distance ahead of the grip. */
export function barrel(mould: Mould, paint: string, profile: number[], up = 0.06, right = 0): void {
  mould.lathe(paint, [0, up, right], profile, { turn: EASTWARD });
}

function bell(mould: Mould, end: number, bore: number, flare: number, right = 0): void {
  barrel(
    mould,
    BRASS,
    [
      0,
      end - 0.15,
      bore,
      end - 0.15,
      bore * 1.15,
      end - 0.07,
      flare,
      end - 0.012,
      flare,
      end,
      flare * 0.72,
      end,
    ],
    0.06,
    right,
  );
  barrel(mould, INK, [flare * 0.74, end - 0.002, 0, end - 0.002], 0.06, right);
}

function stock(mould: Mould, fore: number): void {
  mould.box(WALNUT, [-0.08, -0.005, 0], [0.3, 0.13, 0.085], { turn: [0, 0, 0.2] });
  mould.box(WALNUT, [fore / 2, 0.005, 0], [fore, 0.075, 0.1]);
}

export function band(mould: Mould, paint: string, at: number, radius: number, up = 0.06): void {
  barrel(mould, paint, [0, at, radius, at, radius, at + 0.05, 0, at + 0.05], up);
}

export function knife(mould: Mould): void {
  barrel(mould, RED, [0, -0.1, 0.04, -0.09, 0.04, 0.08], 0);
  mould.box(BRASS, [0.09, 0, 0], [0.04, 0.06, 0.22]);
  mould.lathe('#e4ebf7', [0, 0, 0], [0.065, 0.1, 0.08, 0.38, 0, 0.6], {
    turn: EASTWARD,
    facets: 4,
    scale: [0.35, 1, 1],
  });
}

export function pistol(mould: Mould): void {
  mould.box(WALNUT, [0, -0.02, 0], [0.09, 0.19, 0.08], { turn: [0, 0, -0.35] });
  barrel(mould, IRON, [0, -0.02, 0.062, 0, 0.066, 0.14, 0, 0.15]);
  barrel(mould, STEEL, [0.042, 0.14, 0.04, 0.34]);
  bell(mould, 0.44, 0.045, 0.072);
  mould.ball(BRASS, [-0.02, 0.125, 0], 0.03);
}

export function shotgun(mould: Mould): void {
  stock(mould, 0.38);
  barrel(mould, STEEL, [0, 0.02, 0.06, 0.02, 0.056, 0.35, 0.068, 0.56]);
  for (const at of [0.1, 0.34])
    barrel(mould, BRASS, [0, at, 0.072, at, 0.072, at + 0.045, 0, at + 0.045]);
  bell(mould, 0.68, 0.07, 0.145);
}

export function chaingun(mould: Mould): void {
  chaingunBreech(mould);
  chaingunDrum(mould);
  chaingunBarrels(mould);
}

export function chaingunBreech(mould: Mould): void {
  barrel(mould, IRON, [0, -0.1, 0.08, -0.08, 0.115, 0, 0.115, 0.22, 0, 0.22]);
}

export function chaingunDrum(mould: Mould): void {
  mould.drum(RED, [0.08, 0.06, 0.08], 0.12, 0.11, { turn: SOUTHWARD });
  mould.ball(BRASS, [0.08, 0.06, 0.19], 0.045);
}

export function chaingunBarrels(mould: Mould): void {
  for (let tube = 0; tube < 5; tube++) {
    const [up, right] = [Math.cos((tube * TAU) / 5) * 0.064, Math.sin((tube * TAU) / 5) * 0.064];
    barrel(mould, STEEL, [0.03, 0.2, 0.03, 0.7, 0, 0.7], 0.06 + up, right);
  }
  for (const at of [0.22, 0.56])
    barrel(mould, BRASS, [0, at, 0.112, at, 0.112, at + 0.06, 0, at + 0.06]);
}

export function boltRifle(mould: Mould): void {
  boltRifleBody(mould);
  mould.rod(BRASS, [0.08, 0.07, 0], [0.06, 0.07, 0.13], 0.016);
  mould.ball(BRASS, [0.06, 0.07, 0.14], 0.036);
}

export function boltRifleBody(mould: Mould): void {
  stock(mould, 0.56);
  barrel(mould, STEEL, [0, 0, 0.04, 0, 0.03, 0.76]);
  bell(mould, 0.86, 0.034, 0.052);
  barrel(
    mould,
    IRON,
    [0, 0.04, 0.048, 0.04, 0.034, 0.12, 0.034, 0.26, 0.056, 0.34, 0.056, 0.37],
    0.15,
  );
  barrel(mould, LENS, [0.054, 0.37, 0, 0.385], 0.15);
}

/** Its head lies level, as it is swung and thrown, and so shows its shape from above. */
export function axe(mould: Mould): void {
  barrel(mould, WALNUT, [0, -0.16, 0.045, -0.15, 0.034, -0.08, 0.038, 0.66, 0, 0.68], 0);
  band(mould, CREAM, 0.1, 0.046, 0);
  const wedge = { turn: [-TAU / 4, 0, 0], facets: 4, scale: [1, 1, 0.3] } as const;
  mould.lathe(RED, [0.52, 0, 0], [0, -0.2, 0.1, -0.05, 0.09, 0.07, 0.15, 0.19], wedge);
  mould.lathe('#e4ebf7', [0.52, 0, 0], [0.15, 0.19, 0.23, 0.28, 0.13, 0.34, 0, 0.36], wedge);
}

export function rifle(mould: Mould): void {
  rifleBody(mould);
  rifleMagazine(mould);
}

export function rifleMagazine(mould: Mould): void {
  mould.box(IRON, [0.19, -0.09, 0], [0.11, 0.2, 0.07], { turn: [0, 0, 0.3] });
}

export function rifleBody(mould: Mould): void {
  mould.box(TEAL, [-0.08, 0, 0], [0.3, 0.14, 0.09], { turn: [0, 0, 0.15] });
  mould.box(TEAL, [0.27, 0.04, 0], [0.5, 0.11, 0.115]);
  barrel(mould, IRON, [0.034, 0.5, 0.03, 0.9]);
  barrel(mould, STEEL, [0, 0.84, 0.055, 0.84, 0.055, 0.96, 0, 0.96]);
  barrel(mould, BRASS, [0, 0, 0.055, 0, 0.042, 0.1, 0.042, 0.28, 0.08, 0.38, 0.08, 0.45], 0.17);
  barrel(mould, LENS, [0.078, 0.45, 0, 0.475], 0.17);
}

/** An oil can with a pilot light. */
export function flamethrower(mould: Mould): void {
  barrel(mould, RED, [0, -0.1, 0.1, -0.07, 0.14, 0.02, 0.14, 0.24, 0.07, 0.34], 0.04);
  band(mould, CREAM, 0.1, 0.146, 0.04);
  mould.drum(BRASS, [0.03, 0.16, 0], 0.05, 0.07);
  barrel(mould, BRASS, [0.06, 0.3, 0.032, 0.6]);
  for (const at of [0.38, 0.47]) band(mould, IRON, at, 0.075);
  barrel(mould, IRON, [0, 0.56, 0.04, 0.56, 0.105, 0.72, 0.08, 0.72]);
  barrel(mould, AMBER, [0.082, 0.715, 0.05, 0.76, 0, 0.83]);
}

/** How far above its grip the launcher's tube lies. */
export const TUBE = 0.13;

export function launcher(mould: Mould): void {
  launcherTube(mould);
  warhead(mould);
}

export function launcherTube(mould: Mould): void {
  const [green, up] = ['#5f8f45', TUBE];
  mould.box(WALNUT, [0, -0.02, 0], [0.09, 0.19, 0.08]);
  barrel(
    mould,
    green,
    [0, -0.3, 0.15, -0.34, 0.11, -0.2, 0.11, 0.5, 0.15, 0.56, 0.15, 0.64, 0, 0.64],
    up,
  );
  for (const at of [-0.1, 0.36]) band(mould, CREAM, at, 0.12, up);
  mould.hoop(BRASS, [0.26, up + 0.16, 0], 0.055, 0.016, { turn: EASTWARD });
}

export function warhead(mould: Mould): void {
  barrel(mould, RED, [0, 0.64, 0.115, 0.64, 0.085, 0.73, 0, 0.84], TUBE);
}

/** What the launcher fires: a firework, with its middle at the origin. */
export function rocket(mould: Mould): void {
  barrel(mould, WHITE, [0, -0.28, 0.085, -0.28, 0.11, -0.1, 0.11, 0.14], 0);
  barrel(mould, RED, [0, 0.14, 0.135, 0.14, 0.085, 0.28, 0, 0.4], 0);
  for (const roll of [0, TAU / 4])
    mould.box(TEAM, [-0.2, 0, 0], [0.2, 0.035, 0.42], { turn: [roll, 0, 0] });
}

/** For a weapon that has no model of its own. */
export function plainGun(mould: Mould): void {
  stock(mould, 0.3);
  barrel(mould, STEEL, [0, 0, 0.05, 0, 0.045, 0.55, 0, 0.55]);
}
