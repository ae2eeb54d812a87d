// The time that a session is told. Alone, it can run slower or faster than the worker's own.

import { SOLO_SPEEDS } from './api.ts';

export class MatchClock {
  #speed = 1;
  /** A moment on the worker's clock, and the same moment on this one. */
  #since = 0;
  #then = 0;

  get speed(): number {
    return this.#speed;
  }

  at(now: number): number {
    return this.#then + (now - this.#since) * this.#speed;
  }

  setSpeed(speed: number, now: number): void {
    if (!Number.isFinite(speed)) return;
    [this.#then, this.#since] = [this.at(now), now];
    this.#speed = Math.min(Math.max(speed, Math.min(...SOLO_SPEEDS)), Math.max(...SOLO_SPEEDS));
  }

  skip(milliseconds: number): void {
    this.#then += milliseconds;
  }
}
