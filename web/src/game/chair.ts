// Which of the two stations a frame calls for, in play, for an observer and in a replay alike.

import type { Frame } from '@tinfront/sim-worker';

/** Whether the viewer is in a chair and drives nothing, or watches armies and follows nobody. */
export function isAtTable({ status, armies }: Pick<Frame, 'status' | 'armies'>): boolean {
  if (status.eyes !== undefined) return false;
  return status.seat === undefined ? armies.length > 0 : status.commands;
}
