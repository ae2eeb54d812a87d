// Turns a match's frames into the notes that a mixer plays, for the speakers or for a video.

import type { ArenaInfo, Frame } from '@tinfront/sim-worker';
import { isWalledOff } from '../walls';
import { cuesBetween } from './clockwork';
import { type Cue, cuesOfEvents } from './cues';
import type { Channel, Note } from './mixer';
import type { Sound } from './sounds';
import { type Camera, type Ears, earsIn, hearFrom } from './space';

/** The recordings of each sound. */
export type Takes = ReadonlyMap<Sound, readonly AudioBuffer[]>;

/** A sound from the arena varies in pitch by this share, so that no two are alike. */
const DETUNE = 0.04;
/** Anything fainter is not worth a voice. */
const INAUDIBLE = 0.02;
/** How much a sound matters when voices run short, against 1 for most. */
const WEIGHTS: Partial<Record<Sound, number>> = { step: 0.2, key: 0.1, wind: 0.3, impact: 0.4 };
const ANNOUNCEMENT_WEIGHT = 4;

export interface Listener {
  /** Loads what frames like this one need to be heard: in co-op, the creatures' cues. */
  loadFor(frame: Frame): Promise<void>;
  /** Call with every frame. The same frame twice is heard once. Without a camera, as from above. */
  hear(frame: Frame, camera?: Camera): void;
  play(cue: Cue, channel: Channel): void;
  /** Names the arena that the frames are in, for its walls, weather and floors. */
  enter(arena: ArenaInfo): void;
  /** Keeps the next frame from being heard as following on from the last. */
  forget(): void;
}

export function createListener(buffers: Takes, onNote: (note: Note) => void): Listener {
  let ears: Ears = { x: 0, y: 0 };
  let arena: ArenaInfo | undefined;
  let last: Frame | undefined;
  let horde: typeof import('./horde/cues') | undefined;

  const play = (cue: Cue, channel: Channel): void => {
    const { sound, at } = cue;
    const takes = buffers.get(sound) ?? [];
    const buffer = takes[Math.floor(Math.random() * takes.length)];
    const walled = at && arena && last && isWalledOff(arena, last.fixtures, ears, at);
    const heard = hearFrom(ears, at ?? ears, walled ?? false);
    if (!buffer || heard.gain < INAUDIBLE) return;
    const rate = (cue.rate ?? 1) * (at ? 1 + DETUNE * (2 * Math.random() - 1) : 1);
    const weight = at ? heard.gain * (cue.weight ?? WEIGHTS[sound] ?? 1) : ANNOUNCEMENT_WEIGHT;
    onNote({ ...heard, sound, buffer, rate, channel, weight });
  };

  return {
    async loadFor({ quest }) {
      if (quest.length > 0) horde ??= await import('./horde/cues');
    },
    hear(frame, camera) {
      if (frame === last) return;
      const before = last;
      last = frame;
      ears = earsIn(frame, camera) ?? ears;
      for (const cue of cuesOfEvents(frame)) play(cue, 'effects');
      if (horde && frame.quest.length > 0)
        for (const cue of horde.hordeCues(before, frame, ears)) play(cue, 'effects');
      const setting = arena && { arena, ears };
      for (const cue of before ? cuesBetween(before, frame, setting) : []) play(cue, 'effects');
    },
    play,
    enter(entered) {
      arena = entered;
    },
    forget() {
      last = undefined;
    },
  };
}
