// The room's conversation: lines typed, callouts from the wheel, and news of who comes and goes.

import { signal } from '@preact/signals';
import { Allowance } from '../../platform/network/allowance';
import type { PeerId } from '../../platform/network/identity';
import { isVisible, lengthOf, tidy } from '../../platform/text/characters';
import { CHAT_LIMIT, type Talk } from './messages';
import { memberOf } from './roster';
import type { RoomState } from './state';

const LINES_KEPT = 100;
const SPEAKING = { perSecond: 1, burst: 5 };
const HEARING = { perSecond: 2, burst: 10 };

/** A team, the observers, or null for one who has no side and so no team chat. */
export type Side = number | 'observers' | null;

export interface Speaker {
  id: PeerId;
  name: string;
  side: Side;
  /** The colour of their soldier, while a match is on screen. */
  colour: number | null;
}

export type ChatLine = { key: number; at: number } & (
  | { from: Speaker; talk: Talk }
  | { from: null; news: string }
);

/** What the chat needs from the room around it. */
export interface ChatRoom {
  me: PeerId;
  speakers(): Speaker[];
  send(talk: Talk, to: PeerId[]): void;
  now(): number;
}

export class Chat {
  readonly lines = signal<readonly ChatLine[]>([]);
  readonly muted = signal<ReadonlySet<PeerId>>(new Set());
  readonly #room: ChatRoom;
  readonly #speaking = new Allowance(SPEAKING);
  readonly #hearing = new Map<PeerId, Allowance>();
  readonly #listeners = new Set<(from: Speaker, talk: Talk) => void>();
  #count = 0;

  constructor(room: ChatRoom) {
    this.#room = room;
  }

  get side(): Side {
    return this.#speaker(this.#room.me)?.side ?? null;
  }

  /** Hears each line that is shown, our own too, until the returned function is called. */
  onTalk(listener: (from: Speaker, talk: Talk) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Sends a typed line. Gives the reason if it was not sent, so that the text can be kept. */
  type(typed: string, team: boolean): string | null {
    const text = tidy(typed);
    const length = lengthOf(text);
    if (length > CHAT_LIMIT) return `A line can have ${CHAT_LIMIT} characters. This has ${length}.`;
    return isVisible(text) ? this.say({ type: 'chat', team, text }) : null;
  }

  /** Team talk never leaves for anyone on another side. */
  say(talk: Talk): string | null {
    const me = this.#speaker(this.#room.me);
    if (!me) return 'You are not in the room.';
    if (talk.team && me.side === null) return 'You are not on a team.';
    if (!this.#speaking.spend(this.#room.now())) return 'Too fast. Wait a moment.';
    const listeners = this.#room
      .speakers()
      .filter(({ id, side }) => id !== me.id && (!talk.team || side === me.side))
      .map(({ id }) => id);
    this.#room.send(talk, listeners);
    this.#add({ from: me, talk });
    return null;
  }

  hear(id: PeerId, talk: Talk): void {
    const from = this.#speaker(id);
    if (!from || this.muted.peek().has(id) || (talk.team && from.side !== this.side)) return;
    const hearing = this.#hearing.get(id) ?? new Allowance(HEARING);
    this.#hearing.set(id, hearing);
    if (!hearing.spend(this.#room.now())) return;
    this.#add({ from, talk: talk.type === 'chat' ? { ...talk, text: tidy(talk.text) } : talk });
  }

  /** Muting also clears what that player has already said. */
  mute(id: PeerId, muted: boolean): void {
    const others = [...this.muted.peek()].filter((other) => other !== id);
    this.muted.value = new Set(muted ? [...others, id] : others);
    if (muted) this.lines.value = this.lines.peek().filter(({ from }) => from?.id !== id);
  }

  announce(news: string): void {
    this.#add({ from: null, news });
  }

  /** Announces what is new since the last state of the room, if we have seen one. */
  announceChanges(before: RoomState | null, after: RoomState): void {
    if (after.listed && !before?.listed) {
      this.announce('This room is public. Anyone who joins can learn your IP address.');
    }
    if (!before) return;
    if (after.moves > before.moves) {
      this.announce(
        `This room is private again. Its code is now ${after.code}, and the old link no longer works.`,
      );
    }
    for (const { id, name } of after.members) {
      if (!memberOf(before, id)) this.announce(`${name} joined`);
    }
    for (const { id, name } of before.members) {
      if (memberOf(after, id)) continue;
      this.announce(after.kicked.includes(id) ? `${name} was removed` : `${name} left`);
    }
  }

  #speaker(id: PeerId): Speaker | undefined {
    return this.#room.speakers().find((speaker) => speaker.id === id);
  }

  #add(line: { from: Speaker; talk: Talk } | { from: null; news: string }): void {
    const stamped = { ...line, key: this.#count++, at: this.#room.now() };
    this.lines.value = [...this.lines.peek(), stamped].slice(-LINES_KEPT);
    if (line.from) for (const listener of this.#listeners) listener(line.from, line.talk);
  }
}
