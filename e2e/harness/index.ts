// The `test` that every spec uses. It serves the production build, and fails a test whose pages
// log an error, throw, or ask for anything from another host.

import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from '@playwright/test';
import { drawNothing, PIXELS, recordNoSound, SOUND } from './costs';
import { type Site, serveWithRelay } from './servers';

export * from './servers';
export { expect };

export const PHONE: BrowserContextOptions = {
  viewport: { width: 740, height: 360 },
  hasTouch: true,
  isMobile: true,
};

interface Problems {
  /** Lets this test pass with console errors that match, such as a 404 that it provokes. */
  allow(pattern: RegExp): void;
  watch(context: BrowserContext): void;
}

interface Fixtures {
  /** The relay behind `baseURL`: a new one for each test, on `PORT` or any free port. */
  site: Site;
  problems: Problems;
  /** Readies a browser context for this test: it is watched, and spared what its tags do not ask for. */
  prepare(context: BrowserContext): Promise<void>;
  /** A page in a browser context of its own: another person, on another device. */
  newPlayer(options?: BrowserContextOptions): Promise<Page>;
  /** Starts another server, and closes it when the test ends. */
  hosted<Served extends Site>(starting: Promise<Served>): Promise<Served>;
}

function watch(context: BrowserContext, report: (problem: string) => void): void {
  const checkHost = (url: string): void => {
    const { protocol, hostname } = new URL(url);
    if (/^(http|ws)/.test(protocol) && !['127.0.0.1', 'localhost'].includes(hostname)) {
      report(`Contacted another host: ${url}`);
    }
  };
  context.on('console', (message) => {
    if (message.type() === 'error') report(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (thrown) => report(thrown.error().stack || String(thrown.error())));
  context.on('request', (request) => checkHost(request.url()));
  context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  hosted: async ({}, use) => {
    const sites: Site[] = [];
    await use(async (starting) => {
      const site = await starting;
      sites.push(site);
      return site;
    });
    for (const site of sites) await site.close();
  },

  site: async ({ hosted }, use) =>
    use(await hosted(serveWithRelay({ port: Number(process.env.PORT ?? 0) }))),

  baseURL: ({ site }, use) => use(site.url),

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  problems: async ({}, use) => {
    const seen: string[] = [];
    const allowed: RegExp[] = [];
    await use({
      allow: (pattern) => allowed.push(pattern),
      watch: (context) => watch(context, (problem) => seen.push(problem)),
    });
    expect(seen.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
  },

  prepare: ({ problems }, use, { tags }) =>
    use(async (context) => {
      problems.watch(context);
      if (!tags.includes(PIXELS)) await context.addInitScript(drawNothing);
      if (!tags.includes(SOUND)) await context.addInitScript(recordNoSound);
    }),

  context: async ({ context, prepare }, use) => {
    await prepare(context);
    await use(context);
  },

  newPlayer: async ({ browser, prepare, baseURL }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      await prepare(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});
