// The arena editor as an author and their friends meet it.

import type { Page } from '@playwright/test';
import { expect, serveStatically, test } from './harness';
import { hurried } from './harness/clock';
import { dragFingers, dragMouse, drawn, savedFile, surface, take } from './harness/editor';
import { plugInGamepad } from './harness/hands';
import { clipboard, lowQuality } from './harness/links';
import { agreedEnding, button, gathered, openRoom, SMALL, ticking, visit } from './harness/room';

test.use({ viewport: { width: 800, height: 500 }, hasTouch: true });

const checks = (page) => page.getByRole('button', { name: /^Checks/ });
const tilesOf = (file: string) => file.split("'''")[1].trim().replaceAll('\n', '');

async function startFrom(page: Page, arena: string) {
  await button(page, 'Editor').click();
  await button(page, arena).click();
  await drawn(page);
}

/** The arena on the workbench, as its file has it. */
async function fileOf(page: Page) {
  await button(page, 'Share').click();
  const file = await savedFile(page);
  await button(page, 'Done').click();
  return file;
}

test('an arena is drawn, kept, play-tested, hosted, and watched by a stranger', async ({
  page,
  newPlayer,
}) => {
  await visit(page, './?');
  await startFrom(page, 'Blank');
  await page.getByRole('button', { name: /name, size and look/ }).click();
  await page.getByLabel('Name', { exact: true }).fill('Café <b>');
  await button(page, 'Done').click();

  await dragMouse(page, [-0.5, -0.6], [-0.5, -0.2]);
  await take(page, 'Cover', 'Bush');
  await dragFingers(page, [[-0.2, 0.5]], [[0, 0.5]], [[0.2, 0.5]]);
  const file = await fileOf(page);
  const tiles = tilesOf(file);
  expect(tiles).toMatch(/#.*#/);
  expect(tiles).toContain('***');
  expect([...tiles].reverse().join('')).toBe(tiles);

  // A pen with no way in is marked, and holds up a play-test until one undo takes it away.
  await take(page, 'Walls', 'Books');
  await button(page, 'Rectangle').click();
  await dragMouse(page, [0.1, -0.7], [0.3, -0.5], [0.5, -0.3]);
  await expect(checks(page)).toHaveText('1 problem');
  await button(page, 'Play-test').click();
  await expect(page.getByText(/Mend the arena first: the floor .* no safe way/)).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(checks(page)).toHaveText(/\d+ modes/);
  // A pinch draws nothing, though its first finger lands alone.
  const thumb = [0, -0.2] as const;
  await dragFingers(page, [thumb], [thumb, [0.3, 0.2]], [thumb, [0.6, 0.4]]);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await visit(page, page.url());
  await drawn(page);
  expect(await fileOf(page)).toBe(file);

  await surface(page).hover();
  await page.mouse.wheel(0, -400);
  await surface(page).hover({ position: { x: 100, y: 100 } });
  const where = page.locator('.editor-hint > [aria-live]');
  const tile = await where.innerText();
  await page.keyboard.press('t');
  await hurried(page, () => ticking(page));
  await page.keyboard.press('t');
  await surface(page).hover({ position: { x: 200, y: 150 } });
  await expect(where).not.toHaveText(tile);
  await surface(page).hover({ position: { x: 100, y: 100 } });
  await expect(where).toHaveText(tile);

  await button(page, 'Share').click();
  await button(page, 'Play with friends').click();
  await expect(page.getByRole('region', { name: 'Match' })).toContainText('Café <b>');

  await page.setViewportSize(SMALL.viewport);
  const link = await openRoom(page, 'play=deathmatch&bots=1&seconds=2&map=café%20<b>');
  const guest = await visit(await newPlayer(SMALL), link);
  await gathered(page, guest);
  await expect(guest.getByRole('region', { name: 'Match' })).toContainText('Café <b>');
  await button(page, 'Start').click();
  await agreedEnding([page, guest]);
  await button(guest, 'Copy link').click();
  await expect(guest.getByText('Link copied')).toBeVisible();
  const replay = await clipboard(guest);
  await page.close();

  await guest.goto('./?quality=low');
  await button(guest, 'Editor').click();
  await expect(guest.getByRole('region', { name: 'Your arenas' })).toHaveCount(0);
  await guest.getByRole('region', { name: 'Received arenas' }).getByRole('button').click();
  expect(await savedFile(guest)).toBe(file);
  await guest.close();

  const stranger = await newPlayer(SMALL);
  await stranger.goto(lowQuality(replay));
  await expect(stranger.getByText('Verified', { exact: true })).toBeVisible();
  await expect(stranger.getByText('Café <b>').first()).toBeAttached();
});

test('a link, a code and a file saved by hand all give the same arena', async ({
  page,
  newPlayer,
}) => {
  await page.goto('./?quality=low');
  await startFrom(page, 'Chessboard');
  await button(page, 'Share').click();
  const file = await savedFile(page);
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await clipboard(page);
  await button(page, 'Copy short link').click();
  const code = /code is (\w{10})/.exec(await page.getByText(/Its code is/).innerText())[1];
  await page.close();

  const friend = await newPlayer();
  const received = friend.getByRole('region', { name: 'Received arenas' }).getByRole('button');
  const arrival = friend.getByRole('dialog', { name: 'My Chessboard' });
  const open = (text: string) =>
    friend
      .locator('input[type=file]')
      .setInputFiles({ name: 'mine.toml', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await friend.goto(`./?map=${code.toLowerCase()}&quality=low`);
  await button(arrival, 'Close').click();
  await friend.getByLabel('Link or code').fill(`Try this: ${link}.`);
  await friend.keyboard.press('Enter');
  await button(arrival, 'Close').click();
  await open(file.replace(/(?<=tiles = '''\n)./, '?'));
  await expect(friend.getByRole('alert')).toHaveText(
    /^mine.toml: line \d+: no prop is drawn as '\?'/,
  );
  await button(friend, 'OK').click();
  await open(`\ufeff${file.replaceAll('\n', '  \r\n\r\n')}`);
  await expect(arrival).toBeVisible();
  await expect(received).toHaveCount(1);

  await button(arrival, 'Play').click();
  const picker = friend.getByRole('group', { name: 'Received arenas' });
  await expect(picker.getByRole('button', { pressed: true })).toContainText('My Chessboard');
  await button(friend, 'Start').click();
  await expect(friend.getByRole('timer')).toBeVisible();
  await friend.keyboard.press('Escape');
  await expect(friend.getByText('Deathmatch · My Chessboard')).toBeVisible();
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('keys and a gamepad draw, and bots test the balance', async ({ page, context, hosted }) => {
    const host = await hosted(serveStatically());
    await page.goto(`${host.url}?quality=low`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await host.close();
    await context.setOffline(true);
    await startFrom(page, 'Blank');

    for (const key of ['l', 'Shift+ArrowUp']) await page.keyboard.press(key);
    await page.keyboard.down('Space');
    await page.keyboard.press('Shift+ArrowLeft');
    await page.keyboard.up('Space');
    const pad = await plugInGamepad(page);
    await pad.press('A', 'RB', 'up', 'up');
    await pad.hold('A');
    await pad.press('right', 'right');
    await pad.release('A');
    await pad.press('B');
    await pad.unplug();
    const tiles = tilesOf(await fileOf(page));
    expect(tiles.match(/#+|B+/g)).toEqual(['BBB', '######', '######', 'BBB']);

    await button(page, 'Test balance').click();
    await button(page, 'Play 100 matches').click();
    // Pressed from within the page: by the time that a slow test had aimed, all might be played.
    await button(page, 'Stop').evaluate(async (stop: HTMLElement) => {
      const wins = document.querySelector<HTMLElement>('[aria-label="Wins"]');
      while (!/[1-9]/.test(wins.textContent)) await new Promise(requestAnimationFrame);
      stop.click();
    });
    const shares = await page.getByRole('list', { name: 'Wins' }).innerText();
    const [one, decided, other] = shares.match(/\d+/g).map(Number);
    expect(one + other).toBe(decided);
    await expect(page.getByRole('img', { name: /Heat map/ })).toBeVisible();
    await expect(button(page, 'Play 100 more')).toBeVisible();
  });
});

test('a board is given words and a floor a name, in a theme that is downloaded for it', async ({
  page,
}) => {
  await visit(page, './?');
  await startFrom(page, 'Blank');
  await take(page, 'Walls', 'Board');
  await dragMouse(page, [-0.6, -0.6], [-0.3, -0.6]);
  await button(page, 'Select').click();
  await dragMouse(page, [-0.6, -0.4], [0, 0.4]);
  await button(page, 'Make it a floor').click();

  await page.getByRole('button', { name: /name, size and look/ }).click();
  await button(page, 'Gantry').click();
  await button(page, 'Rules').click();
  await page.getByText('Attack and defend').click();
  await button(page, 'Signs').click();
  await button(page, 'Text').first().click();
  await page.getByLabel('Words on the board').first().fill('Café "<b>"');
  await page.getByLabel('The floor from').fill('Attic');
  await button(page, 'Done').click();
  await drawn(page);

  await expect(checks(page)).toHaveText(/\d+ modes/);
  const file = await fileOf(page);
  expect(file.match(/shows = "text", text = .Café \\?"<b>/g)).toHaveLength(2);
  for (const line of ['theme = "gantry"', 'halves = true', 'name = "Attic"'])
    expect(file).toContain(line);
});

test('a pitch gets ice and parked vehicles, and is play-tested', async ({ page }) => {
  await visit(page, './?');
  await startFrom(page, 'Pitch');
  await expect(checks(page)).toHaveText(/\d+ modes/);
  await take(page, 'Tanks', 'Heavy');
  await dragFingers(page, [[0, -0.3]]);
  await take(page, 'Sport', 'Ice');
  await dragMouse(page, [-0.1, 0.1], [0.1, 0.1]);
  const file = await fileOf(page);
  expect(file.match(/vehicle = "heavy"/g)).toHaveLength(2);
  expect(tilesOf(file)).toContain('==');
  expect(file).toContain('{ from = [1, 9], to = [3, 17] }');
  await button(page, 'Play-test').click();
  await expect(button(page, 'Edit')).toBeVisible();
  await hurried(page, () => ticking(page));
  await button(page, 'Edit').click();
  await drawn(page);
});
