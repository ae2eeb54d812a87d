// A virtual network of replicas on a virtual clock, for tests. Links are ordered and reliable, as
// the real ones are, and each has its own delay.

import type { Setup } from '@tinfront/sim-worker';
import { PLAIN_LOADOUT } from '../../game/loadout';
import type { MatchPlan } from '../../game/plan';
import type { PeerId } from '../../platform/network/identity';
import type { Profile } from './messages';
import { type Output, Replica } from './replica';
import { emptyRoom } from './roster';

const STEP = 50;

export const ADDRESS = { code: '7K0M1QX4TZ' };

export const PLAN: MatchPlan = {
  mode: 'deathmatch',
  map: null,
  rules: 'arsenal',
  format: [2, 2],
  level: 'normal',
  limit: null,
  seconds: null,
  friendlyFire: false,
  killstreaks: false,
  perks: true,
  vision: { fog: null, range: null, walls: null, shared: null },
};

export function setupOf(seed: number, names: string[]): Setup {
  const players = names.map((name) => ({ name }));
  return { seed, mode: 'deathmatch', map: 'felt', rules: 'arsenal', teams: 0, players, bots: [] };
}

/** The same name always has the same key. */
export function idOf(name: string): PeerId {
  const digits = [...name].map((letter) => letter.charCodeAt(0).toString(16));
  return digits.join('').padEnd(16, '0');
}

interface Wire {
  from: Replica;
  to: Replica;
  delay: number;
  queue: { at: number; wire: string }[];
}

export class Party {
  /** Everything but sends that each peer has put out, by name. */
  readonly seen: (Output & { by: string })[] = [];
  readonly peers = new Set<Replica>();
  /** How many messages have been sent. */
  sent = 0;
  readonly #delay: () => number;
  #wires: Wire[] = [];
  #now = 0;

  constructor(delay = (): number => STEP) {
    this.#delay = delay;
  }

  /** A page that has opened the room's link, and has yet to meet anyone. */
  appear(name: string, profile: Partial<Profile> = {}, version = 'v1'): Replica {
    const usual = { name, watch: false, handheld: false, lag: 0, entered: null, running: false };
    const peer = new Replica(idOf(name), version, { ...usual, loadout: PLAIN_LOADOUT, ...profile });
    this.peers.add(peer);
    return peer;
  }

  open(name: string): Replica {
    const host = this.appear(name);
    host.found(emptyRoom(ADDRESS, PLAN));
    this.run();
    return host;
  }

  join(name: string, profile: Partial<Profile> = {}, version = 'v1'): Replica {
    const peer = this.appear(name, profile, version);
    this.mend(peer);
    this.run();
    return peer;
  }

  link(a: Replica, b: Replica, code = ADDRESS.code): void {
    if (a === b || this.#wires.some(({ from, to }) => from === a && to === b)) return;
    this.#wires.push({ from: a, to: b, delay: this.#delay(), queue: [] });
    this.#wires.push({ from: b, to: a, delay: this.#delay(), queue: [] });
    a.linkUp(b.me, code);
    b.linkUp(a.me, code);
  }

  cut(a: Replica, b: Replica): void {
    const between = ({ from, to }: Wire): boolean => [a, b].includes(from) && [a, b].includes(to);
    this.#wires = this.#wires.filter((wire) => !between(wire));
    a.linkDown(b.me);
    b.linkDown(a.me);
  }

  linksOf(peer: Replica): number {
    return this.#wires.filter(({ from }) => from === peer).length;
  }

  /** Links every pair of which one is a hub, as signalling would. */
  introduce(): void {
    for (const peer of this.peers) if (peer.isHub) this.mend(peer);
  }

  isolate(peer: Replica): void {
    for (const other of this.peers) this.cut(peer, other);
  }

  mend(peer: Replica, code?: string): void {
    for (const other of this.peers) this.link(peer, other, code);
  }

  crash(peer: Replica): void {
    this.isolate(peer);
    this.peers.delete(peer);
  }

  leave(peer: Replica): void {
    peer.leave();
    this.#poll(peer);
    this.peers.delete(peer);
    this.run();
    this.isolate(peer);
  }

  run(milliseconds = 2000): void {
    for (let passed = 0; passed < milliseconds; passed += STEP) {
      this.#now += STEP;
      for (const peer of this.peers) this.#poll(peer);
      for (const { from, to, queue } of this.#wires) {
        while (queue[0] && queue[0].at <= this.#now && this.peers.has(to)) {
          to.receive(from.me, queue[0].wire);
          queue.shift();
          this.#poll(to);
        }
      }
    }
  }

  #poll(peer: Replica): void {
    for (const output of peer.poll(this.#now)) {
      if (output.kind === 'send') {
        const link = this.#wires.find(({ from, to }) => from === peer && to.me === output.to);
        link?.queue.push({ at: this.#now + link.delay, wire: output.wire });
        this.sent += 1;
      } else if (output.kind === 'hangUp') {
        for (const other of this.peers) if (other.me === output.peer) this.cut(peer, other);
      } else {
        this.seen.push({ ...output, by: peer.profile.name });
      }
    }
  }
}
