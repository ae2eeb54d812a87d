// The tutorial, Survival, the campaign and the daily challenge.

import type { Page } from '@playwright/test';
import { loadEngine, spinnerReplay } from '../scripts/engine';
import { DAY_MILLISECONDS, dailyPlan, dailySeed } from '../web/src/game/coop/daily';
import { fullAddress } from '../web/src/game/replays/link';
import { setupFor } from '../web/src/game/setup';
import { expect, PHONE, test } from './harness';
import { pastCountdown } from './harness/clock';
import { byKeys, byTouch, followHints, walkToMarker } from './harness/recruit';
import { button, gathered, heard, openRoom, SMALL, ticking, visit } from './harness/room';

const OFFER = 'New here? Take the tutorial';
const results = (page: Page) => page.getByRole('region', { name: 'Results' });
const scores = (page: Page) => page.getByRole('region', { name: 'Scores' });
const question = (page: Page) => page.getByRole('dialog', { name: 'Start a new game?' });
const mission = (page: Page, name: string) =>
  page.getByRole('list', { name: 'Missions' }).getByRole('button', { name });

test('the tutorial is finished by its hints with rebound keys, and leads to the campaign', {
  tag: '@sound',
}, async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto('./?quality=low&probe');
  await button(page, 'Settings').click();
  const keys = { 'Move up': 'I', 'Move left': 'J', 'Move down': 'K', 'Move right': 'L' };
  for (const [action, key] of Object.entries({ ...keys, Fire: 'B', Reload: 'N', Throw: 'M' })) {
    await page.getByRole('button', { name: `${action}, Key:` }).click();
    await page.keyboard.press(`Key${key}`);
  }
  await button(page, 'Back').click();
  await button(page, OFFER).click();
  await pastCountdown(page);

  expect(await followHints(page, byKeys(page))).toEqual([
    'Move with I J K L.',
    'Aim with the mouse and fire with B.',
    'After a shot, reload with N.',
    'Walk over it with I J K L.',
    'Hold M for distance, then let go.',
    'Walk in with I J K L, and hold your fire.',
    'Walk in with I J K L, and stay there.',
  ]);
  await expect(results(page)).toContainText(/Victory!.*(Gold|Silver|Bronze) in/);
  await expect(page.getByRole('region', { name: 'Experience' })).toContainText('+60 XP');
  await button(page, 'First mission').click();
  await expect(page.getByRole('heading', { name: 'The oil raid' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Leave match').click();
  await expect(button(page, OFFER)).toBeHidden();
  await button(page, 'Campaign').click();
  await expect(mission(page, 'The oil raid')).toHaveAttribute('aria-pressed', 'true');
  await expect(mission(page, 'Hold the board')).toBeDisabled();
});

test('the tutorial is finished by its hints by touch', async ({ newPlayer }) => {
  const page = await newPlayer(PHONE);
  await page.goto('./?quality=low&probe');
  await button(page, OFFER).tap();
  await pastCountdown(page);
  const hints = await followHints(page, await byTouch(page));
  expect(hints).toHaveLength(7);
  expect(hints.slice(0, 3)).toEqual([
    'Move with your left thumb.',
    'Aim with your right thumb and fire with a longer push.',
    'After a shot, reload with the Reload button.',
  ]);
  await expect(results(page)).toContainText('Victory!');
});

test('a checkpoint outlives its tab, and only a New game that asks first replaces it', async ({
  page,
  context,
}) => {
  const address = './?play=mission&map=boss&quality=low&probe';
  await page.setViewportSize(SMALL.viewport);
  await page.goto(address);
  await pastCountdown(page);
  await walkToMarker(page);
  await expect(scores(page)).toContainText('Order 2 of 3');
  await page.keyboard.press('Escape');
  await button(page, 'New game').click();
  await button(page, 'Keep it').click();

  await page.goto(address);
  await expect(page.getByText('You have another game saved')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'New game').click();
  await expect(question(page)).toContainText(
    'It replaces your checkpoint: Order 2 · The Great Key',
  );

  const tab = await context.newPage();
  await tab.goto(address);
  await expect(tab.getByRole('alert')).toContainText('in use in another tab');
  await expect(tab.getByRole('timer')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await tab.keyboard.press('Escape');
  await button(tab, 'New game').click();
  await expect(question(tab)).toContainText('cannot be replaced: Order 2');
  await expect(button(tab, 'Play unsaved')).toBeVisible();

  await page.close();
  await button(tab, 'Start over').click();
  await expect(tab.getByRole('dialog')).toHaveCount(0);
  const isHolding = async () =>
    (await navigator.locks.query()).held.some(({ name }) => name.endsWith('alone/boss'));
  await expect.poll(() => tab.evaluate(isHolding)).toBe(true);
  await expect(tab.getByRole('alert')).toHaveCount(0);
  await tab.keyboard.press('Escape');
  await expect(button(tab, 'Restart')).toBeVisible();
});

test('a daily link shows the score that it plays to, and joins that day’s scores', async ({
  page,
}) => {
  const engine = await loadEngine();
  const { catalog } = engine.engineInfo();
  const day = Date.UTC(2027, 2, 14) / DAY_MILLISECONDS;
  const plan = dailyPlan(day, catalog);
  const bytes = spinnerReplay(
    engine,
    setupFor(plan, catalog, [{ name: 'Ada' }], null, dailySeed(day)),
  );
  await page.clock.setFixedTime((day + 0.5) * DAY_MILLISECONDS);
  await page.goto(`./${fullAddress(bytes).replace('#', '&quality=low#')}`);
  const caption = page.getByRole('status').filter({ hasText: 'Daily challenge, March 14, 2027' });
  const [score] = (await caption.innerText()).match(/[1-9]\d* points? · \d+ waves?/);

  await page.keyboard.press('Escape');
  await button(page, 'Close replay').click();
  await button(page, 'Daily challenge').click();
  await expect(page.getByRole('list', { name: 'Today’s scores' })).toContainText(`Ada${score}`);
  await button(page, 'Start').click();
  await expect(scores(page)).toContainText(
    catalog.twists.find(({ id }) => id === plan.coop.twist).name,
  );
});

test('a room plays Survival as one squad', async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(SMALL), await newPlayer(SMALL)];
  await visit(guest, await openRoom(host, 'play=survival&limit=endless&difficulty=hard&bots=2'));
  await gathered(host, guest);
  await expect(guest.getByRole('region', { name: 'Match' })).toContainText('Hard · Endless');
  await expect(guest.getByRole('heading', { name: 'Players' })).toContainText('2 of 4');
  await button(host, 'Start').click();
  await ticking(guest);
  await expect(scores(guest)).toContainText(/Hard.*Wave 1$/);
  const [[{ match }], [hosted]] = [await heard(guest, 'started'), await heard(host, 'started')];
  expect(hosted.match.setup.id).toEqual(expect.any(Number));
  expect(match.setup.id).toBe(hosted.match.setup.id);
  expect(match.setup).toMatchObject({ teams: 1, players: { length: 2 }, bots: { length: 1 } });
});
