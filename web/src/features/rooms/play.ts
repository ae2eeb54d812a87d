// Keeps the engine in step with the room: enters each match, tells it who can be reached, and
// carries its packets. Packets move in message handlers alone, so a hidden tab delays none.

import { signal } from '@preact/signals';
import type { MatchInfo, Notices } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { PeerId } from '../../platform/network/identity';
import { alertError } from '../../platform/notices';
import type { Company } from './election';
import { type KeptMatch, keepSeat } from './keeping';
import { finishMatch, memberOf } from './roster';
import type { RoomMatch, RoomState } from './state';

/** What playing needs from the room around it. */
export interface PlayRoom {
  me: PeerId;
  send(packet: Notices['send']): void;
  drop(id: PeerId): void;
  /** Called when `entered`, `running` or the result has changed. */
  changed(): void;
  /** Called as a match is entered. Gives its arena's text, unless that is built in. */
  customMap(id: string): string | undefined;
}

export class Play {
  /** The match on screen. Null shows the lobby. */
  readonly info = signal<MatchInfo | null>(null);
  /** Whether we are waiting for a match's first world. */
  readonly entering = signal(false);
  readonly holders = signal<Notices['seats']['holders']>([]);
  readonly result = signal<Notices['finished'] | null>(null);
  /** The seed of the match that the engine is in. */
  entered: number | null = null;
  #referee: PeerId | null = null;
  readonly #client: SimClient;
  readonly #room: PlayRoom;
  readonly #up = new Set<PeerId>();
  readonly #unsubscribe: (() => void)[];
  /** The last match that we tried to enter, so that a failure is not tried again unasked. */
  #tried: number | null = null;
  #last: RoomState | null = null;
  #kept: KeptMatch | null = null;

  constructor(client: SimClient, room: PlayRoom) {
    this.#client = client;
    this.#room = room;
    this.#unsubscribe = [
      client.on('send', room.send),
      client.on('dropPeer', ({ id }) => room.drop(id)),
      client.on('referee', ({ id }) => {
        this.#referee = id;
      }),
      client.on('seats', ({ holders }) => {
        this.holders.value = holders;
        const seat = holders.find(({ id }) => id === room.me)?.seat ?? null;
        if (this.entered !== null) keepSeat(this.entered, seat);
        this.#askForSeat();
      }),
      client.on('finished', (result) => {
        this.result.value = result;
        room.changed();
      }),
      client.on('failed', () => {
        this.#stop();
        room.changed();
      }),
    ];
  }

  /** Whether our engine holds a match that is still going. */
  get running(): boolean {
    return this.entered !== null && !this.entering.peek() && !this.result.peek();
  }

  get refereeing(): boolean {
    return this.running && this.#referee === this.#room.me;
  }

  receive(id: PeerId, bytes: Uint8Array): void {
    if (this.#up.has(id)) this.#client.receive(id, bytes);
  }

  /** Does what the room's state asks of the engine. */
  follow(room: RoomState, company: Company): void {
    const last = this.#last;
    this.#last = room;
    const { match } = room;
    if (match && !match.over && match.setup.seed !== this.#tried) {
      this.#enter(room, match, last?.played === room.played - 1);
    } else if (this.entered !== null && match?.setup.seed !== this.entered) {
      if (!this.result.peek()) this.#stop();
    } else if (this.entered !== null && last) {
      this.#followSeats(last, room);
    }
    this.#followLinks(room, company);
  }

  /** The room with our match's result written in, for when we are its host. */
  withResult(room: RoomState): RoomState {
    const result = this.result.peek();
    if (!result || room.match?.setup.seed !== this.entered) return room;
    const winners = this.holders.peek().filter(({ team }) => team === result.winner);
    return finishMatch(
      room,
      winners.map(({ id }) => id),
    );
  }

  /** Has this match go on from our own recording, as nobody is left to ask for it. */
  takeUp(kept: KeptMatch | null): void {
    this.#kept = kept;
  }

  /** Tries again to enter the match under way. */
  rejoin(): void {
    this.#tried = null;
    this.#room.changed();
  }

  /** Puts the results away. The engine stays in the match, for any peer that has yet to finish. */
  showLobby(): void {
    this.info.value = null;
  }

  close(): void {
    this.#stop();
    for (const id of this.#up) this.#client.peerDown(id);
    for (const unsubscribe of this.#unsubscribe) unsubscribe();
  }

  /** Only one who saw the match begin starts it from its setup. The rest ask for a snapshot. */
  #enter(room: RoomState, { setup, starters, candidates }: RoomMatch, sawStart: boolean): void {
    const { me } = this.#room;
    const { name = '', watching = true } = memberOf(room, me) ?? {};
    const peers = starters.map((id, at) => ({ id, seat: at < setup.players.length ? at : null }));
    this.#tried = setup.seed;
    this.entered = setup.seed;
    this.entering.value = true;
    const customMap = this.#room.customMap(setup.map);
    const kept = this.#kept?.seed === setup.seed ? this.#kept : null;
    this.#kept = null;
    const entry = kept
      ? this.#client.resumeOnline(kept.recording, { me, seat: kept.seat })
      : sawStart && starters.includes(me)
        ? this.#client.startOnline({ setup: { ...setup, customMap }, me, peers, candidates })
        : this.#client.joinOnline({ me, name, play: !watching });
    this.result.value = null;
    entry.then(
      (info) => this.#arrive(setup.seed, info),
      (error: unknown) => {
        if (this.entered === setup.seed) alertError(error);
        this.#arrive(setup.seed, null);
      },
    );
  }

  #arrive(seed: number, info: MatchInfo | null): void {
    if (this.entered !== seed) return;
    this.entering.value = false;
    this.info.value = info;
    if (!info) this.#stop();
    this.#room.changed();
  }

  #followSeats(last: RoomState, room: RoomState): void {
    for (const { id, watching } of last.members) {
      const member = memberOf(room, id);
      if (!member) this.#client.remove(id);
      else if (id === this.#room.me && watching) this.#askForSeat();
    }
  }

  /** A player with no seat has just stopped watching, or was away for so long that it was freed. */
  #askForSeat(): void {
    const { me } = this.#room;
    const member = this.#last && memberOf(this.#last, me);
    const seated = this.holders.peek().some(({ id }) => id === me);
    if (member && !member.watching && !seated) this.#client.takeSeat(member.name);
  }

  /** The engine hears only of members who are in the same match. */
  #followLinks(room: RoomState, company: Company): void {
    const inMatch = (id: PeerId): boolean =>
      this.entered !== null && company.get(id)?.profile.entered === this.entered;
    const wanted = room.members
      .map(({ id }) => id)
      .filter((id) => id !== this.#room.me && inMatch(id));
    for (const id of this.#up) {
      if (wanted.includes(id)) continue;
      this.#up.delete(id);
      this.#client.peerDown(id);
    }
    for (const id of wanted) {
      if (this.#up.has(id)) continue;
      this.#up.add(id);
      this.#client.peerUp(id);
    }
  }

  #stop(): void {
    if (this.entered !== null) this.#client.stop().catch(alertError);
    this.entered = null;
    this.entering.value = false;
    this.info.value = null;
    this.holders.value = [];
  }
}
