// One peer's copy of a room, as a state machine with no I/O: it is told of links, messages and the
// time, and gives back what to send.

import { ARENA_BYTES } from '@tinfront/sim-worker/limits';
import { Allowance } from '../../platform/network/allowance';
import type { PeerId } from '../../platform/network/identity';
import { type Company, chooseHost } from './election';
import { Hosting } from './hosting';
import { hubsOf, SPARE_LINK } from './hubs';
import type { Message, Presence, Profile, Refusal, Talk, Wish } from './messages';
import { PART_LENGTH, readMessage } from './messages';
import { byMember, roughly } from './pings';
import { isShutOut } from './privacy';
import { grant, memberOf, remove } from './roster';
import type { RoomState } from './state';

/** What we send of presence and state is well inside what peers accept, however busy the room. */
const SENDING = { perSecond: 10, burst: 30 };
const HEARING = { perSecond: 30, burst: 400 };
/** A host passes on so much talk from each member, and so much to each, on top of that. */
const ASKING = { perSecond: 2, burst: 10 };
const PASSING = { perSecond: 10, burst: 100 };

export type Output =
  | { kind: 'send'; to: PeerId; wire: string }
  | { kind: 'drop'; peer: PeerId }
  | { kind: 'hangUp'; peer: PeerId }
  | { kind: 'heard'; from: PeerId; talk: Talk }
  | { kind: 'arena'; text: string }
  | { kind: 'refused'; why: Refusal };

interface Peer {
  /** The room's code as it knew it when we met. */
  code: string;
  hello: { same: boolean; inside: boolean } | null;
  presence: Presence | null;
  hearing: Allowance;
  sending: Allowance;
  asking: Allowance;
  passing: Allowance;
  /** When either of us was last a hub. */
  neededAt: number;
  /** The last message of each standing kind that it was sent, so that only changes go out. */
  told: Partial<Record<Message['type'], string>>;
  /** The custom arena that it is being sent, and how much of that has gone. */
  giving: { text: string; sent: number } | null;
  /** What it has sent so far of one. */
  arriving: string;
}

export class Replica {
  readonly me: PeerId;
  /** Null until a host has let us in. It is kept while we are between hosts. */
  room: RoomState | null = null;
  host: PeerId | null = null;
  profile: Profile;
  /** Whether our engine referees a match. */
  refereeing = false;
  /** Our round trips, in milliseconds, to the peers that we have timed. */
  pings: ReadonlyMap<PeerId, number> = new Map();
  /** The host's, if we are a spoke. */
  hostPings: ReadonlyMap<PeerId, number> = new Map();
  /** Gives the text of an arena that is not built in. */
  customText: (id: string | null) => string | undefined = () => undefined;
  readonly #version: string;
  readonly #peers = new Map<PeerId, Peer>();
  #hosting: Hosting | null = null;
  #outputs: Output[] = [];
  #now = 0;

  constructor(me: PeerId, version: string, profile: Profile) {
    this.me = me;
    this.#version = version;
    this.profile = profile;
  }

  /** The presence of everyone whom we hear, and our own. */
  get company(): Company {
    const company = new Map([[this.me, this.#presence()]]);
    for (const [id, peer] of this.#peers) {
      if (peer.presence && !this.#barOn(id, peer)) company.set(id, peer.presence);
    }
    return company;
  }

  /** Whether we want a link to everyone. */
  get isHub(): boolean {
    const { room, me } = this;
    return room !== null && (this.host === me || this.refereeing || hubsOf(room).includes(me));
  }

  /** Whether someone is in a room with this code on another version of the game. */
  get metOtherVersion(): boolean {
    return [...this.#peers.values()].some(({ hello }) => hello?.inside && !hello.same);
  }

  /** Becomes the host of `room`. If the code turns out to have a host, the two rooms merge. */
  found(room: RoomState): void {
    this.room = room;
    this.#follow(this.me);
  }

  linkUp(id: PeerId, code: string): void {
    const allowances = {
      hearing: new Allowance(HEARING),
      sending: new Allowance(SENDING),
      asking: new Allowance(ASKING),
      passing: new Allowance(PASSING),
    };
    const unknown = { hello: null, presence: null, told: {}, giving: null, arriving: '' };
    this.#peers.set(id, { ...unknown, ...allowances, code, neededAt: this.#now });
    this.#send(id, { type: 'hello', version: this.#version, inside: this.room !== null });
  }

  linkDown(id: PeerId): void {
    this.#peers.delete(id);
  }

  receive(id: PeerId, wire: string): void {
    const peer = this.#peers.get(id);
    // Another version's messages may have any shape, and are no offence.
    if (!peer || peer.hello?.same === false) return;
    const message = peer.hearing.spend(this.#now) ? readMessage(wire) : null;
    const inOrder = (message?.type === 'hello') === (peer.hello === null);
    if (message && inOrder) this.#hear(id, peer, message);
    else this.#part(id, 'drop');
  }

  /** Changes the room, if we are its host. */
  edit(change: (room: RoomState) => RoomState): void {
    if (!this.#hosting || !this.room) return;
    const changed = change(this.room);
    // The same room keeps its identity, which is how everything else knows that nothing is new.
    if (JSON.stringify(changed) !== JSON.stringify(this.room)) this.room = changed;
  }

  wish(wish: Wish): void {
    if (this.#hosting) this.edit((room) => grant(room, this.me, wish));
    else if (this.host) this.#send(this.host, { type: 'wish', wish });
  }

  say(talk: Talk, listeners: PeerId[]): void {
    for (const id of listeners) if (this.#peers.has(id)) this.#send(id, talk);
    const to = listeners.filter((id) => !this.#peers.has(id));
    if (to.length > 0 && this.host && !this.#hosting)
      this.#send(this.host, { type: 'pass', to, talk });
  }

  leave(): void {
    for (const id of this.#peers.keys()) this.#send(id, { type: 'bye' });
  }

  /** Acts on all that has happened by `now`, in milliseconds, and gives what is to be done. */
  poll(now: number): Output[] {
    this.#now = now;
    const host = chooseHost(this.me, this.company, this.room);
    if (host === this.me && this.host !== this.me && this.room) {
      this.room = { ...this.room, term: this.room.term + 1 };
    }
    if (host !== this.host) this.#follow(host);

    const refusals = new Map<PeerId, Refusal>();
    this.edit(
      (room) =>
        this.#hosting?.tend(room, this.company, now, (id, why) => refusals.set(id, why)) ?? room,
    );
    const own = this.#presence();
    for (const [id, peer] of this.#peers) {
      if (own.hub || !own.host || peer.presence?.hub !== false) peer.neededAt = now;
      if (now - peer.neededAt > SPARE_LINK) this.#part(id, 'hangUp');
      else this.#update(id, peer, own, this.#barOn(id, peer) ?? refusals.get(id));
    }

    const outputs = this.#outputs;
    this.#outputs = [];
    return outputs;
  }

  #part(peer: PeerId, kind: 'drop' | 'hangUp'): void {
    this.linkDown(peer);
    this.#outputs.push({ kind, peer });
  }

  /** Why a peer can have no part in the room, whether or not it has a place. */
  #barOn(id: PeerId, { code }: Peer): Refusal | undefined {
    if (!this.room) return undefined;
    if (this.room.kicked.includes(id)) return 'kicked';
    return isShutOut(this.room, id, code) ? 'private' : undefined;
  }

  #follow(host: PeerId | null): void {
    this.host = host;
    this.#hosting = host === this.me ? new Hosting(this.me, this.#now) : null;
  }

  #presence(): Presence {
    const { room } = this;
    const copy = room && { term: room.term, played: room.played, moves: room.moves };
    const links = Math.min(255, this.#peers.size);
    return {
      type: 'presence',
      profile: this.profile,
      host: this.host,
      copy,
      links,
      hub: this.isHub,
    };
  }

  #update(id: PeerId, peer: Peer, own: Presence, refusal: Refusal | undefined): void {
    if (!peer.hello?.same) return;
    const news: Message[] = [own];
    const follows = peer.presence?.host === this.me;
    if (!this.#hosting || !follows) {
      peer.told = { presence: peer.told.presence };
      peer.giving = null;
    } else if (refusal) news.push({ type: 'refuse', why: refusal });
    else if (this.room) {
      news.push({ type: 'state', state: this.room });
      const trips = this.room.members.map(({ id }) => roughly(this.pings.get(id)));
      if (!peer.presence?.hub) news.push({ type: 'pings', trips });
    }

    for (const message of news) {
      const wire = JSON.stringify(message);
      if (wire === peer.told[message.type]) continue;
      if (message.type === 'state' && !this.#giveArena(id, peer, message.state)) return;
      if (!peer.sending.spend(this.#now)) return;
      peer.told[message.type] = wire;
      this.#outputs.push({ kind: 'send', to: id, wire });
    }
  }

  /** A custom arena goes ahead of the state that names it. Tells whether all of it has gone. */
  #giveArena(id: PeerId, peer: Peer, { plan }: RoomState): boolean {
    const text = this.customText(plan.map);
    if (text === undefined) return true;
    const giving = peer.giving?.text === text ? peer.giving : { text, sent: 0 };
    peer.giving = giving;
    while (giving.sent < text.length) {
      if (!peer.sending.spend(this.#now)) return false;
      const first = giving.sent === 0;
      const part = text.slice(giving.sent, giving.sent + PART_LENGTH);
      giving.sent += part.length;
      this.#send(id, { type: 'arena', part, first, last: giving.sent === text.length });
    }
    return true;
  }

  #hear(id: PeerId, peer: Peer, message: Message): void {
    switch (message.type) {
      case 'hello':
        peer.hello = { same: message.version === this.#version, inside: message.inside };
        break;
      case 'presence':
        peer.presence = message;
        break;
      case 'state':
        if (id === this.host && memberOf(message.state, this.me)) this.room = message.state;
        break;
      case 'arena':
        if (id !== this.host) break;
        // One character too many is enough for the engine to refuse it.
        peer.arriving = ((message.first ? '' : peer.arriving) + message.part).slice(
          0,
          ARENA_BYTES + 1,
        );
        if (message.last) this.#outputs.push({ kind: 'arena', text: peer.arriving });
        break;
      case 'refuse':
        if (id === this.host) this.#outputs.push({ kind: 'refused', why: message.why });
        break;
      case 'wish':
        this.edit((room) => grant(room, id, message.wish));
        break;
      case 'pass':
        if (this.#hosting && peer.asking.spend(this.#now)) this.#pass(id, message.to, message.talk);
        break;
      case 'passed':
        if (id === this.host) this.#hearTalk(message.from, message.talk);
        break;
      case 'pings':
        if (id === this.host && this.room) this.hostPings = byMember(this.room, message.trips);
        break;
      case 'bye':
        // Guests strike the leaver out too, in case it was the host.
        this.linkDown(id);
        this.room &&= remove(this.room, id);
        break;
      default:
        this.#hearTalk(id, message);
    }
  }

  #isMember(id: PeerId): boolean {
    return this.room !== null && memberOf(this.room, id) !== undefined;
  }

  #hearTalk(from: PeerId, talk: Talk): void {
    if (this.#isMember(from)) this.#outputs.push({ kind: 'heard', from, talk });
  }

  #pass(from: PeerId, listeners: PeerId[], talk: Talk): void {
    if (!this.#isMember(from)) return;
    for (const id of new Set(listeners)) {
      if (this.#isMember(id) && this.#peers.get(id)?.passing.spend(this.#now)) {
        this.#send(id, { type: 'passed', from, talk });
      }
    }
  }

  #send(to: PeerId, message: Message): void {
    this.#outputs.push({ kind: 'send', to, wire: JSON.stringify(message) });
  }
}
