// Combined Arms in a room: a commander by touch, a soldier in first person, and an observer.

import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './harness';
import { expectAccessible } from './harness/axe';
import { chooseSupply, roleOf } from './harness/combined';
import { ownArmy, playing } from './harness/command';
import { partsOf } from './harness/commander';
import { drawSeldom } from './harness/costs';
import { agreedEnding, button, openRoom, roster, visit } from './harness/room';

test.use({ viewport: { width: 640, height: 360 } });

const PLAN = 'play=combined&role=commander&factions=windups&map=bookends&teams=3v3&level=bystander';

/** Where a page sees the soldier in seat 1. */
function soldierOn(page: Page): Promise<{ x: number; y: number }> {
  return page.evaluate(() => {
    const { x, y } = window.shown.value.frame.soldiers.find(({ seat }) => seat === 1);
    return { x, y };
  });
}

test('a commander by touch and a soldier in first person end in the same world', {
  tag: ['@pointer-lock', '@heavy'],
}, async ({ page: bob, newPlayer }) => {
  test.slow();
  const [ann, cat] = [await newPlayer(PHONE), await newPlayer()];
  for (const page of [ann, bob, cat]) await page.addInitScript(drawSeldom);
  const link = `${await openRoom(ann, `${PLAN}&probe`)}&probe`;
  await visit(bob, `${link}&view=first`);
  await expect(roster(ann)).toHaveCount(2);
  await visit(cat, `${link}&watch`);

  await test.step('the lobby gives one team’s chair to one of them', async () => {
    await button(ann, 'Team 1').tap();
    for (const press of ['Team 1', 'Commander']) await button(bob, press).click();
    await expect(bob.getByText('The chair is taken, so you start as a soldier.')).toBeVisible();
    await expectAccessible(bob, 'A lobby with roles');
    await button(bob, 'Soldier').click();
    await expect(roster(cat)).toHaveText([
      /Commander · Wind-ups.*Team 1/,
      /Soldier.*Team 1/,
      /Watching/,
    ]);
    await button(ann, 'Start').tap();
    await Promise.all([ann, bob, cat].map(playing));
    expect([await roleOf(ann), await roleOf(bob)]).toEqual(['commander', 'soldier']);
  });

  await test.step('the soldier runs and fires, is sent to a mark, and gets what they ask for', async () => {
    const { button: command, minimap } = partsOf(ann);
    await command('Forager').tap();
    await expect.poll(async () => (await ownArmy(ann)).orders).toBe(1);
    await bob.locator('.hud[data-view="first"]').waitFor();
    const start = await soldierOn(ann);
    // This click takes the pointer.
    await bob.mouse.click(320, 200);
    await bob.keyboard.down('KeyW');
    await bob.mouse.down();
    await expect.poll(() => soldierOn(ann)).not.toEqual(start);
    await bob.mouse.up();
    await bob.keyboard.up('KeyW');

    for (const name of ['Team', 'Mark']) await command(name).tap();
    await minimap.tap();
    await expect(bob.getByRole('status', { name: 'Next step' })).toHaveText('Go to the mark');

    await chooseSupply(bob, 'Ask for', 'Scan');
    await ann.getByRole('button', { name: /asks for scan/ }).tap();
    await expect.poll(() => bob.evaluate(() => window.shown.value.frame.drops.length)).toBe(1);
  });

  await test.step('the observer goes from the commander’s view to the soldier’s eyes', async () => {
    const watching = cat.getByRole('toolbar', { name: 'Watching' });
    await button(watching, 'Next player').click();
    await expect(watching).toContainText('Commander');
    await expect(button(watching, 'First person')).toBeHidden();
    await button(watching, 'Next player').click();
    await button(watching, 'First person').click();
    await cat.locator('.hud[data-view="first"]').waitFor();
    expect(await cat.evaluate(() => window.shown.value.frame.status.seat)).toBe(1);
  });

  await test.step('it takes both to surrender', async () => {
    await chooseSupply(bob, 'Team', 'Surrender');
    await bob.keyboard.press('Enter');
    await ann.getByRole('button', { name: /^Surrender\? 1 of 2/ }).tap();
    await button(ann, 'Surrender (1 of 2)').tap();
    await button(ann.getByRole('dialog', { name: 'Surrender?' }), 'Surrender').tap();
  });

  await agreedEnding([ann, bob, cat]);
  for (const page of [ann, bob]) {
    await expect(page.getByRole('region', { name: 'Results' })).toContainText(
      'Your team surrendered',
    );
  }
});
