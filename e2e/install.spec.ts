// Installing: the manifest, play with no network, and updates that wait their turn.

import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { SITE } from '../scripts/paths';
import { expect, PHONE, serveStatically, test } from './harness';
import { hurried } from './harness/clock';

test.use({ serviceWorkers: 'allow', viewport: { width: 640, height: 360 } });

const FIRST_SCREEN = '?quality=low';
const MATCH = '?play=deathmatch&bots=1&seconds=900&limit=99&quality=low';
/** Files that the page itself never asks for. */
const NOT_FOR_THE_PAGE = /\.(br|gz)$|^sw\.js$|\.jpg$/;

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

function storedFiles(page) {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
    return requests.map(({ url }) => new URL(url).pathname.replace('/games/tinfront/', '')).sort();
  });
}

/** Turns a copy of the site into its next version, whose font has moved. Gives the old font. */
function release(folder) {
  const edit = (name, from, to) => {
    const file = join(folder, name);
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  };
  const font = readdirSync(join(folder, 'assets')).find((name) => name.endsWith('.woff'));
  renameSync(join(folder, 'assets', font), join(folder, 'assets/next.woff'));
  edit('sw.js', font, 'next.woff');
  appendFileSync(join(folder, 'index.html'), '<meta name="version" content="next">');
  edit('sw.js', /"revision":"\w+","url":"index\.html"/, '"revision":"next","url":"index.html"');
  return `assets/${font}`;
}

async function hostedCopy(hosted) {
  const folder = test.info().outputPath('site');
  cpSync(SITE, folder, { recursive: true });
  return { folder, ...(await hosted(serveStatically({}, folder))) };
}

test('after one visit to a sub-path, all of the game is stored and plays offline', {
  tag: '@sound',
}, async ({ page, context, hosted }) => {
  const host = await hosted(serveStatically());
  await visit(page, host.url + FIRST_SCREEN);
  await expect(page.getByText('Tinfront now works offline.')).toBeVisible();

  const built = readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !NOT_FOR_THE_PAGE.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name).slice(SITE.length + 1))
    // Frozen engines are stored only when a replay needs them.
    .filter((path) => !path.startsWith('engines'));
  expect(await storedFiles(page)).toEqual(built.map((path) => path.replaceAll('\\', '/')).sort());

  // The host goes too, and so does the browser's own cache: only the service worker is left.
  await host.close();
  await context.setOffline(true);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(host.url + MATCH);
  const clock = page.getByRole('timer');
  await hurried(page, () => expect(clock).toContainText('14:'));
});

test('an update waits for the first screen, and leaves a running match its files', async ({
  page,
  context,
  hosted,
}) => {
  const { folder, url } = await hostedCopy(hosted);
  await visit(page, url + MATCH);
  await expect(page.getByRole('timer')).toBeVisible();
  const loadedAt = await page.evaluate(() => performance.timeOrigin);

  const oldFont = release(folder);
  const other = await context.newPage();
  await other.goto(url + FIRST_SCREEN);
  await expect(other.getByRole('button', { name: 'Update ready' })).toBeVisible();
  await expect(other.locator('meta[name=version]')).toHaveCount(0);
  await other.getByRole('button', { name: 'Update ready' }).click();
  await expect(other.locator('meta[name=version]')).toHaveAttribute('content', 'next');
  await other.close();

  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
  await expect(page.getByRole('button', { name: 'Update ready' })).toHaveCount(0);
  const status = (path) => fetch(path, { cache: 'no-store' }).then(({ status }) => status);
  expect(await page.evaluate(status, oldFont)).toBe(200);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /Leave/ }).click();
  await page.getByRole('button', { name: 'Update ready' }).click();
  await expect(page.locator('meta[name=version]')).toHaveAttribute('content', 'next');
});

test("a lone tab's update removes the old version's files", async ({ page, hosted }) => {
  const { folder, url } = await hostedCopy(hosted);
  await visit(page, url + FIRST_SCREEN);
  const oldFont = release(folder);
  expect(await storedFiles(page)).toContain(oldFont);

  await page.reload();
  await page.getByRole('button', { name: 'Update ready' }).click();
  await expect(page.locator('meta[name=version]')).toHaveAttribute('content', 'next');
  expect(await storedFiles(page)).not.toContain(oldFont);
});

test('the game can be installed, and says how on a phone with no prompt', async ({
  newPlayer,
  request,
}) => {
  const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1';
  const page = await newPlayer({ ...PHONE, userAgent, serviceWorkers: 'block' });
  await page.goto(FIRST_SCREEN);

  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, screenshots } = JSON.parse(data);
  expect(screenshots.map(({ form_factor }) => form_factor)).toEqual(['wide', 'narrow']);
  for (const { src, sizes } of screenshots) {
    const measure = async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    };
    expect(await page.evaluate(measure, src)).toBe(sizes);
  }
  const pictures = [
    ...icons.map(({ src }) => src),
    await page.locator('link[rel=apple-touch-icon]').getAttribute('href'),
    await page.locator('meta[property="og:image"]').getAttribute('content'),
  ];
  for (const picture of pictures) {
    expect((await request.get(picture)).headers()['content-type'], picture).toMatch(/^image\//);
  }

  await page.getByRole('button', { name: 'Install' }).tap();
  await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
});
