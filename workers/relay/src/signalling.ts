// Passes messages between sockets by topic, so that peers can find each other. It reads none of them.

import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { WebSocketServer } from 'ws';
import type { Bus } from './backend';
import { type Delivery, LIMITS, type Request, RequestSchema, UNLISTED_TOPIC } from './protocol';
import type { Lister, RoomList } from './room-list';

const HEARTBEAT_MS = 10_000;
export const SOCKETS_PER_ADDRESS = 64;
/** Per heartbeat. Meeting 15 peers takes about 300 small messages. */
export const MESSAGES_PER_BEAT = 1000;
const BYTES_PER_BEAT = 2 * 1024 * 1024;
const UNSENT_BYTES = 1024 * 1024;
const POLICY_VIOLATION = 1008;
const CROWDED = `This room is not in the public list yet, as ${LIMITS.roomsPerAddress} others from your network are. Its link works.`;

const RequestText = v.pipe(v.string(), v.parseJson(), RequestSchema);

/** As much of a WebSocket as signalling uses, so that another carrier can stand in for one. */
export interface Line extends EventEmitter {
  readonly readyState: number;
  readonly OPEN: number;
  readonly bufferedAmount: number;
  send(text: string): void;
  ping(): void;
  close(code: number, reason: string): void;
  terminate(): void;
}

interface Caller extends Lister {
  socket: Line;
  topics: Set<string>;
  messages: number;
  bytes: number;
  answered: boolean;
}

export class Signalling {
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LIMITS.messageBytes,
  });
  readonly #callers = new Set<Caller>();
  readonly #topics = new Map<string, Set<Caller>>();
  readonly #socketsFrom = new Map<string, number>();
  readonly #timer = setInterval(() => this.#onHeartbeat(), HEARTBEAT_MS);

  constructor(
    private readonly bus: Bus,
    private readonly rooms: RoomList,
  ) {
    bus.hear('signal', (delivery) => this.#deliver(delivery, null));
  }

  get sockets(): number {
    return this.#callers.size;
  }

  /** Whether an address holds all the sockets that it may. */
  isFull(address: string): boolean {
    return (this.#socketsFrom.get(address) ?? 0) >= SOCKETS_PER_ADDRESS;
  }

  /** Takes over an HTTP request that asked for a WebSocket. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, address: string): void {
    if (this.isFull(address)) {
      const reason = `An address may hold ${SOCKETS_PER_ADDRESS} connections.`;
      stream.end(`HTTP/1.1 429 Too Many Requests\r\n\r\n${reason}`, () => stream.destroy());
      return;
    }
    this.#server.handleUpgrade(request, stream, head, (socket) => this.admit(socket, address));
  }

  close(): void {
    clearInterval(this.#timer);
    for (const { socket } of this.#callers) socket.terminate();
  }

  admit(socket: Line, address: string): void {
    const caller: Caller = {
      socket,
      address,
      topics: new Set(),
      messages: 0,
      bytes: 0,
      answered: true,
      onCrowded(crowded) {
        const delivery: Delivery = { topic: UNLISTED_TOPIC, message: crowded ? CROWDED : '' };
        if (caller.topics.has(UNLISTED_TOPIC)) socket.send(JSON.stringify(delivery));
      },
    };
    this.#callers.add(caller);
    this.#count(address, 1);
    socket.on('message', (data) => this.#onMessage(caller, data.toString()));
    socket.on('pong', () => {
      caller.answered = true;
    });
    // The library has already begun to close the socket, with the code that names the fault.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      for (const topic of caller.topics) this.#unsubscribe(caller, topic);
      this.rooms.set(caller, null);
      this.#callers.delete(caller);
      this.#count(address, -1);
    });
  }

  #count(address: string, change: number): void {
    const sockets = (this.#socketsFrom.get(address) ?? 0) + change;
    if (sockets > 0) this.#socketsFrom.set(address, sockets);
    else this.#socketsFrom.delete(address);
  }

  #onMessage(caller: Caller, text: string): void {
    const { socket } = caller;
    if (socket.readyState !== socket.OPEN) return;
    caller.messages += 1;
    caller.bytes += text.length;
    if (caller.messages > MESSAGES_PER_BEAT || caller.bytes > BYTES_PER_BEAT) {
      socket.close(POLICY_VIOLATION, `The limit is ${MESSAGES_PER_BEAT} messages or 2 MB in 10 s.`);
      return;
    }
    const request = v.safeParse(RequestText, text);
    if (request.success) this.#obey(caller, request.output);
    else socket.close(POLICY_VIOLATION, 'That is not a request this relay knows.');
  }

  #obey(caller: Caller, request: Request): void {
    switch (request.type) {
      case 'subscribe':
        this.#subscribe(caller, request.topic);
        break;
      case 'unsubscribe':
        this.#unsubscribe(caller, request.topic);
        break;
      case 'publish': {
        const delivery = { topic: request.topic, message: request.message };
        this.#deliver(delivery, caller);
        this.bus.tell('signal', delivery);
        break;
      }
      case 'list':
        this.rooms.set(caller, request.room, request.key);
        break;
    }
  }

  #subscribe(caller: Caller, topic: string): void {
    if (!caller.topics.has(topic) && caller.topics.size >= LIMITS.topicsPerSocket) {
      caller.socket.close(POLICY_VIOLATION, `The limit is ${LIMITS.topicsPerSocket} topics.`);
      return;
    }
    caller.topics.add(topic);
    this.#topics.set(topic, (this.#topics.get(topic) ?? new Set()).add(caller));
  }

  #unsubscribe(caller: Caller, topic: string): void {
    caller.topics.delete(topic);
    const subscribers = this.#topics.get(topic);
    subscribers?.delete(caller);
    if (subscribers?.size === 0) this.#topics.delete(topic);
  }

  #deliver(delivery: Delivery, sender: Caller | null): void {
    const text = JSON.stringify(delivery);
    for (const caller of this.#topics.get(delivery.topic) ?? []) {
      if (caller === sender) continue;
      if (caller.socket.bufferedAmount > UNSENT_BYTES) caller.socket.terminate();
      else caller.socket.send(text);
    }
  }

  /** Browsers answer pings even from a hidden tab, so silence means that the page has gone. */
  #onHeartbeat(): void {
    for (const caller of this.#callers) {
      if (caller.answered) caller.socket.ping();
      else caller.socket.terminate();
      Object.assign(caller, { answered: false, messages: 0, bytes: 0 });
    }
  }
}
