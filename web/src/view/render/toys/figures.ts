// The shapes that a soldier can be cast in, and the metals of its trim. Each figure has an outline
// of its own from above, and a flat crown in the team's colour for the badge.

import { TAU } from '../motion';
import { BRASS, CREAM, INK, STEEL, TEAM, TEAM_SHADE, TIMBER, TRIM, WHITE } from '../palette';
import { EASTWARD, type Mould, SOUTHWARD } from '../shapes/mould';
import type { Vec } from '../shapes/surface';
import { BOOT, JOINT, SIDES } from './soldier';
import type { Rack, Toy } from './toyBatches';

export interface Casting {
  /** Its origin is the middle of the brim. */
  hat: Toy;
  /** The height of the hat's crown. */
  crown: number;
  /** What is worn over the coat, in the coat's axes. */
  attire?: Toy;
}

const MIDDLE: Vec = [0, 0, 0];
const CROWN = {
  shako: JOINT.hatTop,
  bearskin: 0.5,
  bicorne: 0.3,
  czapka: 0.4,
  helm: 0.26,
  slouch: 0.24,
};

/** The crown stays level to its edge, so that no highlight crosses the badge. */
function crown(mould: Mould, height: number, radius: number): void {
  mould.lathe(TEAM, [0, height - 0.005, 0], [radius, 0, 0, 0]);
}

function plume(mould: Mould, at: Vec, size: number, turn: Vec): void {
  const profile = [0, 0, 0.14, 0.14, 0.25, 0.52, 0.19, 0.86, 0, 1].map((part) => part * size);
  mould.lathe(WHITE, at, profile, { turn });
}

function shako(mould: Mould): void {
  const top = CROWN.shako;
  mould.lathe(TEAM, MIDDLE, [0, 0.01, 0.195, 0.01, 0.205, 0.18, 0.24, top - 0.02]);
  crown(mould, top, 0.22);
  mould.lathe(INK, MIDDLE, [0.21, 0, 0.212, 0.06, 0.19, 0.065]);
  mould.hoop(TRIM, [0, top - 0.015, 0], 0.23, 0.022);
  mould.ball(BOOT, [0.125, 0.012, 0], 0.16, { scale: [0.9, 0.15, 1.1], turn: [0, 0, -0.12] });
  mould.ball(TRIM, [0.205, 0.19, 0], 0.06, { scale: [0.35, 1.15, 1] });
  plume(mould, [0.255, top - 0.07, 0], 0.21, [0, 0, -0.2]);
}

function bearskin(mould: Mould): void {
  const top = CROWN.bearskin;
  mould.lathe(TEAM_SHADE, MIDDLE, [
    0,
    0,
    0.22,
    0,
    0.29,
    0.1,
    0.32,
    0.26,
    0.3,
    0.41,
    0.22,
    top - 0.005,
  ]);
  crown(mould, top, 0.222);
  for (let tuft = 0; tuft < 8; tuft++) {
    const [x, z] = [Math.cos((tuft * TAU) / 8), Math.sin((tuft * TAU) / 8)];
    mould.lathe(
      TEAM_SHADE,
      [x * 0.25, 0.14, z * 0.25],
      [0, 0, 0.09, 0.09, 0.11, 0.22, 0.07, 0.31, 0, 0.34],
    );
  }
  mould.ball(TRIM, [0.27, 0.1, 0], 0.1, { scale: [0.4, 1, 1], turn: [0, 0, -0.4] });
  mould.lathe(TRIM, MIDDLE, [0.22, -0.015, 0.25, 0, 0.25, 0.04]);
}

function bombs(mould: Mould): void {
  for (const side of SIDES) {
    mould.ball(BOOT, [0.12, 0.48, side * 0.25], 0.085);
    mould.drum(TRIM, [0.12, 0.55, side * 0.25], 0.03, 0.05);
  }
}

function bicorne(mould: Mould): void {
  const flap = [0, 0, 0.54, 0, 0.4, 0.1, 0.28, 0.25, 0.13, 0.32, 0, 0.33];
  mould.lathe(TEAM, MIDDLE, [0, 0, 0.5, 0.01, 0.21, CROWN.bicorne - 0.14], { scale: [0.42, 1, 1] });
  mould.lathe(TEAM, MIDDLE, [0.2, 0, 0.2, CROWN.bicorne - 0.005]);
  crown(mould, CROWN.bicorne, 0.2);
  for (const side of SIDES) {
    mould.lathe(TRIM, [side * 0.19, 0, 0], flap, { scale: [0.07, 1, 1] });
    mould.lathe(TEAM, [side * 0.19, 0.02, 0], flap, { scale: [0.13, 0.82, 0.86] });
    mould.ball(TRIM, [0, 0, side * 0.53], 0.065);
  }
  mould.ball(WHITE, [0.245, 0.15, 0], 0.065, { scale: [0.4, 1, 1] });
}

function braid(mould: Mould): void {
  mould.box(TEAM_SHADE, [-0.24, 0.38, 0], [0.05, 0.34, 0.34], { turn: [0, 0, -0.3] });
  for (const side of SIDES) mould.drum(TRIM, [0, 0.78, side * 0.3], 0.115, 0.09, { facets: 9 });
}

function czapka(mould: Mould): void {
  const top = CROWN.czapka;
  const square = { facets: 4 };
  mould.lathe(BOOT, MIDDLE, [0, 0, 0.22, 0, 0.21, 0.1, 0.15, 0.17]);
  mould.lathe(TRIM, MIDDLE, [0.19, 0.13, 0.18, 0.19]);
  mould.lathe(TEAM, MIDDLE, [0.17, 0.17, 0.24, 0.28, 0.38, top - 0.05], square);
  mould.lathe(TRIM, MIDDLE, [0.38, top - 0.06, 0.41, top - 0.015, 0, top - 0.015], square);
  mould.lathe(TEAM, [0, top - 0.005, 0], [0.35, 0, 0, 0], square);
  mould.ball(BOOT, [0.125, 0.012, 0], 0.16, { scale: [0.9, 0.15, 1.1], turn: [0, 0, -0.12] });
  plume(mould, [0.06, top - 0.12, -0.3], 0.36, [-0.55, 0, 0]);
}

function pelisse(mould: Mould): void {
  mould.within([-0.03, 0.44, -0.2], { turn: [0.25, 0, 0], scale: [1, 1, 0.75] }, () => {
    mould.lathe(TEAM_SHADE, MIDDLE, [0, 0, 0.23, 0, 0.18, 0.34, 0, 0.46]);
    mould.lathe(WHITE, MIDDLE, [0.22, -0.03, 0.26, 0.01, 0.22, 0.06]);
  });
  for (const y of [0.63, 0.7, 0.77])
    mould.box(TRIM, [0.225, y, 0], [0.04, 0.03, 0.2], { bevel: 0 });
}

function helm(mould: Mould): void {
  const top = CROWN.helm;
  mould.lathe(TEAM, MIDDLE, [0, -0.25, 0.24, -0.25, 0.275, -0.04, 0.25, 0.16, 0.22, top - 0.005]);
  crown(mould, top, 0.22);
  mould.lathe(TRIM, MIDDLE, [0.275, 0.02, 0.278, 0.05, 0.262, 0.09]);
  mould.ball(INK, [0.15, -0.04, 0], 0.2, { scale: [0.75, 0.22, 1.15] });
  mould.box(TRIM, [0.275, -0.09, 0], [0.06, 0.3, 0.05], { bevel: 0 });
  for (const side of SIDES) {
    mould.rod(CREAM, [0, 0.1, side * 0.2], [0.03, 0.17, side * 0.42], 0.085, 0.065);
    mould.rod(CREAM, [0.03, 0.14, side * 0.41], [0.14, 0.42, side * 0.47], 0.068, 0.008);
  }
}

function armour(mould: Mould): void {
  mould.ball(STEEL, [0.07, 0.7, 0], 0.2, { scale: [1, 0.85, 1.05] });
  mould.within([-0.02, 0.56, -0.38], { turn: [-1.25, 0, 0] }, () => {
    mould.lathe(TRIM, MIDDLE, [0, 0, 0.25, 0, 0.24, 0.035, 0.19, 0.04]);
    mould.lathe(TEAM, MIDDLE, [0.2, 0.035, 0, 0.08]);
    mould.lathe(TRIM, MIDDLE, [0.06, 0.06, 0, 0.13]);
  });
}

function slouch(mould: Mould): void {
  const top = CROWN.slouch;
  mould.lathe(TEAM_SHADE, MIDDLE, [0, 0.02, 0.42, 0.02, 0.43, 0.05, 0.2, 0.06]);
  mould.lathe(TEAM, MIDDLE, [0.23, 0.05, 0.2, top - 0.005]);
  mould.lathe(TRIM, MIDDLE, [0.265, 0.055, 0.225, 0.13]);
  crown(mould, top, 0.2);
  plume(mould, [0.02, 0.1, 0.25], 0.46, [0.25, 0, 1.05]);
}

function pack(mould: Mould): void {
  mould.drum(CREAM, [-0.28, 0.47, -0.26], 0.095, 0.52, { turn: SOUTHWARD });
  mould.box(TIMBER, [0.03, 0.48, -0.26], [0.2, 0.17, 0.09]);
  mould.lathe(WHITE, [0.14, 0.82, 0], [0.11, 0, 0, 0.12], { turn: EASTWARD, facets: 3 });
}

const FUSILIER: Casting = { hat: shako, crown: CROWN.shako };

const CASTINGS = new Map<string, Casting>([
  ['fusilier', FUSILIER],
  ['grenadier', { hat: bearskin, crown: CROWN.bearskin, attire: bombs }],
  ['admiral', { hat: bicorne, crown: CROWN.bicorne, attire: braid }],
  ['hussar', { hat: czapka, crown: CROWN.czapka, attire: pelisse }],
  ['knight', { hat: helm, crown: CROWN.helm, attire: armour }],
  ['scout', { hat: slouch, crown: CROWN.slouch, attire: pack }],
]);

const TRIMS = new Map([
  ['brass', BRASS],
  ['silver', '#a9b8d0'],
  ['copper', '#d06a38'],
  ['jet', '#332e44'],
  ['pearl', '#ffeef6'],
]);

export const ATTIRE_RACK: Rack = [...CASTINGS.values()].flatMap(({ attire }) => attire ?? []);

const HATS = [...CASTINGS.values()].map(({ hat }) => hat);
export const HAT_RACKS: readonly Rack[] = [HATS.slice(0, 3), HATS.slice(3)];

export function castingOf(figure: string): Casting {
  return CASTINGS.get(figure) ?? FUSILIER;
}

export function trimPaint(trim: string): string {
  return TRIMS.get(trim) ?? BRASS;
}
