// For tests: a well-formed replay file with made-up content, from an engine that does not exist.

import { concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { sealed, text, varint } from './writing';

interface Sample {
  firstTick?: number;
  lastTick?: number;
  over?: boolean;
  clip?: boolean;
  name?: string;
  body?: Uint8Array;
}

export function sampleReplay(sample: Sample = {}): Uint8Array {
  const {
    firstTick = 0,
    lastTick = 600,
    over = false,
    clip = false,
    name = 'Ada',
    body = new Uint8Array(200).fill(251),
  } = sample;
  const header = [
    ...hexToBytes('0123456789abcdef'),
    ...hexToBytes('00000000000000ff'),
    ...[...varint(firstTick), ...varint(lastTick), Number(over)],
    ...[...text('deathmatch'), ...text('attic')],
    ...[1, ...text(name), 3],
    ...(over ? [1, ...text(name)] : [0]),
    ...[0, Number(clip), 0],
  ];
  return sealed(concatBytes(Uint8Array.from(header), body));
}
