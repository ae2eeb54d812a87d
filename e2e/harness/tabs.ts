// A browser whose tabs can really be hidden. Playwright has every page believe that it is in front,
// so this one is driven by Puppeteer, with the slowing of hidden tabs left on.

import puppeteer, { type Page } from 'puppeteer-core';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/programs';
import { swapArena } from './arena';
import { drawNothing, recordNoSound } from './costs';
import { listenToEngine, SMALL } from './room';
import type { Site } from './servers';

/** With an `arena`, the matches that this tab starts are played in it. */
export async function openTab(
  url: string,
  arena?: string,
): Promise<Site & { page: Page; hide(): Promise<void> }> {
  const browser = await puppeteer.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS, '--no-sandbox'],
    defaultViewport: SMALL.viewport,
    ignoreDefaultArgs: [
      '--disable-background-timer-throttling',
      '--disable-backgrounding-occluded-windows',
      '--disable-renderer-backgrounding',
    ],
  });
  await browser.defaultBrowserContext().overridePermissions(new URL(url).origin, ['microphone']);
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(listenToEngine);
  await page.evaluateOnNewDocument(drawNothing);
  await page.evaluateOnNewDocument(recordNoSound);
  if (arena) await page.evaluateOnNewDocument(swapArena, arena);
  await page.goto(url);
  return {
    url,
    page,
    async hide() {
      const session = await page.createCDPSession();
      const { windowId } = await session.send('Browser.getWindowForTarget');
      const bounds = { windowState: 'minimized' as const };
      await session.send('Browser.setWindowBounds', { windowId, bounds });
      await page.waitForFunction(() => document.hidden, { polling: 100 });
    },
    close: () => browser.close(),
  };
}
