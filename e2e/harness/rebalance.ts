// Makes the game's next version in a copy of the checkout, as a maintainer would: freeze the
// engine, change the rules, and build for a package. The copy stays in `target/` between runs, and
// each step is done again only if what it is made from has changed.

import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join, relative } from 'node:path';
import { bindEngine } from '../../scripts/build/engine';
import { ENGINE_PARTS, ROOT } from '../../scripts/paths';
import { ensureToolchain, WASM_TARGET } from '../../scripts/setup/rust';
import { read, run } from '../../scripts/shell';

/** Being inside the checkout, the copy finds its libraries in the folders above it. */
const REHEARSAL = join(ROOT, 'target/rehearsal');
const COPY = join(REHEARSAL, 'checkout');
const ENGINE = join(COPY, 'core-rs/wasm/pkg');

const RUST = ['Cargo.toml', 'Cargo.lock', 'core-rs', 'game-data'];
const REST = 'LICENSE package.json package-lock.json tsconfig.json scripts web workers'.split(' ');
/** With no frozen engines, the present one is frozen afresh even if it has been released. */
const LEFT_OUT = /^(dist|engines|node_modules|tests)$|\.test\.tsx?$/;

/** Its id sorts first, so every other weapon's place in the table moves. */
const NEW_WEAPON = `
[abacus-gun]
name = "Abacus gun"
slot = 3
damage = 30
range = 12
best_at = 5
interval = 0.3
magazine = 10
reload = 1
action.gun = { speed = 30, pellets = 1, spread = 2 }
`;

function filesAt(path: string): string[] {
  if (LEFT_OUT.test(basename(path))) return [];
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesAt(join(path, name)));
}

/** Runs `step`, unless it last succeeded with these same files, and this one as it is now. */
async function unlessDone(name: string, files: string[], step: () => Promise<void>): Promise<void> {
  const hash = createHash('sha256');
  for (const file of [...files, 'e2e/harness/rebalance.ts']) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  const [stamp, digest] = [join(REHEARSAL, `${name}.done`), hash.digest('hex')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  rmSync(stamp, { force: true });
  await step();
  writeFileSync(stamp, digest);
}

function copyCheckout(files: string[]): void {
  // The copy's node_modules is spared for the build's cache.
  const workspaces = 'node_modules/@tinfront';
  for (const name of [...RUST, ...REST, workspaces]) {
    rmSync(join(COPY, name), { recursive: true, force: true });
  }
  for (const file of files) cpSync(join(ROOT, file), join(COPY, file));
  mkdirSync(join(COPY, workspaces), { recursive: true });
  for (const name of readdirSync(join(ROOT, workspaces))) {
    const source = relative(realpathSync(ROOT), realpathSync(join(ROOT, workspaces, name)));
    symlinkSync(join(COPY, source), join(COPY, workspaces, name), 'junction');
  }
  // Tells the scripts that there is nothing to install.
  writeFileSync(join(COPY, 'node_modules/.package-lock.json'), '{}');
}

function changeRules(): void {
  const weapons = join(COPY, 'game-data/weapons.toml');
  const pistolDamage = /(?<=^\[pistol\][^[]*^damage = )\d+/m;
  const stronger = readFileSync(weapons, 'utf8').replace(
    pistolDamage,
    (was) => `${2 * Number(was)}`,
  );
  writeFileSync(weapons, stronger + NEW_WEAPON);
}

/** Leaves out optimising, which takes minutes. */
async function buildEngine(outDir: string): Promise<void> {
  const target = join(REHEARSAL, 'target');
  const settings = ['opt-level=0', 'incremental=false', 'debug-assertions=false'];
  const quick = settings.flatMap((setting) => ['--config', `profile.dev.${setting}`]);
  const build = `rustc --offline --quiet --lib --package wasm --target ${WASM_TARGET}`.split(' ');
  // Unoptimised code copies worlds about, and overflows the usual stack of 1 MB.
  const stack = ['--', '-C', `link-arg=-zstack-size=${16 << 20}`];
  await ensureToolchain();
  await run('cargo', [...build, '--target-dir', target, ...quick, ...stack], COPY);
  const module = join(target, WASM_TARGET, 'debug/wasm.wasm');
  await bindEngine(module, outDir, ['--remove-name-section']);
}

/** Gives the folders of the next version: its checkout, its site and its engine. */
export async function rebalance(): Promise<{ checkout: string; site: string; engine: string }> {
  const files = [...RUST, ...REST].flatMap(filesAt);
  // Unless they fail, what they print is left out: it asks for the copy's engine to be committed.
  const asBuilt = (script: string): string =>
    read('npm', ['run', script, '--', '--as-built'], COPY);
  await unlessDone('site', files, async () => {
    copyCheckout(files);
    asBuilt('engine:freeze');
    changeRules();
    const built = join(REHEARSAL, 'engine');
    await unlessDone('engine', RUST.flatMap(filesAt), () => buildEngine(built));
    rmSync(join(ENGINE, ENGINE_PARTS.first));
    cpSync(built, ENGINE, { recursive: true });
    asBuilt('prepack');
  });
  return { checkout: COPY, site: join(COPY, 'web/dist'), engine: ENGINE };
}
