// What the results show of the match that has just been counted.

import { signal } from '@preact/signals';
import type { Earning } from './profile';

/** What the latest match earned, with the replay by which its results know it. */
export const earned = signal<(Earning & { replay: Uint8Array }) | null>(null);
