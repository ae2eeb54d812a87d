// The public room list. A listing belongs to the socket that made it, and goes when that socket does.

import type { Bus, Claim } from './backend';
import { codeOfKey, LIMITS, type Listing } from './protocol';

const BEAT_MS = 500;
/** An unchanged list is told again this often, and a silent instance's is forgotten after three. */
const BEATS_PER_REPEAT = 10;

/** A socket, as the list sees it. */
export interface Lister {
  address: string;
  /** Called when its room begins or ceases to be left out for its address's having too many. */
  onCrowded(crowded: boolean): void;
}

function hasFreeSeat(room: Listing): number {
  return Number(room.players < room.seats);
}

/**
 * Which claims stand. A code goes to the earliest claim with its key, or failing that to the
 * earliest, and the others wait their turn, as an heir does until the old host's socket has closed.
 */
function judge(claims: Claim[]): { rooms: Listing[]; crowded: Set<Claim> } {
  const holders = new Map<string, Claim>();
  for (const claim of claims.sort((a, b) => a.since - b.since)) {
    const holder = holders.get(claim.room.code);
    if (!holder || (claim.proven && !holder.proven)) holders.set(claim.room.code, claim);
  }
  const counts = new Map<string, number>();
  const rooms: Listing[] = [];
  const crowded = new Set<Claim>();
  for (const claim of claims.filter((each) => holders.get(each.room.code) === each)) {
    const count = (counts.get(claim.address) ?? 0) + 1;
    counts.set(claim.address, count);
    if (count > LIMITS.roomsPerAddress) crowded.add(claim);
    else rooms.push(claim.room);
  }
  // Rooms one can join come first, and the fullest of those, so that players gather.
  rooms.sort((a, b) => hasFreeSeat(b) - hasFreeSeat(a) || b.players - a.players);
  return { rooms: rooms.slice(0, LIMITS.roomsShown), crowded };
}

export class RoomList {
  readonly #own = new Map<Lister, Claim>();
  readonly #elsewhere = new Map<string, { claims: Claim[]; heardOn: number }>();
  readonly #toldCrowded = new WeakSet<Lister>();
  readonly #timer = setInterval(() => this.#onBeat(), BEAT_MS);
  #verdict: ReturnType<typeof judge> | null = null;
  /** The time of the latest claim known, so that a slow clock cannot put a new one before it. */
  #latest = 0;
  #beat = 0;
  #changed = true;

  constructor(private readonly bus: Bus) {
    bus.hear('claims', (claims, instance) => {
      // An instance that has just started should not have to wait for the next repeat.
      if (!this.#elsewhere.has(instance)) this.#changed = true;
      this.#elsewhere.set(instance, { claims, heardOn: this.#beat });
      for (const { since } of claims) this.#latest = Math.max(this.#latest, since);
      this.#verdict = null;
    });
  }

  /** How many rooms are listed through this instance. */
  get size(): number {
    return this.#own.size;
  }

  set(lister: Lister, room: Listing | null, key?: string): void {
    const before = this.#own.get(lister);
    if (room) {
      const proven = key !== undefined && codeOfKey(key) === room.code;
      const same = before?.room.code === room.code && before.proven === proven;
      const since = same ? before.since : this.#stamp();
      this.#own.set(lister, { room, proven, since, address: lister.address });
    } else {
      this.#tellCrowded(lister, false);
      if (!this.#own.delete(lister)) return;
    }
    this.#changed = true;
    this.#verdict = null;
  }

  shown(): Listing[] {
    return this.#judge().rooms;
  }

  close(): void {
    clearInterval(this.#timer);
    this.bus.tell('claims', []);
  }

  #stamp(): number {
    this.#latest = Math.max(Date.now(), this.#latest + 1);
    return this.#latest;
  }

  #judge(): ReturnType<typeof judge> {
    this.#verdict ??= judge([
      ...[...this.#elsewhere.values()].flatMap(({ claims }) => claims),
      ...this.#own.values(),
    ]);
    return this.#verdict;
  }

  #tellCrowded(lister: Lister, crowded: boolean): void {
    if (crowded === this.#toldCrowded.has(lister)) return;
    if (crowded) this.#toldCrowded.add(lister);
    else this.#toldCrowded.delete(lister);
    lister.onCrowded(crowded);
  }

  #onBeat(): void {
    this.#beat += 1;
    if (this.#changed || this.#beat % BEATS_PER_REPEAT === 0) {
      this.bus.tell('claims', [...this.#own.values()]);
      this.#changed = false;
    }
    for (const [instance, { heardOn }] of this.#elsewhere) {
      if (this.#beat - heardOn <= 3 * BEATS_PER_REPEAT) continue;
      this.#elsewhere.delete(instance);
      this.#verdict = null;
    }
    const { crowded } = this.#judge();
    for (const [lister, claim] of this.#own) this.#tellCrowded(lister, crowded.has(claim));
  }
}
