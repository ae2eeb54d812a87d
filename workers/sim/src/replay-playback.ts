// A replay being watched.

import { type Following, TICK_RATE } from './api.ts';
import type { IndexedReplay } from './indexed-replay.ts';
import type { Instruction, Packed } from './protocol.ts';
import type { Announce, Runnable } from './runnable.ts';

/** Each pulled frame advances the replay too, so this matters only when none is pulled. */
const WAKE_MS = 100;
/** How long to hold the first picture back for a clip that must first be played up to. */
const LEAD_IN_MS = 300;
/** Studying takes a whole core, so it leaves the page this long to draw its first picture. */
const HEAD_START_MS = 500;

/** A failure is thrown by `advance`. */
const ignore = (): void => {};

export class ReplayPlayback implements Runnable {
  readonly indexed: IndexedReplay;
  readonly #announce: Announce;
  #seekingTo: number | undefined;
  /** Undefined once the study has begun. */
  #studyAt: number | undefined;
  #verified = false;

  constructor(indexed: IndexedReplay, announce: Announce, now: number) {
    this.indexed = indexed;
    this.#announce = announce;
    this.#studyAt = now + HEAD_START_MS;
    this.#seekingTo = indexed.viewer.firstTick;
    indexed.at(this.#seekingTo, () => this.#arrive()).catch(ignore);
    indexed.work(LEAD_IN_MS);
    // Enough to play from meanwhile.
    indexed.at(indexed.viewer.firstTick + 2 * TICK_RATE, ignore).catch(ignore);
  }

  advance(now: number): number {
    const { viewer, failure } = this.indexed;
    if (failure) throw failure;
    this.#arrive();
    if (this.#studyAt !== undefined && (now >= this.#studyAt || this.#seekingTo !== undefined)) {
      this.#studyAt = undefined;
      this.indexed.studied((study) => this.#announce({ type: 'studied', study })).catch(ignore);
    }
    if (this.#seekingTo === undefined && viewer.advance(now) && !this.#verified) {
      this.#verified = true;
      this.#announce({ type: 'verified', checksum: viewer.reached().checksum });
    }
    return WAKE_MS;
  }

  obey(instruction: Instruction): void {
    const { indexed } = this;
    if (instruction.order === 'speed') indexed.viewer.speed = instruction.speed;
    if (instruction.order === 'seek')
      this.#seekingTo = indexed.within(Math.round(instruction.tick));
    if (instruction.order === 'step') {
      const tick = indexed.within(
        (this.#seekingTo ?? indexed.viewer.tick) + Math.round(instruction.ticks),
      );
      this.#seekingTo = tick > indexed.viewer.indexedTick ? tick : undefined;
      if (this.#seekingTo === undefined) indexed.goTo(tick);
    }
    this.#arrive();
  }

  setPaused(paused: boolean): void {
    this.indexed.viewer.paused = paused;
  }

  frame(following: Following): Packed {
    const shown = this.indexed.frame(following);
    const playback = { ...shown.playback, verified: this.#verified, seekingTo: this.#seekingTo };
    // Only the director takes the camera from someone who is watching.
    return { ...shown, playback, ...(following !== 'director' && { focus: null }) };
  }

  close(): void {
    this.indexed.close();
  }

  #arrive(): void {
    if (this.#seekingTo === undefined || this.#seekingTo > this.indexed.viewer.indexedTick) return;
    this.indexed.seek(this.#seekingTo);
    this.#seekingTo = undefined;
  }
}
