// Leaves a Brotli and a gzip copy beside each of a site's files, for servers that can send them.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { ROOT } from '../paths';

const COMPRESSIBLE = /\.(js|css|wasm|svg|txt)$/;
/** Brotli takes seconds over each engine, so the last build's results are kept, by content. */
const CACHE = join(ROOT, 'node_modules/.cache/tinfront-brotli');

async function cacheBrotli(bytes: Buffer, file: string): Promise<void> {
  if (existsSync(file)) return;
  await writeFile(`${file}.draft`, await promisify(brotliCompress)(bytes));
  await rename(`${file}.draft`, file);
}

export async function compressSite(site: string): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  const jobs = new Map<string, Promise<void>>();
  const compress = async (file: string): Promise<void> => {
    const bytes = await readFile(file);
    const hash = createHash('sha256').update(bytes).digest('hex');
    if (!jobs.has(hash)) jobs.set(hash, cacheBrotli(bytes, join(CACHE, hash)));
    await jobs.get(hash);
    await copyFile(join(CACHE, hash), `${file}.br`);
    const level = constants.Z_BEST_COMPRESSION;
    await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level }));
  };
  const names = (await readdir(site, { recursive: true })).filter((name) =>
    COMPRESSIBLE.test(name),
  );
  await Promise.all(names.map((name) => compress(join(site, name))));
  for (const name of await readdir(CACHE)) if (!jobs.has(name)) await rm(join(CACHE, name));
}
