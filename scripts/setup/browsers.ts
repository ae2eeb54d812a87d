// Installs the browsers that tests drive: from their makers, or else from Debian.

import { Browser, detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers';
import {
  BROWSER_CACHE,
  findChromium,
  findFirefox,
  findHeadlessShell,
  findWebKit,
} from '../programs';
import { attempt, say } from '../shell';
import { hasApt, installPackage } from './debian';

/** Safari's engine, a screen for it, WebGL in software, and sound. */
const WEBKIT_PACKAGES = `webkit2gtk-driver xvfb xauth dbus-x11 libgl1-mesa-dri libegl1 libgles2
  gstreamer1.0-plugins-base gstreamer1.0-plugins-good`.split(/\s+/);

function fallBackTo(debianPackage: string, variable: string): Promise<void> {
  if (hasApt()) return installPackage(debianPackage);
  throw new Error(`The download failed. Install the browser, and set ${variable} to its path.`);
}

export async function ensureChromium(): Promise<void> {
  if (findChromium()) return;
  say("Installing Chromium into Playwright's cache");
  if (await attempt('playwright', ['install', '--no-shell', 'chromium'])) return;
  await fallBackTo('chromium', 'CHROMIUM');
}

/** Without it the tests use the whole of Chromium, and take longer. */
export async function ensureHeadlessShell(): Promise<void> {
  const usesDebians = findChromium() === '/usr/bin/chromium' && hasApt();
  if (usesDebians && !findHeadlessShell()) await installPackage('chromium-headless-shell');
}

async function downloadFirefox(): Promise<void> {
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error('Mozilla has no Firefox for this system.');
  const buildId = await resolveBuildId(Browser.FIREFOX, platform, 'stable');
  await install({ browser: Browser.FIREFOX, buildId, cacheDir: BROWSER_CACHE });
}

export async function ensureFirefox(): Promise<void> {
  if (findFirefox()) return;
  say(`Installing Firefox into ${BROWSER_CACHE}`);
  await downloadFirefox().catch((error: Error) => {
    say(error.message);
    return fallBackTo('firefox-esr', 'FIREFOX');
  });
}

export async function ensureWebKit(): Promise<void> {
  if (findWebKit()) return;
  if (hasApt()) return installPackage(...WEBKIT_PACKAGES);
  const missing = 'WebKitWebDriver and xvfb-run are not here, nor is apt-get to fetch them';
  if (process.env.CI) throw new Error(`${missing}.`);
  say(`${missing}, so the tests in WebKit will be skipped.`);
}
