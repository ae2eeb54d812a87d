// Storage in a folder, one file a key, in which a value is replaced whole or not at all. The file
// drivers of unstorage write in place, and take a failed read for a missing or unreadable value.

import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import type { Driver } from 'unstorage';

/** The folder in which a value is written before it is moved into its place. */
const DRAFTS = 'drafts';

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT') return null;
  throw error;
}

export function fileDriver(folder: string): Driver {
  const fileOf = (key: string): string => join(folder, ...key.split(':'));
  const drafts = fileOf(DRAFTS);
  let tidied: Promise<void> | undefined;

  /** Once, before the first write: whatever is there was left by a relay that was killed. */
  function dropOldDrafts(): Promise<void> {
    tidied ??= rm(drafts, { recursive: true, force: true }).catch(() => undefined);
    return tidied;
  }

  async function write(key: string, value: string | Uint8Array): Promise<void> {
    await dropOldDrafts();
    const draft = join(drafts, randomUUID());
    for (const file of [draft, fileOf(key)]) await mkdir(dirname(file), { recursive: true });
    try {
      await writeFile(draft, value, { flush: true });
      await rename(draft, fileOf(key));
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
  }

  async function keysUnder(base: string): Promise<string[]> {
    const options = { recursive: true, withFileTypes: true } as const;
    const found = await readdir(fileOf(base), options).catch(nullIfMissing);
    return (found ?? [])
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, ':'));
  }

  const read = (key: string): Promise<Buffer | null> => readFile(fileOf(key)).catch(nullIfMissing);
  return {
    hasItem: async (key) => (await read(key)) !== null,
    getItem: async (key) => (await read(key))?.toString() ?? null,
    getItemRaw: read,
    setItem: write,
    setItemRaw: write,
    removeItem: (key) => rm(fileOf(key), { force: true }),
    getKeys: keysUnder,
  };
}
