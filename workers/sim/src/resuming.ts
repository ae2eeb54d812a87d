// Has a worker go on from a recording. The engine of version 1.0 plays the whole recording in one
// go and says nothing meanwhile, so it is allowed a silence in proportion to the recording.

import { type MatchInfo, TICK_RATE } from './api.ts';
import type { Place } from './protocol.ts';
import type { WorkerConnection } from './worker-connection.ts';

/** A worker that catches up at less than this multiple of real time is taken to have hung. */
const SLOWEST_SPEED = 10;

export async function resumeOn(
  connection: WorkerConnection,
  recording: Uint8Array,
  place?: Place,
): Promise<MatchInfo> {
  const silence = connection.resumesInSlices
    ? 0
    : (await secondsOf(connection, recording)) / SLOWEST_SPEED;
  return connection.call((calls) => calls.resume(recording, place), silence);
}

async function secondsOf(connection: WorkerConnection, recording: Uint8Array): Promise<number> {
  const { id, firstTick, lastTick } = await connection.call((calls) => calls.openReel(recording));
  await connection.call((calls) => calls.closeReel(id));
  return (lastTick - firstTick) / TICK_RATE;
}
