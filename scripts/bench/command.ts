// Measures Command: whole matches of two hard bots, seeks in a long replay, and a crowded picture.

import type { Browser } from '@playwright/test';
import { type Frame, type KindInfo, type Setup, TICK_RATE } from '@tinfront/sim-worker';
import { serveWithRelay } from '../../e2e/harness/servers';
import type { MatchRenderer } from '../../web/src/view/render/types';
import { launchChromium } from '../browser';
import { type Engine, freshEngine } from '../engine';
import { openReader } from '../replay-reader';
import { stageArmies } from './armies';
import { race } from './engine';
import { type Readings, under } from './figures';
import { hollowVisitor, sample } from './page';
import { study } from './theatre';

const MODE = 'command';
const MINUTE = 60 * TICK_RATE;
const REPLAY_MINUTES = 20;
/** Most matches end sooner than that, so seeds are tried until one does not. */
const MOST_SEEDS = 100;
const WARM_UP_MS = 5000;
const PLAY_MS = 15_000;

interface Probed {
  stage: { value: MatchRenderer };
  shown: { value: { frame: Frame } };
}

function setupsOf(engine: Engine, seed: number): Setup[] {
  const { arenas } = engine.engineInfo().catalog;
  const bots = [{ level: 'hard' }, { level: 'hard' }];
  return arenas
    .filter(({ modes }) => modes.includes(MODE))
    .map(({ id }) => ({
      ...{ seed, mode: MODE, map: id, rules: 'arsenal', teams: 2, players: [], bots },
      options: { vision: { fog: true } },
    }));
}

/** The first match that lasts long enough, or else the longest. */
function longReplay(engine: Engine): { replay: Uint8Array; minutes: number } {
  let longest: ReturnType<typeof longReplay> = { replay: new Uint8Array(), minutes: 0 };
  for (let seed = 1; seed <= MOST_SEEDS && longest.minutes < REPLAY_MINUTES; seed++) {
    for (const setup of setupsOf(engine, seed)) {
      const match = new engine.BotMatch(setup);
      const minutes = Math.floor(match.run(REPLAY_MINUTES * MINUTE) / MINUTE);
      if (minutes > longest.minutes) longest = { replay: match.replay(), minutes };
      match.free();
    }
  }
  return longest;
}

/** The catalog does not say which weapon a kind fires, but a replay's frames do. */
async function gunsIn(engine: Engine, replay: Uint8Array): Promise<Map<number, number>> {
  const reader = openReader(engine, replay);
  const guns = new Map<number, number>();
  for (let tick = 0; tick < reader.lastTick; tick += MINUTE / 4)
    for (const { kind, weapon } of (await reader.frameAt(tick, null)).frame.bodies)
      if (weapon !== undefined) guns.set(kind, weapon);
  await reader.close();
  return guns;
}

/** Runs in the page. */
function countInView(kinds: KindInfo[]): Readings {
  const { stage, shown } = window as unknown as Probed;
  const counts = { command_units: 0, command_buildings: 0 };
  for (const { kind, team, x, y, z } of shown.value.frame.bodies) {
    const at = stage.value.project(x, y, z, { x: 0, y: 0 });
    if (team === undefined || at.x < 0 || at.y < 0 || at.x > innerWidth || at.y > innerHeight)
      continue;
    counts[kinds[kind]?.army?.size ? 'command_buildings' : 'command_units']++;
  }
  return counts;
}

/** Plays a match with the armies staged where the camera starts, and the player's own selected. */
async function crowdedFrames(
  browser: Browser,
  url: string,
  engine: Engine,
  guns: ReadonlyMap<number, number>,
): Promise<Readings> {
  const page = await hollowVisitor(browser);
  await page.goto(`${url}?play=${MODE}&map=hedgerows&level=easy&seed=1&quality=high&probe`);
  await page.locator('.hud[data-phase="playing"]').waitFor();
  const middle = await page.evaluate(() => {
    const { x, y } = (window as unknown as Probed).stage.value.camera;
    return { x, y };
  });
  const info = engine.engineInfo();
  await stageArmies(page, info, middle, guns);
  await page.waitForTimeout(WARM_UP_MS);
  await page.keyboard.press('F2');
  const counts = await page.evaluate(countInView, info.catalog.kinds);
  return { ...counts, ...under('command', await sample(page, () => page.waitForTimeout(PLAY_MS))) };
}

export async function measureCommand(): Promise<Readings> {
  const engine = await freshEngine();
  const { replay, minutes } = longReplay(engine);
  const { wasm, native } = race(engine, setupsOf(engine, 1), 60 * MINUTE);
  const { time, seek, bytes } = study(await freshEngine(), replay, minutes);
  const guns = await gunsIn(engine, replay);
  const [browser, site] = [await launchChromium(), await serveWithRelay()];
  try {
    return {
      command_native_realtime: native,
      command_wasm_realtime: wasm,
      command_replay_minutes: minutes,
      command_index_ms: time,
      command_index_bytes: bytes,
      command_seek_worst_ms: seek,
      ...(await crowdedFrames(browser, site.url, engine, guns)),
    };
  } finally {
    await browser.close();
    await site.close();
  }
}
