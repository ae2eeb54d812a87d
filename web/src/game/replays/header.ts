// Checks that a replay file is whole and reads its header, with no engine. The layout is in
// docs/replay-format.md.

import { sha256 } from '@noble/hashes/sha2.js';
import { hex } from '@scure/base';
import { REPLAY_BYTES, REPLAY_TICKS, TICK_RATE } from '@tinfront/sim-worker/limits';
import * as v from 'valibot';

export const SIGNATURE = 'TINR';
export const FORMAT = 1;
export const PREAMBLE = 9;
export const SEAL = 8;

const Text = v.pipe(v.string(), v.maxLength(256));

export const HeaderSchema = v.object({
  engine: v.string(),
  checksum: v.string(),
  /** Past 0 only in a clip or a take-over. */
  firstTick: v.number(),
  lastTick: v.number(),
  /** Whether the match had ended by the last tick. */
  over: v.boolean(),
  mode: Text,
  arena: Text,
  people: v.array(Text),
  bots: v.number(),
  winner: v.nullable(Text),
  /** Whether it starts from a stored world, which nobody can vouch for. It earns no record. */
  fromSnapshot: v.boolean(),
  /** Whether it is a span cut from a longer replay. */
  clip: v.boolean(),
  /** The seat that was taken, if the match was taken over from a replay. */
  takenSeat: v.nullable(v.number()),
});
export type Header = v.InferOutput<typeof HeaderSchema>;

const FAULTS = {
  empty: 'is empty.',
  foreign: 'is not a Tinfront replay.',
  cut: 'is cut short: the end of the replay is missing.',
  altered: 'has been altered or damaged, so it cannot be played.',
  large: `is larger than ${REPLAY_BYTES / 2 ** 20} MB, the limit for a replay.`,
  long: `is longer than ${REPLAY_TICKS / TICK_RATE / 3600} hours, the limit for a replay.`,
  newer: 'needs a newer version of Tinfront. Reload to update, then try again.',
};

/** Where a replay came from, as a message names it. */
export type Source = 'file' | 'link' | 'replay';

/** What is wrong with a replay, in words for the player. */
export class BadReplay extends Error {
  override readonly name = 'BadReplay';

  constructor(
    source: Source,
    readonly fault: keyof typeof FAULTS,
  ) {
    const chopped = source === 'link' && fault === 'cut';
    const advice = chopped ? ' Chat apps cut long links, so ask for the file or a short link.' : '';
    super(`This ${source} ${FAULTS[fault]}${advice}`);
  }
}

/** The length that a file claims for itself, once its preamble has been checked. */
export function statedLength(bytes: Uint8Array, source: Source): number {
  if (bytes.length === 0) throw new BadReplay(source, 'empty');
  const signature = String.fromCharCode(...bytes.subarray(0, SIGNATURE.length));
  if (!SIGNATURE.startsWith(signature)) throw new BadReplay(source, 'foreign');
  if (bytes.length < PREAMBLE + SEAL) throw new BadReplay(source, 'cut');
  const preamble = new DataView(bytes.buffer, bytes.byteOffset);
  if (preamble.getUint8(SIGNATURE.length) > FORMAT) throw new BadReplay(source, 'newer');
  return preamble.getUint32(SIGNATURE.length + 1);
}

/** Throws `BadReplay` unless the bytes are a whole, unaltered replay within the limits. */
export function readHeader(bytes: Uint8Array, source: Source = 'replay'): Header {
  if (bytes.length > REPLAY_BYTES) throw new BadReplay(source, 'large');
  if (bytes.length < statedLength(bytes, source)) throw new BadReplay(source, 'cut');
  const sealed = bytes.subarray(0, -SEAL);
  const intact = sha256(sealed)
    .subarray(0, SEAL)
    .every((byte, index) => byte === bytes[sealed.length + index]);
  if (!intact) throw new BadReplay(source, 'altered');

  const header = readFields(new Fields(sealed.subarray(PREAMBLE), source));
  if (!v.is(HeaderSchema, header) || header.lastTick < header.firstTick) {
    throw new BadReplay(source, 'altered');
  }
  if (header.lastTick - header.firstTick > REPLAY_TICKS) throw new BadReplay(source, 'long');
  return header;
}

function readFields(fields: Fields): Header {
  return {
    engine: hex.encode(fields.bytes(8)),
    checksum: hex.encode(fields.bytes(8)),
    firstTick: fields.number(),
    lastTick: fields.number(),
    over: fields.byte() === 1,
    mode: fields.text(),
    arena: fields.text(),
    people: Array.from({ length: fields.byte() }, () => fields.text()),
    bots: fields.byte(),
    winner: fields.byte() === 1 ? fields.text() : null,
    fromSnapshot: fields.byte() === 1,
    clip: fields.byte() === 1,
    takenSeat: fields.byte() === 1 ? fields.byte() : null,
  };
}

/** Reads the few postcard types that a header and a postscript use. */
export class Fields {
  constructor(
    private rest: Uint8Array,
    private readonly source: Source,
  ) {}

  bytes(count: number): Uint8Array {
    if (count > this.rest.length) throw new BadReplay(this.source, 'altered');
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  byte(): number {
    return this.bytes(1)[0] ?? 0;
  }

  number(): number {
    let value = 0;
    for (let shift = 0; shift < 32; shift += 7) {
      const byte = this.byte();
      value += (byte & 0x7f) * 2 ** shift;
      if (byte < 0x80) return value;
    }
    throw new BadReplay(this.source, 'altered');
  }

  text(): string {
    return new TextDecoder().decode(this.bytes(this.number()));
  }
}
