// Going private gives a room a new code, since the old one has been published. Members keep their
// links, and one who is away at the time can still come back by the code that they know.

import type { PeerId } from '../../platform/network/identity';
import type { Company } from './election';
import { memberOf } from './roster';
import type { RoomAddress, RoomState } from './state';

/** Each code takes two of the topics that the relay allows a socket. */
const MOST_CODES = 4;

export function goPrivate(room: RoomState, address: RoomAddress): RoomState {
  if (!room.listed) return room;
  const members = room.members.map((member) => ({ oldCode: room.code, ...member }));
  return { ...room, ...address, members, listed: false, moves: room.moves + 1 };
}

/** Forgets the old code of each member who now has the new one. */
export function noteArrivals(room: RoomState, company: Company): RoomState {
  const members = room.members.map((member) => {
    const { oldCode: _, ...arrived } = member;
    return company.get(member.id)?.copy?.moves === room.moves ? arrived : member;
  });
  return { ...room, members };
}

/** The codes under which a peer answers. Only the host waits at old ones. */
export function codesOf(room: RoomState, hosting: boolean): string[] {
  const old = hosting ? room.members.flatMap(({ oldCode }) => oldCode ?? []) : [];
  return [...new Set([room.code, ...old])].slice(0, MOST_CODES);
}

/** Whether a peer who came by `code` is a stranger who knows only an old one. */
export function isShutOut(room: RoomState, id: PeerId, code: string): boolean {
  return code !== room.code && !memberOf(room, id);
}
