// What the renderer knows of a kind of creature: its shape, and how it carries itself.

import type { Rig } from '../rig';

export type Shape = (rig: Rig) => void;

/** How the whole toy moves through a stride. Angles are in radians. */
export interface Gait {
  /** The tiles that one stride covers. */
  stride: number;
  /** How high it lifts on each of a stride's two steps. */
  bounce: number;
  /** How high it jumps, once a stride. */
  hop: number;
  /** How far it rocks to each side, dips its nose, and swings its nose about. */
  rock: number;
  nod: number;
  wag: number;
  /** How far off the floor it flies, in tiles. */
  hover: number;
  /** Flaps, snaps or beats a second. */
  flaps: number;
}

export interface Kind {
  shape: Shape;
  /** The paint of the chips that it sheds. */
  paint: string;
  /** How tall it is moulded. */
  height: number;
  gait: Gait;
  /** Where smoke leaves it as it goes, as distances ahead and up. */
  exhaust?: readonly [number, number];
}

export function gait(stride: number, rest: Partial<Gait>): Gait {
  return { stride, bounce: 0, hop: 0, rock: 0, nod: 0, wag: 0, hover: 0, flaps: 1.5, ...rest };
}

/** Paints that several toys share. */
export const PINK = '#ff9db4';
export const ORANGE = '#ff8a24';
export const SCARLET = '#e8402e';
export const YELLOW = '#ffd83a';
export const SKIN = '#ffd2a6';
export const TYRE = '#3a3356';
