// What a match of Command leaves: Continue, its results and report, its replay, and a take-over.

import { readLink } from '../web/src/game/replays/link';
import { expect, test } from './harness';
import { expectAccessible } from './harness/axe';
import { hurried } from './harness/clock';
import { armiesSeen, playing, surrender, teamsSeen, trainWorker } from './harness/command';
import { copiedBy } from './harness/links';
import { button } from './harness/room';

test('a match from the title is continued, reported, shared, watched and taken over', async ({
  page,
}) => {
  test.slow();
  const tick = () => page.evaluate(() => window.shown.value?.frame.status.tick ?? 0);
  const teams = () => teamsSeen(page);
  await page.goto('./?quality=low&probe');
  await button(page, 'Command').click();
  await expect(button(page, 'Tutorial')).toBeFocused();
  await button(page, 'Hard').click();
  await button(page, 'Hedgerows').click();
  await button(page, 'Start').click();
  await hurried(page, () => playing(page));
  await trainWorker(page);
  const own = await armiesSeen(page);
  await hurried(page, () => expect.poll(tick, { intervals: [100] }).toBeGreaterThan(30 * 60));

  await test.step('the choice is remembered, and the match goes on', async () => {
    await page.goto('./?quality=low&probe');
    await button(page, 'Command').click();
    await expect(button(page, 'Start')).toBeFocused();
    for (const name of ['Hard', 'Hedgerows']) {
      await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
    }
    await button(page, 'Back').click();
    await expect(button(page, 'Continue')).toContainText('Command on Hedgerows');
    await button(page, 'Continue').click();
    await playing(page);
    expect(await tick()).toBeGreaterThan(20 * 60);
    expect(await armiesSeen(page)).toEqual(own);
  });

  await test.step('the results pay, report and share', async () => {
    await surrender(page);
    await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
    await expect(page.getByText(/^\+\d+ XP/)).toBeVisible();
    await button(page, 'Report').click();
    const report = page.getByRole('dialog', { name: 'Match report' });
    await expect(report.getByRole('list', { name: 'Build order' })).toHaveText([
      /Sapper/,
      /Sapper/,
    ]);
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
    expect(await teams()).toEqual([0, 1]);
    const astray = () =>
      page.evaluate(() => {
        const [{ focus }, { camera }] = [window.shown.value, window.stage.value];
        return Math.hypot(focus.x - camera.x, focus.y - camera.y);
      });
    await expect.poll(astray).toBeLessThan(3);
    await button(page, 'Following the director').click();
    await expect(button(page, 'Free camera')).toBeHidden();
    await page.getByRole('dialog', { name: 'Follow' }).getByRole('button').nth(1).click();
    await expect.poll(teams).toEqual([1 - own[0].team]);
  });

  await test.step('the bot’s side is taken over', async () => {
    await button(page, 'Take over').click();
    await expect(page.getByText(/\d buildings? and \d+ supply, 0:18 in$/)).toBeAttached();
    await expect.poll(tick).toBeGreaterThan(19 * 60);
    expect(await teams()).toEqual([1 - own[0].team]);
    await surrender(page);
    await expect(button(page, 'Try again')).toBeFocused();
  });
});
