import type { Page } from '@playwright/test';
import { expect, serveThroughTurn, test } from './harness';
import { LANE } from './harness/arena';
import { setClockRate } from './harness/clock';
import {
  agreed,
  agreedEnding,
  button,
  copyLink,
  gathered,
  heard,
  openRoom,
  rename,
  SMALL,
  ticking,
  visit,
} from './harness/room';
import { openTab } from './harness/tabs';

test.use(SMALL);

const SHORT = 'play=deathmatch&rules=one-shot&bots=5&level=hard&seconds=5';

async function seats(page: Page) {
  return (await heard(page, 'seats')).at(-1)?.holders ?? [];
}

/** Does something while the match clocks stand still, so that a short match cannot end first. */
async function beforeTheClock(pages: Page[], act: () => Promise<unknown>) {
  await Promise.all(pages.map((page) => setClockRate(page, 0)));
  await act();
  await Promise.all(pages.map((page) => setClockRate(page, 1)));
}

/** Keeps the heading of each opening card in `window.cards`, as a card shows only for a moment. */
function noteCards() {
  window.cards = new Set();
  new MutationObserver(() => {
    const heading = document.querySelector('.hud-opening h2')?.textContent;
    if (heading) window.cards.add(heading);
  }).observe(document, { childList: true, subtree: true });
}

/** Runs and fires, so that an agreed ending depends on this player's inputs having arrived. */
async function fight(page: Page, view: 'top' | 'first') {
  await page.locator(`.hud[data-view="${view}"]`).waitFor();
  // In first person, this click takes the pointer.
  await page.mouse.click(300, 120);
  await page.mouse.move(340, 110);
  await page.keyboard.down('KeyD');
  await page.mouse.down();
}

/** Runs along the lane at the other soldier, and aims at them. The page must have `&probe`. */
async function charge(page: Page) {
  const { east, at } = await page.evaluate(() => {
    const { frame, ownSeat } = window.shown.value;
    const own = frame.bodies.find(({ seat }) => seat === ownSeat);
    const other = frame.bodies.find(({ seat }) => seat !== undefined && seat !== ownSeat) ?? {
      x: 7.5,
      y: 1.5,
    };
    const at = { ...window.stage.value.project(other.x, other.y, 1, {}) };
    return { east: other.x > own?.x, at };
  });
  await page.mouse.move(at.x, at.y);
  await page.keyboard.up(east ? 'KeyA' : 'KeyD');
  await page.keyboard.down(east ? 'KeyD' : 'KeyA');
}

async function rest(page: Page) {
  await page.keyboard.up('KeyD');
  await page.mouse.up();
}

async function callOut(page: Page, key: string) {
  await page.keyboard.down('KeyC');
  await expect(page.getByRole('group', { name: 'Callouts' })).toBeVisible();
  await page.keyboard.press(key);
  await page.keyboard.up('KeyC');
}

async function replayCode(page: Page) {
  return new URL(await copyLink(page)).searchParams.get('replay');
}

test('a whole match and a rematch end the same for everyone, in either view', {
  tag: '@pointer-lock',
}, async ({ page: host, newPlayer }) => {
  const guest = await visit(await newPlayer(), `${await openRoom(host, SHORT)}&view=first`);
  const both = [host, guest];
  await gathered(...both);
  const startBy = (name: string) =>
    beforeTheClock(both, async () => {
      await button(host, name).click();
      await Promise.all([fight(host, 'top'), fight(guest, 'first')]);
    });
  await startBy('Start');
  const first = await agreedEnding(both);
  await Promise.all(both.map(rest));

  await button(guest, 'Rematch').click();
  // One who watches the replay is still in the room, and is called back for the next match.
  await button(guest, 'Watch replay').click();
  await expect(guest.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  await expect(host.getByText('1 of 1 ready for a rematch')).toBeVisible();
  await startBy('Rematch');
  await agreedEnding(both, first);
  await Promise.all(both.map(rest));

  await expect(guest.getByRole('region', { name: 'Wins in this room' })).toBeVisible();
  const code = await replayCode(host);
  expect(code).toHaveLength(10);
  expect(await replayCode(guest)).toBe(code);
});

test('a match goes on through a late join, an observer, a reload and the loss of its referee', {
  tag: '@pointer-lock',
}, async ({ page: ann, newPlayer }) => {
  // Three pages play, and five arenas are built.
  test.slow();
  const link = await openRoom(
    ann,
    'play=deathmatch&map=desk&teams=2v2&level=bystander&seconds=900',
  );
  await rename(ann, 'Ann');
  await button(ann, 'Change').click();
  await button(ann, 'More options').click();
  await button(ann, 'Top-down').click();
  await button(ann, 'Done').click();
  await button(ann, 'Start').click();
  await ticking(ann);
  const annId = (await seats(ann))[0]?.id;

  await test.step('the only person in a room reloads into their own seat', async () => {
    const alone = await seats(ann);
    await ticking(ann);
    await ann.reload();
    await expect(ann.getByRole('timer')).toHaveText(/^14:/);
    expect(await seats(ann)).toEqual(alone);
    expect(ann.url()).toContain('&quality=low');
  });

  const bob = await newPlayer();
  await bob.addInitScript(noteCards);
  await visit(bob, link);
  await expect
    .poll(() => bob.evaluate(() => [...window.cards]), 'a late joiner is welcomed')
    .toEqual([expect.stringMatching(/^Deathmatch /)]);
  await expect.poll(() => seats(ann)).toHaveLength(2);
  await ticking(bob);
  await bob.keyboard.down('Tab');
  await expect(bob.getByRole('columnheader', { name: 'Ping' })).toBeVisible();
  await expect(bob.getByRole('row', { name: /Ann/ }).getByRole('cell').last()).toHaveText(/^\d+$/);
  await bob.keyboard.up('Tab');
  const bobId = (await seats(ann)).find(({ id }) => id !== annId)?.id;

  const cat = await visit(await newPlayer(), `${link}&watch`);
  await test.step('an observer follows any player, and takes a seat', async () => {
    const followed = cat.getByRole('toolbar', { name: 'Watching' }).getByRole('status');
    await ticking(cat);
    // Round the four seats, and the whole table.
    const names: string[] = [];
    for (let step = 0; step < 5 && !names.includes('Ann'); step++) {
      const name = await followed.innerText();
      await button(cat, 'Next player').click();
      await expect(followed).not.toHaveText(name);
      names.push(await followed.innerText());
    }
    expect(names).toContain('Ann');
    expect(await seats(ann)).toHaveLength(2);
    await button(cat, 'First person').click();
    await expect(cat.locator('.hud')).toHaveAttribute('data-view', 'first');
    await button(cat, 'Take a seat').click();
    await expect.poll(() => seats(ann)).toHaveLength(3);
    await expect(followed).toBeHidden();
  });

  await test.step('once seated, they are held to the room’s view', async () => {
    await expect(cat.locator('.hud')).toHaveAttribute('data-view', 'top');
    await cat.keyboard.press('KeyV');
    await expect(cat.getByText('This room allows one view only: top-down.')).toBeVisible();
  });

  await test.step('team chat and pings reach teammates alone', async () => {
    await agreed([ann, bob, cat], 'seats', ({ holders }) => holders.length === 3);
    await bob.keyboard.press('KeyY');
    await bob.getByLabel('Message', { exact: true }).fill('left flank');
    await bob.keyboard.press('Enter');
    await expect(bob.getByLabel('Message', { exact: true })).toBeHidden();
    await callOut(bob, 'Digit1');
    await callOut(bob, 'Digit5');

    const holders = await seats(ann);
    const teamOf = (id?: string) => holders.find((holder) => holder.id === id)?.team;
    const catId = holders.find(({ id }) => id !== annId && id !== bobId)?.id;
    for (const [page, id] of [
      [ann, annId],
      [cat, catId],
    ] as const) {
      await expect(page.getByRole('log')).toContainText('Thanks');
      const log = (await page.getByRole('log').textContent()) ?? '';
      const friend = teamOf(id) === teamOf(bobId);
      expect([log.includes('left flank'), log.includes('Enemy!')]).toEqual([friend, friend]);
    }
  });

  const before = await seats(ann);
  await visit(bob, link);
  await ticking(bob);
  expect(await seats(bob)).toEqual(before);

  await ann.close();
  await agreed([bob, cat], 'referee', ({ id }) => id !== annId);
  for (const page of [bob, cat]) {
    await ticking(page);
    await ticking(page);
    expect(await heard(page, 'mended')).toEqual([]);
  }
});

test('a host and referee in a hidden tab slows nobody, and a guest can see their ping', async ({
  page: guest,
  site,
  hosted,
}) => {
  const plan = 'play=deathmatch&bots=1&level=bystander&limit=1&seconds=900';
  const tab = await hosted(openTab(`${site.url}?room=new&${plan}&quality=low`, LANE));
  // The only player at the start is sure to be the referee.
  await tab.page.locator('::-p-aria(Start)').click();
  await tab.page.waitForSelector('[role="timer"]');
  await tab.hide();
  await visit(guest, `${tab.page.url()}&probe`);
  await ticking(guest);

  await guest.keyboard.press('Escape');
  await button(guest, 'Settings').click();
  await guest.getByRole('switch', { name: 'Show ping and loss online' }).click();
  await button(guest, 'Done').click();
  await button(guest, 'Resume').click();
  await expect(guest.getByLabel('Connection')).toHaveText(/^Ping\d+ msLoss\d+%Rollback\d+$/);

  for (let second = 0; second < 5; second++) await ticking(guest);
  expect(await seats(guest)).toHaveLength(2);

  await test.step('the guest’s first kill ends the match the same for both', async () => {
    await guest.keyboard.down('Space');
    await expect(async () => {
      await charge(guest);
      expect(await heard(guest, 'finished')).toHaveLength(1);
    }).toPass({ timeout: 90_000, intervals: [250] });
    await agreedEnding([tab.page, guest]);
    expect(await tab.page.evaluate(() => document.hidden)).toBe(true);
  });
  // A referee whose packets waited on a slowed timer would have been replaced.
  expect((await heard(guest, 'referee')).filter(({ term }) => term > 0)).toEqual([]);
});

test('a match can be forced through coturn', async ({ page: host, newPlayer, hosted }) => {
  const site = await hosted(serveThroughTurn());
  const guest = await visit(await newPlayer(), await openRoom(host, SHORT, site.url));
  await gathered(host, guest);
  await beforeTheClock([host, guest], async () => {
    await button(host, 'Start').click();
    await fight(guest, 'top');
  });
  await agreedEnding([host, guest]);
  expect(site.turnLog()).toMatch(/CHANNEL_BIND processed, success/);
});
