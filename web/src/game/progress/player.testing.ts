// For tests: a browser whose tabs play, record, save and count as the game's screens have them do.

import type { MatchInfo, Setup, Shown } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import { vi } from 'vitest';
import { newDevice } from '../../platform/storage/device.testing';
import type { Company } from '../coop/plans';
import { allowTicks, openEngine, type TestEngine } from './engine.testing';

const ME = 'a'.repeat(16);

let freeLocks = (): void => {};

/** Its tabs hear no news of each other, as most of them stand for closed ones. */
export function newBrowser(): void {
  newDevice().isSilent = true;
  const { locks } = navigator;
  const request = locks.request.bind(locks);
  const freed = (): Promise<void> => {
    const before = freeLocks;
    return new Promise((free) => {
      freeLocks = () => void [before(), free()];
    });
  };
  locks.request = ((name: string, options: LockOptions, use: (lock: Lock | null) => unknown) =>
    request(name, options, (lock) => Promise.race([use(lock), freed()]))) as LockManager['request'];
}

/** A tab's own copy of the game's modules, whose spare engines come from `spare`. */
async function loadPage(spare: () => Promise<SimClient>) {
  vi.resetModules();
  vi.doMock('../replays/engines', () => ({
    ageOf: () => 'present',
    engineFor: spare,
    withEngine: async (_: unknown, use: (client: SimClient) => Promise<unknown>) => {
      const client = await spare();
      return use(client).finally(() => client.dispose());
    },
  }));
  // Loaded now, as a lazy import would later be given another tab's modules.
  await import('./settling');
  return {
    ...(await import('./counting')),
    ...(await import('./profile')),
    ...(await import('./quests')),
    ...(await import('../coop/plans')),
    ...(await import('../coop/quest')),
    ...(await import('../coop/saving')),
    ...(await import('../coop/slots')),
    ...(await import('../keeping')),
    ...(await import('../shown')),
    ...(await import('../replays/library')),
    ...(await import('../replays/recording')),
    ...(await import('../../platform/storage/database')),
  };
}
type Page = Awaited<ReturnType<typeof loadPage>>;

export class Tab {
  readonly client: SimClient;
  readonly page: Page;
  readonly #engine: TestEngine;
  readonly #life: AbortController;
  #see: ((latest: Shown) => void) | undefined;
  #slot: string | undefined;

  /** It counts what is owed, as a visit does. */
  static async open(): Promise<Tab> {
    const life = new AbortController();
    const spare = async (): Promise<SimClient> =>
      life.signal.aborted ? new Promise(() => {}) : (await openEngine()).client;
    const tab = new Tab(await openEngine(), await loadPage(spare), life);
    tab.page.keepMatches(tab.client);
    await tab.page.countOwed();
    await Promise.all([tab.page.loadQuests(), tab.page.profileTable.sync()]);
    return tab;
  }

  private constructor(engine: TestEngine, page: Page, life: AbortController) {
    this.client = engine.client;
    this.page = page;
    this.#engine = engine;
    this.#life = life;
  }

  async start(setup: Setup, company: Company = 'alone'): Promise<void> {
    const room = {
      setup,
      me: ME,
      peers: [{ id: ME, seat: 0 }],
      candidates: [{ id: ME, links: 0, desktop: true, ping: 0 }],
    };
    this.#show(
      await (company === 'alone' ? this.client.play(setup) : this.client.startOnline(room)),
    );
  }

  /** Continue on the title, or for a room's match, coming back to the room. */
  async resume(setup: Setup, company: Company): Promise<void> {
    const { page, client } = this;
    const entry = (await page.listReplays()).find(({ id, origin }) =>
      company === 'alone' ? origin === 'running' : id === page.onlineId(setup),
    );
    if (!entry) throw new Error('There is nothing to continue.');
    if (company === 'alone') {
      await page.continueMatch(entry, async (bytes) => this.#show(await client.resume(bytes)));
    } else {
      this.#show(await client.resumeOnline(await page.bytesOf(entry), { me: ME, seat: 0 }));
    }
  }

  async play(ticks: number, yaw?: number): Promise<Shown> {
    allowTicks(this.client, ticks, yaw);
    const latest = await this.client.pullFrame();
    this.page.shown.value = latest;
    this.#see?.(latest);
    return latest;
  }

  async replaceWorker(): Promise<void> {
    await new Promise((replaced) => {
      this.client.on('replaced', replaced);
      this.#engine.crash();
    });
  }

  async leave(): Promise<void> {
    await this.client.stop();
    if (this.#slot) this.page.leaveSlot(this.#slot);
    await this.#stored();
  }

  /** Resolves once no finished match is left to count. */
  async settled(): Promise<void> {
    const db = await this.page.database();
    const isOwed = (key: string): boolean => key.startsWith('owed/');
    const isSettled = async (): Promise<boolean> => !(await db.getAllKeys('records')).some(isOwed);
    await vi.waitUntil(isSettled, { interval: 20, timeout: 20_000 });
    await this.page.profileTable.sync();
  }

  /** Ends the engine with no last word, and frees every lock. */
  async close(): Promise<void> {
    this.#life.abort();
    this.client.dispose();
    await this.#stored();
    freeLocks();
  }

  async #stored(): Promise<void> {
    await new Promise(setImmediate);
    await Promise.all([this.page.listReplays(), this.page.loadQuests()]);
  }

  #show(info: MatchInfo): void {
    const { catalog } = this.client;
    this.#see = undefined;
    if (info.setup.teams !== 1) return;
    const quest = new this.page.Quest(info.setup, catalog);
    this.#slot = this.page.slotOf(quest.plan, catalog, info.kind === 'solo' ? 'alone' : 'together');
    this.#see = this.page.saveQuest({ quest, info, catalog, slot: this.#slot }, () => {});
  }
}
