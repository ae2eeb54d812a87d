// Writes `?replay=CODE#DATA`, and reads it back as people really paste it.

import { base64urlnopad } from '@scure/base';
import { CODE_LENGTH, codeOf } from '@tinfront/relay/code';
import { REPLAY_BYTES } from '@tinfront/sim-worker/limits';
import { readCode } from '../../platform/relay/code';
import { type Cue, cueQuery, readCue } from './cue';
import { BadReplay, readHeader, statedLength } from './header';

/** Discord cuts a message at this many characters, and other chat apps not much later. */
export const CHAT_LIMIT = 2000;
/** The longest address that browsers can be trusted to open. */
export const ADDRESS_LIMIT = 1_000_000;

export interface ReplayLink extends Cue {
  code: string;
  /** The replay itself, if the link carries it. */
  bytes?: Uint8Array;
  /** What is wrong with the replay that it was meant to carry. Its code may still find it. */
  flaw?: BadReplay;
}

export function shortAddress(bytes: Uint8Array, cue: Cue = {}): string {
  return `?replay=${codeOf(bytes)}${cueQuery(cue)}`;
}

export function fullAddress(bytes: Uint8Array, cue: Cue = {}): string {
  return `${shortAddress(bytes, cue)}#${toFragment(bytes)}`;
}

export function toFragment(bytes: Uint8Array): string {
  // Ending on a zero byte keeps "-" and "_" off the end, where chat apps take them for punctuation.
  const padded = new Uint8Array(3 * Math.ceil((bytes.length + 1) / 3));
  padded.set(bytes);
  return base64urlnopad.encode(padded);
}

/** The bytes of a fragment, with its padding and anything that has been run into its end. */
export function fromFragment(data: string): Uint8Array {
  return base64urlnopad.decode(data.slice(0, data.length - (data.length % 4)));
}

/** An address on this site, whatever path it is served under. */
export function linkTo(address: string): string {
  return location.origin + location.pathname + address;
}

/** The lasting link, which holds the replay and needs no server. */
export function fullLink(bytes: Uint8Array, cue?: Cue): string {
  return linkTo(fullAddress(bytes, cue));
}

/** What mail and chat put into a long line: breaks, quote marks, soft hyphens and escapes. */
const WRAPPING = /[\s>\\\p{Cf}]|%(?:20|0a|0d)/giu;

/** The marks `#`, `&`, `=` and `?`, as a mail filter leaves them in a link inside its own. */
const ESCAPED = /%(?:23|26|3d|3f)/gi;

/** The faults that a link can come by on its way. A whole copy would have any other too. */
const DAMAGE: BadReplay['fault'][] = ['cut', 'altered', 'foreign'];

export function unwrap(pasted: string): string {
  return pasted.replace(WRAPPING, '').replace(ESCAPED, decodeURIComponent).replaceAll('&amp;', '&');
}

/** Finds a link or a bare code in pasted text. Throws a message for the player if it cannot. */
export function readLink(pasted: string): ReplayLink {
  // Twice the size leaves room for base64 and for any wrapping.
  if (pasted.length > 2 * REPLAY_BYTES) throw new BadReplay('link', 'large');
  const text = unwrap(pasted);
  const start = text.search(/replay=/i);
  if (start < 0) return { code: bareCode(text) };

  const link = text.slice(start + 'replay='.length);
  const code = readCode(link.slice(0, CODE_LENGTH));
  if (!code) {
    throw new Error(
      `This link’s replay code is damaged: it takes ${CODE_LENGTH} letters and digits.`,
    );
  }
  const found = { code, ...readCue(text) };
  const data = link.match(/#([a-z0-9][\w-]*)/i)?.[1];
  try {
    return data ? { ...found, bytes: readData(data, code) } : found;
  } catch (flaw) {
    if (flaw instanceof BadReplay && DAMAGE.includes(flaw.fault)) return { ...found, flaw };
    throw flaw;
  }
}

function bareCode(text: string): string {
  if (/[?&]room=/i.test(text)) {
    throw new Error('That is a link to a room, not a replay. Paste it under Play with friends.');
  }
  const code = readCode(text.replace(/[\p{P}\p{S}]/gu, ''));
  if (code) return code;
  throw new Error(`That is not a replay link, nor a code of ${CODE_LENGTH} letters and digits.`);
}

function readData(data: string, code: string): Uint8Array {
  if (data.length < 4) throw new BadReplay('link', 'cut');
  const decoded = fromFragment(data);
  // Words that followed the link have been run into it, and the file knows where it ends.
  const bytes = decoded.slice(0, statedLength(decoded, 'link'));
  readHeader(bytes, 'link');
  if (codeOf(bytes) !== code) throw new BadReplay('link', 'altered');
  return bytes;
}
