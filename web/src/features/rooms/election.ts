// Who hosts, worked out by each peer from what the others say of themselves.

import type { PeerId } from '../../platform/network/identity';
import type { Presence } from './messages';
import type { RoomState } from './state';

/** The presence of every peer that we are linked to, and our own. */
export type Company = ReadonlyMap<PeerId, Presence>;

/**
 * The host that `me` should follow, which may be `me`, or null if it must wait.
 *
 * A guest keeps its host for as long as it can reach it, so nobody can talk a room away from it.
 * When two hosts meet, the weaker follows the stronger, and its guests come after it.
 */
export function chooseHost(me: PeerId, company: Company, room: RoomState | null): PeerId | null {
  const hosts = [...company].filter(([id, { host }]) => host === id).map(([id]) => id);
  const current = company.get(me)?.host;
  if (current && current !== me && hosts.includes(current)) return current;

  const [strongest] = hosts.sort(
    (a, b) => compare(strength(b, company), strength(a, company)) || (a < b ? -1 : 1),
  );
  if (strongest) return strongest;

  // While anyone else can still reach a host, it is we who are cut off.
  if ([...company].some(([id, { host }]) => id !== me && host !== null)) return null;
  const heir = room?.members.find(({ id }) => company.get(id)?.copy);
  return heir?.id === me ? me : null;
}

/**
 * Followers are counted here, never claimed. Between equals, the room that has played on wins, and
 * then one that has gone private, and then the earlier host, so that one who steps away to send
 * the link gets the room back.
 */
function strength(id: PeerId, company: Company): number[] {
  const followers = [...company.values()].filter(({ host }) => host === id).length;
  const copy = company.get(id)?.copy;
  return [followers, copy?.played ?? 0, copy?.moves ?? 0, -(copy?.term ?? 0)];
}

function compare(a: number[], b: number[]): number {
  return a.map((value, place) => value - (b[place] ?? 0)).find((gap) => gap !== 0) ?? 0;
}
