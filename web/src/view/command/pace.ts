// How fast a match alone runs. Time can be stopped to give orders.

import { signal } from '@preact/signals';
import { SOLO_SPEEDS } from '@tinfront/sim-worker';

export interface Clock {
  /** The multiple of real time at which it runs. It may read signals. */
  speed(): number;
  setSpeed(speed: number): void;
  /** Stops it until the returned function is called. */
  hold(): () => void;
}

export class Pace {
  readonly clock: Clock;
  readonly #release = signal<(() => void) | null>(null);

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get frozen(): boolean {
    return this.#release.value !== null;
  }

  toggle(): void {
    const release = this.#release.peek();
    this.#release.value = release ? null : this.clock.hold();
    release?.();
  }

  change(steps: 1 | -1): void {
    const next = SOLO_SPEEDS[SOLO_SPEEDS.indexOf(this.clock.speed()) + steps];
    if (next) this.clock.setSpeed(next);
  }
}
