// Progress: two tabs share the profile, and a backup carries it to another device.

import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './harness';
import { setClockRate } from './harness/clock';
import { takeName } from './harness/name';
import { button, SMALL } from './harness/room';

const levelOf = (page) => page.getByRole('region', { name: 'Level' });

test.use(SMALL);

/** Plays a match to its results, and gives the experience that they show. */
async function earn(page: Page) {
  await setClockRate(page, 10);
  await page.goto('./?play=deathmatch&bots=1&seconds=1&quality=low');
  const shown = page.getByRole('region', { name: 'Experience' }).getByText(/^\+\d+ XP$/);
  return Number.parseInt(await shown.innerText(), 10);
}

async function exportFrom(page: Page) {
  const downloading = page.waitForEvent('download');
  await button(page, 'Export everything').click();
  return readFile(await (await downloading).path());
}

async function importInto(page: Page, buffer: Buffer) {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'tinfront.zip', mimeType: '', buffer });
}

test('two tabs share the profile, and an import replaces newer progress only when told to', async ({
  page,
  context,
  newPlayer,
}) => {
  const first = await earn(page);
  await button(page, 'Main menu').click();
  await takeName(page, 'Ann');
  await button(page, 'Profile').click();
  await expect(levelOf(page)).toContainText(`· ${first} XP`);
  const older = await exportFrom(page);

  const tab = await context.newPage();
  const both = first + (await earn(tab));
  await tab.close();
  const newer = await exportFrom(page);
  await expect(
    page
      .getByRole('row', { name: /Deathmatch/ })
      .getByRole('cell')
      .first(),
  ).toHaveText('2');
  await page.close();

  const phone = await newPlayer(PHONE);
  await phone.goto('./?quality=low');
  await button(phone, 'Profile').tap();
  await importInto(phone, newer);
  await button(phone, 'Replace mine').tap();
  await button(phone, 'Done').tap();
  await expect(levelOf(phone)).toContainText(`· ${both} XP`);

  await importInto(phone, older);
  await expect(phone.getByRole('listitem', { name: 'On this device' })).toContainText('Newer');
  await expect(levelOf(phone)).toContainText(`· ${both} XP`);
  await button(phone, 'Take the file’s').tap();
  await button(phone, 'Done').tap();
  await expect(levelOf(phone)).toContainText(`· ${first} XP`);

  await button(phone, 'Earlier copies').tap();
  await phone.getByRole('button', { name: /^Restore .* 2 matches/ }).tap();
  await expect(levelOf(phone)).toContainText(`· ${both} XP`);
});

test('a match whose tab closed before it was counted is counted on the next visit, once', async ({
  page,
  context,
}) => {
  // The code that counts never arrives, which holds the page in the moment before it would.
  const counting = page.waitForRequest(/settling/);
  await page.route(/settling/, () => {});
  await setClockRate(page, 10);
  await page.goto('./?play=deathmatch&bots=1&seconds=1&quality=low');
  await counting;
  await expect(button(page, 'Main menu')).toBeVisible();
  await page.close();

  const tab = await context.newPage();
  await tab.goto('./?quality=low');
  const [gain] = (await tab.getByText('Your last match earned').innerText()).match(/\d+ XP/);
  await tab.reload();
  await button(tab, 'Profile').click();
  await expect(levelOf(tab)).toContainText(`· ${gain}`);
});
