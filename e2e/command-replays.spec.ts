// What a match of Command leaves: Continue, its results and report, its replay, and a take-over.

import { readLink } from '../web/src/game/replays/link';
import { expect, test } from './harness';
import { expectAccessible } from './harness/axe';
import { hurried } from './harness/clock';
import { ownArmy, playing, seatsSeen, surrender, trainWorker } from './harness/command';
import { copiedBy } from './harness/links';
import { button } from './harness/room';

test('a match from the title is continued, reported, shared, watched and taken over', async ({
  page,
}) => {
  test.slow();
  const tick = () => page.evaluate(() => window.shown.value?.frame.status.tick ?? 0);
  const seats = () => seatsSeen(page);
  await page.goto('./?quality=low&probe');
  await button(page, 'Command').click();
  await expect(button(page, 'Tutorial')).toBeFocused();
  const choices = ['Wind-ups', 'Hard', 'Hedgerows'];
  for (const name of [...choices, 'Bot’s faction: Random']) await button(page, name).click();
  for (const name of ['Magnet Works', 'Done']) await button(page.getByRole('dialog'), name).click();
  await button(page, 'Start').click();
  await hurried(page, () => playing(page));
  await trainWorker(page, 'Forager');
  const own = await ownArmy(page);
  // On a slow machine the order comes late, and the worker must still have time to be trained.
  const trained = Math.max(30 * 60, (await tick()) + 15 * 60);
  await hurried(page, () => expect.poll(tick, { intervals: [100] }).toBeGreaterThan(trained));

  await test.step('the choice is remembered, and the match goes on', async () => {
    await page.goto('./?quality=low&probe');
    await button(page, 'Command').click();
    await expect(button(page, 'Start')).toBeFocused();
    for (const name of choices) {
      await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
    }
    await button(page, 'Back').click();
    await expect(button(page, 'Continue')).toContainText('Command on Hedgerows');
    await button(page, 'Continue').click();
    await playing(page);
    expect(await tick()).toBeGreaterThan(20 * 60);
    expect(await ownArmy(page)).toEqual(own);
  });

  await test.step('the results pay, report and share', async () => {
    await surrender(page);
    await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
    await expect(page.getByText(/^\+\d+ XP/)).toBeVisible();
    await button(page, 'Report').click();
    const report = page.getByRole('dialog', { name: 'Match report' });
    for (const [faction, worker] of [
      ['Wind-ups', 'Forager'],
      ['Magnet Works', 'Crane'],
    ]) {
      const army = report.getByRole('region').filter({ hasText: faction });
      await expect(army.getByRole('list', { name: 'Build order' })).toContainText(worker);
    }
    for (const name of ['Orders', 'Army', 'Income']) {
      await button(report, name).click();
      await expect(report.getByRole('region', { name })).toBeVisible();
    }
    await expect(report.getByRole('slider')).toHaveAttribute('aria-valuetext', / [1-9]\d\d+$/);
    await expectAccessible(page, 'Match report');
    await button(report, 'Done').click();
    const link = await copiedBy(button(page, 'Copy link'));
    expect(link.length).toBeLessThanOrEqual(2000);
    expect(readLink(link).bytes).toBeDefined();
  });

  await test.step('the director has no fog, and a side has its own', async () => {
    await button(page, 'Watch replay').click();
    await button(page, 'Pause').click();
    await page.getByRole('slider', { name: 'Timeline' }).fill('18');
    await expect.poll(tick).toBe(18 * 60);
    expect(await seats()).toEqual([0, 1]);
    const astray = () =>
      page.evaluate(() => {
        const [{ focus }, { camera }] = [window.shown.value, window.stage.value];
        return Math.hypot(focus.x - camera.x, focus.y - camera.y);
      });
    await expect.poll(astray).toBeLessThan(3);
    await button(page, 'Following the director').click();
    await expect(button(page, 'Free camera')).toBeHidden();
    await page.getByRole('dialog', { name: 'Follow' }).getByRole('button').nth(1).click();
    await expect.poll(seats).toEqual([1]);
  });

  await test.step('the bot’s side is taken over', async () => {
    await button(page, 'Take over').click();
    await expect(page.getByText(/\d workers and \d+ supply, 0:18 in$/)).toBeAttached();
    await expect.poll(tick).toBeGreaterThan(19 * 60);
    expect(await seats()).toEqual([1]);
    await surrender(page);
    await expect(button(page, 'Try again')).toBeFocused();
  });
});
