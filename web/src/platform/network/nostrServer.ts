// Messages by topic through one Nostr server. It keeps what the server refuses, tries again after
// a pause, and says why meanwhile. Trystero's own Nostr strategy does none of that.

import { genId } from '@trystero-p2p/core';
import ReconnectingSocket from 'partysocket/ws';
import { cutTo, tidy } from '../text/characters';
import { eventOf, filterFor, messagesIn, readReply } from './nostrEvents';
import type { ServerClock } from './serverClock';

/** Milliseconds. The first is well inside a dial's limit, and each refusal after it doubles it. */
const PAUSE = { first: 4000, longest: 60_000 };
/** An older message belongs to a dial that has been given up. */
const MESSAGE_LIFE = 12_000;
/** Trystero opens with four announcements in two seconds, which is half of some servers' minute. */
const ANNOUNCEMENT_GAP = 1500;
/** Long enough for a connection's candidates to share an event. */
const GATHER = 150;
const LONGEST_REASON = 120;

const THROTTLED = /rate.?limit/i;
const MISTIMED = /^invalid:.*(created_at|creation|timestamp|expired|future|too old)/i;

/** Why a server will not carry our messages. */
export interface Objection {
  cause: 'throttled' | 'wrongClock' | 'barred';
  server: string;
  /** Its own words. */
  reason: string;
}

interface Outgoing {
  topic: string;
  message: string;
  at: number;
}

interface Subscription {
  topic: string;
  hear(message: string): void;
  /** Whether the server has still to be asked for it. */
  due: boolean;
}

export class NostrServer {
  readonly #host: string;
  readonly #socket: ReconnectingSocket;
  readonly #clock: Pick<ServerClock, 'now' | 'set'>;
  readonly #subscriptions = new Map<string, Subscription>();
  readonly #announcements = new Map<string, Outgoing & { due: boolean }>();
  /** Events that the server has yet to answer, by id, each with how to send it again. */
  readonly #unanswered = new Map<string, { at: number; again(): void }>();
  /** What stands against our publishing, and against our subscribing. */
  readonly #objections = new Map<'events' | 'subscriptions', Objection>();
  #outbox: Outgoing[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending = Promise.resolve();
  #pause = 0;
  #paused = false;
  /** Whether the clock has been set since an event was last accepted. */
  #clockSet = false;

  constructor(url: string, clock: Pick<ServerClock, 'now' | 'set'>) {
    this.#host = new URL(url).host;
    this.#clock = clock;
    this.#socket = new ReconnectingSocket(url, [], {
      connectionTimeout: 10_000,
      minReconnectionDelay: 2000,
      maxReconnectionDelay: 30_000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.addEventListener('message', ({ data }) => this.#hear(data));
    this.#socket.addEventListener('open', () => {
      for (const each of [...this.#subscriptions.values(), ...this.#announcements.values()]) {
        each.due = true;
      }
      this.#flush();
    });
  }

  /** Whether a newcomer could be introduced through it now. */
  get working(): boolean {
    return this.#open && this.#objections.size === 0;
  }

  get objection(): Objection | null {
    return [...this.#objections.values()][0] ?? null;
  }

  get #open(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** Returns a function that stops hearing the topic, and announcing on it. */
  subscribe(topic: string, hear: (message: string) => void): () => void {
    const id = genId(16);
    this.#subscriptions.set(id, { topic, hear, due: true });
    this.#flush();
    return () => {
      this.#subscriptions.delete(id);
      this.#announcements.delete(topic);
      this.#send(['CLOSE', id]);
    };
  }

  publish(topic: string, message: string): void {
    this.#outbox.push({ topic, message, at: performance.now() });
    this.#timer ??= setTimeout(() => this.#wake(), GATHER);
  }

  /** An announcement never goes stale, and is repeated after a reconnection. */
  announce(topic: string, message: string): void {
    const at = performance.now();
    if (at - (this.#announcements.get(topic)?.at ?? -Infinity) < ANNOUNCEMENT_GAP) return;
    this.#announcements.set(topic, { topic, message, at, due: true });
    this.#flush();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#socket.close();
  }

  #send(message: unknown[]): void {
    this.#socket.send(JSON.stringify(message));
  }

  #wake(): void {
    this.#timer = undefined;
    this.#paused = false;
    this.#flush();
  }

  /** Offers and answers go before announcements, in case the server will take only so many. */
  #flush(): void {
    const isFresh = ({ at }: { at: number }): boolean => performance.now() - at < MESSAGE_LIFE;
    this.#outbox = this.#outbox.filter(isFresh).sort((a, b) => a.at - b.at);
    for (const [id, event] of this.#unanswered) if (!isFresh(event)) this.#unanswered.delete(id);
    if (this.#paused || !this.#open) return;

    for (const [id, subscription] of this.#subscriptions) {
      if (subscription.due) this.#send(['REQ', id, filterFor(subscription.topic)]);
      subscription.due = false;
    }
    const outbox = this.#outbox.splice(0);
    for (const topic of new Set(outbox.map((each) => each.topic))) {
      const bundle = outbox.filter((each) => each.topic === topic);
      this.#post(topic, bundle, () => this.#outbox.push(...bundle));
    }
    for (const announcement of this.#announcements.values()) {
      if (!announcement.due) continue;
      announcement.due = false;
      this.#post(announcement.topic, [announcement], () => {
        announcement.due = true;
      });
    }
  }

  /** Signing takes a moment, in which a candidate must not overtake its offer. */
  #post(topic: string, bundle: Outgoing[], again: () => void): void {
    this.#sending = this.#sending.then(async () => {
      const messages = bundle.map(({ message }) => message);
      const event = await eventOf(topic, messages, this.#clock.now);
      this.#unanswered.set(event.id, { at: performance.now(), again });
      this.#send(['EVENT', event]);
    });
  }

  #hear(data: unknown): void {
    const reply = readReply(data);
    if (!reply) return;
    const subscription = this.#subscriptions.get(reply[1]);
    switch (reply[0]) {
      case 'EVENT':
        for (const message of messagesIn(reply[2].content)) subscription?.hear(message);
        break;
      case 'OK':
        if (reply[2] || reply[3].startsWith('duplicate:')) this.#onAccepted(reply[1]);
        else this.#onRefused([reply[1]], reply[3]);
        break;
      case 'NOTICE':
        // Some servers drop an event with only this, and do not say which.
        if (THROTTLED.test(reply[1])) this.#onRefused([...this.#unanswered.keys()], reply[1]);
        break;
      case 'EOSE':
        if (![...this.#subscriptions.values()].some(({ due }) => due)) {
          this.#objections.delete('subscriptions');
        }
        break;
      case 'CLOSED':
        if (!subscription) break;
        subscription.due = true;
        this.#object('subscriptions', reply[2]);
        break;
    }
  }

  #onAccepted(id: string): void {
    this.#unanswered.delete(id);
    if (this.#paused) return;
    this.#objections.delete('events');
    this.#clockSet = false;
    if (this.#objections.size === 0) this.#pause = 0;
  }

  #onRefused(ids: string[], reason: string): void {
    for (const id of ids) {
      this.#unanswered.get(id)?.again();
      this.#unanswered.delete(id);
    }
    if (!MISTIMED.test(reason) || (this.#clockSet && !this.#paused)) {
      this.#object('events', reason);
    } else if (!this.#paused) {
      this.#clockSet = true;
      this.#hold(PAUSE.first);
      void this.#clock.set().then(() => this.#hold(0));
    }
  }

  #object(to: 'events' | 'subscriptions', said: string): void {
    const mistimed = MISTIMED.test(said);
    const cause = THROTTLED.test(said) ? 'throttled' : mistimed ? 'wrongClock' : 'barred';
    const reason = cutTo(tidy(said), LONGEST_REASON);
    this.#objections.set(to, { cause, server: this.#host, reason });
    // What was already on its way is refused too, and is no new offence.
    if (this.#paused) return;
    // The player may put the device's clock right meanwhile.
    if (mistimed) this.#clockSet = false;
    this.#pause = Math.min(PAUSE.longest, 2 * this.#pause || PAUSE.first);
    this.#hold(this.#pause);
  }

  #hold(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#paused = true;
    this.#timer = setTimeout(() => this.#wake(), milliseconds);
  }
}
