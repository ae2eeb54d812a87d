// Debian's packages, for machines that cannot download tools from their makers.

import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TOOLS } from '../paths';
import { onPath } from '../programs';
import { read, run, say } from '../shell';

const IS_ROOT = process.getuid?.() === 0;

export function hasApt(): boolean {
  return Boolean(onPath('apt-get'));
}

export function runAsRoot(program: string, args: string[]): Promise<void> {
  return IS_ROOT ? run(program, args) : run('sudo', [program, ...args]);
}

export async function installPackage(...names: string[]): Promise<void> {
  say(`Installing ${names.join(', ')} with apt-get`);
  await runAsRoot('apt-get', ['update', '-qq']);
  const install = ['apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...names];
  await runAsRoot('env', ['DEBIAN_FRONTEND=noninteractive', ...install]);
}

/**
 * Unpacks a server's package, and the libraries it lacks, among the project's tools. Installing it
 * would need root, and would start it as a system service.
 */
export async function unpackServer(name: string, program: string): Promise<void> {
  const folder = join(TOOLS, name);
  say(`Unpacking the ${name} package into ${folder}`);
  if (IS_ROOT) await run('apt-get', ['update', '-qq']);
  const plan = read('apt-get', ['install', '--simulate', '--no-install-recommends', name]);
  const missing = plan.match(/(?<=^Inst )\S+/gm) ?? [];
  const downloads = await mkdtemp(join(tmpdir(), 'tinfront-'));
  await run('apt-get', ['download', '-qq', ...new Set([name, ...missing])], downloads);
  await mkdir(join(TOOLS, 'bin'), { recursive: true });
  for (const file of await readdir(downloads)) await run('dpkg', ['-x', file, folder], downloads);
  await rm(downloads, { recursive: true });

  // Some of ffmpeg's libraries lie a folder deeper, and only an installation links them into place.
  const launcher = `#!/bin/sh
root=$(dirname "$0")/../${name}
for libraries in "$root"/usr/lib/*-linux-*/*/ "$root"/usr/lib/*-linux-* "$root"/lib/*-linux-*; do
  export LD_LIBRARY_PATH="$libraries\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
exec "$root/usr/bin/${program}" "$@"
`;
  await writeFile(join(TOOLS, 'bin', program), launcher, { mode: 0o755 });
}
