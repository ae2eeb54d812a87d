// Links as a player copies them, and as a test opens them.

import { expect, type Locator, type Page } from '@playwright/test';
import { codeOf } from '@tinfront/relay/code';
import { readHeader } from '../../web/src/game/replays/header';

export function clipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The same link, with the graphics that a machine without a GPU can keep up with. */
export function lowQuality(link: string): string {
  return link.replace(/#|$/, '&quality=low$&');
}

/** Presses a button, and gives the replay's link that it copies. */
export async function copiedBy(press: Locator): Promise<string> {
  const page = press.page();
  await page.bringToFront();
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await press.click();
  await expect.poll(() => clipboard(page)).toContain('?replay=');
  return clipboard(page);
}

/** Opens the title with a replay in the library, which would have taken a minute to play. */
export async function openWithReplay(
  page: Page,
  bytes: Uint8Array,
  { origin = 'played', site = './' } = {},
): Promise<void> {
  await page.goto(`${site}?quality=low`);
  await page.getByRole('button', { name: 'Replays' }).waitFor();
  const [header, code] = [readHeader(bytes), codeOf(bytes)];
  const entry = { version: 1, id: code, code, origin, savedAt: 0, size: bytes.length, header };
  await page.evaluate(
    async ([stored, file]) => {
      const opening = indexedDB.open('tinfront');
      await new Promise((opened) => opening.addEventListener('success', opened));
      const both = opening.result.transaction(['replays', 'replayFiles'], 'readwrite');
      both.objectStore('replays').put(stored, stored.id);
      both.objectStore('replayFiles').put(Uint8Array.from(file), stored.id);
      await new Promise((written) => both.addEventListener('complete', written));
      opening.result.close();
    },
    [entry, [...bytes]],
  );
  await page.reload();
}
