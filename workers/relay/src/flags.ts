// The tinfront command's flags. Each can also be given as an environment variable.

import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { version } from '../../../package.json';

/** The source and its bundle both lie three folders below the package's root. */
const BUILT_SITE = fileURLToPath(new URL('../../../web/dist', import.meta.url));

export interface Flags {
  port: number;
  host?: string;
  lan?: true;
  site: string;
  config?: string;
  data: string;
  lockerMb: number;
  lockerShareMb?: number;
  redis?: string;
  turn?: string[];
  turnSecret?: string;
  trustProxy?: true;
}

function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
  };
}

function turnUrls(text: string): string[] {
  const urls = text.split(',').map((url) => url.trim());
  if (urls.every((url) => /^turns?:[^/\s]+$/.test(url))) return urls;
  throw new InvalidArgumentError('Give addresses such as turn:turn.example.org:3478.');
}

function options(): Option[] {
  return [
    new Option('--port <number>', 'port to listen on')
      .env('PORT')
      .default(4173)
      .argParser(wholeNumber(65_535)),
    new Option('--host <address>', 'address to listen on (default: 127.0.0.1)').env(
      'TINFRONT_HOST',
    ),
    new Option('--lan', 'serve the local network over HTTPS, and print a QR code'),
    new Option('--site <folder>', 'the built site').default(BUILT_SITE, 'the one built in'),
    new Option('--config <file>', "use this in place of the site's config.json").env(
      'TINFRONT_CONFIG',
    ),
    new Option('--data <folder>', 'where the locker, engines and certificate are kept')
      .env('TINFRONT_DATA')
      .default(envPaths('tinfront', { suffix: '' }).data),
    new Option('--locker-mb <number>', "the locker's total size")
      .env('TINFRONT_LOCKER_MB')
      .default(512)
      .argParser(wholeNumber(1_000_000)),
    new Option('--locker-share-mb <number>', 'the most that one address may store (default: 1/16)')
      .env('TINFRONT_LOCKER_SHARE_MB')
      .argParser(wholeNumber(1_000_000)),
    new Option('--redis <url>', 'share state through Redis or Valkey').env('TINFRONT_REDIS'),
    new Option('--turn <urls>', "a coturn server's addresses, separated by commas")
      .env('TINFRONT_TURN')
      .argParser(turnUrls),
    new Option('--turn-secret <text>', "coturn's static-auth-secret").env('TINFRONT_TURN_SECRET'),
    new Option('--trust-proxy', "take callers' addresses from a reverse proxy's X-Forwarded-For"),
  ];
}

/** Reads the command line. Prints the help, or what is wrong with it, and exits if it must. */
export function readFlags(args: string[]): Flags {
  const command = new Command('tinfront')
    .description('Serves Tinfront, with signalling, a public room list and short links.')
    .version(version);
  for (const option of options()) command.addOption(option);
  const flags = command.parse(args, { from: 'user' }).opts<Flags>();
  if (Boolean(flags.turn) !== Boolean(flags.turnSecret)) {
    command.error('error: --turn and --turn-secret must be given together.');
  }
  // Checked here, because the parser would print the address with its password.
  if (flags.redis && !(/^rediss?:\/\//.test(flags.redis) && URL.canParse(flags.redis))) {
    command.error('error: --redis takes an address such as redis://localhost:6379.');
  }
  return flags;
}
