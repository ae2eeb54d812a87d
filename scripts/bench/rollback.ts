// Times what a guest does after a wrong guess.

import { type Setup, TICK_RATE } from '@tinfront/sim-worker';
import type { Engine } from '../engine';

const ROLLBACK_TICKS = 30;
const MOST_SECONDS = 3 * 60;

/** The time of a rollback at each second of a match, in milliseconds. */
export function rollbackTimes(engine: Engine, setup: Setup): number[] {
  const match = new engine.BotMatch(setup);
  const times = [];
  while (times.length < MOST_SECONDS && match.run(TICK_RATE) === TICK_RATE) {
    const start = performance.now();
    match.rollback(ROLLBACK_TICKS);
    times.push(performance.now() - start);
  }
  match.free();
  return times;
}
