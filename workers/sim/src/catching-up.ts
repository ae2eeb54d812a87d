// A recording that the worker is catching up with. It works in slices, so that it goes on answering.

import { Resumption } from '../../../core-rs/wasm/pkg/engine.js';
import { attempt } from './indexed-replay.ts';

/** The clock is read after this many ticks. */
const STRIDE_TICKS = 30;

interface Outcome {
  onCaughtUp(recording: Resumption): void;
  onError(error: Error): void;
}

export class CatchingUp {
  readonly #recording: Resumption;
  readonly #now: () => number;
  readonly #outcome: Outcome;

  constructor(recording: Uint8Array, now: () => number, outcome: Outcome) {
    this.#recording = new Resumption(recording);
    this.#now = now;
    this.#outcome = outcome;
  }

  get share(): number {
    return this.#recording.share;
  }

  /** Plays for up to this long, and says whether there is more. If not, its outcome is due. */
  work(milliseconds: number): boolean {
    const until = this.#now() + milliseconds;
    const isBehind = (): boolean => {
      while (!this.#recording.advance(STRIDE_TICKS)) if (this.#now() >= until) return true;
      return false;
    };
    // A recording that cannot be played fails in the same words when it is finished.
    return attempt(isBehind, () => {}) ?? false;
  }

  finish(): void {
    attempt(() => this.#outcome.onCaughtUp(this.#recording), this.#outcome.onError);
    this.#recording.free();
  }

  cancel(): void {
    this.#outcome.onError(new Error('You left before the match had caught up.'));
    this.#recording.free();
  }
}
