// A video's sound: the notes that its frames call for, mixed offline a stretch at a time.

import type { ArenaInfo, Catalog, Frame } from '@tinfront/sim-worker';
import type { SoundBank } from '../audio/bank';
import { Listener } from '../audio/listener';
import { Mixer, type Note } from '../audio/mixer';
import type { Camera } from '../audio/space';
import { SOUND } from './formats';

/** A video is for others to hear, so the player's own volumes do not apply. */
const FULL = { master: 1, effects: 1, music: 0, interface: 0 };
/** Each stretch is mixed from this many seconds early, so that the limiter has settled by its start. */
const RUN_UP = 0.5;

const { numberOfChannels, sampleRate } = SOUND;

export class Soundtrack {
  /** How many seconds have been mixed. */
  mixed = 0;
  readonly #listener: Listener;
  #notes: { note: Note; start: number }[] = [];
  #now = 0;

  constructor(bank: SoundBank, arena: ArenaInfo, catalog: Catalog) {
    const keep = (note: Note): unknown => this.#notes.push({ note, start: this.#now });
    this.#listener = new Listener(bank, arena, catalog, keep);
  }

  /** Takes the frame that the video shows at `seconds`, once its sounds are recorded. */
  async hear(frame: Frame, camera: Camera, seconds: number): Promise<void> {
    await this.#listener.loadFor(frame);
    this.#now = seconds;
    this.#listener.hear(frame, camera);
  }

  /**
   * The sound from the end of the last stretch until `seconds`. An offline context works on all its
   * nodes all the time, so one for a whole video would take time as the square of its length.
   */
  async mixUntil(seconds: number): Promise<AudioBuffer> {
    const runUp = this.mixed - RUN_UP;
    this.#notes = this.#notes.filter(
      ({ note, start }) => start + note.buffer.duration / note.rate > runUp,
    );
    // Notes that still ring are played again from their start, and the part already mixed is cut.
    const origin = Math.min(runUp, this.#notes[0]?.start ?? runUp);
    const sample = (time: number): number =>
      Math.round(time * sampleRate) - Math.round(origin * sampleRate);
    const context = new OfflineAudioContext(numberOfChannels, sample(seconds), sampleRate);
    const mixer = new Mixer(context, FULL);
    for (const { note, start } of this.#notes) mixer.play(note, sample(start) / sampleRate);
    const cut = sample(this.mixed);
    this.mixed = seconds;
    return tail(await context.startRendering(), cut);
  }
}

function tail(whole: AudioBuffer, from: number): AudioBuffer {
  const part = new AudioBuffer({ numberOfChannels, sampleRate, length: whole.length - from });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    part.copyToChannel(whole.getChannelData(channel).subarray(from), channel);
  }
  return part;
}
