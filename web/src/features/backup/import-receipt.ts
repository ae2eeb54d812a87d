// What an import did with each kind of thing in a backup, to be shown once its questions are answered.

import { signal } from '@preact/signals';

export const TOPICS = [
  'Replays',
  'Names and stars',
  'Arenas',
  'Profile',
  'Medals',
  'Saves',
  'Settings',
] as const;
export type Topic = (typeof TOPICS)[number];

export interface Receipt {
  lines: readonly { topic: Topic; sentence: string }[];
  /** A sentence on each part that was left out. */
  problems: readonly string[];
  /** Whether the player cancelled it part way. */
  stopped: boolean;
}

export const receipt = signal<Receipt | null>(null);

/** Adds what came of a question. */
export function noteAnswer(topic: Topic, sentence: string): void {
  const open = receipt.peek();
  if (open) receipt.value = { ...open, lines: [...open.lines, { topic, sentence }] };
}

/** A sentence for each count that is not nothing: "2 added." */
export function counted(counts: Record<string, number>): string[] {
  return Object.entries(counts).flatMap(([what, count]) =>
    count > 0 ? `${count.toLocaleString()} ${what}.` : [],
  );
}

export const WAITING = 'Not saved yet: keep this page open, and make room.';
