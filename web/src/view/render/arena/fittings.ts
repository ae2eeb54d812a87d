// Fences, screens and boards, and the parts of doors, switches and working floors that never move.

import { BRASS, CREAM, INK, RED, STEEL, TIMBER, WHITE } from '../palette';
import { type Model, middles, type Site, southward } from './site';

const IRON = '#565478';
/** A site starts below the floor, and what is this thick stays under the stamps laid on it. */
const FLUSH = 0.05;
export const SWITCH_PIVOT = 0.5;
/** How far from the middle of its tile a pane stands. */
export const PANE_OFFSET = 0.45;
export const BUTTON_POST = 0.66;
/** The middle of a keypad's face, and its lean toward the camera. */
export const KEYPAD_FACE = { height: 0.78, tilt: 0.4 };
/** The middle of a board's slate, its lean toward the camera, and how far its marks stand out. */
export const BOARD_FACE = { height: 1.5, tilt: 0.72, proud: 0.1 };

/** Railings on a kerb that fills the tile. Shots and sight pass between them. */
export function fence({ mould, theme, width, height }: Site): void {
  const paint = theme.railings ?? CREAM;
  mould.box('#b8a890', [0, 0.08, 0], [width - 0.02, 0.16, 0.8], { top: 'grain' });
  for (const x of middles(width, width * 3)) {
    mould.drum(paint, [x, 0.1, 0], 0.045, height - 0.3, { facets: 5 });
    mould.lathe(BRASS, [x, height - 0.24, 0], [0, 0, 0.09, 0.08, 0, 0.24], { facets: 4 });
  }
  for (const part of [0.3, 0.74]) {
    mould.box(paint, [0, height * part, 0], [width, 0.07, 0.14], { bevel: 0 });
  }
}

/** A cage of fine mesh. Its lid tells it from a fence, which has none and lets shots through. */
export function screen({ mould, width, depth, height }: Site): void {
  const [frame, wire, sharp] = ['#c848a8', '#f8d8f0', { bevel: 0 }];
  const [long, short] = [width - 0.12, depth - 0.2];
  mould.box(IRON, [0, 0.08, 0], [width - 0.02, 0.16, depth - 0.08]);
  for (const [turn, along, across] of [
    [0, long, short],
    [Math.PI / 2, short, long],
  ] as const)
    mould.within([0, 0, 0], { turn: [0, turn, 0] }, () => {
      const wires = middles(along, Math.round(along * 4));
      for (const x of wires) mould.box(wire, [x, height - 0.05, 0], [0.045, 0.03, across], sharp);
      for (const z of [-across / 2, across / 2]) {
        mould.box(frame, [0, height - 0.05, z], [along + 0.12, 0.12, 0.12]);
        for (const x of wires)
          mould.box(wire, [x, height / 2, z], [0.016, height - 0.1, 0.016], sharp);
        for (const y of middles(height - 0.2, 5))
          mould.box(wire, [0, y + height / 2, z], [along, 0.016, 0.016], sharp);
        mould.box(frame, [(Math.sign(z) * along) / 2, height / 2, z], [0.1, height, 0.1]);
      }
    });
}

/** A cabinet with a sloping slate for each row of tiles. What it shows is written on it live. */
export function board({ mould, width, depth }: Site): void {
  const { height, tilt } = BOARD_FACE;
  for (const z of middles(depth, depth)) {
    mould.box(RED, [0, 0.56, z], [width - 0.06, 1.12, 0.92], { front: 'grain', end: 'grain' });
    mould.box(TIMBER, [0, 1.4, z - 0.32], [width - 0.16, 0.7, 0.24]);
    for (const x of middles(width, width * 2)) mould.ball(BRASS, [x, 0.75, z + 0.45], 0.08);
    mould.within([0, height + 0.04, z], { turn: [tilt, 0, 0] }, () => {
      mould.box(CREAM, [0, 0, 0], [width, 0.12, 1.24]);
      mould.box('#262040', [0, 0.05, 0], [width - 0.18, 0.05, 1.04], { bevel: 0 });
    });
  }
}

function slab({ mould, width, depth }: Site, paint: string, margin = 0, raised = 0): void {
  const size = [width - margin, FLUSH + raised, depth - margin] as const;
  mould.box(paint, [0, size[1] / 2, 0], size, { bevel: 0 });
}

/** The metal that a door or a pane stands on, which shows where it was. */
export function sill(site: Site): void {
  slab(site, '#9aa0b8', 0.04, -0.004);
  slab(site, '#74789a', 0.3);
}

/** Red and white bars, which warn of a shutter while it is up. */
export function shutterSill(site: Site): void {
  const { mould, width, depth } = site;
  slab(site, WHITE, 0.1, -0.004);
  for (const x of middles(width - 0.1, width * 2))
    mould.box(RED, [x, FLUSH / 2, 0], [0.24, FLUSH, depth - 0.1], { bevel: 0 });
}

/** The channel and posts that a pane stands in, on the side of its tile that `turn` takes east to. */
export function paneFrame(turn: number): Model {
  return ({ mould, height }) =>
    mould.within([0, 0, 0], { turn: [0, turn, 0] }, () => {
      mould.box('#74789a', [PANE_OFFSET, 0.06, 0], [0.18, 0.12, 1], { bevel: 0 });
      for (const z of [-0.47, 0.47])
        mould.box(WHITE, [PANE_OFFSET, height / 2, z], [0.08, height, 0.06], { bevel: 0 });
    });
}

export function buttonPost({ mould }: Site): void {
  mould.lathe(IRON, [0, 0, 0], [0.48, 0, 0.48, 0.14, 0.3, 0.24]);
  mould.drum(STEEL, [0, 0.2, 0], 0.3, BUTTON_POST - 0.14, { print: 'thread' });
}

export function keypadStand({ mould }: Site): void {
  mould.box(IRON, [0, 0.07, 0], [0.94, 0.14, 0.94]);
  mould.box(STEEL, [0, 0.36, 0], [0.72, 0.56, 0.7]);
  mould.box(STEEL, [0, 0.7, -0.22], [0.72, 0.3, 0.26]);
}

export function switchBox({ mould }: Site): void {
  mould.box(IRON, [0, 0.07, 0], [0.94, 0.14, 0.94]);
  mould.box(CREAM, [0, 0.32, 0], [0.8, 0.44, 0.72], { bevel: 0.09 });
  mould.box(INK, [0, 0.54, 0], [0.6, 0.02, 0.2], { bevel: 0 });
}

export function plateRim(site: Site): void {
  slab(site, STEEL, 0.06);
  for (const x of [-0.38, 0.38]) {
    for (const z of [-0.38, 0.38]) site.mould.ball(IRON, [x, FLUSH, z], 0.05);
  }
}

/** A platform with a brass post at each corner. */
export function liftCage(site: Site): void {
  slab(site, INK);
  for (const x of [-0.46, 0.46]) {
    for (const z of [-0.46, 0.46]) {
      const height = z < 0 ? 1.1 : 0.35;
      site.mould.drum(BRASS, [x, 0, z], 0.045, height);
      site.mould.ball(CREAM, [x, height, z], 0.075);
    }
  }
}

export function coals({ mould, chance }: Site): void {
  for (let lump = 0; lump < 7; lump++) {
    const [angle, out] = [lump * 2.4 + chance.next(), Math.sqrt(lump / 7) * 0.42];
    mould.ball(
      chance.pick(['#4a3040', '#6a3a40', '#c8482c']),
      [Math.cos(angle) * out, 0.05, Math.sin(angle) * out],
      chance.between(0.15, 0.22),
      { facets: 5, turn: [0, angle, 0], scale: [1, 0.7, 1] },
    );
  }
}

export function eastwardBelt(site: Site): void {
  const { mould, width, depth } = site;
  slab(site, '#4c4866');
  for (const z of [0.04 - depth / 2, depth / 2 - 0.04]) {
    mould.box(STEEL, [0, 0.06, z], [width, 0.12, 0.08], { bevel: 0 });
    for (const x of middles(width, width * 2)) mould.drum(IRON, [x, 0.12, z], 0.03, 0.01);
  }
}

export const southwardBelt = southward(eastwardBelt);

/** The plinth that a base's turret stands on. */
export function turretMount({ mould, height }: Site): void {
  mould.box(IRON, [0, height * 0.3, 0], [0.98, height * 0.6, 0.98]);
  mould.drum('#ffd23e', [0, 0, 0], 0.47, height * 0.8);
  mould.drum(STEEL, [0, 0, 0], 0.36, height);
}
