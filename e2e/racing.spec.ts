// Time trials, and the ghosts that replays make.

import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { playNextIn } from './harness/arena';
import { expectAccessible } from './harness/axe';
import { setClockRate, stepClock, stepPastCountdown } from './harness/clock';
import { copiedBy, lowQuality } from './harness/links';
import { button, visit } from './harness/room';

test.use({
  viewport: { width: 640, height: 360 },
  permissions: ['clipboard-read', 'clipboard-write'],
});

/** Its walls stop a car at each corner, so four keys in turn drive a lap. */
const RING = `
name = "Ring"
modes = ["race"]
teams = [0]
seats = 2
vehicles = true
spawns = []
grid = [[5.5, 2.5], [2.5, 2.5]]
checkpoints = [
  { from = [8, 0], to = [8, 5] },
  { from = [10, 7], to = [15, 7] },
  { from = [7, 10], to = [7, 15] },
  { from = [0, 8], to = [5, 8] },
]
tiles = """
${'...............\n'.repeat(5)}${'.....#####.....\n'.repeat(5)}${'...............\n'.repeat(5)}"""
`;

const ghost = (page: Page) => page.getByRole('region', { name: 'Ghost' });
const results = (page: Page) => page.getByRole('region', { name: 'Results' });

async function wait(page: Page, quarters: number): Promise<void> {
  for (let left = quarters; left > 0; left--) await stepClock(page, 250);
}

async function driveALap(page: Page): Promise<void> {
  for (const key of ['KeyD', 'KeyS', 'KeyA', 'KeyW', 'KeyD']) {
    await page.keyboard.down(key);
    await wait(page, 8);
    await page.keyboard.up(key);
  }
  await setClockRate(page, 1);
  await expect(results(page)).toBeVisible();
}

test('a time trial becomes the ghost of the next, and its link a challenge', async ({
  page: ann,
  newPlayer,
}) => {
  await playNextIn(ann, RING);
  await setClockRate(ann, 0);
  await visit(ann, './?play=race&map=carpet&bots=0&limit=1&seed=1');
  await stepPastCountdown(ann);
  await expect(ghost(ann)).toBeHidden();
  await driveALap(ann);
  await expect(results(ann)).toContainText('a friend can race your ghost');
  await expect(ann.getByRole('region', { name: 'Experience' })).toContainText('XP');
  const link = await copiedBy(button(ann, 'Copy link'));

  const time =
    await test.step('Race again, and Continue after a reload, are against that run', async () => {
      await button(ann, 'Race again').click();
      await expect(ghost(ann)).toContainText(/^Your best0:\d\d\.\d\d/);
      const best = await ghost(ann).locator('span').innerText();
      await expect(ghost(ann)).toContainText('+');
      await ann.goto('./?quality=low');
      await ann.getByRole('button', { name: /^Continue/ }).click();
      await expect(ghost(ann)).toContainText(`Your best${best}`);
      await ann.keyboard.press('Escape');
      for (const press of ['Leave match', 'Profile']) await button(ann, press).click();
      await expect(ann.getByRole('region', { name: 'Best times' })).toContainText(`1 lap${best}`);
      return best;
    });

  await test.step('a friend who starts late loses to the ghost in the link', async () => {
    const bob = await newPlayer({ viewport: { width: 640, height: 360 } });
    await setClockRate(bob, 0);
    await bob.goto(lowQuality(link));
    await button(bob, 'Race this ghost').click();
    await expect(ghost(bob)).toContainText(`’s ghost${time}`);
    await stepPastCountdown(bob);
    await wait(bob, 8);
    await expect(ghost(bob)).toContainText(/\+[12]\.\d$/);
    await expectAccessible(bob, 'A time trial');
    await driveALap(bob);
    await expect(results(bob)).toContainText(/[12]\.\d\d s behind .*’s ghost/);
    await button(bob, 'Back').click();
    await expect(bob.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  });
});
