// Command in a room.

import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { expectAccessible } from './harness/axe';
import { ownArmy, playing, seatsSeen, surrender, trainWorker } from './harness/command';
import { drawSeldom } from './harness/costs';
import { agreed, agreedEnding, button, heard, openRoom, roster, visit } from './harness/room';

test.use({ viewport: { width: 640, height: 360 } });

const PLAN = 'play=command&factions=windups&level=bystander&probe';

async function chooseFormat(host: Page, name: string): Promise<void> {
  for (const press of ['Change', name, 'Done']) await button(host, press).click();
}

test('a 2v2 ends the same for all, through a reload, an observer and a late join', async ({
  page: ann,
  newPlayer,
}) => {
  // Three pages play among four armies, and four arenas are built.
  test.slow();
  const [bob, cat] = [await newPlayer(), await newPlayer()];
  for (const page of [ann, bob, cat]) await page.addInitScript(drawSeldom);
  const link = `${await openRoom(ann, PLAN)}&probe`;
  await Promise.all([visit(bob, link), visit(cat, `${link}&watch`)]);

  await test.step('each chooses a faction and a side, and all see it', async () => {
    await button(cat, 'No free seat').waitFor();
    await expect(button(ann, 'Loadout')).toBeHidden();
    await chooseFormat(ann, '2v2');
    for (const press of ['Your faction: Tin Guard', 'Magnet Works', 'Done', 'Team 1']) {
      await button(bob, press).click();
    }
    await button(ann, 'Team 1').click();
    await expect(roster(cat)).toHaveText([/Wind-ups.*Team 1/, /Magnet Works.*Team 1/, /Watching/]);
    await ann.getByRole('button', { name: /^Team 2 bot 1/ }).click();
    await button(ann, 'Tin Guard').click();
    await expectAccessible(ann, 'A bot’s faction');
    await button(ann, 'Done').click();
    await ann.getByRole('button', { name: /^Team 2 bot 2/ }).click();
    for (const press of ['Tin Guard', 'Done', 'Start']) await button(ann, press).click();
    await Promise.all([ann, bob, cat].map(playing));
    await Promise.all([trainWorker(ann, 'Forager'), trainWorker(bob, 'Crane')]);
  });

  const reload = async () => {
    const { holders } = await agreed([ann, bob], 'seats', (seats) => seats.holders.length === 2);
    await visit(bob, link);
    await playing(bob);
    await expect.poll(async () => (await heard(bob, 'seats')).at(-1)?.holders).toEqual(holders);
    await expect.poll(async () => (await ownArmy(bob)).seat).toBe(1);
    expect(await seatsSeen(bob)).toEqual([0, 1]);
    await trainWorker(bob, 'Crane');
  };
  const watch = async () => {
    await expect(button(cat, 'First person')).toBeHidden();
    await expect.poll(() => seatsSeen(cat)).toEqual([0, 1, 2, 3]);
    for (const [press, seen] of [
      ['Next player', [0, 1]],
      ['Previous player', [0, 1, 2, 3]],
      ['Previous player', [2, 3]],
    ] as const) {
      await button(cat, press).click();
      await expect.poll(() => seatsSeen(cat)).toEqual(seen);
    }
  };
  await test.step('a reload comes back to its army, while an observer sees each side’s fog', () =>
    Promise.all([reload(), watch()]));

  await test.step('the observer takes a bot’s army, and hears none of the others’ team chat', async () => {
    await button(cat, 'Take a seat').click();
    await agreed([ann, bob, cat], 'seats', (seats) => seats.holders.length === 3);
    await trainWorker(cat, 'Sapper');
    await ann.keyboard.press('Enter');
    await button(ann, 'Team only').click();
    await ann.getByRole('textbox', { name: 'Message' }).fill('Go north');
    await ann.keyboard.press('Enter');
    await expect(bob.getByRole('log', { name: 'Messages' })).toContainText('Go north');
  });

  await surrender(bob);
  await surrender(ann);
  await agreedEnding([ann, bob, cat]);
  await expect(cat.getByRole('heading', { name: 'Victory!' })).toBeVisible();
  await expect(cat.getByRole('log', { name: 'Messages' })).not.toContainText('Go north');
  await expect(bob.getByRole('region', { name: 'Results' })).toContainText('Your team surrendered');
});
