// The game really installed in Chromium, under a sub-path, and handed files and links by the system.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { zipSync } from 'fflate';
import { PUBLIC } from '../scripts/paths';
import { CHROMIUM_FLAGS, findChromium } from '../scripts/programs';
import { fullAddress } from '../web/src/game/replays/link';
import { test as base, expect, serveStatically } from './harness';
import { button } from './harness/room';

const test = base.extend({
  async app({ hosted, prepare }, use, info) {
    const { url } = await hosted(serveStatically());
    // Installing leaves shortcuts and file types in the home folder.
    const home = info.outputPath('home');
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
      executablePath: findChromium(),
      args: CHROMIUM_FLAGS,
      serviceWorkers: 'allow',
      env: { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home },
    });
    await prepare(context);
    const devtools = await context.newCDPSession(context.pages()[0]);
    // Chromium refuses a manifest with another id. This is the one that a 1.0 install has.
    const system = (command, more = {}) =>
      devtools.send(`PWA.${command}`, { manifestId: url, ...more });
    await system('install', { installUrlOrBundleUrl: url });
    await system('changeAppUserSettings', { displayMode: 'standalone' });
    // A window that is opening just as the service worker takes charge may not be claimed by it.
    const [tab] = context.pages();
    await tab.goto(url);
    const state = () =>
      tab.evaluate(async () => (await navigator.serviceWorker.ready).active.state);
    await expect.poll(state).toBe('activated');
    await tab.goto('about:blank');
    await use({ url, context, system });
    await system('uninstall');
    await context.close();
  },
});

/** Posts to the manifest's share target, as Android does to the game's one window. */
function share(page, fields) {
  return page.evaluate(async (fields) => {
    const { share_target } = await (await fetch('manifest.webmanifest')).json();
    const { action, method, enctype, params } = share_target;
    const form = Object.assign(document.createElement('form'), { action, method, enctype });
    const input = form.appendChild(document.createElement('input'));
    if (fields.text) {
      Object.assign(input, { name: params.text, value: fields.text });
    } else {
      const chosen = new DataTransfer();
      chosen.items.add(new File([new Uint8Array(fields.bytes)], 'sent.tinfront'));
      Object.assign(input, { name: params.files[0].name, type: 'file', files: chosen.files });
    }
    document.body.appendChild(form).submit();
  }, fields);
}

test('the installed game opens files, links and shares, but not over a match', async ({ app }) => {
  const { url, context, system } = app;
  const file = join(PUBLIC, 'engines/c054f8820327d69a/golden.tinfront');
  const replay = readFileSync(file);

  const opening = context.waitForEvent('page');
  await system('launchFilesInApp', { files: [file] });
  const page = await opening;
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const leaveReplay = async () => {
    const bar = await timeline.elementHandle();
    await page.keyboard.press('Escape');
    await button(page, 'Close replay').click();
    await bar.waitForElementState('hidden');
  };
  await leaveReplay();
  await expect(button(page, 'Play')).toBeVisible();
  const manifest = await page.evaluate(async () => (await fetch('manifest.webmanifest')).json());
  expect(manifest.id).toBe('/games/tinfront/');

  await system('launch', { url: `${url}?play=deathmatch&bots=1&level=bystander&seconds=900` });
  await expect(page.getByRole('timer')).toContainText(/1[45]:/);
  await system('launchFilesInApp', { files: [file] });
  await expect(page.getByText('golden.tinfront will open when you go back')).toBeVisible();
  await share(page, { text: `Look at this! ${url}${fullAddress(replay)} Good, no?` });
  await expect(page.getByText('That link will open when you go back')).toBeVisible();
  await expect(page.getByRole('timer')).toContainText(/1[45]:/);
  expect(context.pages()).toHaveLength(2);

  await page.keyboard.press('Escape');
  await button(page, 'Leave match').click();
  await leaveReplay();
  await leaveReplay();
  await expect(button(page, 'Play')).toBeVisible();

  await share(page, { bytes: [...replay] });
  await expect(timeline).toBeVisible();
  await share(page, { bytes: [...zipSync({ 'tinfront.json': new Uint8Array() })] });
  await expect(page.getByText('sent.tinfront will open')).toBeVisible();
  await leaveReplay();
  await expect(page.getByRole('alert')).toContainText('To take in a backup, choose Import');
});
