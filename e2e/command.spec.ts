// A commander's interface in a match alone. The tutorial's spec has the way from a base to a battle.

import { expect, PHONE, test } from './harness';
import { expectAccessible } from './harness/axe';
import { frames, hurried } from './harness/clock';
import { surrender } from './harness/command';
import { cameraOf, middleOf, openCommand, partsOf, roomLeft, tasksOf } from './harness/commander';
import { fingersOn } from './harness/hands';

test('mouse and keys: orders while time stands, groups, the camera, rebinding, Continue and the replay', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openCommand(page);
  const { keyboard, mouse } = page;
  const { button, resources, selection, minimap, players } = partsOf(page);
  const tin = async () =>
    Number.parseInt(await resources.locator('[data-resource="tin"]').innerText(), 10);

  await test.step('a button tells its cost, its key and why it cannot be pressed', async () => {
    await button('Rifleman').hover({ force: true });
    await expect(page.getByRole('tooltip')).toContainText(
      /Rifleman W.*\d+ tin.*health.*Needs: Barracks/,
    );
    await expectAccessible(page, 'a commander’s HUD');
  });

  await test.step('with time stopped, training is paid for, queued and refunded', async () => {
    await keyboard.press('p');
    await page.waitForFunction(() => window.shown.value.paused);
    const before = await tin();
    await keyboard.press('q');
    await expect.poll(tin).toBeLessThan(before - 30);
    await page.getByRole('button', { name: 'Cancel Sapper: 1' }).click();
    await expect.poll(tin).toBeGreaterThanOrEqual(before);
  });

  await test.step('a ghost says why it does not fit, and Esc puts it down', async () => {
    await mouse.move(640, 360);
    await keyboard.press('z');
    await expect(page.getByText('Something is in the way')).toBeVisible();
    await keyboard.press('Escape');
    await expect(page.getByText('Something is in the way')).toBeHidden();
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('a box makes a group, which takes orders on the minimap', async () => {
    await mouse.move(100, 60);
    await mouse.down();
    await mouse.move(1100, 520);
    await mouse.up();
    await expect(selection).toContainText('8Sapper');
    await keyboard.press('Shift+1');
    await keyboard.press('Delete');
    await expect(selection).toHaveText('Nothing is selected');
    await page.getByRole('button', { name: 'Group 1: 8' }).click();
    await minimap.click({ button: 'right' });
    await keyboard.down('Shift');
    await keyboard.press('f');
    await mouse.click(700, 300);
    await keyboard.up('Shift');
    await expect(page.getByText('Patrol: choose a target')).toBeHidden();
    await expect.poll(() => tasksOf(page)).toEqual(['move', 'patrol']);
  });

  await test.step('the minimap, the edge, the wheel and an alert move the camera', async () => {
    for (const key of ['s', 'z']) await keyboard.press(key);
    await mouse.click(790, 380);
    const home = await cameraOf(page);
    const away = async () => Math.abs((await cameraOf(page)).x - home.x);
    await minimap.click();
    await expect.poll(away).toBeGreaterThan(20);
    const middle = await cameraOf(page);
    await mouse.move(640, 1);
    await expect.poll(async () => (await cameraOf(page)).y).toBeLessThan(middle.y - 2);
    await mouse.move(640, 360);
    await mouse.wheel(0, 300);
    await expect.poll(async () => (await cameraOf(page)).z).toBeGreaterThan(home.z);
    for (const key of ['p', ']']) await keyboard.press(key);
    await expect(page.getByRole('button', { name: 'Stop time' })).toContainText('1.5×');
    await hurried(page, () => page.getByRole('button', { name: /Tent built/ }).waitFor());
    await keyboard.press('Space');
    await expect.poll(away).toBeLessThan(12);
    await expect(page.getByRole('button', { name: /^Idle/ })).toBeVisible();
  });

  await test.step('a key that is rebound shows on the card, and works', async () => {
    await keyboard.press('Escape');
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('button', { name: /^Hold\b.*D/ }).click();
    await keyboard.press('o');
    await keyboard.press('Escape');
    await page.getByRole('button', { name: 'Resume' }).click();
    await expect(button('Hold').locator('kbd')).toHaveText('O');
    await keyboard.press('o');
    await expect.poll(() => tasksOf(page)).toEqual(['hold']);
  });

  await test.step('a key opens the guide, and the match waits', async () => {
    await keyboard.press('/');
    const unit = page.getByRole('article', { name: 'Howitzer' });
    await expect(unit).toContainText(/\d+ tin.*Foundry.*health.*Deploy.*Beats.*Beaten by/);
    await page.waitForFunction(() => window.shown.value.paused);
    await expectAccessible(page, 'the guide');
  });

  await test.step('Continue brings the groups back', async () => {
    await page.goto('/?probe');
    await page.getByRole('button', { name: /^Continue/ }).click();
    await expect(page.getByRole('button', { name: 'Group 1: 8' })).toBeVisible();
  });

  await surrender(page);
  await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();

  await test.step('a replay has each side’s figures, and each side’s fog', async () => {
    await page.getByRole('button', { name: /^Watch/ }).click();
    await expect(players.getByRole('listitem')).toHaveText([/8 workers/, /8 workers/]);
    await players.getByRole('button').last().click();
    await page.waitForFunction(() => window.shown.value.frame.status.seat === 1);
    await expectAccessible(page, 'the panel of sides');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('beside an ally, the battlefield keeps three quarters of the screen, either way up', async ({
    page,
  }) => {
    await openCommand(page, '&teams=2v2&factions=windups,guard,magnets,guard', 'quilt');
    const { button, selection, minimap, players } = partsOf(page);
    const fingers = await fingersOn(page);

    const reader = await fingers.touchOn(button('Forager'));
    await expect(page.getByRole('tooltip')).toContainText('health');
    await reader.lift();
    await button('Forager').tap();
    await expect(page.getByRole('button', { name: 'Cancel Forager: 1' })).toBeVisible();
    await page.getByRole('button', { name: 'Stop time' }).tap();

    const boxer = await fingers.touch(110, 50);
    await page.locator('.command-box').waitFor({ state: 'attached' });
    await boxer.drag(520, 250);
    await boxer.lift();
    await expect(selection).toContainText('Forager');
    await button('More').tap();
    await button('Stop').tap();
    await expect(page.getByRole('button', { name: /^Idle/ })).toBeVisible();

    for (const [width, height] of [
      [740, 360],
      [568, 320],
      [320, 568],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height });
      await frames(page, 2);
      const { share, smallest } = await roomLeft(page);
      expect(share).toBeGreaterThanOrEqual(0.75);
      expect(smallest).toBeGreaterThanOrEqual(44);
    }

    await test.step('the list of players sends tin and pings', async () => {
      await page.getByRole('button', { name: 'Players' }).tap();
      await expect(players).toContainText(/Wind-ups\s*You.*Tin Guard\s*Ally.*Magnet Works/);
      await expectAccessible(page, 'a commander’s HUD on a phone');
      await players.getByRole('button', { name: 'Send tin' }).tap();
      await expect(page.getByRole('log')).toContainText(/sent .* \d+ tin/);
      await players.getByRole('button', { name: 'Ping' }).tap();
      await expect(players).toBeHidden();
      await minimap.tap();
      await expect(page.locator('.command-ripple.is-ping')).toBeVisible();
    });

    await page.getByRole('button', { name: 'Menu' }).tap();
    await page.getByRole('button', { name: 'Settings' }).tap();
    await page.getByText('Left-handed').tap();
    await page.getByRole('button', { name: 'Done', exact: true }).tap();
    await page.getByRole('button', { name: 'Resume' }).tap();
    expect((await middleOf(button('More'))).x).toBeLessThan((await middleOf(minimap)).x);

    await test.step('one who is beaten watches on', async () => {
      await surrender(page);
      await page.getByRole('button', { name: 'Watch on' }).tap();
      await page.getByRole('button', { name: 'Players' }).tap();
      await expect(players).toContainText(/Wind-ups\s*Out.*Ally.*workers/);
      await expect(button('More')).toBeHidden();
      await page.getByRole('button', { name: 'Menu' }).tap();
      await page.getByRole('button', { name: 'See results' }).tap();
      await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
    });
  });
});
