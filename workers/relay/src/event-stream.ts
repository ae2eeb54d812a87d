// Signalling for a browser whose WebSocket will not open: an event stream down, and posts up.
// iOS extends an accepted self-signed certificate to these, but not to `wss:`.

import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { addressOf } from './address';
import { LIMITS } from './protocol';
import { Refusal } from './refusal';
import { type Line, type Signalling, SOCKETS_PER_ADDRESS } from './signalling';

const POST_BYTES = 1024 * 1024;
const MESSAGE_TOO_BIG = 1009;

/** Looks like a WebSocket to `Signalling`, so that the same limits and heartbeat apply. */
class EventStream extends EventEmitter implements Line {
  readonly OPEN = 1;
  readyState = this.OPEN;
  #queue: ReadableStreamDefaultController<Uint8Array> | undefined;
  readonly body = new ReadableStream<Uint8Array>(
    {
      start: (queue) => {
        this.#queue = queue;
      },
      cancel: () => this.#end(),
    },
    new ByteLengthQueuingStrategy({ highWaterMark: 0 }),
  );

  get bufferedAmount(): number {
    return -(this.#queue?.desiredSize ?? 0);
  }

  write(event: string, data: string): void {
    if (this.readyState !== this.OPEN) return;
    this.#queue?.enqueue(Buffer.from(`event: ${event}\ndata: ${data}\n\n`));
  }

  send(text: string): void {
    this.write('message', text);
  }

  ping(): void {
    this.write('ping', '?');
  }

  close(code: number, reason: string): void {
    this.write('close', JSON.stringify({ code, reason }));
    this.terminate();
  }

  terminate(): void {
    if (this.readyState === this.OPEN) this.#queue?.close();
    this.#end();
  }

  /** Takes a post: a message on each line. Even an empty one shows that the page is there. */
  receive(post: string): void {
    this.emit('pong');
    for (const line of post.split('\n').filter(Boolean)) {
      if (Buffer.byteLength(line) > LIMITS.messageBytes) this.close(MESSAGE_TOO_BIG, '');
      else this.emit('message', line);
    }
  }

  #end(): void {
    if (this.readyState !== this.OPEN) return;
    this.readyState = 0;
    // As with a socket, whoever closed it finishes their work first.
    queueMicrotask(() => this.emit('close'));
  }
}

/** GET opens a stream, whose first event is its key. POST to the key sends messages. */
export function eventStreams(
  signalling: Signalling,
  trustProxy: boolean,
): Hono<{ Bindings: HttpBindings }> {
  const streams = new Map<string, EventStream>();
  const atMostOnePost = bodyLimit({
    maxSize: POST_BYTES,
    onError: () => {
      throw new Refusal(413, 'A post holds at most 1 MB of messages.');
    },
  });
  return new Hono<{ Bindings: HttpBindings }>()
    .get('/', (c) => {
      const address = addressOf(c.env.incoming, trustProxy);
      if (signalling.isFull(address)) {
        throw new Refusal(429, `An address may hold ${SOCKETS_PER_ADDRESS} connections.`);
      }
      const key = randomUUID();
      const stream = new EventStream().on('close', () => streams.delete(key));
      streams.set(key, stream);
      stream.write('ready', key);
      signalling.admit(stream, address);
      // The second header keeps nginx from holding events back.
      return c.body(stream.body, 200, {
        'Content-Type': 'text/event-stream',
        'X-Accel-Buffering': 'no',
      });
    })
    .post('/:key', atMostOnePost, async (c) => {
      const stream = streams.get(c.req.param('key'));
      if (!stream) throw new Refusal(404, 'That stream has closed.');
      stream.receive(await c.req.text());
      return c.body(null, 204);
    });
}
