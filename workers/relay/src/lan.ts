// What phones on the local network need: this machine's addresses, and a certificate for them.
// Browsers give service workers and cryptography only to HTTPS pages.

import { createPrivateKey, X509Certificate } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { generate } from 'selfsigned';

const IP_ADDRESS_NAME = 7;
const DNS_NAME = 2;

export interface Certificate {
  key: string;
  cert: string;
}

/** This machine's IPv4 addresses, with the usual home network ahead of VPNs and containers. */
export function lanAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith('192.168.'));
  return Object.values(networkInterfaces())
    .flatMap((links) => links ?? [])
    .filter((link) => link.family === 'IPv4' && !link.internal)
    .map((link) => link.address)
    .sort((a, b) => isHome(b) - isHome(a));
}

/** A file that a kill or a full disk has cut short covers nothing. */
function covers(pem: string, addresses: string[]): boolean {
  try {
    const certificate = new X509Certificate(pem);
    const isCurrent = new Date(certificate.validTo) > new Date();
    const hasKey = certificate.checkPrivateKey(createPrivateKey(pem));
    return isCurrent && hasKey && addresses.every((address) => certificate.checkIP(address));
  } catch {
    return false;
  }
}

/** A self-signed certificate. It is kept and reused, so that each phone accepts it only once. */
export async function certificateFor(addresses: string[], folder: string): Promise<Certificate> {
  const file = join(folder, 'lan.pem');
  const kept = existsSync(file) ? await readFile(file, 'utf8') : null;
  if (kept && covers(kept, addresses)) return { key: kept, cert: kept };

  const altNames = [
    { type: DNS_NAME, value: 'localhost' } as const,
    ...addresses.map((ip) => ({ type: IP_ADDRESS_NAME, ip }) as const),
  ];
  const made = await generate([{ name: 'commonName', value: 'Tinfront' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  const pem = `${made.cert}\n${made.private}\n`;
  await mkdir(folder, { recursive: true });
  await writeFile(file, pem, { mode: 0o600 });
  return { key: pem, cert: pem };
}
