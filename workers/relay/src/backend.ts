// Where the relay keeps its state: files for one instance, or Redis or Valkey for several.

import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { Redis } from 'ioredis';
import {
  type IRateLimiterOptions,
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
} from 'rate-limiter-flexible';
import { createStorage, type Storage } from 'unstorage';
import redisDriver from 'unstorage/drivers/redis';
import { fileDriver } from './file-driver';
import type { Delivery, Listing } from './protocol';

/** One socket's wish to list a room. */
export interface Claim {
  room: Listing;
  /** Whether it came with the key that the room's code is made from. */
  proven: boolean;
  /** When the socket first named this code, in milliseconds. */
  since: number;
  address: string;
}

/** What instances tell each other. */
interface News {
  signal: Delivery;
  claims: Claim[];
  stored: { code: string; bytes: number; owner?: string };
}

/** Reaches the other instances, never this one. */
export interface Bus {
  tell<Kind extends keyof News>(kind: Kind, news: News[Kind]): void;
  hear<Kind extends keyof News>(
    kind: Kind,
    listener: (news: News[Kind], from: string) => void,
  ): void;
}

export interface Backend {
  storage: Storage;
  bus: Bus;
  limiter(options: IRateLimiterOptions): RateLimiterAbstract;
  close(): Promise<void>;
}

const PREFIX = 'tinfront';

export function fileBackend(folder: string): Backend {
  return {
    storage: createStorage({ driver: fileDriver(folder) }),
    bus: { tell: () => undefined, hear: () => undefined },
    limiter: (options) => new RateLimiterMemory(options),
    close: async () => undefined,
  };
}

function redisBus(speaker: Redis, hearer: Redis): Bus {
  const me = randomUUID();
  const heard = new EventEmitter();
  hearer.on('message', (_channel, text: string) => {
    const { from, kind, news } = JSON.parse(text);
    if (from !== me) heard.emit(kind, news, from);
  });
  return {
    // News is only of use now, and the connection reports its own failures.
    tell: (kind, news) =>
      void speaker.publish(PREFIX, JSON.stringify({ from: me, kind, news })).catch(() => undefined),
    hear: (kind, listener) => void heard.on(kind, listener),
  };
}

export async function redisBackend(url: string, log: (line: string) => void): Promise<Backend> {
  // Without a queue, a request fails at once while Redis is away, instead of hanging.
  const options = { lazyConnect: true, enableOfflineQueue: false, commandTimeout: 5000 };
  const driver = redisDriver({ url, base: PREFIX, scanCount: 1000, ...options });
  const client = driver.getInstance?.() as Redis;
  const hearer = new Redis(url, options);
  const close = async (): Promise<void> => {
    client.disconnect();
    hearer.disconnect();
  };

  let problem = '';
  client.on('error', (error: Error) => {
    if (error.message !== problem) log(`Redis: ${error.message}`);
    problem = error.message;
  });
  client.on('ready', () => {
    problem = '';
  });
  hearer.on('error', () => undefined);

  try {
    await client.connect();
    await hearer.connect();
    await hearer.subscribe(PREFIX);
  } catch (cause) {
    await close();
    // The host alone is named, because the address may hold a password.
    throw new Error(`Cannot use Redis at ${new URL(url).host}: ${problem}`, { cause });
  }
  return {
    storage: createStorage({ driver }),
    bus: redisBus(client, hearer),
    limiter: (limit) =>
      new RateLimiterRedis({
        ...limit,
        storeClient: client,
        keyPrefix: `${PREFIX}:limit:${limit.keyPrefix}`,
        insuranceLimiter: new RateLimiterMemory(limit),
      }),
    close,
  };
}
