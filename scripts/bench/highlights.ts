// Measures how many highlights fit in a chat message, cut by the page's own code.

import { TICK_RATE } from '@tinfront/sim-worker';
import { VIEWS, type View } from '../../web/src/game/settings/views';
import { cutHighlight } from '../../web/src/match/share/highlight/cut';
import { type Engine, loadEngine } from '../engine';
import { openReader } from '../replay-reader';
import { arenasForEight, competitive } from './engine';
import { quantile, type Readings } from './figures';
import { labReplay } from './lab';

const SOLDIERS = 8;
/** How many of them are people, on the player model. Each one's inputs take room in the link. */
const PEOPLE = [1, 4, 8];
const SEEDS = 3;
/** An address of a usual length. */
const SITE = 'https://someone.example.org/tinfront/';

interface Sample {
  lineup: string;
  /** Null if none fitted. */
  seconds: number | null;
  milliseconds: number;
}

/** Every mode for eight, with each seed on another of its arenas. */
function matchesOf(engine: Engine, seeds: number): string[][] {
  const { catalog } = engine.engineInfo();
  return competitive(catalog).flatMap(({ id: mode }, index) => {
    const suited = arenasForEight(catalog, mode);
    return Array.from({ length: seeds }, (_, seed) => {
      const map = suited[(index * seeds + seed) % suited.length]?.id ?? '';
      return ['--mode', mode, '--map', map, '--seed', `${seed + 1}`];
    });
  });
}

async function cut(
  engine: Engine,
  replay: Uint8Array,
  view: View,
): Promise<Omit<Sample, 'lineup'>> {
  const start = performance.now();
  const reader = openReader(engine, replay);
  const clip = await cutHighlight(reader, { site: SITE, view, seat: 0 });
  await reader.close();
  return { seconds: clip && clip.ticks / TICK_RATE, milliseconds: performance.now() - start };
}

function fitPercent(samples: Sample[]): number {
  return (100 * samples.filter(({ seconds }) => seconds !== null).length) / samples.length;
}

function medianSeconds(samples: Sample[]): number {
  return quantile(
    samples.map(({ seconds }) => seconds ?? 0),
    0.5,
  );
}

export async function measureHighlights(seeds = SEEDS, play = labReplay): Promise<Readings> {
  const engine = await loadEngine();
  const samples: Sample[] = [];
  for (const people of PEOPLE) {
    for (const view of VIEWS) {
      const seats = ['--players', `${people}`, ...(view === 'first' ? ['--first-person'] : [])];
      for (const match of matchesOf(engine, seeds)) {
        const sample = await cut(engine, play(...match, ...seats), view);
        samples.push({ lineup: `${people} of ${SOLDIERS} people, ${view}`, ...sample });
      }
    }
  }
  const lineups = [...new Set(samples.map(({ lineup }) => lineup))];
  const byLineup = (figure: (samples: Sample[]) => number): Record<string, number> =>
    Object.fromEntries(
      lineups.map((name) => [name, figure(samples.filter(({ lineup }) => lineup === name))]),
    );
  const fits = byLineup(fitPercent);
  return {
    highlight_fit_percent: fitPercent(samples),
    highlight_fit_worst_percent: Math.min(...Object.values(fits)),
    highlights_cut: samples.length,
    highlight_cut_ms: quantile(
      samples.map(({ milliseconds }) => milliseconds),
      0.5,
    ),
    highlight_fit_percent_by_lineup: fits,
    highlight_seconds_by_lineup: byLineup(medianSeconds),
  };
}
