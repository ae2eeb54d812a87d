// A host's standing duties: letting people in, keeping the places of those who drop, and giving up
// a match that nobody holds.

import type { PeerId } from '../../platform/network/identity';
import type { Company } from './election';
import type { Refusal } from './messages';
import { noteArrivals } from './privacy';
import { admit, amend, hasPlace, inPlay, memberOf, remove, rename } from './roster';
import type { RoomState } from './state';

/** How long a place is kept, in milliseconds: enough for a reload, or in play for a phone call. */
export const KEPT = { lobby: 20_000, play: 90_000 };
/** How long a match may go with no engine running it. */
export const MATCH_PATIENCE = 20_000;

export class Hosting {
  readonly #me: PeerId;
  readonly #awaySince = new Map<PeerId, number>();
  #heldAt: number;

  constructor(me: PeerId, now: number) {
    this.#me = me;
    this.#heldAt = now;
  }

  /** Brings the room up to date with who is here, and calls `refuse` for any who do not fit. */
  tend(
    before: RoomState,
    company: Company,
    now: number,
    refuse: (id: PeerId, why: Refusal) => void,
  ): RoomState {
    let room = noteArrivals(this.#keepPlaces(before, company, now), company);
    for (const [id, { host, profile }] of company) {
      if (host !== this.#me) continue;
      const member = memberOf(room, id);
      const next = member
        ? rename(room, member, profile.name)
        : admit(room, id, profile.name, profile.watch, profile);
      if (next) room = amend(next, id, { handheld: profile.handheld || undefined });
      else refuse(id, profile.watch && hasPlace(room, false) ? 'onlySeats' : 'full');
    }
    return this.#keepMatch(room, company, now);
  }

  /** A member who is between hosts has not gone anywhere, so only a lost link counts as away. */
  #keepPlaces(before: RoomState, company: Company, now: number): RoomState {
    let room = before;
    for (const { id, ready } of before.members) {
      const away = !company.has(id);
      const since = this.#awaySince.get(id) ?? now;
      const gone = now - since > (inPlay(room) ? KEPT.play : KEPT.lobby);
      if (away && !gone) this.#awaySince.set(id, since);
      else this.#awaySince.delete(id);
      room = away && gone ? remove(room, id) : amend(room, id, { away, ready: ready && !away });
    }
    return room;
  }

  #keepMatch(room: RoomState, company: Company, now: number): RoomState {
    const seed = room.match?.setup.seed;
    const held = [...company.values()].some(
      ({ profile }) => profile.entered === seed && profile.running,
    );
    if (held || !inPlay(room)) this.#heldAt = now;
    return now - this.#heldAt > MATCH_PATIENCE ? { ...room, match: null } : room;
  }
}
