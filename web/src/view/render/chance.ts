// Seeded variety, so that an arena is decorated the same way on every visit and every device.

type Some = readonly [unknown, ...unknown[]];

export class Chance {
  constructor(private state: number) {}

  /** A number from 0 up to 1. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** A number within `most` of zero. */
  spread(most: number): number {
    return this.between(-most, most);
  }

  pick<Choices extends Some>(choices: Choices): Choices[number] {
    return cycle(choices, Math.floor(this.next() * choices.length));
  }
}

/** The choice at `index`, starting again after the last. */
export function cycle<Choices extends Some>(choices: Choices, index: number): Choices[number] {
  return choices[index % choices.length] ?? choices[0];
}
