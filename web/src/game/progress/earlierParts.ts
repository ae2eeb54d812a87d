// Finds in the library what a player did in the parts of a run that were left before they ended.

import type { Setup } from '@tinfront/sim-worker';
import type { ReplayReader, SimClient } from '@tinfront/sim-worker/client';
import { runKeyOf } from '../identity';
import { engineFor } from '../replays/engines';
import type { Header } from '../replays/header';
import { bytesOf, type Entry, listReplays } from '../replays/library';
import { Participation, type ReaderSource, usingReader } from './participation';
import { greater, joined, minus, NO_STRETCH, type Stretch, type Totals } from './totals';

/** A tab that closes may leave its recording up to this far short of its last checkpoint. */
const LAG_SECONDS = 10;

export type Engine = Pick<SimClient, 'openReader' | 'engineId'>;

export interface Wanted {
  /** Of the part that took the run up. */
  setup: Setup;
  /** The player's name in a room. Alone, they are the only person. */
  name: string | null;
  /** The first stage that is wanted. */
  from: number;
  until: Start;
}

/** How a part began. */
interface Start {
  /** The stage that it took up. */
  stage: number;
  /** The player's totals as they entered it. */
  entered: Totals;
}

interface Part {
  start: Start;
  stretch: Stretch;
}

/** Goes back from checkpoint to checkpoint. A part whose replay is gone, or will not play, is left out. */
export async function readEarlierParts(client: Engine, wanted: Wanted): Promise<Stretch> {
  let [sum, until] = [NO_STRETCH, wanted.until];
  if (until.stage <= wanted.from) return sum;
  // A checkpoint outlives the engine that made it.
  const others = new Map<string, Promise<SimClient>>();
  const openerFor = async (header: Header): Promise<ReaderSource> => {
    if (header.engine === client.engineId) return client;
    const other = others.get(header.engine) ?? engineFor(header);
    others.set(header.engine, other);
    return other;
  };
  const partIn = async (entry: Entry): Promise<Part | null> => {
    const opener = await openerFor(entry.header);
    return usingReader(opener, await bytesOf(entry), (reader) =>
      readPart(opener, reader, entry.header, { ...wanted, until }),
    );
  };
  for (const entry of await listReplays()) {
    if (until.stage <= wanted.from) break;
    const part = mayBePart(entry, wanted.setup) && (await partIn(entry).catch(() => null));
    if (part) [sum, until] = [joined(sum, part.stretch), part.start];
  }
  await Promise.allSettled([...others.values()].map(async (other) => (await other).dispose()));
  return sum;
}

function mayBePart({ origin, header }: Entry, { mode, map }: Setup): boolean {
  const isOwn = origin !== 'received' && !header.fromSnapshot && !header.clip;
  return isOwn && header.mode === mode && header.arena === map;
}

async function readPart(
  client: ReaderSource,
  reader: ReplayReader,
  { over }: Header,
  { setup, name, from, until }: Wanted,
): Promise<Part | null> {
  const stage = reader.match.setup.options?.coop?.from?.stage ?? 0;
  if (runKeyOf(reader.match.setup) !== runKeyOf(setup) || stage >= until.stage) return null;
  const { seats, quest } = (await reader.frameAt(reader.lastTick, null)).frame;
  if (over) {
    // An ending has counted all that led to it, unless it fell short of the checkpoint.
    const reached = quest[0]?.stage ?? 0;
    return reached < until.stage ? null : { start: { ...until, stage: 0 }, stretch: NO_STRETCH };
  }
  const own = seats.find((row) => row.occupant !== 'bot' && (name === null || row.name === name));
  const player = own && (await Participation.read(client, reader, own.seat));
  if (!player) return null;
  const [first, last] = [await player.tickOfStage(from), await player.tickOfStage(until.stage)];
  const stretch = await player.stretch(first, last);
  const end = await player.totalsAt(last);
  const lags = end.stages < until.stage && until.entered.seconds - end.seconds <= LAG_SECONDS;
  const shown = lags ? minus(until.entered, await player.totalsAt(first)) : stretch;
  return {
    start: { stage, entered: await player.totalsAt(player.arrival) },
    stretch: { ...stretch, ...greater(stretch, shown) },
  };
}
