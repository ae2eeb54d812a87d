// Measures battles of two armies, natively and in WASM, and records the one that the page draws.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Setup, TICK_RATE } from '@tinfront/sim-worker';
import { SEATS } from '@tinfront/sim-worker/limits';
import { fullAddress } from '../../web/src/game/replays/link';
import type { View } from '../../web/src/game/settings/views';
import { type Engine, loadEngine } from '../engine';
import { ROOT } from '../paths';
import { quantile, type Readings } from './figures';
import { lab } from './lab';
import { rollbackTimes } from './rollback';

const TRIES = 5;

/** Each army's size. The replay opens at `opens` seconds, and is timed between the other two. */
export const BATTLE = { army: 200, opens: 6, from: 10, until: 22 };

interface LabBattle {
  realtime: number;
  worst_tick_ms: number;
  tick_ms: number;
}

function setup(bots: number, fog: boolean): Setup {
  return {
    ...{ seed: 1, mode: 'battle', map: 'plateaus', rules: 'arsenal', teams: 2 },
    customMap: readFileSync(join(ROOT, 'core-rs/lab/arenas/plateaus.toml'), 'utf8'),
    limit: BATTLE.army,
    players: [],
    bots: Array.from({ length: bots }, () => ({ level: 'hard' })),
    options: { vision: { fog } },
  };
}

/** The median of each figure over several seeds. */
function labBattle(...options: string[]): LabBattle {
  const tries = Array.from({ length: TRIES }, (_, seed) =>
    lab<LabBattle>('battle', '--seed', `${seed + 1}`, ...options),
  );
  const median = (field: keyof LabBattle): number =>
    quantile(
      tries.map((battle) => battle[field]),
      0.5,
    );
  return {
    realtime: median('realtime'),
    worst_tick_ms: median('worst_tick_ms'),
    tick_ms: median('tick_ms'),
  };
}

/** Each second's rollback is its median over the tries, so that the worst is not the machine's. */
function rollbacks(engine: Engine): Readings {
  const tries = Array.from({ length: TRIES }, () => rollbackTimes(engine, setup(SEATS, true)));
  const times = (tries[0] ?? []).map((_, second) =>
    quantile(
      tries.flatMap((seconds) => seconds[second] ?? []),
      0.5,
    ),
  );
  return { battle_rollback_ms: quantile(times, 0.5), battle_rollback_worst_ms: quantile(times, 1) };
}

export async function measureBattles(): Promise<Readings> {
  const usual = labBattle();
  const [few, many] = [labBattle('--units', '200'), labBattle('--units', '1000')];
  const busy = labBattle('--moves', '30');
  return {
    battle_realtime: usual.realtime,
    battle_tick_ms: usual.tick_ms,
    battle_worst_tick_ms: usual.worst_tick_ms,
    battle_cost_ratio: many.tick_ms / few.tick_ms,
    battle_moves_realtime: busy.realtime,
    battle_moves_worst_tick_ms: busy.worst_tick_ms,
    ...rollbacks(await loadEngine()),
  };
}

/**
 * The address of a replay of two armies and 14 bots, with no fog. From above it shows the whole
 * arena, and so every body at once. In first person it follows a bot.
 */
export async function battleAddress(view: View): Promise<string> {
  const engine = await loadEngine();
  const match = new engine.BotMatch(setup(14, false));
  match.run((BATTLE.until + 2) * TICK_RATE);
  const replay = match.replay();
  match.free();
  const cue = { seconds: BATTLE.opens, pov: view === 'top' ? null : 2, view };
  return fullAddress(replay, cue).replace('#', '&quality=high&probe#');
}
