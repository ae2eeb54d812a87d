// Measures the built game in Chromium: its download, its start and its frames.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { type Frame, type KindInfo, TICK_RATE } from '@tinfront/sim-worker';
import { serveWithRelay } from '../../e2e/harness/servers';
import type { View } from '../../web/src/game/settings/views';
import { launchChromium } from '../browser';
import { loadEngine } from '../engine';
import { SITE } from '../paths';
import { BATTLE, battleAddress } from './battle';
import { stageCrowd } from './crowd';
import { quantile, type Readings, under } from './figures';

const VISITS = 3;
/** How long a newcomer looks at the first screen before pressing Play. */
const LOOK_MS = 1000;
const COUNTDOWN_MS = 3000;
const PLAY_MS = 20_000;
/** In pixels of mouse travel. Looking all round finds the side that takes the most draw calls. */
const QUARTER_TURN = 700;
/** Every draw call is still made, for no vertices, so that software drawing keeps a GPU's pace. */
const HOLLOW_DRAWS = `
  const counts = { drawElements: 1, drawElementsInstanced: 1, drawArrays: 2, drawArraysInstanced: 2 };
  for (const [name, place] of Object.entries(counts)) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      args[place] = 0;
      draw.apply(this, args);
    };
  }`;
const HOLLOW_PIXEL_RATIO = 0.25;

interface Probed {
  shown?: { value: { frame: Frame } | null };
}

export async function newVisitor(browser: Browser, deviceScaleFactor = 1): Promise<Page> {
  const viewport = { width: 960, height: 540 };
  const page = await browser.newPage({ viewport, deviceScaleFactor, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  return page;
}

/** A visitor whose draw calls draw nothing, so that frames come at the display's rate. */
export async function hollowVisitor(browser: Browser): Promise<Page> {
  const page = await newVisitor(browser, HOLLOW_PIXEL_RATIO);
  await page.addInitScript(HOLLOW_DRAWS);
  return page;
}

function sizeAs(extension: string, files: Set<string>): number {
  const sent = (file: string): number => {
    // The relay fills the page in, and then gzips it.
    if (file.endsWith('.html')) return gzipSync(readFileSync(file)).length;
    return statSync(existsSync(file + extension) ? file + extension : file).size;
  };
  return [...files].reduce((sum, file) => sum + sent(file), 0);
}

/** One first visit: the files fetched up to the countdown, and how long Play took. */
async function firstVisit(browser: Browser, url: string): Promise<[Set<string>, number]> {
  const page = await newVisitor(browser);
  const files = new Set<string>();
  page.context().on('response', (response) => {
    if (!response.url().startsWith(url)) return;
    files.add(join(SITE, new URL(response.url()).pathname.replace(/\/$/, '/index.html')));
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForTimeout(LOOK_MS);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const start = await page.waitForFunction(
    () => performance.getEntriesByName('tinfront:start')[0]?.duration,
  );
  const took = Number(await start.jsonValue());
  await page.close();
  return [files, took];
}

/** Reads the processor time that the page's main thread has spent in script, in milliseconds. */
export async function scriptClock(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  // By the wall clock, a software renderer that takes the thread's core would count as script.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * Number(metrics.find(({ name }) => name === 'ScriptDuration')?.value);
  };
}

interface Scene {
  /** What follows `?play=`. */
  match?: string;
  /** With these kinds of creature, the match is Survival among a crowd of them. */
  kinds?: KindInfo[];
  hollow?: boolean;
}

export async function frames(
  browser: Browser,
  url: string,
  view: View,
  { kinds, hollow, match = kinds ? 'survival&bots=3' : 'territory&bots=7' }: Scene = {},
): Promise<Readings> {
  const page = await (hollow ? hollowVisitor : newVisitor)(browser);
  await page.goto(`${url}?play=${match}&seed=1&view=${view}&quality=high&probe`);
  await page.getByRole('timer').waitFor();
  if (kinds) await stageCrowd(page, kinds);
  // In first person, this click takes the pointer.
  await page.mouse.click(600, 200);
  await page.waitForTimeout(COUNTDOWN_MS);
  return sample(page, async () => {
    await page.mouse.down();
    const walk = ['KeyD', 'KeyW', 'KeyA', 'KeyS'];
    for (const [leg, key] of walk.entries()) {
      if (view === 'first') await page.mouse.move(600 + leg * QUARTER_TURN, 200, { steps: 4 });
      await page.keyboard.press(key, { delay: PLAY_MS / walk.length });
    }
  });
}

/** Watches the replay of two armies as they close and meet, with empty draws. */
export async function battleFrames(browser: Browser, url: string, view: View): Promise<Readings> {
  const page = await hollowVisitor(browser);
  await page.goto(url + (await battleAddress(view)));
  const reach = (seconds: number) =>
    page.waitForFunction(
      (tick) => {
        const frame = (window as unknown as Probed).shown?.value?.frame;
        return frame && frame.status.tick >= tick && frame.bodies.length;
      },
      seconds * TICK_RATE,
      { polling: 100 },
    );
  const bodies = Number(await (await reach(BATTLE.from)).jsonValue());
  const readings = await sample(page, () => reach(BATTLE.until));
  return view === 'top'
    ? { battle_bodies: bodies, ...under('battle', readings) }
    : under('first_person_battle', readings);
}

/** Reads the frames that a page with `&probe` draws during `play`, and closes it. */
export async function sample(page: Page, play: () => Promise<unknown>): Promise<Readings> {
  const scriptTime = await scriptClock(page);
  await page.evaluate(() => performance.clearMeasures());
  const before = await scriptTime();
  await play();
  const spent = (await scriptTime()) - before;
  const drawn = await page.evaluate(() =>
    (performance.getEntriesByName('tinfront:frame') as PerformanceMeasure[]).map((frame) => ({
      script: frame.duration,
      calls: frame.detail.drawCalls as number,
    })),
  );
  await page.close();
  const scripts = drawn.map(({ script }) => script);
  return {
    frame_script_ms: spent / drawn.length,
    frame_loop_ms: quantile(scripts, 0.5),
    frame_loop_p95_ms: quantile(scripts, 0.95),
    frames_drawn: drawn.length,
    draw_calls: Math.max(...drawn.map(({ calls }) => calls)),
  };
}

export async function measurePage(): Promise<Readings> {
  const browser = await launchChromium();
  const site = await serveWithRelay();
  try {
    const visits = [];
    for (let visit = 0; visit < VISITS; visit++) visits.push(await firstVisit(browser, site.url));
    const files = new Set(visits.flatMap(([fetched]) => [...fetched]));
    const starts = visits.map(([, took]) => took);
    const kinds = (await loadEngine()).engineInfo().catalog.kinds;
    return {
      download_bytes: sizeAs('.br', files),
      download_gzip_bytes: sizeAs('.gz', files),
      play_to_countdown_ms: quantile(starts, 0.5),
      ...(await frames(browser, site.url, 'top')),
      ...under('first_person', await frames(browser, site.url, 'first')),
      ...under('full_rate', await frames(browser, site.url, 'top', { hollow: true })),
      ...under(
        'first_person_full_rate',
        await frames(browser, site.url, 'first', { hollow: true }),
      ),
      ...under('crowd', await frames(browser, site.url, 'top', { kinds })),
      ...under('first_person_crowd', await frames(browser, site.url, 'first', { kinds })),
      ...(await battleFrames(browser, site.url, 'top')),
      ...(await battleFrames(browser, site.url, 'first')),
    };
  } finally {
    await browser.close();
    await site.close();
  }
}
