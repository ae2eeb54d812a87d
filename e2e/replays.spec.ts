// Replays as players meet them: links, short links and Continue.

import type { Page } from '@playwright/test';
import { readLink } from '../web/src/game/replays/link';
import { sampleReplay } from '../web/src/game/replays/sample';
import { expect, PHONE, serveStatically, test } from './harness';
import { hurried, setClockRate } from './harness/clock';
import { drawsAFrame } from './harness/frames';
import { clipboard, lowQuality, openWithReplay } from './harness/links';
import { button } from './harness/room';

const rows = (page) => page.getByRole('list', { name: 'Saved replays' }).getByRole('listitem');
const verified = (page) => page.getByText('Verified', { exact: true });

/** Plays a few seconds with real keys, through to the results. */
async function playMatch(page: Page, site = './') {
  await page.goto(`${site}?play=deathmatch&bots=2&seconds=3&seed=5&quality=low`);
  await expect(page.getByRole('timer')).toBeVisible();
  await page.keyboard.down('KeyD');
  await hurried(page, () => expect(button(page, 'Copy link')).toBeVisible());
  await page.keyboard.up('KeyD');
}

async function copyLink(page: Page) {
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  return clipboard(page);
}

async function openLibrary(page: Page) {
  await page.goto('./?quality=low');
  await button(page, 'Replays').click();
}

async function secondsLeft(page: Page) {
  const [minutes, seconds] = (await page.getByRole('timer').innerText()).split(':').map(Number);
  return minutes * 60 + seconds;
}

/** How much has been stored of the one match in the library. */
function storedSeconds(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('tinfront');
    await new Promise((opened) => opening.addEventListener('success', opened));
    const reading = opening.result.transaction('replays').objectStore('replays').getAll();
    await new Promise((read) => reading.addEventListener('success', read));
    opening.result.close();
    return reading.result[0].header.lastTick / 60;
  });
}

test('a link plays in a browser that has never seen the match', async ({
  page,
  hosted,
  newPlayer,
}) => {
  const site = await hosted(serveStatically({}));
  await playMatch(page, site.url);
  await expect(button(page, 'Copy short link')).toHaveCount(0);
  const link = await copyLink(page);
  expect(link).toMatch(/\?replay=[0-9A-Z]{10}#[\w-]+$/);
  const scores = await page.getByRole('table', { name: 'Scoreboard' }).getByRole('row').count();
  await page.close();

  const friend = await newPlayer(PHONE);
  await friend.goto(`${lowQuality(link).replace('#', '&probe#')}).`);
  await hurried(friend, () => expect(verified(friend)).toBeVisible());
  await expect(friend.getByRole('row')).toHaveCount(scores);

  // The replay lasts six seconds, and must not end before a slow machine has paused it.
  const timeline = friend.getByRole('slider', { name: 'Timeline' });
  for (const slower of ['ArrowDown', 'ArrowDown']) await timeline.press(slower);
  // The loop rests behind the results, and must wake for this.
  await expect.poll(() => drawsAFrame(friend)).toBe(false);
  await button(friend, 'Watch again').tap();
  await expect(button(friend, 'Pause')).toBeFocused();
  await button(friend, 'Pause').tap();
  await expect(button(friend, 'Play')).toBeVisible();
  await expect(verified(friend)).toBeHidden();
  await timeline.fill('4');
  await expect.poll(() => secondsLeft(friend)).toBe(2);

  await friend.getByRole('button', { name: /^Following/ }).tap();
  const bot = friend.getByRole('dialog', { name: 'Follow' }).getByRole('button').nth(1);
  const name = await bot.innerText();
  await bot.tap();
  await expect(button(friend, `Following ${name}`)).toBeVisible();

  for (const name of ['Faster', 'Faster', 'Faster']) await button(friend, name).tap();
  await expect(friend.getByLabel('Speed')).toHaveText('2×');
  await button(friend, 'Play').tap();
  await hurried(friend, () => expect(verified(friend)).toBeVisible());

  await friend.goto(lowQuality(link.replace('#', '&t=99&pov=1#')));
  await expect(friend.getByLabel(`Following ${name}`)).toBeAttached();
  await expect(verified(friend)).toBeVisible();
});

test('a short link is uploaded only when asked for, and says when it expires', async ({
  page,
  newPlayer,
  problems,
}) => {
  problems.allow(/404.*locker/);
  await playMatch(page);
  const [address] = (await copyLink(page)).split('#');
  const friend = await newPlayer();
  await friend.goto(lowQuality(address));
  await expect(friend.getByRole('alert')).toContainText('Nothing is stored under that code');

  await button(page, 'Copy short link').click();
  const inThirtyDays = new Date(Date.now() + 30 * 24 * 60 * 60 * 1000);
  const day = inThirtyDays.toLocaleDateString('en-US', { dateStyle: 'medium' });
  await expect(page.getByRole('dialog')).toContainText(`expires on ${day}`);
  expect(await clipboard(page)).toBe(address);
  await page.close();

  await setClockRate(friend, 10);
  await friend.goto(lowQuality(address.toLowerCase()));
  await expect(verified(friend)).toBeVisible();
});

test('a closed tab is continued from where it was, by one tab only', async ({ page, context }) => {
  await page.goto('./?play=deathmatch&bots=2&level=bystander&seconds=300&quality=low');
  await hurried(page, () => expect.poll(() => secondsLeft(page)).toBeLessThan(296));
  const other = await context.newPage();
  await openLibrary(other);
  await button(other, 'Continue').click();
  await expect(other.getByRole('alert')).toContainText('being played in another tab');
  await button(other, 'OK').click();
  await button(other, 'Back').click();
  await expect(button(other, 'Continue')).toBeHidden();

  await expect.poll(() => storedSeconds(other)).toBeGreaterThanOrEqual(7);
  await page.close();

  // The offer names the moment that it goes on from, counted from the start of the countdown.
  const offer = button(other, 'Continue');
  const [, minutes, seconds] = (await offer.innerText()).match(/(\d+):(\d\d) in/);
  const offered = 303 - (Number(minutes) * 60 + Number(seconds));
  expect(offered).toBeLessThanOrEqual(303 - 7);
  await offer.click();
  await expect(other.getByRole('timer')).toBeVisible();
  expect(await secondsLeft(other)).toBeLessThanOrEqual(offered);
  await expect.poll(() => secondsLeft(other)).toBeLessThan(offered - 1);

  await other.keyboard.press('Escape');
  await button(other, 'Leave match').click();
  await button(other, 'Replays').click();
  await expect(rows(other)).toHaveCount(1);
  await expect(button(other, 'Continue')).toBeHidden();
  await button(other, 'Watch').click();
  await other.getByRole('slider', { name: 'Timeline' }).press('End');
  await expect(verified(other)).toBeVisible();
});

test('with storage full, the match goes on, says so, and can still be shared', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await playMatch(page);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await button(page, 'OK').click();
  expect(await copyLink(page)).toContain('?replay=');
});

test('a link too long for chat says so, and offers the file to the share sheet', async ({
  page,
}) => {
  const bytes = sampleReplay({ body: new Uint8Array(3000) });
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      window.shared = await files[0].text();
    };
  });
  await openWithReplay(page, bytes);
  await button(page, 'Replays').click();
  await button(page, 'Share').click();
  expect(readLink(await copyLink(page)).bytes).toEqual(bytes);
  await expect(page.getByText('too long for most chat apps')).toBeVisible();

  await button(page, 'Share file').click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(await clipboard(page));
});
