// What is kept of every match: its replay, and its part in the profile.

import type { SimClient } from '@tinfront/sim-worker/client';
import { countMatches } from './progress/counting';
import { recordMatches } from './replays/recording';

/** Call once for each client that plays. */
export function keepMatches(client: SimClient): void {
  countMatches(client, recordMatches(client));
}
