// Keeps the engine of every site that this relay has served, so that links outlive an upgrade.
// Engines come from the site's folder alone: no request can add one.

import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import type { Storage } from 'unstorage';
import { ENGINE_FILES, ENGINES, isEngineId } from '../../sim/src/frozen';

const KIND = 'engine';
/** With a fixed date, the same files always give the same zip. */
const PACKING = { level: 0, mtime: new Date(2000, 0) } as const;

export class EngineArchive {
  /** For each engine stored from the site, its files' sizes and times when they were read. */
  readonly #seen = new Map<string, string>();
  #ids: string[] = [];
  /** Listing scans all of Redis, so it is done only when an engine has been added. */
  #isListed = false;
  #refreshing: Promise<void> | undefined;

  constructor(
    private readonly site: string,
    private readonly storage: Storage,
    private readonly log: (line: string) => void,
  ) {}

  /**
   * Stores whichever of the site's engines are new, and gives the ids of all that are kept. It is
   * cheap when none is, so it runs for each page served: a site can be replaced with no restart.
   */
  async refresh(): Promise<string[]> {
    this.#refreshing ??= this.#keepAll().finally(() => {
      this.#refreshing = undefined;
    });
    await this.#refreshing;
    return this.#ids;
  }

  /** One of a kept engine's files. */
  async read(id: string, name: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    if (!isEngineId(id) || !Object.values(ENGINE_FILES).includes(name)) return undefined;
    const zip = await this.storage.getItemRaw<Uint8Array>(`${KIND}:${id}.zip`);
    return zip ? unzipSync(zip)[name]?.slice() : undefined;
  }

  /** The site is served whatever storage does. What fails is tried again the next time. */
  async #keepAll(): Promise<void> {
    const report = (what: string) => (fault: NodeJS.ErrnoException) =>
      this.log(`${what}: ${fault.code ?? fault.message}`);
    const shipped = await readdir(join(this.site, ENGINES)).catch(() => []);
    for (const id of shipped.filter(isEngineId)) {
      await this.#keep(id).catch(report(`Engine ${id} could not be kept for its links`));
    }
    if (this.#isListed) return;
    await this.storage.getKeys(KIND).then((keys) => {
      this.#isListed = true;
      this.#ids = keys.map((key) => key.slice(KIND.length + 1, -'.zip'.length)).filter(isEngineId);
    }, report('The kept engines could not be listed'));
  }

  /** An engine is one value, so it is kept whole or not at all. */
  async #keep(id: string): Promise<void> {
    const folder = join(this.site, ENGINES, id);
    const names = (await readdir(folder)).filter((name) => !/\.(br|gz)$/.test(name)).sort();
    // A site that is still being copied in must not replace a whole engine with part of one.
    if (!Object.values(ENGINE_FILES).every((name) => names.includes(name))) return;
    const stats = await Promise.all(names.map((name) => stat(join(folder, name))));
    const state = stats.map(({ size, mtimeMs }) => `${size} ${mtimeMs}`).join();
    if (this.#seen.get(id) === state) return;

    const files = names.map(async (name) => [name, await readFile(join(folder, name))]);
    const zip = Buffer.from(zipSync(Object.fromEntries(await Promise.all(files)), PACKING));
    const key = `${KIND}:${id}.zip`;
    const kept = await this.storage.getItemRaw<Uint8Array>(key);
    if (!kept || !zip.equals(kept)) await this.storage.setItemRaw(key, zip);
    this.#seen.set(id, state);
    this.#isListed = false;
  }
}
