// What a match of Combined Arms leaves: Continue, its results and report, its replay, and take-overs.

import { expect, test } from './harness';
import { expectAccessible } from './harness/axe';
import { hurried } from './harness/clock';
import { chooseSupply, roleOf } from './harness/combined';
import { playing, surrender, trainWorker } from './harness/command';
import { partsOf } from './harness/commander';
import { button } from './harness/room';

test('a match from the title is continued in the chair, watched, and taken over in both roles', async ({
  page,
}) => {
  test.slow();
  const tick = () => page.evaluate(() => window.shown.value?.frame.status.tick ?? 0);
  const passing = (until: number) =>
    hurried(page, () => expect.poll(tick, { intervals: [100] }).toBeGreaterThan(until));
  const inRole = (role: string | undefined) => expect.poll(() => roleOf(page)).toBe(role);
  const { card } = partsOf(page);
  await page.goto('./?quality=low&probe');
  for (const name of ['Command', 'Combined Arms']) await button(page, name).click();
  await expect(button(page, 'Soldier')).toHaveAttribute('aria-pressed', 'true');
  const choices = ['Magnet Works', 'Bystander', 'Bookends'];
  for (const name of [...choices, 'Soldiers: less', 'Start']) await button(page, name).click();
  await hurried(page, () => playing(page));
  await passing(8 * 60);
  await chooseSupply(page, 'Team', 'Take the chair');
  await inRole('commander');
  // A recording is stored each second.
  await passing((await tick()) + 10 * 60);

  await test.step('the choice is remembered, and the match goes on in the chair', async () => {
    await page.goto('./?quality=low&probe');
    await button(page, 'Combined Arms').click();
    await expect(page.getByRole('group', { name: 'Soldiers', exact: true })).toContainText(
      '3 a side',
    );
    for (const name of choices) {
      await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
    }
    await button(page, 'Back').click();
    await expect(button(page, 'Continue')).toContainText('Combined Arms on Bookends');
    await button(page, 'Continue').click();
    await card.waitFor();
    const resumed = await tick();
    await expect.poll(tick).toBeGreaterThan(resumed);
    await trainWorker(page, 'Crane');
  });

  await test.step('the results pay, and report on armies and soldiers', async () => {
    await surrender(page);
    await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
    await expect(page.getByText(/^\+\d+ XP/)).toBeVisible();
    await button(page, 'Report').click();
    const report = page.getByRole('dialog', { name: 'Match report' });
    await expect(report.getByRole('region', { name: 'Income' })).toBeVisible();
    await button(report, 'Soldiers').click();
    await expect(report.getByRole('group', { name: 'Player' }).getByRole('button')).toHaveCount(9);
    await expectAccessible(page, 'Match report');
    await button(report, 'Done').click();
  });

  await test.step('the replay follows the player from the ground into the chair', async () => {
    const timeline = page.getByRole('slider', { name: 'Timeline' });
    await button(page, 'Watch replay').click();
    await button(page, 'Pause').click();
    await button(page, 'Following the director').click();
    const seats = page.getByRole('dialog', { name: 'Follow' }).getByRole('button');
    await expect(seats.filter({ hasText: 'Commander' })).toHaveCount(2);
    const name = await page.evaluate(
      () => window.shown.value.frame.seats.find(({ seat }) => seat === 0).name,
    );
    await seats.filter({ hasText: name }).click();
    await timeline.fill('6');
    await inRole('soldier');
    await button(page, 'First person').click();
    await page.locator('.hud[data-view="first"]').waitFor();
    await button(page, 'First person').click();
  });

  await test.step('the soldier is taken over, and then the commander', async () => {
    await button(page, 'Take over').click();
    await expect(page.getByText(/Level, 0:06 in$/)).toBeAttached();
    await expect.poll(tick).toBeGreaterThan(7 * 60);
    await expect(button(page, 'Supplies')).toBeEnabled();
    await page.keyboard.press('Escape');
    await button(page.getByRole('dialog'), 'Back').click();

    const last = await page.getByRole('slider', { name: 'Timeline' }).getAttribute('max');
    const seconds = Math.floor(Number(last)) - 1;
    await page.getByRole('slider', { name: 'Timeline' }).fill(String(seconds));
    await inRole('commander');
    await expect(button(page, 'First person')).toBeHidden();
    await button(page, 'Take over').click();
    await expect(page.getByText(/\d workers and \d+ supply/)).toBeAttached();
    await expect.poll(tick).toBeGreaterThan((seconds + 1) * 60);
    await surrender(page);
    await expect(button(page, 'Try again')).toBeFocused();
  });
});
