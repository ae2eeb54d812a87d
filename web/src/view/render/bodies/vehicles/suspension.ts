// The springs under a hull. Every change of speed tips it, and it rocks until it has settled.

import { TAU } from '../../motion';

const DAMPING = 0.3;
/** At this many tiles a second each second, it leans by its `sway`. */
const HARD_ACCELERATION = 12;
/** No change of speed tips it more than one of this many tiles a second does. */
const HARDEST_JOLT = 4;
const STEEPEST = 0.3;
/** In seconds. A longer step would make the springs gain energy. */
const LONGEST_STEP = 1 / 120;

export class Suspension {
  /** The radians by which its top leans toward each. */
  east = 0;
  south = 0;
  private eastward = 0;
  private southward = 0;
  /** In radians a second. */
  private readonly rate: number;

  constructor(
    rocksASecond: number,
    private readonly sway: number,
  ) {
    this.rate = rocksASecond * TAU;
  }

  /** Takes a change in the hull's velocity. Its top is left behind. */
  jolt(east: number, south: number): void {
    const felt = HARDEST_JOLT / Math.max(HARDEST_JOLT, Math.hypot(east, south));
    const gain = (felt * this.sway * this.rate ** 2) / HARD_ACCELERATION;
    this.eastward -= east * gain;
    this.southward -= south * gain;
  }

  /** Tips it toward a yaw, by about an angle at the height of the swing. */
  knock(yaw: number, angle: number): void {
    const speed = angle * this.rate * (1 + DAMPING * 1.6);
    this.eastward += Math.cos(yaw) * speed;
    this.southward += Math.sin(yaw) * speed;
  }

  advance(elapsed: number): void {
    const { rate } = this;
    for (let left = elapsed; left > 0; left -= LONGEST_STEP) {
      const step = Math.min(left, LONGEST_STEP);
      this.eastward -= (this.east * rate + this.eastward * 2 * DAMPING) * rate * step;
      this.southward -= (this.south * rate + this.southward * 2 * DAMPING) * rate * step;
      this.east += this.eastward * step;
      this.south += this.southward * step;
    }
    const kept = STEEPEST / Math.max(STEEPEST, Math.hypot(this.east, this.south));
    this.east *= kept;
    this.south *= kept;
  }
}
