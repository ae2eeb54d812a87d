// What a highlight tells beside its clip: whose it is, and how the match ended. It follows the
// file's body, where no engine looks, so it goes wherever the file goes and suits frozen engines.

import { concatBytes } from '@noble/hashes/utils.js';
import { SEATS } from '@tinfront/sim-worker/limits';
import type { View } from '../settings/views';
import { Fields, PREAMBLE, readHeader, SEAL } from './header';
import { sealed, text, varint } from './writing';

/** It ends on its length in two bytes, and then on these. */
const MARK = [0x48, 0x4c, 0x31];
const TAIL = 2 + MARK.length;
const FLAGS = { firstPerson: 1, over: 2, won: 4, squad: 8 };
/** Added to the number of a team whose name and colour follow. */
const NAMED = 0x80;

export interface Side {
  team: number;
  score: number;
  /** Left out where the clip has the same. */
  who?: { name: string; colour: number };
}

export interface FinalScore {
  /** Whether the match was played to its end. */
  over: boolean;
  /** Whether the first side won it. */
  won: boolean;
  /** Best first. In free-for-all each seat is a team. */
  sides: Side[];
  /** In co-op, the waves or orders that were done. */
  stage?: number;
}

export interface Postscript {
  seat: number;
  view: View;
  final: FinalScore;
}

export function withPostscript(clip: Uint8Array, { seat, view, final }: Postscript): Uint8Array {
  const { over, won, sides, stage } = final;
  const flags =
    (view === 'first' ? FLAGS.firstPerson : 0) |
    (over ? FLAGS.over : 0) |
    (won ? FLAGS.won : 0) |
    (stage === undefined ? 0 : FLAGS.squad);
  const fields = [seat, flags, sides.length, ...sides.flatMap(writeSide)];
  if (stage !== undefined) fields.push(...varint(stage));
  const postscript = Uint8Array.of(...fields, fields.length >> 8, fields.length & 0xff, ...MARK);
  return sealed(concatBytes(clip.subarray(PREAMBLE, -SEAL), postscript));
}

function writeSide({ team, score, who }: Side): number[] {
  const zigzag = varint(((score << 1) ^ (score >> 31)) >>> 0);
  return who ? [team + NAMED, ...zigzag, who.colour, ...text(who.name)] : [team, ...zigzag];
}

/** Only a clip has one. It is the sender's word, which playing the clip does not verify. */
export function readPostscript(bytes: Uint8Array): Postscript | undefined {
  const content = bytes.subarray(PREAMBLE, -SEAL);
  const [high = 0, low = 0, ...mark] = content.subarray(-TAIL);
  if (mark.join() !== MARK.join() || !readHeader(bytes).clip) return undefined;
  try {
    return readFields(new Fields(content.subarray(-TAIL - (256 * high + low), -TAIL), 'replay'));
  } catch {
    // The clip plays as well without it.
    return undefined;
  }
}

function readFields(fields: Fields): Postscript | undefined {
  const [seat, flags, count] = [fields.byte(), fields.byte(), fields.byte()];
  if (count === 0 || count > SEATS) return undefined;
  const has = (flag: number): boolean => (flags & flag) !== 0;
  const final = {
    over: has(FLAGS.over),
    won: has(FLAGS.won),
    sides: Array.from({ length: count }, () => readSide(fields)),
    ...(has(FLAGS.squad) && { stage: fields.number() }),
  };
  return { seat, view: has(FLAGS.firstPerson) ? 'first' : 'top', final };
}

function readSide(fields: Fields): Side {
  const [team, zigzag] = [fields.byte(), fields.number()];
  const side = { team: team % NAMED, score: (zigzag >>> 1) ^ -(zigzag & 1) };
  return team < NAMED ? side : { ...side, who: { colour: fields.byte(), name: fields.text() } };
}
