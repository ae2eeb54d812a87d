// What a sound is written as: toy parts, and a loudness in dB below full scale.

import { finish, type Wave } from './synth';

export interface Recipe {
  loudness: number;
  /** How many differing recordings to make. A sound that is heard often needs several. */
  takes: number;
  make(): Wave;
}

export function once(loudness: number, make: () => Wave): Recipe {
  return { loudness, takes: 1, make };
}

export function varied(loudness: number, make: () => Wave): Recipe {
  return { loudness, takes: 3, make };
}

/** Makes every take of a sound. */
export function record({ loudness, takes, make }: Recipe): Wave[] {
  return Array.from({ length: takes }, () => finish(make(), loudness));
}
