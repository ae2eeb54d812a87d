// Old links keep working: frozen engines, and the words for engines that the site does not have.

import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { frozenIn, GOLDEN, GOLDEN_MATCH } from '../scripts/build/frozen';
import { botReplay, loadEngine } from '../scripts/engine';
import { PUBLIC, SITE } from '../scripts/paths';
import { readHeader } from '../web/src/game/replays/header';
import { fullAddress } from '../web/src/game/replays/link';
import { sampleReplay } from '../web/src/game/replays/sample';
import { engineFiles } from '../workers/sim/src/frozen';
import { expect, serveStatically, serveWithRelay, test } from './harness';
import { lowQuality } from './harness/links';
import { rebalance } from './harness/rebalance';
import { button } from './harness/room';

test.use({ viewport: { width: 640, height: 360 } });

const addressOf = (replay) => lowQuality(fullAddress(replay));
const trialNotice = (page) => page.getByText('This build is for trying out');
const goldenOf = (site, id) => readFileSync(join(site, 'engines', id, GOLDEN));

async function watchToTheEnd(page) {
  await expect(page.getByRole('timer')).toBeVisible();
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
}

/** The files of frozen engines that a browser asks for, from now on. */
function enginesAskedFor(context) {
  const files = new Set();
  context.on('request', (request) => {
    const file = /(?<=\/engines\/)\w+\/.*/.exec(request.url());
    if (file) files.add(file[0]);
  });
  return () => [...files].sort();
}

/** Runs in a page: has a frozen worker verify a replay, by the message that Comlink would send. */
async function verifyOn({ script, bytes }) {
  const worker = new Worker(script, { type: 'module' });
  const next = (wanted) =>
    new Promise((heard) =>
      worker.addEventListener('message', ({ data }) => wanted(data) && heard(data)),
    );
  await next(({ report }) => report === 'ready');
  const argumentList = [{ type: 'RAW', value: Uint8Array.from(bytes) }];
  worker.postMessage({ id: 'golden', type: 'APPLY', path: ['verify'], argumentList });
  return (await next(({ id }) => id === 'golden')).value;
}

for (const id of frozenIn(SITE)) {
  test(`frozen engine ${id} plays its golden replay`, async ({ page }) => {
    const golden = goldenOf(SITE, id);
    expect(readHeader(golden).engine).toBe(id);
    await page.goto(addressOf(golden));
    await watchToTheEnd(page);
    // While this engine is also today's, the page has no need of its frozen files.
    const reached = await page.evaluate(verifyOn, {
      script: engineFiles(id).worker,
      bytes: [...golden],
    });
    expect(reached.checksum).toBe(readHeader(golden).checksum);
  });
}

test('an engine that the site did not ship is named for what it is, and not loaded unless its host lists it', async ({
  page,
  context,
  problems,
}) => {
  problems.allow(/ERR_FAILED.*engines\/index\.json/);
  const asked = enginesAskedFor(context);
  await page.goto(addressOf(sampleReplay()));
  await expect(page.getByRole('alert')).toContainText('which this site does not have');
  await button(page, 'OK').click();

  const { engineId } = (await loadEngine()).engineInfo();
  await expect(trialNotice(page)).toHaveCount(frozenIn(PUBLIC).includes(engineId) ? 0 : 1);

  await button(page, 'Replays').click();
  const box = page.getByRole('textbox', { name: 'Link or code' });
  await box.fill(fullAddress(sampleReplay()));
  const json = [engineId, readHeader(sampleReplay()).engine];
  await page.route('**/engines/index.json', (route) => route.fulfill({ json }));
  await box.press('Enter');
  await expect(page.getByRole('alert')).toContainText('from a newer version');

  await page.route('**/engines/index.json', (route) => route.abort());
  await box.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Go online to look for an update');
  expect(asked()).toEqual([]);

  // A host whose page is this one has only earlier engines, so what it lists is looked for.
  problems.allow(/404.*engines\/0123|engines\/0123.*404/);
  await page.route('**/engines/index.json', (route) => route.fulfill({ json: json.toReversed() }));
  await box.press('Enter');
  await expect(page.getByText('earlier version of the game, which did not download')).toBeVisible();
});

test.describe('once the pistol hits harder and there is a new weapon', () => {
  // A failure would otherwise start a new worker, which would build again.
  test.describe.configure({ mode: 'serial' });
  let next: Awaited<ReturnType<typeof rebalance>>;

  test.beforeAll(async () => {
    test.setTimeout(600_000);
    next = await rebalance();
  });

  test('the same match goes differently, and the new engine refuses the old replay', async () => {
    const [before, after] = [await loadEngine(), await loadEngine(next.engine)];
    const weapons = (engine) => engine.engineInfo().catalog.weapons.map(({ id }) => id);
    expect(weapons(after)).toEqual(['abacus-gun', ...weapons(before)]);
    const old = goldenOf(next.site, before.engineInfo().engineId);
    expect(before.verifyReplay(old).checksum).toBe(readHeader(old).checksum);
    expect(readHeader(botReplay(after, GOLDEN_MATCH)).checksum).not.toBe(readHeader(old).checksum);
    expect(() => after.verifyReplay(old)).toThrow(/version/);
  });

  test('an old link loads its engine, plays to Verified, and then works offline', async ({
    hosted,
    newPlayer,
  }) => {
    const { engineId } = (await loadEngine()).engineInfo();
    const host = await hosted(serveStatically({}, next.site));
    const page = await newPlayer({ serviceWorkers: 'allow' });
    const asked = enginesAskedFor(page.context());
    await page.goto(`${host.url}?quality=low`);
    await expect(page.getByText('Tinfront now works offline.')).toBeVisible();
    expect(asked()).toEqual([]);

    const link = host.url + addressOf(goldenOf(next.site, engineId));
    await page.goto(link);
    await watchToTheEnd(page);
    expect(asked()).toEqual([`${engineId}/engine.wasm`, `${engineId}/worker.js`]);

    await page.goto('about:blank');
    await host.close();
    await page.context().setOffline(true);
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.goto(link);
    await watchToTheEnd(page);
  });

  test('a package has its engine frozen, and a relay plays its links under the next site', async ({
    hosted,
    newPlayer,
  }) => {
    const { engineId } = (await loadEngine(next.engine)).engineInfo();
    expect(frozenIn(next.site)).toContain(engineId);
    expect(frozenIn(join(next.checkout, 'web/public'))).not.toContain(engineId);
    const data = test.info().outputPath('data');
    const packed = await hosted(serveWithRelay({ site: next.site, data }));
    const visitor = await newPlayer();
    // The title is behind this alert, which only an engine that has loaded can give.
    await visitor.goto(packed.url + addressOf(sampleReplay()));
    await expect(visitor.getByRole('alert')).toContainText('which this site does not have');
    await expect(button(visitor, 'Replays')).toBeVisible();
    await expect(trialNotice(visitor)).toHaveCount(0);
    await visitor.close();
    await packed.close();

    // The site that takes its place was built with no knowledge of that engine.
    const replaced = await hosted(serveWithRelay({ site: SITE, data }));
    const page = await newPlayer({ serviceWorkers: 'allow' });
    const link = replaced.url + addressOf(goldenOf(next.site, engineId));
    await page.goto(link);
    await watchToTheEnd(page);

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto('about:blank');
    await replaced.close();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.goto(link);
    await watchToTheEnd(page);
  });

  test('a match that was interrupted goes on under its own rules, and the next under the new', async ({
    page,
    hosted,
  }) => {
    const served = test.info().outputPath('site');
    cpSync(SITE, served, { recursive: true });
    const { url } = await hosted(serveStatically({}, served));
    await page.goto(`${url}?play=deathmatch&bots=1&level=bystander&seconds=300&quality=low`);
    await expect(page.getByRole('timer')).toContainText('4:5');
    await page.goto('about:blank');

    rmSync(served, { recursive: true });
    cpSync(next.site, served, { recursive: true });
    await page.goto(`${url}?quality=low`);
    await button(page, 'Continue').click();
    await expect(page.getByRole('timer')).not.toHaveText(
      await page.getByRole('timer').innerText(),
      { useInnerText: true },
    );
    await page.keyboard.press('Escape');
    await button(page, 'Restart').click();
    await expect(button(page, 'Restart')).toBeHidden();
    await expect(page.getByRole('timer')).toContainText('4:5');
    await page.keyboard.press('Escape');
    await button(page, 'Leave match').click();

    await button(page, 'Replays').click();
    const cards = page.getByRole('list', { name: 'Saved replays' }).getByRole('listitem');
    await expect(cards).toHaveCount(2);
    await button(cards.filter({ hasText: 'Earlier version' }), 'Watch').click();
    await watchToTheEnd(page);
  });
});
