// npm run bench: measures the release build against its budgets. Takes --json, and the names of
// parts to measure alone.

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureArms } from '../bench/arms';
import { measureBattles } from '../bench/battle';
import { measureCommand } from '../bench/command';
import { measureEditor } from '../bench/editor';
import { measureEngine } from '../bench/engine';
import { misses, type Readings, table } from '../bench/figures';
import { measureHighlights } from '../bench/highlights';
import { measurePage } from '../bench/page';
import { measureRelay } from '../bench/relay';
import { measureTanks } from '../bench/tanks';
import { measureTheatre } from '../bench/theatre';
import { chosen } from '../chosen';
import { say } from '../shell';
import build from './build';

const PARTS = {
  engine: measureEngine,
  battle: measureBattles,
  command: measureCommand,
  tanks: measureTanks,
  arms: measureArms,
  page: measurePage,
  theatre: measureTheatre,
  highlights: measureHighlights,
  editor: measureEditor,
  relay: measureRelay,
};

export default async function bench(args: string[]): Promise<void> {
  const options = { json: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const parts = chosen(PARTS, positionals);
  await build();

  const readings: Readings = {};
  for (const [name, measure] of parts) {
    say(`Measuring the ${name}`);
    Object.assign(readings, await measure());
  }
  const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;
  const report = { ...readings, misses: misses(readings), machine };
  console.log(values.json ? JSON.stringify(report) : `${machine}\n${table(readings)}`);
}
