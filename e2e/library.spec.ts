// The library: the ways in, finding a replay again, and taking everything to another device.

import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { botReplay, loadEngine } from '../scripts/engine';
import { fullAddress, readLink } from '../web/src/game/replays/link';
import { sampleReplay } from '../web/src/game/replays/sample';
import { expect, PHONE, test } from './harness';
import { expectAccessible } from './harness/axe';
import { takeName } from './harness/name';
import { button } from './harness/room';

const cards = (page) => page.getByRole('list', { name: 'Saved replays' }).getByRole('listitem');
const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });

async function twoReplays() {
  const engine = await loadEngine();
  return ['kitchen', 'garden'].map((map) => botReplay(engine, { map, seconds: 10 }));
}

async function openLibrary(page: Page) {
  await page.goto('./?quality=low');
  await button(page, 'Replays').click();
}

async function importFiles(page: Page, files: Record<string, Uint8Array>) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  await (await choosing).setFiles(
    Object.entries(files).map(([name, bytes]) => ({
      name,
      mimeType: '',
      buffer: Buffer.from(bytes),
    })),
  );
}

async function download(page: Page, name: string) {
  const downloading = page.waitForEvent('download');
  await button(page, name).click();
  return readFile(await (await downloading).path());
}

test('replays get pictures, are found again, and move to another device', async ({
  page,
  newPlayer,
}) => {
  const [kitchen, garden] = await twoReplays();
  await page.goto('./?quality=low');
  await takeName(page, 'Ann');
  await button(page, 'Replays').click();
  await importFiles(page, {
    'match (1).tinfront': kitchen,
    'shared.txt': Buffer.from(fullAddress(garden)),
  });
  await expect(cards(page).locator('img')).toHaveCount(2);

  await page.getByRole('textbox', { name: 'Search' }).fill('KITCHEN death');
  await expect(cards(page)).toHaveCount(1);
  await button(page, 'Favourite').click();
  await button(page, 'More').click();
  expect(await download(page, 'Export')).toEqual(Buffer.from(kitchen));
  await page.getByRole('textbox', { name: 'Your name for it' }).fill('<b>Crumbs</b>');
  await button(page, 'Done').click();
  await expect(cards(page).getByRole('heading')).toHaveText('<b>Crumbs</b>');
  await page.getByRole('textbox', { name: 'Search' }).clear();

  await page.getByRole('button', { name: /^Storage/ }).click();
  await expect(page.getByRole('dialog')).toContainText(/2 replays, \d\sKB/);
  const backup = await download(page, 'Export everything');
  await button(page, 'Delete all but favourites').click();
  await button(page, 'Keep it').click();
  await expect(page.getByRole('dialog')).toContainText('2 replays');
  await button(page, 'Delete all but favourites').click();
  await button(page, 'Delete').click();
  await button(page, 'Close').click();
  await expect(cards(page).getByRole('heading')).toHaveText(['<b>Crumbs</b>']);
  await page.close();

  const phone = await newPlayer(PHONE);
  await openLibrary(phone);
  await importFiles(phone, { 'tinfront.zip': backup });
  await expect(phone.getByRole('dialog')).toContainText('holds the settings of Ann');
  await button(phone, 'Replace mine').tap();
  await expect(phone.getByRole('dialog', { name: 'Import' }).getByRole('cell')).toHaveText([
    '2 added.',
    '1 name added. 1 star added.',
    ...Array(4).fill('None in the file.'),
    'Took the file’s.',
  ]);
  await expectAccessible(phone, 'Import');
  await button(phone, 'Done').tap();
  await expect(cards(phone)).toHaveCount(2);
  await button(phone, 'Favourites').tap();
  await expect(cards(phone).getByRole('heading')).toHaveText(['<b>Crumbs</b>']);
  await button(phone, 'More').tap();
  await button(phone, 'Delete').tap();
  await button(phone.getByRole('dialog', { name: 'Delete this replay?' }), 'Delete').tap();
  await expect(phone.getByText('No such replays')).toBeVisible();
  await button(phone, 'Back').tap();
  await button(phone, 'Settings').tap();
  await expect(phone.getByRole('textbox', { name: /name/i })).toHaveValue('Ann');
});

test('a replay opens from a dropped file, a pasted link or a code, and bad input harms nothing', async ({
  page,
  problems,
}) => {
  const [kitchen, garden] = await twoReplays();
  const link = fullAddress(garden);
  const leave = async () => {
    await expect(timeline(page)).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'Close replay').click();
    await expect(button(page, 'Replays')).toBeVisible();
  };
  await page.goto('./?quality=low');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([Uint8Array.from(bytes)], 'match.tinfront'));
      return dropped;
    },
    [...kitchen],
  );
  await button(page, 'Replays').dispatchEvent('drop', { dataTransfer });
  await leave();
  await page.evaluate(
    (text) => navigator.clipboard.writeText(`Look: ${text}.`),
    new URL(link, page.url()).href,
  );
  await page.keyboard.press('ControlOrMeta+V');
  await leave();

  await button(page, 'Replays').click();
  await importFiles(page, { 'again.tinfront': kitchen });
  await expect(page.getByText('again.tinfront is already here')).toBeVisible();
  for (const [name, bytes, cause] of [
    ['cut', kitchen.subarray(0, -1), 'cut short'],
    ['altered', kitchen.with(60, kitchen[60] ^ 1), 'altered or damaged'],
    ['huge', new Uint8Array(9 << 20), 'larger than 8 MB'],
    ['photo', Buffer.from('GIF89a'), 'not a Tinfront replay'],
    ['old', sampleReplay(), 'another version of Tinfront'],
  ]) {
    await importFiles(page, { [name]: bytes });
    await expect(page.getByRole('alert').filter({ hasText: `${name}:` })).toContainText(cause);
    await button(page, 'OK').click();
  }
  const box = page.getByRole('textbox', { name: 'Link or code' });
  // A cut link falls back to its code, so this is one whose replay is nowhere to be had.
  problems.allow(/404/);
  await box.fill(fullAddress(sampleReplay()).slice(0, -20));
  await box.press('Enter');
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(cards(page)).toHaveCount(2);

  await box.fill(readLink(link).code.toLowerCase());
  await button(page, 'Open').click();
  await timeline(page).press('End');
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
});
