// The theatre: watching by every kind of hand, clips, challenges, and what a match shows again.

import type { Page } from '@playwright/test';
import { botReplay, loadEngine } from '../scripts/engine';
import { readHeader } from '../web/src/game/replays/header';
import { fullAddress, readLink } from '../web/src/game/replays/link';
import { expect, PHONE, test } from './harness';
import { playNextIn } from './harness/arena';
import { hurried } from './harness/clock';
import { fingersOn, plugInGamepad } from './harness/hands';
import { copiedBy, lowQuality } from './harness/links';
import { button } from './harness/room';

test.use({ viewport: { width: 640, height: 360 } });

const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
const second = async (page) => Number(await timeline(page).inputValue());
const camera = (page) => page.getByRole('button', { name: /^Following/ });

/** There is nowhere to hide. */
const PIT = `
name = "Pit"
modes = ["deathmatch"]
teams = [0]
spawns = [[2.5, 2.5], [12.5, 2.5]]
tiles = """
${'...............\n'.repeat(5)}"""
`;

/** Four bots in the pit, for three seconds of countdown and forty of play. */
async function openReplay(page: Page, cue) {
  const bots = Array.from({ length: 4 }, () => ({ level: 'normal' }));
  const bytes = botReplay(await loadEngine(), { customMap: PIT, bots, seconds: 40, limit: 99 });
  await page.goto(lowQuality(`./${fullAddress(bytes, cue)}`));
  await expect(button(page, 'Pause')).toBeFocused();
  await button(page, 'Pause').click();
}

const copyLink = (page) =>
  copiedBy(button(page.getByRole('dialog', { name: 'Share' }), 'Copy link'));

/** Runs in the page, to press Use the instant that the kill cam shows, however slow the machine. */
function skipKillCam() {
  let cam: HTMLElement | null = null;
  window.killCamPlayed = new Promise((tell) => {
    new MutationObserver(() => {
      if (cam && !cam.isConnected) tell(Number(cam.style.getPropertyValue('--played')));
      if (cam) return;
      cam = document.querySelector('[aria-label="Kill cam"]');
      for (const type of cam ? ['keydown', 'keyup'] : [])
        dispatchEvent(new KeyboardEvent(type, { code: 'KeyF' }));
    }).observe(document, { childList: true, subtree: true });
  });
}

test('keys and a gamepad work a replay, and links carry a moment or a clip', async ({ page }) => {
  await openReplay(page, { seconds: 12, pov: 2 });
  expect(await second(page)).toBeGreaterThanOrEqual(12);
  await expect(page.getByRole('img', { name: /[1-9]\d* marked moments/ })).toBeVisible();
  const third = await camera(page).innerText();

  for (const key of ['ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.getByLabel('Speed')).toHaveText('4×');
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await timeline(page).fill('20');
  for (const key of ['ArrowLeft', 'Period', 'Period', 'Period']) await page.keyboard.press(key);
  await expect(timeline(page)).toHaveValue('15.05');
  await expect(page.getByRole('timer')).toHaveText('0:28');
  await page.keyboard.press('KeyW');
  await expect(camera(page)).toHaveText('Free camera');

  const pad = await plugInGamepad(page);
  await pad.press('B');
  await expect(camera(page)).toHaveText(third);
  await pad.press('LB', 'LB', 'LB', 'LB');
  await expect(camera(page)).toHaveAccessibleName('Following the director');
  await pad.press('Menu');
  await button(page, 'Resume').click();
  await pad.unplug();

  await button(page, 'Share').click();
  await page.getByRole('switch', { name: 'Start at 0:15' }).click();
  expect(readLink(await copyLink(page))).toMatchObject({ seconds: 15.05, pov: 'director' });
  await button(page, 'Done').click();

  await button(page, 'Highlights').click();
  await page
    .getByRole('button', { name: /^Clip: / })
    .first()
    .click();
  await page.getByRole('slider', { name: 'Clip start' }).press('ArrowLeft');
  const [from, to] = await Promise.all(
    ['Clip start', 'Clip end'].map((name) => page.getByRole('slider', { name }).inputValue()),
  );
  await button(page, 'Share clip').click();
  const link = await copyLink(page);
  const { firstTick, lastTick } = readHeader(readLink(link).bytes);
  expect(firstTick / 60).toBeCloseTo(Number(from), 1);
  expect(lastTick / 60).toBeCloseTo(Number(to), 1);
  await button(page, 'Save video').click();
  await expect(button(page, 'Make video')).toBeVisible();
  await button(page, 'Close').click();

  // A clip may end with the match, and the keys still work once the results are up.
  const results = page.getByRole('region', { name: 'Results' });
  await page.keyboard.press('KeyK');
  await expect(button(page, 'Play')).toBeVisible();
  await button(page, 'Cancel').click();
  await page.keyboard.press('End');
  await expect(button(page, 'Watch again')).toBeFocused();
  await page.keyboard.press('KeyO');
  await expect(button(page, 'Share clip')).toBeVisible();
  await expect(results).toBeHidden();
  await page.keyboard.press('KeyC');
  await expect(button(page, 'Watch again')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(timeline(page)).toHaveValue('38');
  await expect(results).toBeHidden();

  await page.keyboard.press('Escape');
  await button(page, 'Close replay').click();
  await button(page, 'Replays').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Clip' })).toHaveCount(1);

  await page.goto(lowQuality(link));
  await timeline(page).press('End');
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
});

test('on a phone, a challenge is sent, taken up, and makes a new replay', async ({ newPlayer }) => {
  const page = await newPlayer(PHONE);
  await openReplay(page, { pov: 1 });
  const name = await camera(page).innerText();
  await timeline(page).fill('41');
  const finger = await (await fingersOn(page)).touch(200, 150);
  await finger.drag(80, 0);
  await finger.lift();
  await expect(camera(page)).toHaveText('Free camera');
  await camera(page).tap();
  await page.getByRole('dialog').getByRole('button', { name }).tap();
  await expect(camera(page)).toHaveText(name);
  await button(page, 'Share').tap();
  await button(page, 'Challenge').tap();
  const link = await copyLink(page);

  await page.goto(lowQuality(link));
  const dare = page.getByRole('dialog', { name: 'Can you win from here?' });
  await hurried(page, () => expect(dare).toContainText(name));
  await expect(dare).toContainText('with 0:02 left');
  await button(dare, 'Take over').tap();
  await expect(button(page, 'Try again')).toBeVisible();
  await expect(page.getByText(/^You took over: .* with 0:02 left$/)).toBeVisible();
  await button(page, 'Watch replay').tap();
  await hurried(page, () => expect(page.getByText('Verified', { exact: true })).toBeVisible());
  expect(readHeader(readLink(page.url()).bytes)).toMatchObject({
    firstTick: 41 * 60,
    takenSeat: 1,
  });
});

test('a fall has a kill cam, and the results a best moment to go to and come back from', async ({
  page,
}) => {
  await playNextIn(page, PIT);
  await page.addInitScript(skipKillCam);
  await page.goto('./?play=deathmatch&bots=1&level=hard&rules=one-shot&limit=2&seed=3&quality=low');
  // It would end by itself too, so a skip shows in how little of it was played.
  const played = await page.evaluate(() => window.killCamPlayed);
  expect(played).toBeLessThan(0.8);

  const best = page.getByRole('button', { name: /Best moment/ });
  await hurried(page, () => page.getByRole('region', { name: 'Results' }).waitFor());
  await expect(best.locator('canvas')).toBeVisible();
  await best.click();
  await expect(timeline(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Close replay').click();
  await expect(button(page, 'Rematch')).toBeVisible();
  await expect(best).toBeVisible();
  await button(page, 'Report').click();
  await expect(page.getByRole('dialog', { name: 'Match report' })).toContainText('Everyone');
});
