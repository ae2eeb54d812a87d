// Measures the release engine: its speed in WASM and natively, its rollbacks and its memory.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Catalog, type Setup, TICK_RATE } from '@tinfront/sim-worker';
import { type Engine, loadEngine } from '../engine';
import { measureCrowds } from './crowd';
import { quantile, type Readings, under } from './figures';
import { lab } from './lab';
import { rollbackTimes } from './rollback';

const BOTS = 8;
const TRIES = 3;
/** Each match runs to its end or for this long, whichever comes first. */
const MOST_TICKS = 3 * 60 * TICK_RATE;
const MATCHES = 10;

interface Timing {
  ticks: number;
  seconds: number;
  checksum: string;
}

/** The arenas that are made for so many soldiers. */
export function arenasForEight({ arenas }: Catalog, mode: string): Catalog['arenas'] {
  return arenas.filter(({ seats, modes }) => seats === BOTS && modes.includes(mode));
}

/** Co-op has four seats, and is measured by its crowds. */
export function competitive(catalog: Catalog): Catalog['modes'] {
  return catalog.modes.filter(
    ({ id, listed, seats: [, most] }) =>
      listed && most >= BOTS && arenasForEight(catalog, id).length > 0,
  );
}

/** Every competitive mode on each of its arenas, in its usual format, with hard bots and fog. */
function setupsOf(catalog: Catalog): Setup[] {
  return competitive(catalog).flatMap((mode) =>
    arenasForEight(catalog, mode.id).flatMap((arena) => {
      const teams = mode.teams.find((count) => arena.teams.includes(count));
      const rules = mode.rulesets[0]?.id;
      if (teams === undefined || !rules) return [];
      const bots = Array.from({ length: BOTS }, () => ({ level: 'hard' }));
      const options = { vision: { fog: true } };
      return { seed: 1, mode: mode.id, map: arena.id, rules, teams, players: [], bots, options };
    }),
  );
}

function timeInWasm(engine: Engine, setup: Setup, mostTicks: number): Timing {
  const match = new engine.BotMatch(setup);
  const start = performance.now();
  match.run(mostTicks);
  const timing = { seconds: (performance.now() - start) / 1000, ...match.reached() };
  match.free();
  return timing;
}

function timeNatively(setups: Setup[], mostTicks: number): Timing[] {
  const folder = mkdtempSync(join(tmpdir(), 'tinfront-'));
  const file = join(folder, 'setups.json');
  writeFileSync(file, JSON.stringify(setups));
  const { matches } = lab<{ matches: Timing[] }>('time', file, '--ticks', `${mostTicks}`);
  rmSync(folder, { recursive: true });
  return matches;
}

function realtime(timings: Timing[]): number {
  const total = (field: 'ticks' | 'seconds'): number =>
    timings.reduce((sum, timing) => sum + timing[field], 0);
  return total('ticks') / TICK_RATE / total('seconds');
}

/** One mode's speeds: the median try on each side, with the sides taking turns. */
export function race(
  engine: Engine,
  setups: Setup[],
  mostTicks = MOST_TICKS,
): { wasm: number; native: number } {
  const tries = Array.from({ length: TRIES }, () => {
    const wasm = setups.map((setup) => timeInWasm(engine, setup, mostTicks));
    const native = timeNatively(setups, mostTicks);
    if (wasm.some(({ checksum }, index) => checksum !== native[index]?.checksum)) {
      throw new Error(`WASM and native code played different matches of ${setups[0]?.mode}.`);
    }
    return { wasm: realtime(wasm), native: realtime(native) };
  });
  const median = (side: 'wasm' | 'native'): number =>
    quantile(
      tries.map((speeds) => speeds[side]),
      0.5,
    );
  return { wasm: median('wasm'), native: median('native') };
}

/** Plays a match to its end as the worker does, with frames and recordings, on a virtual clock. */
function playAlone(engine: Engine, setup: Setup): void {
  const seated = { ...setup, players: [{ name: 'Bench' }], bots: setup.bots.slice(1) };
  const session = engine.Session.alone(seated, 0);
  for (let frame = 1; session.runningTick !== undefined; frame++) {
    const yaw = frame / 10;
    session.setControls(
      Math.cos(yaw / 7),
      Math.sin(yaw / 5),
      yaw,
      0,
      frame % 9 < 3,
      false,
      false,
      false,
      false,
      false,
      false,
      false,
    );
    session.advance(frame * 100);
    session.notices();
    session.frame(undefined);
    if (frame % 10 === 0) session.recording();
  }
  session.free();
}

function memory(engine: Engine, setups: Setup[]): Readings {
  const sizes = Array.from({ length: MATCHES }, (_, seed) => {
    // Twice through five different matches, so that the second pass shows only what leaks.
    const turn = seed % (MATCHES / 2);
    playAlone(engine, setups[Math.floor((turn * setups.length) / (MATCHES / 2))] as Setup);
    return engine.memoryBytes();
  });
  const last = Math.max(...sizes);
  return { wasm_memory_bytes: last, wasm_memory_growth_bytes: last - quantile(sizes, 0.5) };
}

export async function measureEngine(): Promise<Readings> {
  const engine = await loadEngine();
  const { catalog } = engine.engineInfo();
  const setups = setupsOf(catalog);
  // Memory never shrinks, so it is measured first. This also warms the compiler.
  const sizes = memory(engine, setups);

  const modes = competitive(catalog).map(({ id }) => {
    const own = setups.filter(({ mode }) => mode === id);
    return { id, setups: own, ...race(engine, own) };
  });
  const slowest = modes.reduce((a, b) => (b.wasm < a.wasm ? b : a));
  const cost = (side: 'wasm' | 'native'): number =>
    modes.reduce((sum, mode) => sum + 1 / mode[side], 0);
  const times = slowest.setups.flatMap((setup) => rollbackTimes(engine, setup));
  return {
    wasm_realtime: slowest.wasm,
    native_realtime: slowest.native,
    wasm_to_native: cost('wasm') / cost('native'),
    slowest_mode: slowest.id,
    wasm_realtime_by_mode: Object.fromEntries(modes.map(({ id, wasm }) => [id, wasm])),
    rollback_ms: quantile(times, 0.5),
    rollback_p99_ms: quantile(times, 0.99),
    ...sizes,
    ...(await measureCrowds()),
    ...lab<Readings>('replay-size'),
    ...under('first_person', lab<Readings>('replay-size', '--first-person')),
  };
}
