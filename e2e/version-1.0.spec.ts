// Matches that version 1.0 recorded, on its frozen engine and in today's page.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fullAddress } from '../web/src/game/replays/link';
import { expect, test } from './harness';
import { frames, hurried, setClockRate } from './harness/clock';
import { lowQuality, openWithReplay } from './harness/links';
import { button, SMALL } from './harness/room';

test.use(SMALL);

const recording = (name: string) =>
  readFileSync(new URL(`fixtures/1.0/${name}.tinfront`, import.meta.url));
const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
const scores = (page: Page) => page.getByRole('region', { name: 'Scores' });

/** The sorts of body in the frame that is shown: none before the first. The page needs `&probe`. */
function sortsShown(page: Page) {
  return page.evaluate(() => {
    const sorts = new Set();
    for (const { seat, owner, z, vx, vy } of window.shown.value?.frame.bodies ?? []) {
      if (seat !== undefined) sorts.add('soldier');
      else if (owner !== undefined) sorts.add(z > 1 ? 'drone' : 'sentry');
      else if (vx || vy) sorts.add('creature');
    }
    return [...sorts].sort();
  });
}

async function seeBothViews(page: Page) {
  for (const view of ['first', 'top']) {
    await page.keyboard.press('KeyV');
    await expect(page.locator('.hud')).toHaveAttribute('data-view', view);
    await frames(page, 3);
  }
}

test('a Survival replay shows its creatures and machines in both views, and can be taken over', async ({
  page,
}) => {
  const address = lowQuality(fullAddress(recording('survival'), { seconds: 35 }));
  await page.goto(address.replace('#', '&probe#'));
  await button(page, 'Pause').click();
  await timeline(page).fill('35');
  await expect.poll(() => sortsShown(page)).toEqual(['creature', 'drone', 'sentry', 'soldier']);
  await seeBothViews(page);

  await timeline(page).press('End');
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();

  await timeline(page).fill('35');
  await button(page, 'Take over').click();
  await expect(timeline(page)).toBeHidden();
  await expect(scores(page)).toContainText('Wave 1 of 3');
  await seeBothViews(page);
});

test('an unfinished Survival match goes on from its wave', async ({ page }) => {
  const unfinished = recording('survival-unfinished');
  await openWithReplay(page, unfinished, { origin: 'running' });
  await button(page, 'Continue').click();
  await expect(scores(page)).toContainText('Wave 2 of 2');
  // The bots would win the last wave while a slow page was changing views.
  await setClockRate(page, 0);
  await seeBothViews(page);
  const before = await page.getByRole('timer').innerText();
  await hurried(page, () => expect(page.getByRole('timer')).not.toHaveText(before));
});
