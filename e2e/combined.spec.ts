// Combined Arms alone, in both roles. The enemy stands by, so nothing here turns on a fight.

import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './harness';
import { expectAccessible } from './harness/axe';
import { hurried, pastCountdown } from './harness/clock';
import { partsOf } from './harness/commander';
import { fingersOn, plugInGamepad } from './harness/hands';

const MATCH =
  '/?play=combined&map=bookends&factions=guard,guard&teams=2v2&level=bystander&seed=1&probe';

function soldierParts(page: Page) {
  const menu = page.getByRole('region', { name: 'Supplies' });
  return {
    menu,
    purse: page.getByRole('button', { name: 'Supplies' }),
    tile: (name: string | RegExp) => menu.getByRole('button', { name }),
    next: page.getByRole('status', { name: 'Next step' }),
    giveBack: page.getByRole('button', { name: 'Give back the controls' }),
  };
}

/** Steers the page's gamepad at the soldier's mark until it has paid, and round whatever is in the way. */
function followMark(page: Page): Promise<void> {
  return page.evaluate(async () => {
    let bearing = 0;
    while (!document.querySelector('.hud-earning')) {
      const { soldiers, markers, status } = window.shown.value.frame;
      const own = soldiers.find(({ seat }) => seat === status.seat);
      const mark = markers.find(({ id }) => id === own.mark);
      const veers = Math.floor(status.tick / 60) % 5 === 0;
      if (mark) bearing = Math.atan2(mark.y - own.y, mark.x - own.x) + (veers ? Math.PI / 2 : 0);
      Object.assign(window.pad.axes, [Math.cos(bearing), Math.sin(bearing)]);
      await window.nextFrame();
    }
    Object.assign(window.pad.axes, [0, 0]);
  });
}

test('a soldier buys, follows a mark, takes the chair, drives a unit and gives it back', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${MATCH}&commanders=hard,bystander`);
  const { keyboard } = page;
  const { menu, purse, tile, next, giveBack } = soldierParts(page);
  const { card, selection } = partsOf(page);

  await test.step('a ware is locked until the commander has built for it', async () => {
    await purse.waitFor();
    await keyboard.press('n');
    await tile(/^Cruiser/).hover();
    await expect(menu.getByRole('status')).toContainText('Foundry');
    await expect(tile(/^Cruiser/)).toHaveAttribute('aria-disabled', 'true');
    await expectAccessible(page, 'the supplies menu');
    await hurried(page, () =>
      tile(/^Shotgun/)
        .and(menu.locator('[aria-disabled="false"]'))
        .waitFor(),
    );
    await keyboard.press('1');
    await keyboard.press(
      await tile(/^Shotgun/)
        .locator('kbd')
        .innerText(),
    );
    await expect(menu).toBeHidden();
    await expect(page.getByRole('region', { name: 'Weapons' })).toContainText('Shotgun');
  });

  const pad = await plugInGamepad(page);
  await test.step('the bot’s mark is pointed to, and pays for being followed', async () => {
    await hurried(page, () => next.getByText(/mark/).waitFor());
    await expect(page.locator('.hud-objective:is(.is-mark, .is-target) .hud-pin')).toBeVisible();
    await followMark(page);
  });

  await test.step('a gamepad takes the chair', async () => {
    await pad.press('up');
    await expect(menu).toBeVisible();
    // Back to the first tile, up round to the last shelf, and past the squad.
    const first = menu.getByRole('button').first();
    while ((await first.getAttribute('aria-current')) !== 'true') await pad.press('left');
    await pad.press('up', 'right');
    await expect(tile('Take the chair')).toHaveAttribute('aria-current', 'true');
    await pad.press('A');
    await expect(card).toBeVisible();
    await expect(purse).toBeHidden();
  });

  await test.step('one key takes a unit’s controls and gives them back', async () => {
    await keyboard.press('F3');
    await expect(selection).not.toHaveText('Nothing is selected');
    await keyboard.press('o');
    await expect(giveBack).toBeVisible();
    await expect(card).toBeHidden();
    await keyboard.press('o');
    await expect(card).toBeVisible();
    await expect(giveBack).toBeHidden();
  });
});

test('on a phone, a soldier is told the role, asks for aid, and gives up only at a second tap', async ({
  newPlayer,
}) => {
  const page = await newPlayer(PHONE);
  await page.goto(`${MATCH}&commanders=bystander,bystander`);
  await pastCountdown(page);
  const { tap } = await fingersOn(page);
  const { menu, purse, tile, next } = soldierParts(page);
  await expect(next).toHaveText(/^Take beacon [ABC]$/);
  await expect(page.getByRole('list', { name: 'Beacons' }).getByRole('listitem')).toHaveCount(3);

  await tap(purse);
  await tap(tile('Ammunition'));
  await expect(page.getByText('Asked for ammunition')).toBeVisible();

  await hurried(page, () =>
    page.waitForFunction(() => document.querySelector('.briefing')?.textContent.includes('chair')),
  );

  await tap(purse);
  await expect(menu).toBeInViewport({ ratio: 1 });
  await tap(tile('Surrender'));
  await expect(menu.getByRole('status')).toContainText('Choose it again');
  await tap(tile('Surrender'));
  await expect(page.getByRole('button', { name: 'Rematch' })).toBeVisible();
});
