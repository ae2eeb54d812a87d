// The moment of the match that is drawn. It runs smoothly just behind the newest frame, at whatever
// speed frames turn out to arrive, so pauses and slow or fast replays need no special handling.

import { TICK_RATE } from '@tinfront/sim-worker';
import { easing } from './motion';

/** A jump of more ticks than this, either way, is a seek or a rejoin rather than play. */
const LONGEST_STEP = 150;
const LONGEST_STEP_BACK = 40;
/** How far it may stray from the newest frame, in ticks. */
const SLACK = 1.5;

export class Playhead {
  /** In ticks, with a fraction. */
  time = 0;
  /** Seconds of match time that the last `advance` covered. */
  elapsed = 0;
  private goal = Number.NaN;
  private heardAt = 0;
  private fresh = false;
  /** Ticks a second. */
  private rate = TICK_RATE;

  /** Takes a frame's moment. Returns false if it does not follow on from the last one. */
  hear(tick: number, lead: number, now: number): boolean {
    // One tick behind, there are always two known ticks to draw between.
    const goal = tick + lead - 1;
    const step = goal - this.goal;
    const follows = step < LONGEST_STEP && step > -LONGEST_STEP_BACK;
    const seconds = (now - this.heardAt) / 1000;
    if (!follows) this.time = goal;
    else if (seconds > 0)
      this.rate += (Math.max(0, step) / seconds - this.rate) * easing(seconds, 0.1);
    this.goal = goal;
    this.heardAt = now;
    this.fresh = true;
    return follows;
  }

  /** Makes the next frame a fresh start, however near it is. */
  cut(): void {
    this.goal = Number.NaN;
  }

  /** Moves on by `seconds` of the player's time. */
  advance(seconds: number): void {
    let time = this.time + this.rate * seconds;
    if (this.fresh) time += (this.goal - time) * easing(seconds, 0.06);
    this.fresh = false;
    time = Math.min(this.goal + SLACK, Math.max(this.goal - SLACK, time));
    // Stopping short of a paused frame is invisible, but sliding back to it is not.
    if (time < this.time && this.time <= this.goal + SLACK) time = this.time;
    this.elapsed = Math.max(0, time - this.time) / TICK_RATE;
    this.time = time;
  }
}
