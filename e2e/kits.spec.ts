// Kits from the Loadout screen to a match alone, a room and a replay, and the bots that Play picks.

import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { LANE, MAGAZINE, playNextIn } from './harness/arena';
import { hurried, pastCountdown, setClockRate, stepClock } from './harness/clock';
import { agreedEnding, button, gathered, heard, openRoom, SMALL, visit } from './harness/room';

test.use(SMALL);

const weapons = (page: Page) => page.getByRole('region', { name: 'Weapons' });
const results = (page: Page) => page.getByRole('region', { name: 'Results' });

/** How many bodies a seat has put out. The page needs `&probe`. */
function machinesOf(page: Page, seat: number) {
  return page.evaluate((seat) => {
    const owners = Array.from(window.shown.value?.frame.bodies ?? [], ({ owner }) => owner);
    return owners.filter((owner) => owner === seat).length;
  }, seat);
}

async function wear(page: Page, kit: string) {
  await button(page, 'Loadout').click();
  await button(page, kit).click();
  await expect(button(page, kit)).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Save').click();
}

/** Uses the ability as soon as it has charged. The page needs `&probe`. */
async function useAbility(page: Page) {
  await page.waitForFunction(() => {
    const { phase, ability } = window.shown.value?.frame.status ?? {};
    return phase === 'playing' && ability === 1;
  });
  await page.keyboard.press('KeyX');
}

test('a kit is kept, gives its gun, and is changed between lives by key or by a press', async ({
  page,
}) => {
  await playNextIn(page, MAGAZINE);
  await page.goto('./?quality=low');
  await wear(page, 'Drummer');
  await page.goto('./?play=deathmatch&bots=1&level=bystander&seed=1&quality=low');
  await pastCountdown(page);
  await expect(weapons(page)).toContainText('Carbine');

  await page.mouse.move(SMALL.viewport.width / 2, 60);
  await page.keyboard.down('Space');
  await setClockRate(page, 0);
  while (!(await page.getByRole('region', { name: 'Toppled' }).isVisible())) {
    await stepClock(page, 200);
  }
  await page.keyboard.up('Space');
  const strip = page.getByRole('region', { name: 'Next kit' });
  await button(strip, 'Spotter').click();
  await expect(button(strip, 'Spotter')).toHaveAttribute('aria-pressed', 'true');
  // The last kit leads round to the first.
  for (const kit of ['Guardian', 'Drummer', 'Raider']) {
    await page.keyboard.press('KeyX');
    await expect(button(strip, kit)).toHaveAttribute('aria-pressed', 'true');
  }
  await hurried(page, () => expect(weapons(page)).toContainText('Blunderbuss'));
  await expect(strip).toBeHidden();
});

test('a guest’s kit and ability reach the host, and are in the replay', async ({
  page: host,
  newPlayer,
}) => {
  const guest = await newPlayer(SMALL);
  for (const page of [host, guest]) await playNextIn(page, LANE);
  const link = await openRoom(host, 'play=deathmatch&bots=1&seconds=10&probe');
  await visit(guest, `${link}&probe`);
  await gathered(host, guest);
  await wear(guest, 'Engineer');
  await button(guest, 'Ready').click();
  await expect(host.getByText('Everyone is ready.')).toBeVisible();
  await button(host, 'Start').click();
  await expect(weapons(guest)).toContainText('Rivet gun');
  await expect(weapons(host)).toContainText('Pistol');
  await useAbility(guest);
  await expect.poll(() => machinesOf(host, 1)).toBe(1);

  await agreedEnding([host, guest]);
  await button(host, 'Watch replay').click();
  await host.getByRole('slider', { name: 'Timeline' }).press('End');
  await expect(host.getByText('Verified', { exact: true })).toBeVisible();
  expect(await machinesOf(host, 1)).toBe(1);
});

test('a room can turn kits off', async ({ page }) => {
  await openRoom(page, 'play=deathmatch&bots=1&level=bystander&probe');
  await wear(page, 'Raider');
  await button(page, 'Change').click();
  await expect(button(page, 'Matched')).toBeHidden();
  await button(page, 'More options').click();
  await page.getByRole('switch', { name: 'Kits' }).click();
  await button(page, 'Done').click();
  await expect(page.getByRole('region', { name: 'Match' })).toContainText('No kits');
  await button(page, 'Start').click();
  await expect(weapons(page)).toContainText('Pistol');
  expect(await page.evaluate(() => window.shown.value.frame.status.ability)).toBeUndefined();
});

test('Play’s bots start gently, and go by the player’s results', async ({ page }) => {
  const levels = async () =>
    (await heard(page, 'started')).at(-1)?.match.setup.bots.map(({ level }) => level);
  await visit(page, './?probe');
  await button(page, 'Play').click();
  await expect.poll(levels).toEqual(Array(5).fill('gentle'));
  await page.keyboard.press('Escape');
  await button(page, 'Leave match').click();

  await page.evaluate(storeStrength, 2);
  await page.goto('./?play=deathmatch&level=matched&seconds=1&quality=low');
  await expect.poll(levels).toEqual(Array(5).fill('normal'));
  // Nobody scores in a second, which is no finish in the top half.
  await hurried(page, () => results(page).waitFor());
  await button(page, 'Main menu').click();
  await button(page, 'Choose a match').click();
  await expect(button(page, 'Matched')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('group', { name: 'Bots' })).toContainText(
    /recent results.*\d Easy and \d Normal/,
  );
});

/** Runs in a page, and stands for the matches that would have brought its bots to a strength. */
function storeStrength(botStrength: number) {
  return new Promise((done) => {
    indexedDB.open('tinfront').onsuccess = ({ target: { result: db } }) => {
      const records = db.transaction('records', 'readwrite').objectStore('records');
      records.get('settings').onsuccess = ({ target: { result: record } }) =>
        records.put({ ...record, value: { ...record.value, botStrength } }, 'settings');
      records.transaction.oncomplete = () => done(db.close());
    };
  });
}
