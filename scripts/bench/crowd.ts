// Measures the engine's speed among Survival's crowds, and stages the crowds that the page draws.

import type { Page } from '@playwright/test';
import {
  type BodyRow,
  type Frame,
  type KindInfo,
  type Setup,
  TICK_RATE,
} from '@tinfront/sim-worker';
import type { MatchRenderer } from '../../web/src/view/render/types';
import { buildBenchEngine } from '../build/engine';
import { type Engine, loadEngine } from '../engine';
import { stagedBody } from '../staged';
import { quantile, type Readings } from './figures';

const SIZES = [20, 50, 100, 200] as const;
const LARGEST = 200;
const TRIES = 3;
/** The crowd is topped up this often, in ticks. */
const TOP_UP = 5;
/** It has this long to cross the arena before the timing starts. */
const GATHERS = 15 * TICK_RATE;
const TIMED = 30 * TICK_RATE;

/** A match in the bench's own engine. */
type CrowdMatch = InstanceType<Engine['BotMatch']> & { holdCrowd(size: number): void };

/** The seconds that stepping took, on one arena. */
function timeCrowd(engine: Engine, map: string, size: number): number {
  const bots = Array.from({ length: 4 }, () => ({ level: 'hard' }));
  const setup: Setup = {
    seed: 1,
    mode: 'survival',
    map,
    rules: 'arsenal',
    teams: 1,
    players: [],
    bots,
    options: { vision: { fog: true } },
  };
  const match = new engine.BotMatch(setup) as CrowdMatch;
  let spent = 0;
  for (let tick = -GATHERS; tick < TIMED; tick += TOP_UP) {
    match.holdCrowd(size);
    const start = performance.now();
    const stepped = match.run(TOP_UP);
    if (tick >= 0) spent += performance.now() - start;
    if (stepped < TOP_UP) throw new Error(`The squad fell to ${size} creatures on ${map}.`);
  }
  match.free();
  return spent / 1000;
}

export async function measureCrowds(): Promise<Readings> {
  const engine = await loadEngine(await buildBenchEngine());
  const maps = engine.engineInfo().catalog.arenas.filter(({ modes }) => modes.includes('survival'));
  const realtime = (size: number): number => {
    const tries = Array.from({ length: TRIES }, () =>
      maps.reduce((sum, { id }) => sum + timeCrowd(engine, id, size), 0),
    );
    return (maps.length * TIMED) / TICK_RATE / quantile(tries, 0.5);
  };
  const speeds = Object.fromEntries(SIZES.map((size) => [size, realtime(size)]));
  const [fewest, most] = [speeds[SIZES[0]] ?? Number.NaN, speeds[LARGEST] ?? Number.NaN];
  return { crowd_realtime: most, crowd_cost_ratio: fewest / most, crowd_realtime_by_size: speeds };
}

/**
 * Shows the stage of a page opened with `&probe` the largest crowd, of all kinds, circling the
 * player beside the frames' own bodies. No real wave has every kind in sight at once.
 */
export async function stageCrowd(page: Page, kinds: readonly KindInfo[]): Promise<void> {
  const all = kinds.flatMap(({ tier }, place) => (tier ? [place] : []));
  const swarming = all.filter((place) => kinds[place]?.tier !== 'boss');
  const crowd = Array.from({ length: LARGEST }, (_, n) =>
    stagedBody({ id: -1 - n, kind: all[n] ?? swarming[n % swarming.length], health: 70 }),
  );
  await page.evaluate((rows) => {
    const stage = (window as unknown as { stage: { value: MatchRenderer } }).stage.value;
    const push = stage.push.bind(stage);
    stage.push = (frame: Frame, lead, now) => {
      const { x = 0, y = 0 } = frame.bodies.find(({ id }) => id === frame.status.eyes) ?? {};
      const { tick } = frame.status;
      const creatures = rows.map((row, n): BodyRow => {
        const out = 3 + n / 25;
        const angle = n * 2.4 + tick / 30 / out;
        const [east, south] = [Math.cos(angle), Math.sin(angle)];
        const cycle = ((tick + n * 7) % 300) / 60;
        const [atX, atY] = [x + east * out, y + south * out];
        return {
          ...row,
          ...{ x: atX, y: atY, vx: -2 * south, vy: 2 * east, yaw: angle + Math.PI / 2 },
          ...{ act: cycle < 1 ? 'warning' : 'moving', progress: cycle % 1 },
          ...{ aimX: atX - south, aimY: atY + east, aimRadius: 0.8 },
        };
      });
      const own = Array.from({ length: frame.bodies.length }, (_, at) => frame.bodies.at(at) ?? []);
      push({ ...frame, bodies: [...own.flat(), ...creatures] }, lead, now);
    };
  }, crowd);
}
