// A token bucket on the caller's clock, for telling a burst from a flood.

/** Allows `perSecond` units of anything on average, and `burst` at once. */
export class Allowance {
  readonly #perSecond: number;
  readonly #burst: number;
  #left: number;
  #filledAt = Number.NEGATIVE_INFINITY;

  constructor({ perSecond, burst }: { perSecond: number; burst: number }) {
    this.#perSecond = perSecond;
    this.#burst = burst;
    this.#left = burst;
  }

  /** Takes `cost` if that much is left at `now`, in milliseconds. */
  spend(now: number, cost = 1): boolean {
    const earned = ((now - this.#filledAt) * this.#perSecond) / 1000;
    this.#left = Math.min(this.#burst, this.#left + earned);
    this.#filledAt = now;
    if (cost > this.#left) return false;
    this.#left -= cost;
    return true;
  }
}
