// Builds the Rust engine into core-rs/wasm/pkg, and beside it the page's own small module.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { ENGINE, ENGINE_PARTS, ROOT } from '../paths';
import { ensureToolchain, ensureWasmBindgen, WASM_TARGET } from '../setup/rust';
import { read, run, say } from '../shell';

/** Starts the name of each instance of the function that marks what loads on demand. */
const DEFERRED = 'sim::deferred::deferred';

/** The exports that read a replay, or that only tests and the editor call. */
const READERS =
  /^(__wbg_)?(replayviewer|resumption|botmatch)_|^(session_resume|session_takeOver|verifyReplay|replayNeedsRest)$/;

/** The low memory is the far end of the stack. Functions in order of name compress better. */
const WASM_OPT = [
  '--low-memory-unused',
  `--no-inline=${DEFERRED}*`,
  '-O2',
  '--reorder-functions-by-name',
  '--strip-producers',
];

const RECIPE = ['engine.ts', 'split.ts'].map((file) => join(ROOT, 'scripts/build', file));

/** The name of each crate's module. */
const MODULES = { wasm: 'engine', terrain: 'terrain' };
type Crate = keyof typeof MODULES;

function boundName(module: string): string {
  return MODULES[basename(module, '.wasm') as Crate];
}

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

/** Writes the module that cargo built into `outDir`, with its JavaScript glue and its types. */
export async function bindEngine(
  module: string,
  outDir: string,
  flags: string[] = [],
): Promise<void> {
  const output = ['--target', 'bundler', '--out-name', boundName(module), '--out-dir', outDir];
  await run('wasm-bindgen', [...output, ...flags, module]);
}

type Profile = 'dev' | 'release';

/** Gives the paths of the modules. A feature has its own folder, so that it outdates no other build. */
async function compile(profile: Profile, feature?: string): Promise<string[]> {
  const crates = Object.keys(MODULES);
  const query = ['--locked', '--format-version=1', '--filter-platform', WASM_TARGET];
  const metadata: Metadata = JSON.parse(read('cargo', ['metadata', ...query]));
  const folder = join(metadata.target_directory, feature ?? '');
  await run('cargo', [
    ...['build', '--locked', '--lib', '--profile', profile],
    ...crates.flatMap((crate) => ['--package', crate]),
    ...['--target', WASM_TARGET, '--target-dir', folder, ...hideFolders(metadata)],
    ...(feature ? ['--features', feature] : []),
  ]);
  const built = join(folder, WASM_TARGET, profile === 'dev' ? 'debug' : profile);
  return crates.map((crate) => join(built, `${crate}.wasm`));
}

async function buildInto(outDir: string, profile: Profile, feature?: string): Promise<void> {
  await ensureToolchain();
  say(feature ? `Building the engine for the ${feature}` : 'Building the engine');
  // Most of the engine compiles on one core, so the tool is installed meanwhile.
  const [modules] = await Promise.all([compile(profile, feature), ensureWasmBindgen()]);
  for (const module of modules) await finish(module, outDir, profile);
}

function optimise(file: string, names = '--strip-debug'): Promise<void> {
  return run('wasm-opt', [file, '--output', file, ...WASM_OPT, names]);
}

/** The site ships the engine in parts. All else takes it whole. */
async function optimiseInParts(file: string): Promise<void> {
  await optimise(file, '--debuginfo');
  const { split } = await import('./split');
  const parts = split(readFileSync(file), DEFERRED, READERS);
  writeFileSync(file, parts.whole);
  for (const part of ['first', 'replays', 'rest'] as const)
    writeFileSync(join(dirname(file), ENGINE_PARTS[part]), parts[part]);
}

/** Binding and optimising take a while, so an unchanged module is left as it is. */
async function finish(module: string, outDir: string, profile: Profile): Promise<void> {
  const name = boundName(module);
  const [bound, stamp] = [join(outDir, `${name}_bg.wasm`), join(outDir, `${name}-built-from`)];
  const files = [module, ...RECIPE, bound];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(files)) return;
  rmSync(stamp, { force: true });
  const isEngine = name === MODULES.wasm;
  if (isEngine) rmSync(join(outDir, ENGINE_PARTS.first), { force: true });
  await bindEngine(module, outDir, profile === 'dev' ? ['--debug'] : []);
  if (profile === 'release') await (isEngine ? optimiseInParts : optimise)(bound);
  writeFileSync(stamp, fingerprint(files));
}

export function buildEngine(profile: Profile): Promise<void> {
  return buildInto(ENGINE, profile);
}

/** Builds the release engine with what only the bench may do, and gives its folder. */
export async function buildBenchEngine(): Promise<string> {
  const folder = join(ROOT, 'target/bench/pkg');
  await buildInto(folder, 'release', 'bench');
  return folder;
}

/** Builds the engine for release, unless the task's `--as-built` asks for the one that is there. */
export async function buildUnlessAsBuilt(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { 'as-built': { type: 'boolean' } } });
  if (!values['as-built']) await buildEngine('release');
}
