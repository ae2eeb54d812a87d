// Which of the two stations a frame calls for, in play, for an observer and in a replay alike.

import type { Frame, SeatRow } from '@tinfront/sim-worker';

/** Whether the viewer is in a chair and drives nothing, or watches armies and follows nobody. */
export function isAtTable({ status, armies }: Pick<Frame, 'status' | 'armies'>): boolean {
  if (status.eyes !== undefined) return false;
  return status.seat === undefined ? armies.length > 0 : status.commands;
}

/** Whether soldiers fight beside armies. It goes by the seats, as a beaten soldier is shown no army. */
export function hasRanks({ seats }: Pick<Frame, 'seats'>): boolean {
  return seats.some(({ commands }) => commands) && seats.some(({ commands }) => !commands);
}

/** The seats as a watcher steps through them: by number, or with soldiers each team behind its commander. */
export function seatsToWatch(frame: Pick<Frame, 'seats'>): SeatRow[] {
  const seats = frame.seats.toSorted((a, b) => a.seat - b.seat);
  if (!hasRanks(frame)) return seats;
  return seats.sort((a, b) => a.team - b.team || Number(b.commands) - Number(a.commands));
}
