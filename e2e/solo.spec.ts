// A match alone, from the title to the results, and the pause menu on the way.

import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import {
  hurried,
  pastCountdown,
  setClockRate,
  stepClock,
  stepPastCountdown,
} from './harness/clock';
import { drawsAFrame } from './harness/frames';
import { button, ticking } from './harness/room';

const clock = (page: Page) => page.getByRole('timer');
const paused = (page: Page) => page.getByRole('dialog', { name: 'Paused' });

test('Play starts a Deathmatch in one press, and the soldier obeys keys and mouse', async ({
  page,
}) => {
  await page.goto('./?quality=low');
  // These bots shoot, and a fallen soldier draws no weapon, so the keys are tried before they can.
  await setClockRate(page, 0);
  await button(page, 'Play').click();
  await stepPastCountdown(page);

  await page.keyboard.press('Digit1');
  await stepClock(page, 100);
  await expect(button(page, 'Knife')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Digit2');
  await stepClock(page, 100);
  await expect(button(page, 'Pistol')).toHaveAttribute('aria-pressed', 'true');
  await setClockRate(page, 1);
  await ticking(page);
  await page.mouse.move(600, 200);
  await page.mouse.down();
  await expect(page.getByRole('region', { name: 'Weapons' })).toContainText('Reloading');
  await page.keyboard.press('KeyP');
  await expect(paused(page)).toContainText('Deathmatch');
});

test('a match is played to its results, and Rematch starts another', async ({ page }) => {
  await page.goto('./?play=deathmatch&bots=3&seconds=4&quality=low');
  await ticking(page);
  await page.keyboard.down('KeyD');
  await page.mouse.move(600, 200);
  await page.mouse.down();

  const results = page.getByRole('region', { name: 'Results' });
  await hurried(page, () => expect(results).toBeVisible());
  await page.mouse.up();
  await page.keyboard.up('KeyD');
  await expect(results.getByRole('row')).toHaveCount(1 + 4);
  await expect(button(page, 'Watch replay')).toBeVisible();
  await expect(button(page, 'Copy link')).toBeVisible();
  const arena = await results.getByRole('heading', { name: 'Deathmatch' }).innerText();

  await expect(button(page, 'Rematch')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(results).toBeHidden();
  await ticking(page);
  await hurried(page, () => expect(results).toBeVisible());
  await expect(results.getByRole('heading', { name: 'Deathmatch' })).not.toHaveText(arena, {
    useInnerText: true,
  });

  await button(page, 'Watch replay').click();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
});

test('Esc, Back and a hidden tab each pause, and a pause stops the clock', async ({ page }) => {
  await page.goto('./?play=deathmatch&bots=1&level=bystander&quality=low&probe');
  await pastCountdown(page);
  await ticking(page);

  await page.keyboard.press('Escape');
  await expect(paused(page)).toBeVisible();
  const stoppedAt = await clock(page).textContent();
  // The loop draws on for over two seconds before it rests, and a running clock would show that.
  await expect.poll(() => drawsAFrame(page)).toBe(false);
  const restedAt = await clock(page).textContent();
  expect(seconds(stoppedAt) - seconds(restedAt)).toBeLessThanOrEqual(1);
  await page.keyboard.press('Escape');
  await expect(paused(page)).toBeHidden();
  await ticking(page);

  await page.evaluate(() => history.back());
  await expect(paused(page)).toBeVisible();
  await button(page, 'Resume').click();

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(paused(page)).toBeVisible();
  await button(page, 'Leave match').click();
  await expect(button(page, 'Play')).toBeFocused();
});

test('a match keeps the screen awake, and outlives a hung engine with a word to the player', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const lock = { release: async () => document.body.toggleAttribute('data-awake', false) };
    navigator.wakeLock.request = async () =>
      document.body.toggleAttribute('data-awake', true) && lock;
  });
  await page.goto('./?play=deathmatch&bots=1&level=bystander&quality=low');
  await pastCountdown(page);
  await ticking(page);
  await expect(page.locator('body')).toHaveAttribute('data-awake');

  const engine = page.workers().find((worker) => worker.url().includes('/worker-'));
  await engine.evaluate('setTimeout(() => { for (;;); })');
  await expect(page.getByRole('alert')).toContainText('The match goes on');
  await expect(page.getByRole('status').filter({ hasText: 'Get ready' })).toBeVisible();
  await ticking(page);

  await page.keyboard.press('Escape');
  await button(page, 'Leave match').click();
  await expect(page.locator('body')).not.toHaveAttribute('data-awake');
});

function seconds(clockText: string | null) {
  const [minutes, rest] = (clockText ?? '').split(':').map(Number);
  return minutes * 60 + rest;
}
