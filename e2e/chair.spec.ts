// A commander of soldiers on a phone, by touch and then by gamepad.

import { expect, PHONE, test } from './harness';
import { expectAccessible } from './harness/axe';
import { frames, pastCountdown } from './harness/clock';
import { partsOf, roomLeft } from './harness/commander';
import { plugInGamepad } from './harness/hands';

test.use(PHONE);

test('the chair marks, drops, keeps its selection while it drives, and is left', async ({
  page,
}) => {
  await page.goto(
    '/?play=combined&role=commander&factions=guard,guard&map=bookends&level=bystander&commanders=bystander&seed=1&probe',
  );
  const { card, button, selection, minimap } = partsOf(page);
  const roster = page.getByRole('region', { name: 'Soldiers' });
  const marked = () =>
    page.evaluate(
      () => window.shown.value.frame.soldiers.filter(({ mark }) => mark !== undefined).length,
    );
  await card.waitFor();
  await pastCountdown(page);

  await test.step('a mark is for the soldier who is selected, or else for all', async () => {
    await expect(page.getByText(/^Mark beacon . for your soldiers$/)).toBeVisible();
    await page.getByRole('button', { name: 'Players' }).tap();
    await expect(roster.getByRole('listitem')).toHaveCount(4);
    await expectAccessible(page, 'the chair');
    await roster.getByRole('button').first().tap();
    await expect(roster).toBeHidden();
    await button('Mark').tap();
    await minimap.tap();
    await expect.poll(marked).toBe(1);
    await selection.getByRole('button', { name: 'Deselect' }).tap();
    await button('Mark').tap();
    await minimap.tap();
    await expect.poll(marked).toBe(4);
  });

  await test.step('three quarters of the screen are battlefield, once the hints are past', async () => {
    await page.locator('.briefing-place').evaluate((hints) => hints.toggleAttribute('hidden'));
    for (const [width, height] of [
      [568, 320],
      [320, 568],
      [360, 740],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await frames(page, 2);
      const { share, smallest } = await roomLeft(page);
      expect(share).toBeGreaterThanOrEqual(0.75);
      expect(smallest).toBeGreaterThanOrEqual(44);
    }
  });

  await test.step('a gamepad scans from the second ring, and takes a worker from the first', async () => {
    const pad = await plugInGamepad(page);
    const choose = async (name: string) => {
      const names = await page
        .getByRole('menuitem')
        .evaluateAll((all) => all.map((it) => it.ariaLabel));
      const way = (2 * Math.PI * names.indexOf(name)) / names.length;
      await pad.sticks(Math.sin(way), -Math.cos(way));
      await expect(page.getByRole('menuitem', { name })).toHaveAttribute('aria-current', 'true');
      await pad.sticks(0, 0);
      await pad.press('A');
    };
    await pad.press('Y', 'Y');
    await page.getByRole('menu', { name: 'Soldiers' }).getByRole('menuitem').first().waitFor();
    await choose('Scan');
    await pad.press('A');
    await page.waitForFunction(() => window.shown.value.frame.drops.length > 0);
    await pad.press('LB', 'Y');
    await page.getByRole('menuitem', { name: 'Take the controls' }).waitFor();
    await expect(selection).toContainText('Sapper');
    const selected = await selection.locator('.command-count').innerText();
    await choose('Take the controls');
    await page.getByRole('button', { name: /Give back/ }).waitFor();
    await expect(card).toBeHidden();
    await page.keyboard.press('o');
    await expect(selection.locator('.command-count')).toHaveText(selected);
  });

  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Leave the chair' }).tap();
  await expect(card).toBeHidden();
  await page.waitForFunction(() => !window.shown.value.frame.status.commands);
});
