// A bank and a recorder joined with no worker between them, and a listener that keeps its notes.

import { loadTerrain } from '@tinfront/sim-worker/terrain';
import { vi } from 'vitest';
import { SoundBank } from './bank';
import { Listener } from './listener';
import { Recorder } from './recording';

await loadTerrain();

vi.stubGlobal(
  'AudioBuffer',
  class {
    copyToChannel(wave) {
      this.wave = wave;
    }
  },
);

export const OPEN_FLOOR = {
  width: 80,
  height: 80,
  props: [{ piece: 'floor' }],
  tiles: Array(6400).fill(0),
};

export function bankOf(files) {
  let queue = Promise.resolve();
  const recorder = new Recorder(files, (delivery) => bank.receive(delivery));
  const bank = new SoundBank((name) => {
    queue = queue.then(() => recorder.request(name));
  });
  return bank;
}

/** The notes that some frames call for, each with its tick. */
export function notesOf(bank, catalog, frames, { arena = OPEN_FLOOR, camera } = {}) {
  const notes = [];
  let tick = 0;
  const listener = new Listener(bank, arena, catalog, (note) => notes.push({ ...note, tick }));
  for (const frame of frames) {
    tick = frame.status.tick;
    listener.hear(frame, camera);
  }
  return notes;
}
