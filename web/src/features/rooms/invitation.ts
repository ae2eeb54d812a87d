// A room's code and link: making them, and reading them as people type and paste them.

import { hex } from '@scure/base';
import { CODE_LENGTH } from '@tinfront/relay/code';
import { codeOfKey } from '@tinfront/relay/protocol';
import { readQuery } from '../../game/address';
import { readCode } from '../../platform/relay/code';
import type { RoomAddress } from './state';

/** Far more than any room link with a chat app's words around it. */
const LONGEST_PASTE = 4000;

export interface Invitation {
  code: string;
  watch: boolean;
}

/** What is wrong with a code or link, in words for the player. */
export class InvitationError extends Error {
  override readonly name = 'InvitationError';
}

export function newAddress(): RoomAddress {
  const key = hex.encode(crypto.getRandomValues(new Uint8Array(16)));
  return { code: codeOfKey(key), key };
}

export function roomQuery({ code, watch }: Invitation): string {
  return `?room=${code}${watch ? '&watch' : ''}`;
}

export function roomLink(code: string): string {
  return new URL(roomQuery({ code, watch: false }), location.href).href;
}

/** Reads a bare code, or a link from any site, alone or in the middle of a message. */
export function readInvitation(pasted: string): Invitation {
  if (pasted.length > LONGEST_PASTE) {
    throw new InvitationError('That is too long to be a room’s code or link.');
  }
  const text = pasted.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const search = /\?[^\s#<>"]*=[^\s#<>"]*/.exec(text)?.[0];
  if (!search && !text.includes('://')) return { code: codeIn(text), watch: false };

  const query = readQuery(search?.replace(/\p{P}+$/u, '') ?? '');
  const code = query.get('room');
  if (code !== undefined) return { code: codeIn(code), watch: query.has('watch') };
  throw new InvitationError(
    query.has('replay')
      ? 'That link is a replay. Paste it under Replays.'
      : 'That link has no room in it. A room’s link ends in ?room= and its code.',
  );
}

function codeIn(text: string): string {
  const bare = text.replace(/[\s\p{P}]/gu, '');
  const code = readCode(bare);
  if (code) return code;
  const { length } = [...bare];
  if (length === 0) throw new InvitationError('Type the room’s code, or paste its link.');
  const stray = [...bare].find((letter) => !readCode(letter.repeat(CODE_LENGTH)));
  throw new InvitationError(
    length === CODE_LENGTH
      ? `A room’s code never has “${stray}” in it. Check that character.`
      : `A room’s code has ${CODE_LENGTH} letters and digits, and this has ${length}. Check it, or ask for the link again.`,
  );
}
