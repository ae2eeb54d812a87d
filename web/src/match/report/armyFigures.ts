// The sums behind the report on armies: each measure second by second, and the build order.

import {
  type ArmyReport,
  type ArmySample,
  type Made,
  type TeamReport,
  TICK_RATE,
} from '@tinfront/sim-worker';

const MINUTE = 60 * TICK_RATE;
/** A rate is taken over this long, which evens out the workers' trips. */
const WINDOW = 30 * TICK_RATE;
/** Units of one kind that come this soon after the first share its line. */
const BATCH = 45 * TICK_RATE;

type Figure = Exclude<keyof ArmySample, 'tick'>;

export interface Measure {
  name: string;
  /** Says what its numbers are. */
  caption: string;
  at(samples: readonly ArmySample[], tick: number): number;
}

/** A figure between two samples lies on the line that joins them. */
function figureAt(samples: readonly ArmySample[], figure: Figure, tick: number): number {
  const next = samples.findIndex((sample) => sample.tick >= tick);
  const [before, after] = [samples[next - 1], samples.at(next)];
  if (!before || !after) return after?.[figure] ?? 0;
  const share = (tick - before.tick) / (after.tick - before.tick);
  return before[figure] + share * (after[figure] - before[figure]);
}

/** How fast a running total grows, a minute, in the window around a tick. */
function rateOf(figure: Figure): Measure['at'] {
  return (samples, tick) => {
    const from = Math.max(tick - WINDOW / 2, samples[0]?.tick ?? 0);
    const to = Math.min(tick + WINDOW / 2, samples.at(-1)?.tick ?? 0);
    const gain = figureAt(samples, figure, to) - figureAt(samples, figure, from);
    return to > from ? (gain * MINUTE) / (to - from) : 0;
  };
}

export const MEASURES: readonly [Measure, ...Measure[]] = [
  { name: 'Income', caption: 'Tin and oil gathered a minute.', at: rateOf('gathered') },
  {
    name: 'Army',
    caption: 'What the fighting units cost, in tin and oil.',
    at: (samples, tick) => figureAt(samples, 'worth', tick),
  },
  { name: 'Orders', caption: 'Orders given a minute.', at: rateOf('orders') },
];

/** An army's line on the chart of a measure, where its seat stands for a team. */
export function lineOf({ seat, name, colour, samples }: ArmyReport, { at }: Measure): TeamReport {
  const [first, last] = [samples[0]?.tick ?? 0, samples.at(-1)?.tick ?? 0];
  const scores = Array.from({ length: Math.ceil((last - first) / TICK_RATE) + 1 }, (_, second) => {
    const tick = Math.min(first + second * TICK_RATE, last);
    return { tick, score: Math.round(at(samples, tick)) };
  });
  return { team: seat, name, colour, scores };
}

/** Of the replay alone, since a clip's running totals take in what came before it. */
export function totalsOf(army: ArmyReport): { gathered: number; ordersAMinute: number } {
  const { samples, outAt = Number.POSITIVE_INFINITY } = army;
  const gain = (figure: keyof ArmySample): number =>
    (samples.at(-1)?.[figure] ?? 0) - (samples[0]?.[figure] ?? 0);
  const played = Math.min(gain('tick'), outAt - (samples[0]?.tick ?? 0));
  const ordersAMinute = Math.round((gain('orders') * MINUTE) / Math.max(played, 1));
  return { gathered: gain('gathered'), ordersAMinute };
}

export interface BuildStep extends Made {
  count: number;
}

/** What was made, in order. Units come in batches, and buildings only one straight after another. */
export function buildOrderOf(made: readonly Made[]): BuildStep[] {
  const steps: BuildStep[] = [];
  for (const item of made) {
    const open = item.sort === 'building' ? steps.slice(-1) : steps;
    const batch = open.findLast(({ name, tick }) => name === item.name && item.tick - tick < BATCH);
    if (batch) batch.count++;
    else steps.push({ ...item, count: 1 });
  }
  return steps;
}
