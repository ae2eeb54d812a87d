// Reads from a finished match's replay what it adds to the profile.

import { codeOf } from '@tinfront/relay/code';
import type { Frame, MatchInfo, SeatRow } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import { hasRanks } from '../chair';
import { matchKeyOf } from '../identity';
import { type Course, courseOf, finishingTime } from '../race/times';
import { readHeader } from '../replays/header';
import { isTimeTrial } from '../terms';
import { missionOf } from '../wording';
import { type Engine, readEarlierParts } from './earlierParts';
import { Participation, usingReader } from './participation';
import { minus, type Stretch, type Totals } from './totals';

export interface Finish {
  kind: MatchInfo['kind'];
  /** The id of its entry in the library. */
  recording: string;
  /** The player's seat at the end. An observer has none. */
  seat: number | null;
  bytes: Uint8Array;
}

/** One ending of a match, as the profile takes it. */
export interface MatchResult {
  /** The same for every ending of a match. A run that is lost and retried has several. */
  match: string;
  /** Tells those endings apart. */
  recording: string;
  mode: string;
  tutorial: boolean;
  won: boolean;
  score: number;
  /** What the player did in this recording, leaving out stages that were counted before. */
  own: Stretch;
  /** Null unless it was against creatures. */
  run: Run | null;
  /** Only for a time trial that reached the flag, with the code of its replay. */
  time?: Course & { seconds: number; replay: string };
}

export interface Run {
  alone: boolean;
  /** The scoreboard as the player entered this part. */
  entered: Totals;
  /** What the library has of the parts before it, from the stage that had been counted. */
  earlier: Stretch & { from: number };
  /** The waves or stages done, whoever did them. */
  reached: number;
  /** The part of `own` that came after the last checkpoint. */
  unfinished: Totals;
}

/** Where roles can be swapped it is the team's, so that a best score means the same in both. */
function scoreOf(frame: Frame, { seat, team, points }: SeatRow): number {
  if (hasRanks(frame)) return frame.teams.find((each) => each.team === team)?.score ?? 0;
  const army = frame.armies.find((each) => each.seat === seat);
  return frame.quest[0]?.score ?? army?.gathered ?? points;
}

/** Null for what earns nothing: watching, and play that began in the middle of a replay. */
export async function readResult(
  client: Engine & Pick<SimClient, 'catalog'>,
  { kind, recording, seat, bytes }: Finish,
  countedStage: (match: string) => number,
): Promise<MatchResult | null> {
  const { fromSnapshot, clip, takenSeat } = readHeader(bytes);
  const borrowed = kind === 'solo' && (fromSnapshot || clip || takenSeat !== null);
  if (kind === 'replay' || seat === null || borrowed) return null;
  return usingReader(client, bytes, async (reader) => {
    const player = await Participation.read(client, reader, seat);
    if (!player) return null;
    const { setup } = reader.match;
    const last = await player.frameAt(reader.lastTick);
    const { status, seats, quest } = last;
    const row = seats.find((each) => each.seat === seat);
    if (!row) return null;
    const match = matchKeyOf(setup, recording);
    const from = countedStage(match);
    const reached = quest[0]?.stage ?? 0;
    const isTrial = kind === 'solo' && isTimeTrial(setup, client.catalog);
    const seconds = isTrial ? finishingTime(last, seat) : undefined;

    const readRun = async (): Promise<Run> => {
      const alone = kind === 'solo';
      const entered = await player.totalsAt(player.arrival);
      const atCheckpoint = await player.totalsAt(await player.tickOfStage(reached));
      const unfinished = minus(await player.totalsAt(reader.lastTick), atCheckpoint);
      const until = { stage: setup.options?.coop?.from?.stage ?? 0, entered };
      const name = alone ? null : row.name;
      const earlier = await readEarlierParts(client, { setup, name, from, until });
      return { alone, entered, earlier: { ...earlier, from }, reached, unfinished };
    };
    return {
      ...{ match, recording, mode: setup.mode },
      tutorial: missionOf(client.catalog, setup)?.number === 0,
      // With nobody to beat, there is no win.
      won: status.winner === row.team && !isTrial,
      score: scoreOf(last, row),
      own: await player.stretch(await player.tickOfStage(Math.min(from, reached)), reader.lastTick),
      run: quest[0] ? await readRun() : null,
      ...(seconds && {
        time: { ...courseOf(setup, client.catalog), seconds, replay: codeOf(bytes) },
      }),
    };
  });
}
