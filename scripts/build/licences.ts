// Gathers the licences of the packages and crates that the site is built from.

import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { ROOT } from '../paths';
import { WASM_TARGET } from '../setup/rust';
import { read } from '../shell';

const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const OWN_OR_TYPES_ONLY = /^(@?tinfront|@?typescript|@types)\b/;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

interface Library {
  name: string;
  version: string;
  license?: string;
  repository?: string | { url: string } | null;
  folder: string;
}

/** What the site's workspaces depend on, at any depth, found as Node would find it. */
function packages(): Library[] {
  const folders = new Set(['web', 'workers/sim', 'workers/service'].map((at) => join(ROOT, at)));
  const found: Library[] = [];
  // A set's loop also visits what is added to it on the way.
  for (const folder of folders) {
    const manifest = join(folder, 'package.json');
    const library = JSON.parse(readFileSync(manifest, 'utf8'));
    if (!OWN_OR_TYPES_ONLY.test(library.name)) found.push({ ...library, folder });
    for (const name of Object.keys(library.dependencies ?? {})) {
      const places = createRequire(manifest).resolve.paths(`${name}/`) ?? [];
      const place = places.map((modules) => join(modules, name)).find(existsSync);
      if (!place) throw new Error(`${library.name} needs ${name}. Run npm install.`);
      folders.add(realpathSync(place));
    }
  }
  return found;
}

function crates(): Library[] {
  const linked = read('cargo', [
    ...'tree --package wasm --edges normal,no-proc-macro --prefix none --target'.split(' '),
    WASM_TARGET,
  ]).match(/^\S+ v\S+/gm);
  const metadata = ['metadata', '--format-version=1', `--filter-platform=${WASM_TARGET}`];
  const known: (Library & { source: string | null; manifest_path: string })[] = JSON.parse(
    read('cargo', metadata),
  ).packages;
  return known
    .filter(({ name, version, source }) => source && linked?.includes(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

function textsOf({ folder, license }: Library): string[] {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && LICENCE_FILE.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), 'utf8').trim());
  return texts.length > 0 ? texts : [`Published under ${license}, with no licence file.`];
}

/** The Mozilla licence asks that whoever is given a library be told where to get its source. */
function labelOf({ name, version, license, repository }: Library): string {
  const address = typeof repository === 'string' ? repository : repository?.url;
  const source = license?.includes('MPL') && address?.replace(/^git\+/, '');
  return `${name} ${version}${source ? ` (source code: ${source})` : ''}`;
}

/** Each distinct licence text once, under the names of the libraries that carry it. */
export function licences(): string {
  const holders = new Map([[readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim(), ['Tinfront']]]);
  for (const library of [...packages(), ...crates()]) {
    for (const text of textsOf(library)) {
      holders.set(text, [...(holders.get(text) ?? []), labelOf(library)]);
    }
  }
  const sections = [...holders].map(([text, names]) => `${names.join(', ')}\n\n${text}`);
  const rust =
    "Rust's standard library\n\nCopyright The Rust Project Contributors. MIT or Apache-2.0.";
  return `${[...sections, rust].join(RULE)}\n`;
}
