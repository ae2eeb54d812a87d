// Makes the engine of version 1.0 speak as today's does, from fixed tables and never from today's
// content. Its arenas are today's with no relief, and it takes today's controls, so those pass as
// they are. This folder loads only when such an engine has.

import { type EngineInfo, TICK_RATE } from '../api.ts';
import type { Dialect } from '../dialect.ts';
import type { WorkerConnection } from '../worker-connection.ts';
import { adaptCatalog, placesIn } from './catalog.ts';
import { frameAdapter, oldFrameReader } from './frames.ts';
import type { OldEngine } from './types.ts';

/** A worker that catches up at less than this multiple of real time is taken to have hung. */
const SLOWEST_SPEED = 10;

export function adapt(engine: EngineInfo): Dialect {
  const old = engine as unknown as OldEngine;
  const catalog = adaptCatalog(old.catalog);
  const [places, read] = [placesIn(catalog), oldFrameReader(old.layout)];
  return {
    engineId: old.engineId,
    catalog,
    framesOf({ arena }) {
      const adaptFrame = frameAdapter(arena, places);
      return (words) => adaptFrame(read(words));
    },
    // It plays the whole recording in one go, so it is allowed a silence in proportion.
    async resume(connection, recording, place) {
      const silence = (await secondsOf(connection, recording)) / SLOWEST_SPEED;
      return connection.call((calls) => calls.resume(recording, place), silence);
    },
  };
}

async function secondsOf(connection: WorkerConnection, recording: Uint8Array): Promise<number> {
  const { id, firstTick, lastTick } = await connection.call((calls) => calls.openReel(recording));
  await connection.call((calls) => calls.closeReel(id));
  return (lastTick - firstTick) / TICK_RATE;
}
