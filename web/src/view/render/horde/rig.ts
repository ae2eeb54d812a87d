// A mould for wind-up toys: some parts hang on joints, which the shader moves by their gearing.

import { TAU } from '../motion';
import { BRASS, CREAM, INK } from '../palette';
import { Mould, SOUTHWARD } from '../shapes/mould';
import { arc, type Vec } from '../shapes/surface';

/** The ways that a joint can move, numbered as the shader reads them. */
const WAYS = { roll: 0, yaw: 1, pitch: 2, thrust: 3, rise: 4, stretch: 7 };

/** What moves a toy's joints. */
export interface Drive {
  /** Swings from -1 to 1 with each stride, and is 0 at a standstill. */
  step: number;
  /** Swings from -1 to 1 for as long as it is awake. */
  flap: number;
  /** From 0 to 1 as it winds up an attack. */
  tense: number;
  /** 1 as the attack lands, and soon 0 again. */
  strike: number;
  /** How far its key has turned, in radians. */
  key: number;
  /** How far it has travelled. */
  wheel: number;
  /** 1 while it is asleep or unwound. */
  limp: number;
}

/** How far a joint moves for each unit of each drive. */
export type Gearing = Partial<Drive>;

/** With a toy's facing along X, these are its left and its right. */
export const SIDES = [-1, 1] as const;
const MIDDLE: Vec = [0, 0.35, 0];

/** A toy is moulded as if it were hit within 0.5 of its middle. */
export class Rig extends Mould {
  /** Four numbers a vertex each: a pivot and a way, then the gearing in the order of `Drive`. */
  readonly hinges: number[] = [];
  readonly gears: number[] = [];
  readonly cogs: number[] = [];

  /** Hangs what `build` moulds on a pivot. Joints do not nest. */
  joint(pivot: Vec, way: keyof typeof WAYS, gearing: Gearing, build: () => void): void {
    this.fix();
    build();
    this.fix(pivot, way, gearing);
  }

  /** Gives a joint to every vertex that has none yet: by default, that of the body. */
  fix(pivot = MIDDLE, way: keyof typeof WAYS = 'roll', gearing: Gearing = {}): void {
    const { step = 0, flap = 0, tense = 0, strike = 0, key = 0, wheel = 0, limp = 0 } = gearing;
    while (this.hinges.length / 4 < this.positions.length / 3) {
      this.hinges.push(pivot[0], pivot[1], pivot[2], WAYS[way]);
      this.gears.push(step, flap, tense, strike);
      this.cogs.push(key, wheel, limp, 0);
    }
  }

  /** A ball with a radius of its own along each axis. */
  blob(paint: string, at: Vec, radii: Vec, turn: Vec = [0, 0, 0]): void {
    const [x, y, z] = radii;
    const radius = (x + y + z) / 3;
    this.ball(paint, at, radius, { scale: [x / radius, y / radius, z / radius], turn });
  }

  /** The top half of a blob, closed underneath. */
  dome(paint: string, at: Vec, [x, y, z]: Vec, turn: Vec = [0, 0, 0]): void {
    const profile = [0, 0, ...arc(0, x, 0, TAU / 4, 4)];
    this.lathe(paint, at, profile, { scale: [1, y / x, z / x], turn });
  }

  /** A flat triangle, `size` from its middle to the tip that points along Z. */
  fin(paint: string, at: Vec, size: Vec, turn: Vec = [0, 0, 0]): void {
    const [x, y, z] = size;
    const profile = [0, -y, z, -y, z, y, 0, y];
    this.lathe(paint, at, profile, { facets: 3, scale: [x / z, 1, 1], turn });
  }

  /**
   * A pair of eyes, `z` to each side. Their paint is that of the `lid`, and its fourth byte tells
   * the shader which part is which, so that they can close and glare.
   */
  eyes(lid: string, [x, y, z]: Vec, radius: number): void {
    for (const side of SIDES) {
      this.within([x, y, z * side], { turn: [0, -0.3 * side, 0.3] }, () => {
        this.ball(`${lid}80`, [0, 0, 0], radius);
        this.blob(`${lid}40`, [radius * 0.6, 0, 0], [radius * 0.5, radius * 0.17, radius * 0.82]);
        this.blob(`${lid}00`, [radius * 0.72, 0, 0], [radius * 0.42, radius * 0.56, radius * 0.5]);
      });
    }
  }

  /** The key, standing on top or sticking out behind. */
  key(at: Vec, where: 'top' | 'back', size = 1): void {
    const turn: Vec = [0, 0, where === 'top' ? 0 : TAU / 4];
    this.joint(at, where === 'top' ? 'yaw' : 'roll', { key: 1 }, () =>
      this.within(at, { turn, scale: [size, size, size] }, () => {
        this.rod(BRASS, [0, -0.05, 0], [0, 0.27, 0], 0.04);
        for (const side of SIDES)
          this.hoop(BRASS, [side * 0.13, 0.28, 0], 0.095, 0.042, { turn: SOUTHWARD });
      }),
    );
  }

  /** A pair of wheels, `z` to each side, which spin on the spot before a rush. */
  wheels(paint: string, x: number, z: number, radius: number, hub = CREAM): void {
    for (const side of SIDES) {
      const at: Vec = [x, radius, z * side];
      this.joint(at, 'pitch', { wheel: -1 / radius }, () => {
        this.drum(paint, [x, radius, at[2] - 0.06], radius, 0.12, { turn: SOUTHWARD });
        this.drum(hub, [x, radius, at[2] - 0.07], radius * 0.6, 0.14, { turn: SOUTHWARD });
        this.box(INK, at, [radius, radius * 0.2, 0.15], { bevel: 0 });
      });
    }
  }

  /** A pair of flat feet on short legs, which swing by turns from `hip`. */
  feet(paint: string, [x, hip, z]: Vec, length: number, swing = 0.7): void {
    for (const side of SIDES) {
      this.joint([x, hip, z * side], 'pitch', { step: swing * side }, () => {
        this.rod(paint, [x, 0.03, z * side], [x, hip, z * side], length * 0.22);
        this.dome(paint, [x + length * 0.45, 0, z * side], [length, length * 0.55, length * 0.68]);
      });
    }
  }
}
