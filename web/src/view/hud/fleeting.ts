// A short list whose items go away by themselves, on the clock of the animation frames.

import { signal } from '@preact/signals';

export type Keyed<T> = T & { key: number; until: number };

export class Fleeting<T> {
  /** Oldest first. */
  readonly items = signal<readonly Keyed<T>[]>([]);
  readonly #life: number;
  readonly #most: number;
  #added = 0;

  /** Each item stays for `life` ms, or until `most` newer ones have come. */
  constructor(life: number, most: number) {
    this.#life = life;
    this.#most = most;
  }

  add(item: T, now: number, replacing?: T): void {
    const kept = this.items.peek().filter((other) => other !== replacing);
    const keyed = { ...item, key: this.#added++, until: now + this.#life };
    this.items.value = [...kept, keyed].slice(-this.#most);
  }

  /** Gives an item new values and a new life under its old key, so that it stays on the page. */
  renew({ key }: Keyed<T>, item: T, now: number): void {
    const renewed = { ...item, key, until: now + this.#life };
    this.items.value = this.items.peek().map((other) => (other.key === key ? renewed : other));
  }

  expire(now: number): void {
    const items = this.items.peek();
    if (items.some((item) => item.until <= now))
      this.items.value = items.filter((item) => item.until > now);
  }
}
