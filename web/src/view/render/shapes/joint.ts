// Joints, on which parts of a toy hang. The shader moves each by its gearing to the toy's drives.

import type { Vec } from './surface';

/** Three turns and three slides, each about or along X, Y and Z, then a stretch along Y. */
export const MOTIONS = ['roll', 'yaw', 'pitch', 'thrust', 'rise', 'shift', 'stretch'] as const;
export const DRIVES = ['step', 'flap', 'tense', 'strike', 'key', 'wheel', 'limp'] as const;

export interface Joint {
  motion: (typeof MOTIONS)[number];
  pivot: Vec;
  /** How far it moves, in radians or tiles, for one unit of each of `DRIVES`. */
  gearing: readonly number[];
  /** Whether it then turns with the aim, about the toy's upright axis. */
  aims: boolean;
}

/** That of every part that has no other. A toy that springs apart tumbles about it. */
export const RIGID: Joint = {
  motion: 'roll',
  pivot: [0, 0.35, 0],
  gearing: DRIVES.map(() => 0),
  aims: false,
};

/** What moves one toy's joints in one draw. */
export class Drives {
  /** Swings from -1 to 1 with each stride, and is 0 at a standstill. */
  step = 0;
  /** Swings from -1 to 1 for as long as it is awake. */
  flap = 0;
  /** From 0 to 1 as it winds up an attack. */
  tense = 0;
  /** 1 as an attack lands or a shot leaves, and soon 0 again. */
  strike = 0;
  /** The turns that its key has made. */
  key = 0;
  /** The tiles that it has travelled. */
  wheel = 0;
  /** 1 while it is asleep, unwound or wrecked. */
  limp = 0;
  /** Radians from its hull to its aim. */
  aim = 0;
  /** From 0 to 1 as it springs apart. */
  apart = 0;
}
