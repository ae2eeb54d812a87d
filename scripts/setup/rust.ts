// Gets Rust ready to build the engine: the WebAssembly target and wasm-bindgen.

import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, TOOLS } from '../paths';
import { attempt, probe, run, say } from '../shell';
import { hasApt, runAsRoot } from './debian';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const DEBIAN_RUSTC = '/usr/bin/rustc';

function hasTarget(rustc: string): boolean {
  const folder = probe(rustc, ['--print', 'target-libdir', '--target', WASM_TARGET]);
  return folder !== null && existsSync(folder);
}

/** Whether the fallback has been run on this machine, and its compiler has not changed since. */
function hasDebianToolchain(): boolean {
  const stamp = `/usr/lib/rustlib/${WASM_TARGET}/built-by`;
  return existsSync(stamp) && readFileSync(stamp, 'utf8').trim() === probe(DEBIAN_RUSTC, ['-V']);
}

async function useDebianToolchain(): Promise<void> {
  if (!probe('rustup', ['--version'])) {
    process.env.PATH = ['/usr/bin', process.env.PATH].join(delimiter);
    return;
  }
  const isLinked = /^debian\b/m.test(probe('rustup', ['toolchain', 'list']) ?? '');
  if (!isLinked) await run('rustup', ['toolchain', 'link', 'debian', '/usr']);
  process.env.RUSTUP_TOOLCHAIN = 'debian';
}

/** Leaves the environment set to a toolchain that can build for the browser. */
export async function ensureToolchain(): Promise<void> {
  if (!probe('cargo', ['--version'])) {
    throw new Error(
      'Building Tinfront needs Rust. Install it from https://rustup.rs and try again.',
    );
  }
  if (hasTarget('rustc')) return;
  if (!hasDebianToolchain()) {
    say(`Installing Rust's ${WASM_TARGET} target with rustup`);
    if (await attempt('rustup', ['target', 'add', WASM_TARGET])) return;
    if (!hasApt()) throw new Error(`Add the ${WASM_TARGET} target to your Rust and try again.`);
    say("rustup could not. Installing Debian's Rust toolchain, and building the target for it");
    await runAsRoot('bash', [join(ROOT, 'scripts/setup/debian-wasm-rust.sh')]);
  }
  await useDebianToolchain();
}

export async function ensureWasmBindgen(): Promise<void> {
  // The command and the crate must be of the very same version.
  const lock = readFileSync(join(ROOT, 'Cargo.lock'), 'utf8');
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!version) throw new Error('Cargo.lock does not name a version of wasm-bindgen.');
  if (probe('wasm-bindgen', ['--version'])?.split(' ')[1] === version) return;
  say(`Installing wasm-bindgen ${version} into ${TOOLS} (about a minute, once)`);
  const which = [`wasm-bindgen-cli@${version}`, '--bin', 'wasm-bindgen', '--no-default-features'];
  // Optimising it would take minutes, to save seconds in each build.
  const settings = ['debug=false', 'debug-assertions=false', 'incremental=false'];
  const quick = ['--debug', ...settings.flatMap((it) => ['--config', `profile.dev.${it}`])];
  await run('cargo', [
    'install',
    '--quiet',
    '--locked',
    '--force',
    '--root',
    TOOLS,
    ...which,
    ...quick,
  ]);
}

export async function ensureLinters(): Promise<void> {
  if (probe('cargo', ['clippy', '--version']) && probe('cargo', ['fmt', '--version'])) return;
  say('Installing clippy and rustfmt with rustup');
  await run('rustup', ['component', 'add', 'clippy', 'rustfmt']);
}
