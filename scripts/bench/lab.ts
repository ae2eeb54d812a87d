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

/** A verb's report, and the file that it writes for `option`. */
export function labFile<Report>(
  args: string[],
  option: string,
): { report: Report; bytes: Uint8Array } {
  const folder = mkdtempSync(join(tmpdir(), 'tinfront-'));
  const file = join(folder, 'written');
  const report = lab<Report>(...args, option, file);
  const bytes = new Uint8Array(readFileSync(file));
  rmSync(folder, { recursive: true });
  return { report, bytes };
}

/** The replay of a `lab match`. */
export function labReplay(...options: string[]): Uint8Array {
  return labFile(['match', ...options], '--out').bytes;
}
