// Builds the Rust engine into core-rs/wasm/pkg.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { ENGINE, ROOT } from '../paths';
import { ensureToolchain, ensureWasmTools, WASM_TARGET } from '../setup/rust';
import { read, run, say } from '../shell';

const STAMP = join(ENGINE, 'built-from');

function fingerprint(files: string[]): string {
  const hash = createHash('sha256');
  for (const file of files.filter(existsSync)) hash.update(readFileSync(file));
  return hash.digest('hex');
}

interface Metadata {
  target_directory: string;
  packages: { source: string | null; manifest_path: string }[];
}

/** Panic messages name their source files, and must not give away the builder's own folders. */
function hideFolders({ packages }: Metadata): string[] {
  const libraries = packages.filter(({ source }) => source);
  const folders = new Set(libraries.map(({ manifest_path }) => dirname(dirname(manifest_path))));
  folders.add(read('rustc', ['--print', 'sysroot']).trim());
  const flags = [...folders].map((folder) => `--remap-path-prefix=${folder}=`);
  return ['--config', `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`];
}

export async function buildEngine(profile: 'dev' | 'release'): Promise<void> {
  await ensureToolchain();
  await ensureWasmTools();
  say('Building the engine');
  const query = ['--locked', '--format-version=1', '--filter-platform', WASM_TARGET];
  const metadata: Metadata = JSON.parse(read('cargo', ['metadata', ...query]));
  const config = hideFolders(metadata);
  const target = ['--package', 'wasm', '--target', WASM_TARGET];
  await run('cargo', ['build', '--locked', '--lib', '--profile', profile, ...target, ...config]);

  // wasm-pack would optimise an unchanged module all over again, which takes a while.
  const files = [
    join(
      metadata.target_directory,
      WASM_TARGET,
      profile === 'dev' ? 'debug' : profile,
      'wasm.wasm',
    ),
    join(ROOT, 'core-rs/wasm/Cargo.toml'),
    join(ENGINE, 'engine_bg.wasm'),
  ];
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint(files)) return;
  const flags = '--mode no-install --target bundler --out-name engine --no-pack'.split(' ');
  await run('wasm-pack', [
    '--log-level',
    'error',
    'build',
    `--${profile}`,
    ...flags,
    'core-rs/wasm',
    '--',
    ...config,
  ]);
  writeFileSync(STAMP, fingerprint(files));
}

/** Builds the engine for release, unless the task's `--as-built` asks for the one that is there. */
export async function buildUnlessAsBuilt(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { 'as-built': { type: 'boolean' } } });
  if (!values['as-built']) await buildEngine('release');
}
