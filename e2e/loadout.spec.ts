// Perks chosen on the Loadout screen, seen to count by the health that a soldier starts with.

import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { MAGAZINE, playNextIn } from './harness/arena';
import { hurried, pastCountdown } from './harness/clock';
import { button, gathered, openRoom, SMALL, visit } from './harness/room';

test.use(SMALL);

const health = (page: Page) => page.getByRole('region', { name: 'Health' }).locator('.hud-figure');
const netEffect = (page: Page) => page.getByRole('status', { name: 'Net effect' });

/** Puts on a perk that costs health, and gives the health that the screen promises. */
async function wearFleetFoot(page: Page): Promise<string> {
  await button(page, 'Loadout').click();
  await button(page, 'Fleet foot').click();
  await expect(netEffect(page)).toContainText(/Gain: Speed \+\d+%.*Cost: Health −\d+/);
  const [, cost] = /Health −(\d+)/.exec(await netEffect(page).innerText()) ?? [];
  await button(page, 'Save').click();
  return String(100 - Number(cost));
}

test('a loadout is kept, counts in a match, and changes with the next life', async ({ page }) => {
  await playNextIn(page, MAGAZINE);
  await page.goto('./?quality=low');
  const promised = await wearFleetFoot(page);

  await test.step('what is not saved does not count', async () => {
    await button(page, 'Loadout').click();
    await button(page, 'Take off Fleet foot').click();
    await button(page, 'Back').click();
    await button(page, 'Discard').click();
  });

  await page.goto('./?play=deathmatch&bots=1&level=bystander&seed=1&quality=low');
  await expect(health(page)).toHaveText(promised);

  await page.keyboard.press('Escape');
  await button(page, 'Loadout').click();
  await button(page, 'Take off Fleet foot').click();
  await button(page, 'Save').click();
  await button(page, 'Resume').click();
  await pastCountdown(page);
  await expect(health(page)).toHaveText(promised);
  await page.mouse.move(SMALL.viewport.width / 2, 60);
  await page.keyboard.down('Space');
  await expect(page.getByRole('region', { name: 'Toppled' })).toBeVisible();
  await page.keyboard.up('Space');
  await hurried(page, () => expect(health(page)).toHaveText('100'));
});

test('a guest brings a loadout from the lobby', async ({ page: host, newPlayer }) => {
  const link = await openRoom(host, 'play=deathmatch&bots=1&level=bystander');
  const guest = await visit(await newPlayer(SMALL), link);
  await gathered(host, guest);
  const promised = await wearFleetFoot(guest);
  // The channel is ordered, so once the host knows this, it knows the loadout.
  await button(guest, 'Ready').click();
  await expect(host.getByText('Everyone is ready.')).toBeVisible();
  await button(host, 'Start').click();
  await expect(health(guest)).toHaveText(promised);
  await expect(health(host)).toHaveText('100');
});

test('with perks turned off, a loadout changes nothing', async ({ page }) => {
  await page.goto('./?quality=low');
  await wearFleetFoot(page);
  await page.getByRole('button', { name: 'Choose a match' }).click();
  await button(page, 'More options').click();
  await page.getByRole('switch', { name: 'Perks' }).click();
  await button(page, 'Start').click();
  await expect(health(page)).toHaveText('100');
});
