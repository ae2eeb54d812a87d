// Links that arrive: the first share button of a long match, and links that are cut or slow.

import { readFileSync } from 'node:fs';
import { loadEngine } from '../scripts/engine';
import { dailyPlan, dailySeed } from '../web/src/game/coop/daily';
import { readHeader } from '../web/src/game/replays/header';
import { CHAT_LIMIT, fullAddress, readLink } from '../web/src/game/replays/link';
import { setupFor } from '../web/src/game/setup';
import { expect, PHONE, serveStatically, test } from './harness';
import { expectAccessible } from './harness/axe';
import { setClockRate } from './harness/clock';
import { copiedBy, lowQuality, openWithReplay } from './harness/links';
import { brawl, restlessReplay } from './harness/restless';
import { button } from './harness/room';

// A service worker would answer before the routes that stand in for a bad network.
test.use({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });

/** `brawl` as version 1.0 recorded it, a second before its end. */
const UNFINISHED = readFileSync(new URL('fixtures/1.0/restless.tinfront', import.meta.url));

const results = (page) => page.getByRole('region', { name: 'Results' });
const firstShare = (page) =>
  results(page)
    .getByRole('button', { name: /^(Copy|Share|Save)/ })
    .first();
const openAtItsEnd = (page, bytes, site = './') =>
  page.goto(lowQuality(site + fullAddress(bytes, { seconds: 9999 })));

test('with no relay, a long match of version 1.0 is shared as its player’s highlight', async ({
  page,
  hosted,
  newPlayer,
}) => {
  const { url: site } = await hosted(serveStatically({}));
  await setClockRate(page, 10);
  await openWithReplay(page, UNFINISHED, { origin: 'running', site });
  await button(page, 'Continue').click();
  await expect(firstShare(page)).toHaveAccessibleName('Copy highlight');
  const link = await copiedBy(firstShare(page));
  expect(link.length).toBeLessThanOrEqual(CHAT_LIMIT);
  const header = readHeader(readLink(link).bytes);
  expect(header).toMatchObject({ engine: readHeader(UNFINISHED).engine, clip: true, over: false });
  await expect(page.getByText('The clip is kept under Replays.')).toBeVisible();
  const points = await results(page).locator('tbody td:first-of-type').allInnerTexts();

  const saving = page.waitForEvent('download');
  await button(page, 'Save file').click();
  const whole = readLink(await copiedBy(button(page, 'Copy link'))).bytes;
  expect(readHeader(whole)).toMatchObject({ firstTick: 0, over: true });
  expect(Uint8Array.from(readFileSync(await (await saving).path()))).toEqual(whole);
  await page.close();

  const friend = await newPlayer(PHONE);
  await setClockRate(friend, 10);
  await friend.goto(lowQuality(link));
  const score = friend.getByRole('region', { name: 'Final score' });
  await expect(button(friend, 'Following Ada')).toBeVisible();
  await expect(score).toContainText(/Ada.*highlight.*Ada.* wins/);
  await expect(score.getByRole('listitem')).toHaveText(points.map((n) => new RegExp(`\\D${n}$`)));
  await expectAccessible(friend, 'Final score');
  await expect(friend.getByText('Verified', { exact: true })).toBeVisible();
});

test('a relay gives a short link, a failing one a highlight, and a cut link opens by its code', async ({
  page,
  newPlayer,
}) => {
  const engine = await loadEngine();
  const bytes = restlessReplay(engine, brawl(engine));
  await openAtItsEnd(page, bytes);
  await expect(firstShare(page)).toHaveAccessibleName('Copy short link');

  await page.route('**/api/locker/*', (route) => route.fulfill({ body: '<!doctype html>' }));
  const standIn = await copiedBy(firstShare(page));
  await expect(page.getByRole('dialog', { name: 'Highlight copied' })).toContainText('sign-in');
  await expectAccessible(page, 'Highlight copied');
  expect(standIn.length).toBeLessThanOrEqual(CHAT_LIMIT);
  expect(readHeader(readLink(standIn).bytes).clip).toBe(true);
  await button(page, 'Done').click();

  await page.unroute('**/api/locker/*');
  const short = await copiedBy(firstShare(page));
  await expect(page.getByRole('dialog', { name: 'Short link copied' })).toContainText('expires on');
  await button(page, 'Done').click();
  const cut = (await copiedBy(button(page, 'Copy link'))).slice(0, CHAT_LIMIT);
  expect(cut).toContain(`${short}#`);
  await page.close();

  // The locker is slow to answer, and the friend starts a match instead.
  const friend = await newPlayer({ serviceWorkers: 'block' });
  await friend.route('**/api/locker/*', () => {});
  const abandoned = friend.waitForEvent('requestfailed', (sent) => sent.url().includes('/locker/'));
  await friend.goto(lowQuality(cut));
  await expect(friend.getByRole('progressbar', { name: 'Fetching the replay' })).toBeVisible();
  await button(friend, 'Play').click();
  await abandoned;
  await expect(friend.getByRole('timer')).toBeVisible();

  await friend.unroute('**/api/locker/*');
  await friend.goto(lowQuality(cut));
  await expect(friend.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  expect(readLink(friend.url()).bytes).toEqual(bytes);
});

test('a long daily try is never a clip: it offers the file, a picture or a video', async ({
  page,
  hosted,
}) => {
  const engine = await loadEngine();
  const { catalog } = engine.engineInfo();
  const day = 20_800;
  const setup = setupFor(dailyPlan(day, catalog), catalog, [{ name: 'Ada' }], null, dailySeed(day));
  const bytes = restlessReplay(engine, setup);
  const { url: site } = await hosted(serveStatically({}));
  await openAtItsEnd(page, bytes, site);
  await expect(firstShare(page)).toHaveAccessibleName('Share result');
  await firstShare(page).click();
  const ways = page.getByRole('dialog', { name: 'Share result' });
  await expect(ways).toContainText('A daily score needs the whole replay');

  await expectAccessible(page, 'Share result');
  await button(ways, 'Save picture').click();
  const saving = page.waitForEvent('download');
  await button(page, 'Save').click();
  const picture = readFileSync(await (await saving).path());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1200]);
  await page.keyboard.press('Escape');
  await button(ways, 'Save video').click();
  await expect(button(page, 'Make video')).toBeVisible();
  await page.keyboard.press('Escape');
  const link = await copiedBy(button(ways, 'Copy link'));
  expect(readLink(link).bytes).toEqual(bytes);

  // With no relay, only the library can mend a cut.
  await page.goto(lowQuality(link.slice(0, CHAT_LIMIT)));
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
});
