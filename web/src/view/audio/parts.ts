// The parts that a recipe can name, with the numbers that each takes.

import { noise, tone, type Wave } from './synth.ts';
import * as toys from './toys.ts';

// biome-ignore format: one line reads better than eleven
export type Field =
  'hz' | 'to' | 'seconds' | 'attack' | 'hold' | 'decay' | 'q' | 'wobble' | 'depth' | 'count' | 'size';

export interface Part {
  readonly needs: readonly Field[];
  readonly may: readonly Field[];
  make(numbers: Partial<Record<Field, number>>, harmonics?: readonly number[]): Wave;
}

/** A toy whose arguments are the numbers that it needs, and then those that it may have. */
function toy(make: (...numbers: number[]) => Wave, needs: Field[], may: Field[] = []): Part {
  const fields = [...needs, ...may];
  return { needs, may, make: (numbers) => make(...fields.map((name) => numbers[name] as number)) };
}

export const PARTS = {
  tone: {
    needs: ['hz', 'decay'],
    may: ['to', 'attack', 'hold', 'wobble', 'depth'],
    make: ({ hz = 0, decay = 0, wobble = 0, depth = 0, ...rest }, harmonics) =>
      tone({ ...rest, hz, decay, wobble: [wobble, depth], harmonics }),
  },
  noise: {
    needs: ['hz', 'decay'],
    may: ['to', 'attack', 'hold', 'q'],
    make: ({ hz = 0, decay = 0, ...rest }) => noise({ ...rest, hz, decay }),
  },
  bell: toy(toys.bell, ['hz', 'decay']),
  blast: toy(toys.blast, ['size']),
  boom: toy(toys.boom, ['hz', 'decay']),
  bugle: toy(toys.bugle, ['hz', 'seconds']),
  cap: toy(toys.cap, ['size']),
  chime: toy(toys.chime, ['hz', 'seconds']),
  chuff: toy(toys.chuff, ['hz']),
  coin: toy(toys.coin, ['hz']),
  crackle: toy(toys.crackle, ['count', 'seconds'], ['hz']),
  cymbal: toy(toys.cymbal, ['decay']),
  drum: toy(toys.drum, ['count']),
  pip: toy(toys.pip, ['hz']),
  ratchet: toy(toys.ratchet, ['count', 'seconds', 'hz'], ['to']),
  reed: toy(toys.reed, ['hz', 'to', 'seconds', 'wobble']),
  scatter: toy(toys.scatter, ['count', 'seconds']),
  shards: toy(toys.shards, ['count', 'seconds']),
  slam: toy(toys.slam, ['hz', 'to', 'decay']),
  slide: toy(toys.slide, ['hz', 'to', 'seconds']),
  spring: toy(toys.spring, ['hz', 'to', 'decay']),
  squeak: toy(toys.squeak, ['hz', 'to', 'seconds']),
  thump: toy(toys.thump, ['hz', 'decay']),
  tick: toy(toys.tick, ['hz']),
  tin: toy(toys.tin, ['hz', 'decay']),
  whoosh: toy(toys.whoosh, ['hz', 'to', 'seconds']),
  wood: toy(toys.wood, ['hz']),
} satisfies Record<string, Part>;
