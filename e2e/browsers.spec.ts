// Where browsers differ, each played by Chromium with a stand-in for the rule in question.

import { expect, PHONE, test } from './harness';
import { hurried } from './harness/clock';
import { takeName } from './harness/name';
import { button, gathered, openRoom, SMALL, visit } from './harness/room';

const IPHONE = {
  ...PHONE,
  viewport: { width: 390, height: 664 },
  userAgent:
    'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1',
};

/** Runs in a page. Safari may answer that storage is persistent, and erase a tab's all the same. */
function likeSafari(standalone) {
  Object.assign(navigator, { standalone, audioSession: { type: 'auto' } });
  Object.assign(navigator.storage, { persist: async () => true, persisted: async () => true });
}

test('an old browser is told so by name, even if it cannot parse the game', async ({
  newPlayer,
  problems,
}) => {
  const userAgent = 'Mozilla/5.0 (X11; Linux x86_64; rv:109.0) Gecko/20100101 Firefox/115.0';
  const page = await newPlayer({ userAgent });
  problems.allow(/Unexpected/);
  await page.route('**/assets/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'class A { syntax from the future }' }),
  );
  await page.goto('./?quality=low');
  await expect(page.getByRole('alert')).toContainText(
    'Firefox 115 is too old for Tinfront, which needs Firefox 125 or later',
  );

  await page.unrouteAll();
  await page.reload();
  await expect(button(page, 'Try anyway')).toBeFocused();
  await expect(button(page, 'Play')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('Back after Back never makes Chrome skip the game’s history', async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  // Playwright's own evaluation counts as a gesture, and the browser's Back does not.
  const read = async (expression) =>
    (await devtools.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  const place = () => devtools.send('Page.getNavigationHistory');
  const pressBack = async (heading, entriesBack) => {
    const { entries, currentIndex } = await place();
    await devtools.send('Page.navigateToHistoryEntry', { entryId: entries[currentIndex - 1].id });
    const front = `document.querySelector('dialog h2, .screen h1')?.textContent ?? 'Title'`;
    await expect.poll(() => read(front)).toBe(heading);
    await expect.poll(async () => (await place()).currentIndex).toBe(currentIndex - entriesBack);
    // Chrome starts skipping when an entry is added with no gesture, so none may be.
    expect((await place()).entries.map(({ id }) => id)).toEqual(entries.map(({ id }) => id));
  };

  await page.goto('./?quality=low');
  await button(page, 'Profile').click();
  await button(page, 'Earlier copies').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await pressBack('Profile', 0);
  await pressBack('Title', 1);
  await expect(page).toHaveURL(/\/\?quality=low$/);
});

test('a Safari tab is warned, and its progress is carried into the installed game', async ({
  newPlayer,
}) => {
  const tab = await newPlayer(IPHONE);
  await tab.addInitScript(likeSafari, false);
  await tab.goto('./?play=deathmatch&bots=1&seconds=5&quality=low');
  await hurried(tab, () => expect(tab.getByRole('region', { name: 'Results' })).toBeVisible());
  expect(await tab.evaluate(() => navigator.audioSession.type)).toBe('playback');
  await tab.goBack();
  await takeName(tab, 'Ann');
  await button(tab, 'Profile').tap();
  const level = await tab.getByText(/· \d+ XP/).textContent();
  expect(level).not.toContain('· 0 XP');
  const keeping = tab.getByRole('region', { name: 'Safe keeping' });
  await expect(keeping).toContainText('seven days');
  await expect(keeping).not.toContainText('promised');
  await button(tab, 'Back').tap();

  await button(tab, 'Safari may erase your progress').tap();
  await expect(tab.getByRole('dialog')).toContainText('Add to Home Screen');
  const saving = tab.waitForEvent('download');
  await button(tab, 'Export everything').tap();
  const backup = await (await saving).path();
  await button(tab, 'Got it').tap();
  await button(tab, 'Remind me later').tap();
  await expect(button(tab, 'Safari may erase your progress')).toBeHidden();

  // Its storage is its own.
  const app = await newPlayer(IPHONE);
  await app.addInitScript(likeSafari, true);
  await app.goto('./?quality=low');
  await button(app, 'Bring your progress').tap();
  const choosing = app.waitForEvent('filechooser');
  await button(app, 'Import').tap();
  await (await choosing).setFiles(backup);
  await button(app, 'Replace mine').tap();
  await button(app, 'Done').tap();
  await button(app, 'Back').tap();
  await expect(button(app, 'Bring your progress')).toBeHidden();
  await button(app, 'Profile').tap();
  await expect(app.getByText(/· \d+ XP/)).toHaveText(level);
});

test('a phone whose WebSocket is refused still joins a room', async ({ newPlayer, problems }) => {
  const [host, phone] = [await newPlayer(SMALL), await newPlayer(SMALL)];
  problems.allow(/WebSocket connection to .*refused/);
  // The relay hangs up on this path before the handshake, as a refused certificate would.
  await phone.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(`${url}/refused`);
      }
    };
  });
  await visit(phone, await openRoom(host));
  await gathered(host, phone);
});
