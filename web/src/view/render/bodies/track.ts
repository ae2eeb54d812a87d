// Where a body is between two frames. When a rollback moves it, it slides there instead of jumping.

import { TICK_RATE } from '@tinfront/sim-worker';
import { easing, turnBetween } from '../motion';

export interface Sample {
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  yaw: number;
}

/** A miss smaller than this is ordinary steering, and one larger than that is a teleport. */
const SMALLEST_CORRECTION = 0.05;
const LARGEST_CORRECTION = 3;
const CORRECTION_LAG = 0.09;

export class Track {
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  /** The change over one tick, on the way to the newest sample. */
  private stepX = 0;
  private stepY = 0;
  private stepZ = 0;
  private stepYaw = 0;
  /** What is left to slide of past corrections. */
  private offsetX = 0;
  private offsetY = 0;

  private readonly newest: Sample = { x: 0, y: 0, z: 0, vx: 0, vy: 0, yaw: 0 };

  constructor(
    newest: Sample,
    private tick: number,
  ) {
    this.note(newest);
    this.stepX = newest.vx / TICK_RATE;
    this.stepY = newest.vy / TICK_RATE;
    this.advance(tick, 0);
  }

  hear(sample: Sample, tick: number): void {
    const { newest } = this;
    const ticks = tick - this.tick;
    const seconds = ticks / TICK_RATE;
    let missX = sample.x - newest.x - ((newest.vx + sample.vx) / 2) * seconds;
    let missY = sample.y - newest.y - ((newest.vy + sample.vy) / 2) * seconds;
    const miss = Math.sqrt(missX * missX + missY * missY);
    if (miss < SMALLEST_CORRECTION * ticks) {
      missX = 0;
      missY = 0;
    } else if (miss < LARGEST_CORRECTION) {
      this.offsetX -= missX;
      this.offsetY -= missY;
    }
    if (ticks > 0) {
      this.stepX = (sample.x - newest.x - missX) / ticks;
      this.stepY = (sample.y - newest.y - missY) / ticks;
      this.stepZ = miss < LARGEST_CORRECTION ? (sample.z - newest.z) / ticks : 0;
      this.stepYaw = turnBetween(newest.yaw, sample.yaw) / ticks;
    }
    this.note(sample);
    this.tick = tick;
  }

  /** Forgets what is left to slide, for a body that a portal has truly moved. */
  settle(): void {
    this.offsetX = 0;
    this.offsetY = 0;
  }

  /** Sets `x`, `y`, `z` and `yaw` for a time in ticks, `elapsed` seconds after the last. */
  advance(time: number, elapsed: number): void {
    if (this.offsetX !== 0 || this.offsetY !== 0) {
      const kept = 1 - easing(elapsed, CORRECTION_LAG);
      this.offsetX *= kept;
      this.offsetY *= kept;
    }
    // A body that has left the frames walks on a little way as it fades.
    const ahead = Math.min(time - this.tick, 6);
    this.x = this.newest.x + this.stepX * ahead + this.offsetX;
    this.y = this.newest.y + this.stepY * ahead + this.offsetY;
    this.z = this.newest.z + this.stepZ * Math.min(1, ahead);
    this.yaw = this.newest.yaw + this.stepYaw * Math.min(0, ahead);
  }

  private note(sample: Sample): void {
    const { newest } = this;
    newest.x = sample.x;
    newest.y = sample.y;
    newest.z = sample.z;
    newest.vx = sample.vx;
    newest.vy = sample.vy;
    newest.yaw = sample.yaw;
  }
}
