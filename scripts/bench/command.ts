// Measures Command: duels of hard bots, a long 2v2 and seeks in its replay, and a crowded picture.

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

/** Hard bots on each arena that has room for them. The seats take the factions in turn. */
function setupsOf(engine: Engine, seats: number, seed: number): Setup[] {
  const { arenas, factions } = engine.engineInfo().catalog;
  return arenas
    .filter(({ modes, starts = [] }) => modes.includes(MODE) && starts.length >= seats)
    .map(({ id }, turn) => ({
      ...{ seed, mode: MODE, map: id, rules: 'arsenal', teams: 2, players: [] },
      bots: Array.from({ length: seats }, (_, seat) => ({
        level: 'hard',
        faction: factions[(turn + seat) % factions.length]?.id,
      })),
      options: { vision: { fog: true } },
    }));
}

interface LongMatch {
  replay: Uint8Array;
  minutes: number;
  /** Times real time, in its slowest minute. */
  slowest: number;
}

/** The first 2v2 that lasts long enough, or else the longest. */
function longMatch(engine: Engine): LongMatch {
  let longest: LongMatch = { replay: new Uint8Array(), minutes: 0, slowest: 0 };
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    for (const setup of setupsOf(engine, 4, seed)) {
      if (longest.minutes >= REPLAY_MINUTES) return longest;
      const match = new engine.BotMatch(setup);
      const speeds: number[] = [];
      for (
        let began = performance.now();
        speeds.length < REPLAY_MINUTES;
        began = performance.now()
      ) {
        if (match.run(MINUTE) < MINUTE) break;
        speeds.push(60_000 / (performance.now() - began));
      }
      if (speeds.length > longest.minutes)
        longest = { replay: match.replay(), minutes: speeds.length, slowest: Math.min(...speeds) };
      match.free();
    }
  }
  return longest;
}

/** Which weapon each kind fires, which the catalog does not say, and the most supply in use at once. */
async function survey(
  engine: Engine,
  replay: Uint8Array,
): Promise<{ guns: Map<number, number>; supply: number }> {
  const reader = openReader(engine, replay);
  const guns = new Map<number, number>();
  let supply = 0;
  for (let tick = 0; tick < reader.lastTick; tick += MINUTE / 4) {
    const { bodies, armies } = (await reader.frameAt(tick, null)).frame;
    for (const { kind, weapon } of bodies) if (weapon !== undefined) guns.set(kind, weapon);
    supply = Math.max(
      supply,
      armies.reduce((sum, army) => sum + army.supply, 0),
    );
  }
  await reader.close();
  return { guns, supply };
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
  const info = engine.engineInfo();
  const match = `${MODE}&map=quilt&teams=2v2&factions=${info.catalog.factions.map(({ id }) => id)}`;
  await page.goto(`${url}?play=${match}&level=easy&seed=1&quality=high&probe`);
  await page.locator('.hud[data-phase="playing"]').waitFor();
  const middle = await page.evaluate(() => {
    const { x, y } = (window as unknown as Probed).stage.value.camera;
    return { x, y };
  });
  await stageArmies(page, info, middle, guns);
  await page.waitForTimeout(WARM_UP_MS);
  await page.keyboard.press('F2');
  const counts = await page.evaluate(countInView, info.catalog.kinds);
  return { ...counts, ...under('command', await sample(page, () => page.waitForTimeout(PLAY_MS))) };
}

export async function measureCommand(): Promise<Readings> {
  const engine = await freshEngine();
  const { wasm, native } = race(engine, setupsOf(engine, 2, 1), 60 * MINUTE);
  const { replay, minutes, slowest } = longMatch(engine);
  const { time, seek, bytes } = study(await freshEngine(), replay, minutes);
  const { guns, supply } = await survey(engine, replay);
  const [browser, site] = [await launchChromium(), await serveWithRelay()];
  try {
    return {
      command_native_realtime: native,
      command_wasm_realtime: wasm,
      command_teams_slowest_realtime: slowest,
      command_teams_supply: supply,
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
