// The relay's HTTP routes, and the rate limit on each.

import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import * as v from 'valibot';
import { addressOf } from './address';
import type { Backend } from './backend';
import { codeOf } from './code';
import { eventStreams } from './event-stream';
import type { Locker } from './locker';
import { CodeSchema, EXPIRES_HEADER, LIMITS, PATHS } from './protocol';
import { Refusal } from './refusal';
import type { RoomList } from './room-list';
import type { Signalling } from './signalling';
import { type TurnServer, turnPass } from './turn';
import { checkUpload } from './uploads';

/** How many requests one address may make in so many minutes. */
export const QUOTAS = {
  uploads: { count: 30, minutes: 60 },
  downloads: { count: 120, minutes: 1 },
  'room lists': { count: 600, minutes: 1 },
  'TURN passes': { count: 120, minutes: 1 },
};

interface Services {
  backend: Backend;
  locker: Locker;
  rooms: RoomList;
  signalling: Signalling;
  turn: TurnServer | undefined;
  trustProxy: boolean;
  log(line: string): void;
}

type Env = { Bindings: HttpBindings };

function quota(services: Services, what: keyof typeof QUOTAS): MiddlewareHandler<Env> {
  const { count, minutes } = QUOTAS[what];
  const limiter = services.backend.limiter({
    keyPrefix: what,
    points: count,
    duration: minutes * 60,
  });
  return async (c, next) => {
    const spent = await limiter.penalty(addressOf(c.env.incoming, services.trustProxy));
    if (spent.consumedPoints <= count) return next();
    c.header('Retry-After', String(Math.ceil(spent.msBeforeNext / 1000)));
    const wait = Math.ceil(spent.msBeforeNext / 60_000);
    throw new Refusal(
      429,
      `The relay allows ${count} ${what} in ${minutes} min from one address. Try again in ${wait} min.`,
    );
  };
}

function askedCode(c: Context): string {
  const code = v.safeParse(CodeSchema, c.req.param('code'));
  if (code.success) return code.output;
  throw new Refusal(400, 'A code is ten letters and digits.');
}

function lockerRoutes(services: Services): Hono<Env> {
  const { locker } = services;
  const atMostOneEntry = bodyLimit({
    maxSize: LIMITS.entryBytes,
    onError: () => {
      throw new Refusal(413, 'A short link holds at most 1 MB. Share the file instead.');
    },
  });
  return new Hono<Env>()
    .put('/:code', quota(services, 'uploads'), atMostOneEntry, async (c) => {
      const code = askedCode(c);
      const content = Buffer.from(await c.req.arrayBuffer());
      if (content.length === 0) throw new Refusal(400, 'The upload is empty.');
      // Otherwise anyone who had seen a long link could take its code before its owner did.
      if (codeOf(content) !== code) throw new Refusal(400, 'The upload does not match its code.');
      checkUpload(content);
      const address = addressOf(c.env.incoming, services.trustProxy);
      const expires = await locker.put(code, content, address);
      return c.body(null, 204, { [EXPIRES_HEADER]: expires.toISOString() });
    })
    .get('/:code', quota(services, 'downloads'), async (c) => {
      const { content, expires } = await locker.open(askedCode(c));
      return c.body(content, 200, {
        'Content-Type': 'application/octet-stream',
        [EXPIRES_HEADER]: expires.toISOString(),
      });
    });
}

export function api(services: Services): Hono<Env> {
  const { backend, rooms, signalling, turn, log } = services;
  return (
    new Hono<Env>()
      // A static host elsewhere may name this relay in its config. There are no cookies to guard.
      .use('/api/*', cors({ exposeHeaders: [EXPIRES_HEADER] }), (c, next) => {
        c.header('Cache-Control', 'no-store');
        return next();
      })
      .get(PATHS.health, async (c) => {
        await backend.storage.setItem('health', Date.now());
        const memory = process.memoryUsage.rss();
        return c.json({ ok: true, sockets: signalling.sockets, rooms: rooms.size, memory });
      })
      .get(PATHS.rooms, quota(services, 'room lists'), (c) => c.json(rooms.shown()))
      .get(PATHS.turn, quota(services, 'TURN passes'), (c) => c.json(turnPass(turn)))
      .route(PATHS.locker, lockerRoutes(services))
      .route(PATHS.signal, eventStreams(signalling, services.trustProxy))
      .onError((error: NodeJS.ErrnoException, c) => {
        if (error instanceof Refusal) return c.json({ error: error.message }, error.status);
        // Not the message: a file's path holds a locker code, which opens someone's replay.
        log(`A ${c.req.method} request failed: ${error.code ?? error.name}`);
        return c.json({ error: 'The relay cannot reach its storage. Try again later.' }, 503);
      })
  );
}
