// Has a worker go on from a recording. The engine of version 1.0 plays the whole recording in one
// go and says nothing meanwhile, so it is allowed a silence in proportion to the recording.

import { type MatchInfo, TICK_RATE } from './api.ts';
import type { Line } from './line.ts';
import type { Place } from './protocol.ts';

/** A worker that catches up at less than this multiple of real time is taken to have hung. */
const SLOWEST_SPEED = 10;

export async function resumeOn(
  line: Line,
  recording: Uint8Array,
  place?: Place,
): Promise<MatchInfo> {
  const silence = line.resumesInSlices ? 0 : (await secondsOf(line, recording)) / SLOWEST_SPEED;
  return line.call((calls) => calls.resume(recording, place), silence);
}

async function secondsOf(line: Line, recording: Uint8Array): Promise<number> {
  const { id, firstTick, lastTick } = await line.call((calls) => calls.openReel(recording));
  await line.call((calls) => calls.closeReel(id));
  return (lastTick - firstTick) / TICK_RATE;
}
