// Waits and interruptions: a slow download, Continue, a lost picture and a site that is replaced.

import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { expectAccessible } from './harness/axe';
import { pastCountdown, setClockRate } from './harness/clock';
import { button, ticking } from './harness/room';

const QUIET_MATCH = './?play=deathmatch&bots=1&level=bystander&quality=low';

const waiting = (page: Page) => page.getByRole('region', { name: 'Waiting' });
const count = (page: Page) => page.getByRole('status').filter({ hasText: 'Get ready' });

/** The clock stands where it is until the count has run out, and then goes on. */
async function countsIn(page: Page) {
  await expect(count(page)).toBeVisible();
  const readings = await page.evaluate(async () => {
    const seen = [];
    while (document.querySelector('.count-in')) {
      seen.push(document.querySelector('[role=timer]').textContent);
      await new Promise(requestAnimationFrame);
    }
    return [...new Set(seen)];
  });
  expect(readings).toHaveLength(1);
  await ticking(page);
}

test('the code for armies loads only for them, and a load that fails can be tried again', async ({
  page,
  problems,
}) => {
  problems.allow(/engine_rest/);
  let [asked, isCut] = [0, true];
  await page.context().route('**/engine_rest-*', (route) => {
    asked++;
    return isCut ? route.abort() : route.continue();
  });
  await page.goto(QUIET_MATCH);
  await pastCountdown(page);
  await ticking(page);
  expect(asked).toBe(0);

  await page.goto('./?play=command&quality=low');
  await expect(page.getByText('Part of the game did not load')).toBeVisible();
  isCut = false;
  await button(page, 'Command').click();
  await button(page, 'Start').click();
  await expect(page.getByRole('region', { name: 'Resources' })).toBeVisible();
  expect(asked).toBe(2);
});

test('Continue shows its wait, loses nothing when cancelled, and counts in', async ({ page }) => {
  await page.goto(QUIET_MATCH);
  await pastCountdown(page);
  await ticking(page);
  await ticking(page);
  await page.goto('./?quality=low');
  // Until the engine has loaded, the offer gives the mode and the arena by their ids.
  await expect(button(page, 'Continue')).toContainText('Deathmatch on');
  const offer = await button(page, 'Continue').innerText();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);

  // The match is caught up with on a worker of its own, which here is slow to come.
  await page.route('**/worker-*.js', () => {});
  for (const cancel of [
    () => button(waiting(page), 'Cancel').click(),
    () => page.keyboard.press('Escape'),
  ]) {
    await button(page, 'Continue').click();
    await expect(page.getByRole('progressbar', { name: 'Catching up' })).toBeVisible();
    await expectAccessible(page, 'Waiting');
    await cancel();
    await expect(waiting(page)).toBeHidden();
    await expect(button(page, 'Continue')).toHaveText(offer, { useInnerText: true });
  }
  await expect(page.getByRole('alert')).toBeHidden();

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await button(page, 'Continue').click();
  await countsIn(page);
});

test('a lost picture holds a match until it is back', async ({ page }) => {
  await page.goto(QUIET_MATCH);
  await pastCountdown(page);
  const graphics = await page
    .locator('#stage canvas')
    .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
  await graphics.evaluate((context) => context.loseContext());
  const lost = page.getByRole('dialog', { name: 'The picture is lost' });
  await button(lost, 'Menu').click();
  await button(page, 'Resume').click();
  await expect(lost).toBeVisible();

  await expectAccessible(page, 'The picture is lost');
  const seconds = async () => {
    const [minutes, rest] = (await page.getByRole('timer').textContent()).split(':').map(Number);
    return minutes * 60 + rest;
  };
  const before = await seconds();
  // At this rate a clock that was running would lose a second in every frame.
  await setClockRate(page, 60);
  await page.evaluate(async () => {
    for (let frames = 0; frames < 20; frames++) await new Promise(requestAnimationFrame);
  });
  await graphics.evaluate((context) => context.restoreContext());
  await setClockRate(page, 1);
  await expect(count(page)).toBeVisible();
  expect(before - (await seconds())).toBeLessThanOrEqual(1);
  await countsIn(page);
});

test('with no service worker, the results outlive the site that the match began on', async ({
  page,
  problems,
}) => {
  await page.goto(`${QUIET_MATCH}&seconds=90`);
  await pastCountdown(page);
  await setClockRate(page, 0);
  await page.waitForFunction(() => performance.getEntriesByName('tinfront:stocked').length > 0);
  problems.allow(/404/);
  await page.route('**/assets/**', (route) => route.fulfill({ status: 404 }));

  const results = page.getByRole('region', { name: 'Results' });
  await setClockRate(page, 100);
  await expect(results).toBeVisible();
  await setClockRate(page, 1);
  await expect(results.getByRole('progressbar')).toBeVisible();
  await button(page, 'Report').click();
  await expect(page.getByRole('region', { name: 'Score over time' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Watch replay').click();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  await ticking(page);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('Esc as a match ends leaves no menu, and rematches leave no old HUD behind', async ({
  page,
}) => {
  await setClockRate(page, 10);
  await page.goto(`${QUIET_MATCH}&map=desk&seconds=1&probe`);
  await expect(button(page, 'Rematch')).toBeFocused();
  // The results follow the end by a moment, which only the page itself can be sure to catch.
  await page.evaluate(() => {
    let before = 'over';
    const pressEsc = () => document.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
    window.endings = 0;
    window.shown.subscribe((latest) => {
      const phase = latest?.frame.status.phase ?? before;
      if (phase === 'over' && before !== 'over') setTimeout(() => pressEsc() && window.endings++);
      before = phase;
    });
  });
  const devtools = await page.context().newCDPSession(page);
  let played = 0;
  const rematch = async () => {
    await page.keyboard.press('Enter');
    await page.waitForFunction((endings) => window.endings === endings, ++played);
    await expect(button(page, 'Rematch')).toBeFocused();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('progressbar')).toBeVisible();
  };
  // One HUD is over 200 nodes and 6 listeners. The results fill in by degrees, so the nodes that
  // count are those which are alive and no longer on the page.
  const leftBehind = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const onThePage = await page.evaluate(() => {
      const walker = document.createTreeWalker(document);
      let found = 0;
      while (walker.nextNode()) found++;
      return found;
    });
    return { nodes: nodes - onThePage, listeners: jsEventListeners };
  };

  await rematch();
  await expect.poll(async () => (await leftBehind()).nodes).toBeLessThan(100);
  const first = await leftBehind();
  await rematch();
  await rematch();
  await expect(page.locator('.hud')).toHaveCount(0);
  await expect(async () => {
    const { nodes, listeners } = await leftBehind();
    expect(nodes).toBeLessThan(100);
    expect(listeners - first.listeners).toBeLessThan(6);
  }).toPass({ timeout: 30_000 });
});
