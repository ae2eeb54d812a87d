// The title, the match picker, addresses and the settings.

import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './harness';
import { button } from './harness/room';

const choices = (page: Page, name: string) =>
  page.getByRole('group', { name, exact: true }).getByRole('button');

test('the picker offers what suits the mode, starts that match and remembers it', async ({
  newPlayer,
}) => {
  const page = await newPlayer(PHONE);
  await page.goto('./?quality=low');
  await button(page, 'Choose a match').tap();
  await button(page, 'Gun Game').tap();
  await expect(button(page, 'One Shot')).toBeHidden();
  await button(page, 'Conquest').tap();
  await expect(button(page, 'Free-for-all')).toBeHidden();
  await button(page, 'Race').tap();
  await button(page, 'Time trial').tap();
  await expect(choices(page, 'Bots')).toHaveCount(0);
  await button(page, 'Capture').tap();

  await button(page, '2v2').tap();
  await button(page, 'Uneven').tap();
  await button(page, 'Your team: less').tap();
  await button(page, 'One Shot').tap();
  await choices(page, 'Arena').last().tap();
  const arena = await choices(page, 'Arena').last().innerText();
  await button(page, 'More options').tap();
  await button(page, 'Clock: less').tap();
  await button(page, 'Start').tap();

  await expect(page.getByRole('timer')).toHaveText(/^(8:00|7:\d\d)$/);
  await expect(page.getByRole('region', { name: 'Weapons' })).toContainText('Bolt rifle');
  await expect(page.getByRole('region', { name: 'Health' })).toContainText('One hit topples');
  await button(page, 'Pause').tap();
  await expect(page.getByRole('dialog')).toContainText(`Capture · ${arena}`);
  await expect(page.getByRole('table', { name: 'Scoreboard' }).getByRole('row')).toHaveCount(1 + 3);

  await page.goto('./?quality=low');
  await button(page, 'Choose a match').tap();
  for (const name of ['Capture', 'Uneven', 'One Shot', arena]) {
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  }
});

test('in Command the picker offers nothing that is only for soldiers', async ({ page }) => {
  await page.goto('./?quality=low');
  await button(page, 'Choose a match').click();
  await button(page, 'Bystander').click();
  await button(page, 'Command').click();
  await expect(page.getByRole('group').locator('legend')).toHaveText([
    'Mode',
    'Arena',
    'Your faction',
    'Format',
    'Bot',
    'Clock',
  ]);
  await expect(choices(page, 'Bot')).toHaveText(['Easy', 'Normal', 'Hard']);
  await expect(button(page, 'Normal')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'More options')).toBeHidden();
});

test('?play= starts the match that it names', async ({ page }) => {
  await page.goto('./?play=Recon&teams=2v2&limit=7&seconds=90&level=bystander&seed=5&quality=low');
  await expect(page.getByRole('region', { name: 'Scores' })).toContainText('to 7 ');
  await expect(page.getByRole('timer')).toHaveText(/^1:[0-3]\d$/);
  await page.keyboard.press('Escape');
  const board = page.getByRole('table', { name: 'Scoreboard' });
  await expect(board.getByRole('columnheader').first()).toHaveText('Team');
  await expect(board.getByRole('row')).toHaveCount(1 + 4);
});

test('a bad address names its fault and leaves the title usable', async ({ page }) => {
  await page.goto('./?play=deathmatch&map=<b>moon</b>&quality=low');
  await expect(page.getByRole('alert')).toContainText(
    '“map=<b>moon</b>”, but Deathmatch is played on',
  );
  await button(page, 'OK').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(button(page, 'Play')).toBeVisible();
});

test('settings survive a reload, and the name goes into the match', async ({ page }) => {
  await page.goto('./?quality=low');
  await button(page, 'Settings').click();
  const name = page.getByRole('textbox', { name: 'Name' });
  const volume = page.getByRole('slider', { name: 'Volume' });
  const toggle = (name: string) => page.getByRole('switch', { name });

  // Reduced motion follows the system until it is set.
  await expect(toggle('Reduced motion')).not.toBeChecked();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(toggle('Reduced motion')).toBeChecked();

  await name.fill('x'.repeat(25));
  await expect(page.getByRole('alert')).toContainText('at most 24 characters');
  await name.fill(' <i>Zoë</i> 大佐 ');
  await volume.press('Home');
  await toggle('Reduced motion').uncheck();
  await toggle('Left-handed').check();
  await button(page, 'Reload, Key: R').click();
  await page.keyboard.press('KeyF');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Play')).toBeVisible();

  await page.goto('./?play&quality=low');
  await expect(page.getByRole('timer')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('rowheader', { name: '<i>Zoë</i> 大佐' })).toBeVisible();
  await button(page, 'Settings').click();
  await expect(name).toHaveValue('<i>Zoë</i> 大佐');
  await expect(volume).toHaveValue('0');
  await expect(toggle('Reduced motion')).not.toBeChecked();
  await expect(toggle('Left-handed')).toBeChecked();
  await expect(button(page, 'Reload, Key: F')).toBeVisible();
});

test('without WebGL 2 the page says so', async ({ page, problems }) => {
  problems.allow(/WebGL/);
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('needs WebGL 2');
});
