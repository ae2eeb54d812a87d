// Measures long replays: their index, seeks and first picture, and the links of clips.

import { codeOf } from '@tinfront/relay/code';
import { TICK_RATE } from '@tinfront/sim-worker';
import { IndexedReplay } from '@tinfront/sim-worker/indexed-replay';
import { serveWithRelay } from '../../e2e/harness/servers';
import { launchChromium } from '../browser';
import { type Engine, loadEngine } from '../engine';
import { quantile, type Readings } from './figures';
import { lab, labReplay } from './lab';

const MINUTE = 60 * TICK_RATE;
const SEEKS = 500;
const OPENINGS = 5;
/** A visit's last frames go on being drawn in software for a while after its page has gone. */
const SETTLE_MS = 1500;
const INDEXINGS = 3;
/** Its multiples spread evenly from 0 to 1, in no order. */
const GOLDEN = 0.618033988749895;

/** A match of eight people on the player model, which only its clock or the two hours can end. */
function record(...options: string[]): Uint8Array {
  return labReplay('--players', '8', '--limit', '999', ...options);
}

function timed(act: () => void): number {
  const start = performance.now();
  act();
  return performance.now() - start;
}

/** Indexes and studies a replay as the worker does, up to a tick. */
function indexTo(indexed: IndexedReplay, tick: number): number {
  void indexed.at(tick, () => {});
  const time = timed(() => indexed.work(Infinity));
  if (indexed.viewer.indexedTick < tick) throw new Error('The replay is too short for the bench.');
  return time;
}

function worstSeek(indexed: IndexedReplay, lastTick: number): number {
  const seek = (nth: number): void => {
    indexed.seek(Math.floor(((nth * GOLDEN) % 1) * lastTick));
    indexed.frame(0);
  };
  return Math.max(...Array.from({ length: SEEKS }, (_, nth) => timed(() => seek(nth))));
}

/** The bytes are the engine's whole memory, which never shrinks, so longer replays must go last. */
export function study(engine: Engine, replay: Uint8Array, minutes: number) {
  const indexed = new IndexedReplay(new engine.ReplayViewer(replay, 0), engine.engineInfo(), () =>
    performance.now(),
  );
  const time = indexTo(indexed, minutes * MINUTE);
  const seek = worstSeek(indexed, minutes * MINUTE);
  indexed.close();
  return { time, seek, bytes: engine.memoryBytes() };
}

/** From the link being opened, on a device that has the site, to the replay's first drawn frame. */
async function firstPicture(replay: Uint8Array): Promise<number> {
  const [browser, site] = [await launchChromium(), await serveWithRelay()];
  try {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
    const padded = Buffer.concat([replay], 3 * Math.ceil((replay.length + 1) / 3));
    const link = `${site.url}?replay=${codeOf(replay)}&quality=low&probe#${padded.toString('base64url')}`;
    const times = [];
    for (let visit = 0; visit <= OPENINGS; visit++) {
      await page.goto('about:blank');
      await page.waitForTimeout(SETTLE_MS);
      await page.goto(link);
      const drawn = await page.waitForFunction(() => {
        const [frame] = performance.getEntriesByName('tinfront:frame');
        return frame && frame.startTime + frame.duration;
      });
      times.push(Number(await drawn.jsonValue()));
    }
    return quantile(times.slice(1), 0.5);
  } finally {
    await browser.close();
    await site.close();
  }
}

export async function measureTheatre(): Promise<Readings> {
  const engine = await loadEngine();
  const deathmatch = record('--mode', 'deathmatch', '--seconds', '600');
  const usual = study(engine, deathmatch, 10);
  // No clock is as long as 100 minutes, but a match of rounds can be.
  const rounds = record('--mode', 'last-standing');
  const [short, long] = [study(engine, rounds, 10), study(engine, rounds, 100)];
  const ratios = [long.time / short.time];
  while (ratios.length < INDEXINGS) {
    ratios.push(study(engine, rounds, 100).time / study(engine, rounds, 10).time);
  }
  return {
    index_ms: usual.time,
    index_bytes: usual.bytes,
    seek_worst_ms: usual.seek,
    long_index_time_ratio: quantile(ratios, 0.5),
    long_index_bytes_ratio: long.bytes / short.bytes,
    long_seek_worst_ms: long.seek,
    ...lab<Readings>('clip-size'),
    first_picture_ms: await firstPicture(deathmatch),
  };
}
