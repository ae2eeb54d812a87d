// A switch pulled by key and by touch.

import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './harness';
import { playNextIn } from './harness/arena';
import { pastCountdown } from './harness/clock';

/** Both spawns are in reach of a switch, and either locks the door. Bots leave locks alone. */
const YARD = `
name = "Yard"
modes = ["deathmatch"]
teams = [0]
spawns = [[2.5, 2.5], [12.5, 2.5]]
rules = [
  { when = [1.5, 2.5], do = "lock", at = [[7.5, 2.5]] },
  { when = [13.5, 2.5], do = "lock", at = [[7.5, 2.5]] },
]
tiles = """
...............
.......#.......
.k...../.....k.
.......#.......
...............
"""
`;

async function playInYard(page: Page) {
  await playNextIn(page, YARD);
  await page.goto('./?play=deathmatch&bots=1&level=bystander&seed=1&quality=low');
  await pastCountdown(page);
}

const lockedDoors = (page: Page) =>
  page.getByRole('img', { name: 'Minimap' }).locator('.is-locked');

test('the prompt names the key, and the key locks the door', async ({ page }) => {
  await playInYard(page);
  await expect(page.locator('.hud-prompt')).toHaveText(/^F\s*Pull the switch$/);
  await expect(lockedDoors(page)).toBeHidden();
  await page.keyboard.press('KeyF');
  await expect(lockedDoors(page)).toBeVisible();
});

test('on touch the prompt is a button', async ({ newPlayer }) => {
  const page = await newPlayer(PHONE);
  await playInYard(page);
  await expect(lockedDoors(page)).toBeHidden();
  await page.getByRole('button', { name: 'Pull the switch' }).tap();
  await expect(lockedDoors(page)).toBeVisible();
});
