// The HUD on a real match: what it tells a newcomer, what can be pressed, and how it fits a phone.

import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './harness';
import { playNextIn } from './harness/arena';
import { pastCountdown } from './harness/clock';
import { button } from './harness/room';

const QUIET = './?play=territory&bots=3&level=bystander&seed=1&quality=low';

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const orders = (page: Page) => page.getByText('Stand in a zone to take it');

test('the HUD gives the goal and the orders, draws a clicked weapon and holds up the scores', async ({
  page,
}) => {
  await page.goto(QUIET);
  await expect(orders(page)).toBeVisible();
  await expect(region(page, 'Scores')).toContainText(/to \d+ points/);
  await expect(region(page, 'Health')).toContainText('100');

  await button(page, 'Knife').click();
  await expect(button(page, 'Knife')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Knife')).not.toBeFocused();

  const scoreboard = page.getByRole('table', { name: 'Scoreboard' });
  await page.keyboard.down('Tab');
  await expect(scoreboard.getByRole('row')).toHaveCount(1 + 4);
  await expect(scoreboard.getByRole('columnheader', { name: 'Zones' })).toBeVisible();
  await expect(scoreboard.getByRole('columnheader', { name: 'Ratio' })).toBeVisible();
  await expect(scoreboard.getByRole('rowheader', { name: /Guardian/ }).first()).toBeVisible();
  await expect(page.locator('.hud-scores').getByRole('heading')).toHaveText(/^Territory \S/);
  await page.keyboard.up('Tab');
  await expect(scoreboard).toBeHidden();
});

/** The parts of the HUD that leave the screen, or lie on each other or on a touch control. */
function misfits(): string[] {
  const parts = '.hud-minimap, .hud-scorebar .plate, .hud-orders > *, .hud-gauge, .hud-rack';
  const boxes = [...document.querySelectorAll(`${parts}, .touch-button, .touch-stick`)]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
  return boxes
    .filter(({ element }) => element.matches(parts))
    .filter(({ element, box }) => {
      const meets = (other: DOMRect) =>
        box.left < other.right &&
        other.left < box.right &&
        box.top < other.bottom &&
        other.top < box.bottom;
      // The clock overlaps the scores on purpose.
      const bar = element.closest('.hud-scorebar');
      const others = boxes.filter(
        (other) => other.element !== element && !bar?.contains(other.element),
      );
      const outside =
        box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      return outside || others.some((other) => meets(other.box));
    })
    .map(({ element }) => element.className);
}

test('on a phone a tap draws a weapon, and nothing overlaps either way up', async ({
  newPlayer,
}) => {
  const page = await newPlayer(PHONE);
  await page.goto(QUIET);
  await expect(orders(page)).toBeVisible();
  await region(page, 'Weapons').getByRole('button', { name: 'Knife' }).tap();
  await expect(region(page, 'Weapons').getByRole('button', { name: 'Pistol' })).toBeVisible();

  for (const [width, height] of [
    [740, 360],
    [360, 740],
    [568, 320],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(misfits), `${width} by ${height}`).toEqual([]);
  }
});

/** A shot to the north sets off barrels that topple whoever is on that floor's spawn. */
const STORES = `
name = "Stores"
modes = ["last-standing"]
teams = [0]
spawns = [[2.5, 1.5], [14.5, 1.5], [26.5, 1.5]]
floors = [
  { name = "Cellar", from = [0, 0], to = [8, 3] },
  { name = "Hall", from = [9, 0], to = [19, 3] },
  { name = "Attic", from = [20, 0], to = [28, 3] },
]
tiles = """
ooooo#######ooooo#######ooooo
.....#######.....#######.....
.....#######.....#######.....
.............................
"""
`;

test('the minimap names the floor, and the fallen choose whom to watch', async ({ page }) => {
  await playNextIn(page, STORES);
  await page.goto('./?play=last-standing&teams=0&bots=2&level=bystander&seed=1&quality=low');
  await expect(page.getByRole('img', { name: /^Minimap: (Cellar|Hall|Attic)$/ })).toBeVisible();
  await pastCountdown(page);
  await page.mouse.move(page.viewportSize().width / 2, 5);
  await page.keyboard.down('Space');
  const watching = region(page, 'Toppled').getByText(/^Watching/);
  await expect(watching).toBeVisible();
  await page.keyboard.up('Space');

  const first = await watching.textContent();
  await button(page, 'Watch next').click();
  await expect(watching).not.toHaveText(first);
  await page.keyboard.press('q');
  await expect(watching).toHaveText(first);
});
