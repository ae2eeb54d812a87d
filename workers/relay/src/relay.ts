// Starts the relay: the site, signalling, the public room list, the locker and TURN credentials.

import { once } from 'node:events';
import { createServer as httpServer, type Server } from 'node:http';
import { createServer as httpsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { addressOf } from './address';
import { api } from './api';
import { fileBackend, redisBackend } from './backend';
import { EngineArchive } from './engine-archive';
import type { Certificate } from './lan';
import { Locker } from './locker';
import { LIMITS, PATHS, type SiteConfig } from './protocol';
import { RoomList } from './room-list';
import { Signalling } from './signalling';
import { checkSite, siteRoutes } from './site';
import type { TurnServer } from './turn';

const SWEEP_MS = 60 * 60 * 1000;
/** By default it takes this many addresses to fill the locker. */
const LOCKER_SHARES = 16;

export interface RelayOptions {
  /** The folder of the built site. */
  site: string;
  config: SiteConfig;
  /** The folder that holds the locker and the kept engines, unless `redis` is given. */
  data: string;
  host: string;
  /** 0 takes any free port. */
  port: number;
  lockerBytes: number;
  /** The most of the locker that one address may fill. */
  shareBytes?: number;
  redis?: string;
  turn?: TurnServer;
  certificate?: Certificate;
  /** Whether a reverse proxy in front sets X-Forwarded-For. */
  trustProxy?: boolean;
  log(line: string): void;
}

export interface Relay {
  port: number;
  close(): Promise<void>;
}

function routeSockets(server: Server, signalling: Signalling, trustProxy: boolean): void {
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (request.url !== `/${PATHS.signal}`) stream.destroy();
    else signalling.upgrade(request, stream, head, addressOf(request, trustProxy));
  });
}

export async function startRelay(options: RelayOptions): Promise<Relay> {
  const { certificate, turn, log, trustProxy = false } = options;
  const { lockerBytes: total } = options;
  const share = options.shareBytes ?? Math.max(total / LOCKER_SHARES, LIMITS.entryBytes);
  checkSite(options.site);
  const backend = options.redis
    ? await redisBackend(options.redis, log)
    : fileBackend(join(options.data, 'locker'));
  const locker = new Locker(backend, { total, share });
  const archive = new EngineArchive(options.site, backend.storage, log);
  const rooms = new RoomList(backend.bus);
  const signalling = new Signalling(backend.bus, rooms);
  const sweep = (): Promise<void> => locker.sweep().catch(() => log('A sweep failed.'));
  const sweeper = setInterval(sweep, SWEEP_MS);

  const app = new Hono()
    // HSTS is for whoever owns the domain to choose, and chat apps must be free to show the preview.
    .use(secureHeaders({ strictTransportSecurity: false, crossOriginResourcePolicy: false }))
    .route('/', api({ backend, locker, rooms, signalling, turn, trustProxy, log }))
    .route('/', siteRoutes({ folder: options.site, config: options.config, archive, trustProxy }));
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = certificate ? httpsServer(certificate, listener) : httpServer(listener);
  routeSockets(server, signalling, trustProxy);

  async function close(): Promise<void> {
    clearInterval(sweeper);
    signalling.close();
    rooms.close();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
    await backend.close();
  }

  try {
    await archive.refresh();
    await sweep();
    await once(server.listen(options.port, options.host), 'listening');
  } catch (error) {
    await close();
    throw error;
  }
  return { port: (server.address() as AddressInfo).port, close };
}
