// How fast a match alone runs. Time can be stopped to give orders.

import { signal } from '@preact/signals';

export const SPEEDS = [0.5, 0.75, 1, 1.5, 2] as const;

export interface Clock {
  setSpeed(speed: number): void;
  /** Stops it until the returned function is called. */
  hold(): () => void;
}

export class Pace {
  readonly speed = signal(1);
  readonly #release = signal<(() => void) | null>(null);
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get frozen(): boolean {
    return this.#release.value !== null;
  }

  toggle(): void {
    const release = this.#release.peek();
    this.#release.value = release ? null : this.#clock.hold();
    release?.();
  }

  change(steps: 1 | -1): void {
    const next = SPEEDS[SPEEDS.findIndex((speed) => speed === this.speed.peek()) + steps];
    if (next) this.set(next);
  }

  set(speed: number): void {
    this.speed.value = speed;
    this.#clock.setSpeed(speed);
  }
}
