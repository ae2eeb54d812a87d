// What the client must know to understand one engine. Only `legacy/` knows of an older one.

import type { Catalog, EngineInfo, Frame, MatchInfo, Shown } from './api.ts';
import { frameReader } from './frames.ts';
import type { Packed, Place } from './protocol.ts';
import type { WorkerConnection } from './worker-connection.ts';

export interface Dialect {
  readonly engineId: string;
  readonly catalog: Catalog;
  /** A reader for one run of a match's frames. It may remember the last that it read. */
  framesOf(match: MatchInfo): (words: Int32Array) => Frame;
  /** Has a worker go on from a recording. */
  resume(connection: WorkerConnection, recording: Uint8Array, place?: Place): Promise<MatchInfo>;
}

export async function dialectOf(engine: EngineInfo): Promise<Dialect> {
  // Only an engine from before frames had columns gives its tables no shape.
  if (!engine.layout[0]?.shape) return (await import('./legacy/adapter.ts')).adapt(engine);
  const read = frameReader(engine.layout);
  return {
    engineId: engine.engineId,
    catalog: engine.catalog,
    framesOf: () => read,
    resume: (connection, recording, place) =>
      connection.call((calls) => calls.resume(recording, place)),
  };
}

export type Unpack = (packed: Packed) => Shown;

/** Reads what a worker answers about one match. */
export function unpacker(dialect: Dialect, match: MatchInfo): Unpack {
  const [read, readRecap] = [dialect.framesOf(match), dialect.framesOf(match)];
  return ({ words, recap, ...given }) => {
    const rest = { speed: given.playback?.speed ?? 1, focus: null, ...given };
    const frame = read(words);
    if (!recap) return { ...rest, frame, recap };
    const { words: earlier, ...span } = recap;
    return { ...rest, frame, recap: { ...span, frame: readRecap(earlier) } };
  };
}
