// npm run pictures: redraws the icons from icon.svg, and the link preview and the manifest's
// screenshots from the built game. Name some to draw only those: npm run pictures -- screenshots

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { rowsWhere } from '@tinfront/sim-worker';
import { setClockRate } from '../../e2e/harness/clock';
import { serveWithRelay } from '../../e2e/harness/servers';
import { SCREENSHOTS } from '../../web/manifest';
import type { Cue } from '../../web/src/game/replays/cue';
import { fullAddress } from '../../web/src/game/replays/link';
import { TICK_RATE } from '../../workers/sim/src/api';
import { launchChromium } from '../browser';
import { chosen } from '../chosen';
import { botReplay, loadEngine } from '../engine';
import { PUBLIC, ROOT } from '../paths';
import { type NodeReader, openReader } from '../replay-reader';

/** Phones cut their own shape out of a square icon, so these reach the corners and keep clear. */
const SQUARE = 'g { clip-path: none } #soldier { transform-origin: center; scale: 0.84 }';
const ICONS = [
  { name: 'icon-192.png', size: 192, style: '' },
  { name: 'icon-512.png', size: 512, style: '' },
  { name: 'maskable.png', size: 512, style: SQUARE },
  { name: 'apple-touch.png', size: 180, style: SQUARE },
];

async function drawIcons(browser: Browser): Promise<void> {
  const svg = await readFile(join(ROOT, 'web/src/app/install/icon.svg'), 'utf8');
  const page = await browser.newPage();
  for (const { name, size, style } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<style>body { margin: 0 } svg { display: block } ${style}</style>${svg}`,
    );
    await page.screenshot({ path: join(PUBLIC, 'icons', name), omitBackground: true });
  }
}

async function drawPreview(browser: Browser, site: string): Promise<void> {
  const viewport = { width: 1200, height: 630 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.goto(`${site}?quality=high`, { waitUntil: 'networkidle' });
  await page.getByText(/\d+ modes/).waitFor();
  await page.addStyleTag({
    content: '.title-cards, .title-corner, .trial-notice { visibility: hidden }',
  });
  await page.screenshot({ path: join(PUBLIC, 'preview.jpg'), quality: 80, timeout: 0 });
  await page.close();
}

const ARENAS = { wide: 'meadow', narrow: 'kitchen' };

/** The moment of a replay, and the seat, with the most soldiers and shots close by. */
async function busiestMoment(reader: NodeReader): Promise<Cue> {
  let best = { seconds: 0, pov: 0, bustle: 0 };
  for (let tick = 0; tick < reader.lastTick; tick += 10) {
    const { bodies, projectiles } = (await reader.frameAt(tick, null)).frame;
    const soldiers = rowsWhere(bodies, ({ seat }) => seat !== undefined);
    for (const own of soldiers) {
      const isNear = ({ x, y }: { x: number; y: number }): boolean =>
        Math.hypot(x - own.x, y - own.y) < 4;
      const bustle = 3 * soldiers.filter(isNear).length + rowsWhere(projectiles, isNear).length;
      if (bustle > best.bustle) best = { seconds: tick / TICK_RATE, pov: own.seat ?? 0, bustle };
    }
  }
  return best;
}

async function drawScreenshots(browser: Browser, site: string): Promise<void> {
  const engine = await loadEngine();
  for (const { name, width, height } of SCREENSHOTS) {
    const replay = botReplay(engine, { map: ARENAS[name], teams: 2, seconds: 90, limit: 99 });
    const scale = name === 'narrow' ? 1.5 : 1;
    const page = await browser.newPage({
      viewport: { width: width / scale, height: height / scale },
      deviceScaleFactor: scale,
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(120_000);
    // Drawing in software is far too slow to catch a moment as it passes.
    await setClockRate(page, 0);
    const address = fullAddress(replay, await busiestMoment(openReader(engine, replay)));
    await page.goto(site + address.replace('#', '&quality=high#'));
    await page.locator('.hud[data-phase="playing"]').waitFor();
    await page.keyboard.press('KeyH');
    await page.addStyleTag({ content: '.notices, .theatre-caption { display: none }' });
    await page.screenshot({ path: join(PUBLIC, `screenshots/${name}.jpg`), quality: 70 });
    await page.close();
  }
}

const PICTURES = { icons: drawIcons, preview: drawPreview, screenshots: drawScreenshots };

export default async function pictures(names: string[]): Promise<void> {
  const wanted = chosen(PICTURES, names);
  const browser = await launchChromium();
  const site = await serveWithRelay();
  try {
    for (const [, draw] of wanted) await draw(browser, site.url);
  } finally {
    await browser.close();
    await site.close();
  }
}
