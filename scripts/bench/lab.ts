// Runs a verb of the release build of the lab.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { read } from '../shell';

export function lab<Report>(...args: string[]): Report {
  return JSON.parse(
    read('cargo', ['run', '--release', '--package', 'lab', '--', ...args, '--json']),
  );
}

/** The replay of a `lab match`. */
export function labReplay(...options: string[]): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), 'tinfront-'));
  const file = join(folder, 'match.tinfront');
  lab('match', '--out', file, ...options);
  const bytes = new Uint8Array(readFileSync(file));
  rmSync(folder, { recursive: true });
  return bytes;
}
