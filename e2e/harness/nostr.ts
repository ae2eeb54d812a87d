// A Nostr server for rooms on a static host, as strict as the public ones: it checks signatures and
// times, honours a filter's `since` and `limit`, and limits each caller's events.

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { schnorr } from '@noble/secp256k1';
import { type WebSocket, WebSocketServer } from 'ws';
import { Allowance } from '../../web/src/platform/network/allowance';
import type { NostrEvent } from '../../web/src/platform/network/nostrEvents';

/** How far, in seconds, strfry lets an ephemeral event's time be from its own. */
const WINDOW = { behind: 60, ahead: 900 };
/** The rate in noteguard's sample configuration, the tightest in common use. */
const EVENTS_A_MINUTE = 8;

interface Filter {
  kinds: number[];
  '#x': string[];
  since?: number;
  limit?: number;
}

export interface NostrSite {
  url: string;
  /** While set, every event is refused with these words. */
  refusal: string | null;
  /** While set, every new subscription is closed with these words. */
  closure: string | null;
  /** Everything that clients have sent. */
  heard(): string;
  /** Drops every connection, as a restart would. */
  hangUp(): void;
  close(): Promise<void>;
}

function matches(filter: Filter, { kind, tags, created_at }: NostrEvent): boolean {
  const tagged = tags.some(([name, topic]) => name === 'x' && filter['#x'].includes(topic));
  return tagged && filter.kinds.includes(kind) && created_at >= (filter.since ?? 0);
}

async function faultIn(event: NostrEvent): Promise<string | null> {
  const { id, pubkey, created_at, kind, tags, content, sig } = event;
  const signed = JSON.stringify([0, pubkey, created_at, kind, tags, content]);
  if (createHash('sha256').update(signed).digest('hex') !== id) return 'invalid: bad event id';
  const [signature, hash, key] = [sig, id, pubkey].map((hex) => Buffer.from(hex, 'hex'));
  if (!(await schnorr.verifyAsync(signature, hash, key))) return 'invalid: bad signature';
  const ahead = created_at - Date.now() / 1000;
  if (ahead < -WINDOW.behind) return 'invalid: ephemeral event expired';
  return ahead > WINDOW.ahead ? 'invalid: created_at too late' : null;
}

/** Real servers count by address. All callers here are on loopback, so each socket stands for one. */
export async function serveNostr(perMinute = EVENTS_A_MINUTE): Promise<NostrSite> {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const subscriptions = new Map<WebSocket, Map<string, Filter>>();
  // Ephemeral events too are kept for some minutes, and given to a later subscriber.
  const kept: NostrEvent[] = [];
  const say = (socket: WebSocket, ...words: unknown[]): void => socket.send(JSON.stringify(words));
  let heard = '';

  function subscribe(socket: WebSocket, id: string, filter: Filter): void {
    if (site.closure) {
      say(socket, 'CLOSED', id, site.closure);
      return;
    }
    subscriptions.get(socket)?.set(id, filter);
    const past = kept.filter((event) => matches(filter, event)).reverse();
    for (const event of past.slice(0, filter.limit)) say(socket, 'EVENT', id, event);
    say(socket, 'EOSE', id);
  }

  async function publish(socket: WebSocket, event: NostrEvent, rate: Allowance): Promise<void> {
    const refusal =
      site.refusal ??
      (await faultIn(event)) ??
      (rate.spend(performance.now()) ? null : 'rate-limited: slow down');
    say(socket, 'OK', event.id, !refusal, refusal ?? '');
    if (refusal) return;
    kept.push(event);
    for (const [reader, filters] of subscriptions) {
      for (const [id, filter] of filters)
        if (matches(filter, event)) say(reader, 'EVENT', id, event);
    }
  }

  server.on('connection', (socket) => {
    const rate = new Allowance({ perSecond: perMinute / 60, burst: perMinute });
    let turn = Promise.resolve();
    subscriptions.set(socket, new Map());
    socket.on('close', () => subscriptions.delete(socket));
    socket.on('message', (data) => {
      heard += data;
      const [type, body, filter] = JSON.parse(String(data));
      if (type === 'CLOSE') subscriptions.get(socket)?.delete(body);
      if (type === 'REQ') subscribe(socket, body, filter);
      if (type === 'EVENT') turn = turn.then(() => publish(socket, body, rate));
    });
  });
  await once(server, 'listening');

  const site: NostrSite = {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    refusal: null,
    closure: null,
    heard: () => heard,
    hangUp() {
      for (const client of server.clients) client.terminate();
    },
    async close() {
      site.hangUp();
      server.close();
    },
  };
  return site;
}
