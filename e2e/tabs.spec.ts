// Two tabs of one browser: each shows the other's changes, and neither undoes them.

import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { hurried, setClockRate } from './harness/clock';
import { button } from './harness/room';

const cards = (page: Page) =>
  page.getByRole('list', { name: 'Saved replays' }).getByRole('listitem');
const nameIn = (page: Page) => page.getByRole('textbox', { name: 'Name' });
const binding = (page: Page, action: string) =>
  page.getByRole('button', { name: new RegExp(`^${action}, `) }).first();

/** How many replays are stored, as a page that has not looked yet would find. */
function storedReplays(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const opening = indexedDB.open('tinfront');
    await new Promise((opened) => opening.addEventListener('success', opened));
    const counting = opening.result.transaction('replays').objectStore('replays').count();
    await new Promise((counted) => counting.addEventListener('success', counted));
    opening.result.close();
    return counting.result;
  });
}

/** Runs in a page: has storage refuse its writes until `sessionStorage.hasRoom` is set. */
function fillStorage() {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    if (sessionStorage.hasRoom) return put.apply(this, given);
    throw new DOMException('', 'QuotaExceededError');
  };
}

test('tabs share their settings, even one that is changed as a busy tab closes', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto('./?quality=low');
    await button(tab, 'Settings').click();
  }
  await binding(page, 'Use').click();
  await nameIn(other).fill('Second Tab');
  await binding(other, 'Reload').click();
  await other.keyboard.press('KeyZ');
  await expect(page.locator('[aria-label^="Reload, "]').first()).toHaveText('Z');
  await page.keyboard.press('KeyX');
  await expect(nameIn(page)).toHaveValue('Second Tab');
  await expect(binding(other, 'Use')).toHaveText('X');
  await expect(binding(other, 'Reload')).toHaveText('Z');

  const isBusy = other.waitForEvent('console', (message) => message.text() === 'busy');
  await other.getByRole('switch', { name: 'Kill cam' }).evaluate((toggle: HTMLElement) => {
    setTimeout(() => {
      toggle.click();
      console.info('busy');
      for (;;);
    });
  });
  await isBusy;
  await other.close();
  await page.reload();
  await button(page, 'Settings').click();
  await expect(page.getByRole('switch', { name: 'Kill cam' })).not.toBeChecked();
  await expect(nameIn(page)).toHaveValue('Second Tab');
});

test('a match that full storage refused is kept, and one from a closed tab is offered', async ({
  page,
  context,
}) => {
  const paused = await context.newPage();
  await paused.goto('./?play=deathmatch&bots=1&seed=1&quality=low');
  await hurried(paused, () => expect.poll(() => storedReplays(paused)).toBe(1));
  await setClockRate(paused, 0);

  // A tab that still had room would store what the other had journaled.
  await paused.evaluate(fillStorage);
  await page.addInitScript(fillStorage);
  await setClockRate(page, 10);
  await page.goto('./?play=deathmatch&bots=1&seconds=3&seed=2&quality=low');
  await button(page, 'Main menu').click();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await button(page, 'OK').click();
  await expect(button(page, 'Continue')).toBeHidden();
  await paused.close();
  await expect(button(page, 'Continue')).toBeVisible();

  await button(page, 'Replays').click();
  await expect(cards(page)).toHaveCount(2);
  await button(cards(page).first(), 'Favourite').click();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await storedReplays(page)).toBe(1);
  await page.evaluate(() => {
    sessionStorage.hasRoom = 'yes';
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await storedReplays(page)).toBe(2);
  await expect(button(cards(page).first(), 'Favourite')).toHaveAttribute('aria-pressed', 'true');

  await button(page, 'Back').click();
  await page.evaluate(
    () => new Promise((done) => indexedDB.open('tinfront', 99).addEventListener('success', done)),
  );
  await button(page, 'Replays').click();
  await expect(page.getByText(/None has been deleted. A newer version/)).toBeVisible();
});
