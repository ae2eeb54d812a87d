// What the worker runs: a match or a replay, behind one face.

import type { Following, Notice } from './api.ts';
import type { IndexedReplay } from './indexed-replay.ts';
import type { Instruction, Packed } from './protocol.ts';

export interface Runnable {
  /** The replay that it has open, if any. */
  readonly indexed: IndexedReplay | undefined;
  /** Does everything that is due, and returns how many milliseconds may pass before the next call. */
  advance(now: number): number;
  /** Carries out an instruction, if it means anything here. */
  obey(instruction: Instruction, now: number): void;
  setPaused(paused: boolean): void;
  frame(following: Following, now: number): Packed | null;
  /** Says any last words, and frees the engine's memory. */
  close(): void;
}

export type Announce = (notice: Notice) => void;
