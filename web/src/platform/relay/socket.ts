// The relay's WebSocket: messages by topic for signalling, and a room's entry in the public list.
// It reconnects by itself, and then restores its subscriptions and its listing.

import {
  DeliverySchema,
  type Listing,
  PATHS,
  type Request,
  UNLISTED_TOPIC,
} from '@tinfront/relay/protocol';
import ReconnectingSocket from 'partysocket/ws';
import * as v from 'valibot';
import { EventSocket } from '../browser/eventSocket';
import { RelayError, relayUrl } from './config';

/** A room's line in the public list, and the key that proves it ours, if its code has one. */
export interface ListEntry {
  room: Listing;
  key: string | undefined;
}

export interface RelaySocket {
  /** Hears what other sockets publish to a topic. Returns a function that stops hearing it. */
  subscribe(topic: string, onMessage: (message: string) => void): () => void;
  /** Sends to the topic's other subscribers. Dropped while the socket is reconnecting. */
  publish(topic: string, message: string): void;
  /** Shows a room in the public list for as long as this socket is open; null takes it down. */
  list(entry: ListEntry | null): void;
  readonly connected: boolean;
  close(): void;
}

type Listeners = Map<string, Set<(message: string) => void>>;

function wrap(socket: ReconnectingSocket): RelaySocket {
  const listeners: Listeners = new Map();
  let listed: ListEntry | null = null;
  const send = (request: Request): void => void socket.send(JSON.stringify(request));

  socket.addEventListener('open', () => {
    for (const topic of listeners.keys()) send({ type: 'subscribe', topic });
    // What the relay held against the last connection's listing ended with it.
    for (const listener of listeners.get(UNLISTED_TOPIC) ?? []) listener('');
    if (listed) send({ type: 'list', ...listed });
  });
  socket.addEventListener('message', (event) => {
    const { topic, message } = v.parse(DeliverySchema, JSON.parse(event.data));
    for (const listener of listeners.get(topic) ?? []) listener(message);
  });

  return {
    subscribe(topic, onMessage) {
      const group = listeners.get(topic) ?? new Set();
      if (group.size === 0) send({ type: 'subscribe', topic });
      listeners.set(topic, group.add(onMessage));
      return () => {
        if (!group.delete(onMessage) || group.size > 0) return;
        listeners.delete(topic);
        send({ type: 'unsubscribe', topic });
      };
    },
    publish: (topic, message) => send({ type: 'publish', topic, message }),
    list(entry) {
      listed = entry;
      send({ type: 'list', room: null, ...entry });
    },
    get connected() {
      return socket.readyState === socket.OPEN;
    },
    close: () => socket.close(),
  };
}

/** Resolves once the socket is open. Rejects with a `RelayError` if the first try fails. */
export async function openRelaySocket(): Promise<RelaySocket> {
  const url = await relayUrl(PATHS.signal);
  for (const Carrier of [WebSocket, EventSocket]) {
    const socket = new ReconnectingSocket(url.href.replace(/^http/, 'ws'), [], {
      WebSocket: Carrier,
      connectionTimeout: 10_000,
      minReconnectionDelay: 500,
      maxReconnectionDelay: 5000,
      maxEnqueuedMessages: 0,
    });
    const opened = await new Promise<boolean>((resolve) => {
      socket.addEventListener('open', () => resolve(true), { once: true });
      socket.addEventListener('error', () => resolve(false), { once: true });
    });
    if (opened) return wrap(socket);
    socket.close();
  }
  throw new RelayError('unreachable', 'The relay cannot be reached. Check your connection.');
}
