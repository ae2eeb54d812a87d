// Starts the relay as the flags ask, and says where to find it.

import { isIPv4, isIPv6 } from 'node:net';
import { join, resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import type { Flags } from './flags';
import { certificateFor, lanAddresses } from './lan';
import { PATHS } from './protocol';
import { type RelayOptions, startRelay } from './relay';
import { readSiteConfig } from './site';

const MEGABYTE = 1024 * 1024;
const LOOPBACK = '127.0.0.1';
const EVERYWHERE = '0.0.0.0';
const BLACK_BACKGROUND_WHITE_TEXT = '\x1b[40;97m';
const PLAIN = '\x1b[0m';

/** The addresses that phones can use. */
function phoneAddresses(host: string): string[] {
  if (!isIPv4(host)) throw new Error('With --lan, --host takes an IPv4 address.');
  const addresses = host === EVERYWHERE ? lanAddresses() : [host];
  if (addresses.length === 0) throw new Error('This machine is not on a local network.');
  return addresses;
}

function printInvitation([url = '', ...others]: string[]): void {
  // A terminal's own colours may be the wrong way round for a camera.
  const paint = (row: string): string =>
    process.stdout.isTTY ? BLACK_BACKGROUND_WHITE_TEXT + row + PLAIN : row;
  console.log(renderUnicodeCompact(url, { border: 2 }).split('\n').map(paint).join('\n'));
  console.log(`Tinfront is at ${url}`);
  for (const other of others) console.log(`  and at ${other}`);
  console.log('The certificate is self-signed, so each browser warns once: choose to continue.');
}

export async function relayOptions(flags: Flags): Promise<RelayOptions> {
  const host = flags.host ?? (flags.lan ? EVERYWHERE : LOOPBACK);
  return {
    site: resolve(flags.site),
    config: await readSiteConfig(flags.config ?? join(flags.site, PATHS.config)),
    data: flags.data,
    host,
    port: flags.port,
    lockerBytes: flags.lockerMb * MEGABYTE,
    shareBytes: flags.lockerShareMb && flags.lockerShareMb * MEGABYTE,
    redis: flags.redis,
    turn: flags.turn && { urls: flags.turn, secret: flags.turnSecret ?? '' },
    certificate: flags.lan && (await certificateFor(phoneAddresses(host), flags.data)),
    trustProxy: flags.trustProxy,
    log: console.error,
  };
}

export async function serve(flags: Flags): Promise<void> {
  const options = await relayOptions(flags);
  const { host } = options;
  const relay = await startRelay(options).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${flags.port} is in use. Choose another with --port or PORT.`);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void relay.close());

  if (flags.lan) {
    printInvitation(phoneAddresses(host).map((address) => `https://${address}:${relay.port}/`));
    return;
  }
  const name = [LOOPBACK, EVERYWHERE, '::'].includes(host) ? 'localhost' : host;
  console.log(`Tinfront is at http://${isIPv6(name) ? `[${name}]` : name}:${relay.port}/`);
}
