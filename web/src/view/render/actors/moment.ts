// The time that everything in one drawn frame shares.

export interface Moment {
  /** The playhead, in ticks. */
  time: number;
  /** Seconds from the newest frame to the playhead, usually just below zero. */
  ahead: number;
  /** Seconds of match time since the last draw. It is 0 while paused. */
  elapsed: number;
  /** The sum of those, for things that bob and spin. */
  seconds: number;
  /** Seconds of the player's own time since the last draw. */
  passed: number;
  /** Whether the player asked for reduced motion. */
  calm: boolean;
}

/** For a picture in which nothing moves. */
export const STILL: Moment = { time: 0, ahead: 0, elapsed: 0, seconds: 0, passed: 0, calm: true };

/** The seconds since something that has yet to happen: longer than any motion lasts. */
export const LONG_AGO = 60;

/** Whether this draw is one of those on which a trail, so many times a second, leaves a puff. */
export function puffs({ seconds, elapsed }: Moment, aSecond: number): boolean {
  return Math.floor(seconds * aSecond) > Math.floor((seconds - elapsed) * aSecond);
}
