// A recorder's work: it records each recipe once, sends it to the page, and ends.

import { type Recipe, record } from './recipe';
import type { Sound } from './sounds';
import { SAMPLE_RATE, type Wave } from './synth';

export interface Recording {
  sound: Sound;
  takes: Wave[];
  sampleRate: number;
  /** Whether no more will come. */
  last: boolean;
}

export function deliver(recipes: Partial<Record<Sound, Recipe>>): void {
  const all = Object.entries(recipes) as [Sound, Recipe][];
  for (const [index, [sound, recipe]] of all.entries()) {
    const last = index === all.length - 1;
    const recording: Recording = { sound, takes: record(recipe), sampleRate: SAMPLE_RATE, last };
    postMessage(recording, { transfer: recording.takes.map((take) => take.buffer) });
  }
  close();
}
