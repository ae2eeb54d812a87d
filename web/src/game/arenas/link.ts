// Writes `?map=CODE#DATA`, and reads it back as people really paste it.

import { CODE_LENGTH, codeOf } from '@tinfront/relay/code';
import { ARENA_BYTES } from '@tinfront/sim-worker/limits';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { readCode } from '../../platform/relay/code';
import { fromFragment, toFragment, unwrap } from '../replays/link';

export const TOO_LARGE = `An arena can be at most ${ARENA_BYTES / 1024} KB.`;
const DAMAGED = 'This arena’s link has been cut short or altered. Ask for it again.';
/** Inflating this many bytes at a time keeps a link that swells from passing the limit by far. */
const SIP = 256;

export interface ArenaLink {
  code: string;
  /** The arena's TOML, if the link carries it. */
  text?: string;
  /** Why it does not, if it was meant to. The code may still lead to the arena. */
  flaw?: Error;
}

export function codeOfArena(text: string): string {
  return codeOf(strToU8(text));
}

export function shortAddress(text: string): string {
  return `?map=${codeOfArena(text)}`;
}

export function fullAddress(text: string): string {
  return `${shortAddress(text)}#${toFragment(deflateSync(strToU8(text), { level: 9 }))}`;
}

/** Finds a link or a bare code in pasted text. Throws a message for the player if it cannot. */
export function readArenaLink(pasted: string): ArenaLink {
  if (pasted.length > 2 * ARENA_BYTES) throw new Error(TOO_LARGE);
  const whole = unwrap(pasted);
  const link = /[?&]map=(.*)/i.exec(whole)?.[1];
  const code = readCode(link?.slice(0, CODE_LENGTH) ?? whole.replace(/[\p{P}\p{S}]/gu, ''));
  if (!code) {
    throw new Error(
      `That is not an arena’s link, nor a code of ${CODE_LENGTH} letters and digits.`,
    );
  }
  const data = link?.match(/#([\w-]+)/)?.[1];
  if (!data) return { code };
  const bytes = inflate(fromFragment(data));
  if (!bytes || codeOf(bytes) !== code) return { code, flaw: new Error(DAMAGED) };
  return { code, text: new TextDecoder().decode(bytes) };
}

/** Words that followed the link have been run into it, and the stream knows where it ends. */
function inflate(packed: Uint8Array): Uint8Array | undefined {
  const bytes = new Uint8Array(ARENA_BYTES);
  let length = 0;
  const stream = new Inflate((more) => {
    if (length + more.length <= ARENA_BYTES) bytes.set(more, length);
    length += more.length;
  });
  try {
    for (let at = 0; at < packed.length && length <= ARENA_BYTES; at += SIP) {
      stream.push(packed.subarray(at, at + SIP));
    }
  } catch {
    return undefined;
  }
  if (length > ARENA_BYTES) throw new Error(TOO_LARGE);
  return bytes.subarray(0, length);
}
