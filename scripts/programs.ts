// Finds the browsers and servers that tests and the bench drive. Set-up installs the missing ones.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Cache } from '@puppeteer/browsers';
import which from 'which';
import { TOOL_PATH, TOOLS } from './paths';

export const BROWSER_CACHE = join(TOOLS, 'browsers');

export function onPath(...names: string[]): string | undefined {
  return (
    names.map((name) => which.sync(name, { path: TOOL_PATH, nothrow: true })).find(Boolean) ??
    undefined
  );
}

function existing(...paths: string[]): string | undefined {
  return paths.find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  return process.env.CHROMIUM ?? existing(chromium.executablePath()) ?? onPath('chromium');
}

/** Chromium without its windows and menus, in which a page costs about two thirds as much. */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM ?? onPath('chromium-headless-shell');
}

export function findFirefox(): string | undefined {
  const downloaded = new Cache(BROWSER_CACHE).getInstalledBrowsers();
  return (
    process.env.FIREFOX ??
    existing(
      ...downloaded.map((browser) => browser.executablePath),
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ) ??
    onPath('firefox-esr', 'firefox')
  );
}

/** WebKitGTK's WebDriver, which is of use only with a virtual screen to draw on. */
export function findWebKit(): string | undefined {
  return onPath('xvfb-run') && (process.env.WEBKIT_DRIVER ?? onPath('WebKitWebDriver'));
}

export function findRedis(): string | undefined {
  return onPath('redis-server', 'valkey-server');
}

export function findCoturn(): string | undefined {
  return onPath('turnserver');
}

export function findFfprobe(): string | undefined {
  return onPath('ffprobe');
}

/** Chromium talks to loopback alone, and draws in software where there is no GPU. */
export const CHROMIUM_FLAGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  '--allow-loopback-in-peer-connection',
  '--enable-unsafe-swiftshader',
];
