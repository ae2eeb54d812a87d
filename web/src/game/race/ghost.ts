// A ghost: the way that one seat drove in the replay of a race, to be shown beside a time trial.

import { type BodyRow, type Frame, type Point, TICK_RATE } from '@tinfront/sim-worker';
import type { ReplayReader } from '@tinfront/sim-worker/client';
import { withReader } from '../replays/engines';
import { racerOf } from './times';

/** Ticks between poses. It is drawn on the line from each to the next. */
const STRIDE = 4;
/** Where the track passes itself, a second nearer in time counts as so many tiles nearer. */
const TILES_A_SECOND = 0.3;
/** From further than this from anywhere that the ghost went on a lap, no gap is told. */
const OFF_ITS_LINE = 8;

interface Pose extends Pick<BodyRow, 'x' | 'y' | 'z' | 'hull'> {
  lap: number;
}

export interface Ghost {
  name: string;
  /** Its time at the flag, in seconds, if the replay goes that far. */
  time: number | undefined;
  firstTick: number;
  /** One for every `STRIDE` ticks. It has none while it is off the track. */
  poses: (Pose | undefined)[];
  /** All else that it is drawn by. */
  row: BodyRow;
}

export type Source = Pick<ReplayReader, 'firstTick' | 'lastTick' | 'frameAt'>;

/** Plays the replay on its own engine. Rejects with a message for the player. */
export function loadGhost(
  replay: Uint8Array,
  seat: number,
  signal: AbortSignal,
  report?: (share: number) => void,
): Promise<Ghost> {
  return withReader(replay, signal, (reader) => readGhost(reader, seat, report));
}

export async function readGhost(
  reader: Source,
  seat: number,
  report: (share: number) => void = () => {},
): Promise<Ghost> {
  const { firstTick, lastTick } = reader;
  const poses: Ghost['poses'] = [];
  let [row, name, time]: [BodyRow | undefined, string, number | undefined] = [
    undefined,
    '',
    undefined,
  ];
  for (let tick = firstTick; tick < lastTick + STRIDE && time === undefined; ) {
    // A second's frames are asked for together, as each answer is a trip to the worker.
    const ticks = Array.from({ length: TICK_RATE / STRIDE }, (_, at) => tick + at * STRIDE);
    const asked = ticks.filter((each) => each < lastTick + STRIDE);
    for (const { frame } of await Promise.all(asked.map((each) => reader.frameAt(each, seat)))) {
      const [body, racer] = [bodyOf(frame, seat), racerOf(frame, seat)];
      poses.push(
        body && racer && { x: body.x, y: body.y, z: body.z, hull: body.hull, lap: racer.lap },
      );
      row ??= body && copyOf(body);
      name = frame.seats.find((each) => each.seat === seat)?.name ?? name;
      if (racer?.finished) time = racer.time;
    }
    tick += TICK_RATE;
    report(Math.min((tick - firstTick) / (lastTick - firstTick + 1), 1));
  }
  if (!row) throw new Error('Nobody drives in that seat of the replay, so it has no ghost.');
  return { name, time, firstTick, poses, row };
}

function bodyOf({ bodies }: Frame, seat: number): BodyRow | undefined {
  return bodies.find((body) => body.seat === seat);
}

/** A row is a view of its frame, whose fields a spread would miss. */
function copyOf(row: BodyRow): BodyRow {
  const copy: Record<string, unknown> = {};
  for (const field in row) copy[field] = row[field as keyof BodyRow];
  return copy as unknown as BodyRow;
}

/** Null before its replay begins, and once it has finished. */
export function ghostAt({ poses, firstTick, row }: Ghost, tick: number): BodyRow | null {
  const place = (tick - firstTick) / STRIDE;
  const from = poses[Math.floor(place)];
  if (!from) return null;
  const to = poses[Math.floor(place) + 1] ?? from;
  const [share, turn] = [place % 1, to.hull - from.hull];
  const hull = from.hull + share * Math.atan2(Math.sin(turn), Math.cos(turn));
  const along = (axis: 'x' | 'y' | 'z'): number => from[axis] + share * (to[axis] - from[axis]);
  const speed = (axis: 'x' | 'y'): number => ((to[axis] - from[axis]) * TICK_RATE) / STRIDE;
  return {
    ...row,
    x: along('x'),
    y: along('y'),
    z: along('z'),
    vx: speed('x'),
    vy: speed('y'),
    hull,
    yaw: hull,
  };
}

/** The seconds by which one who is at a place is behind the ghost. Less than 0 is ahead of it. */
export function gapTo(
  ghost: Ghost,
  tick: number,
  lap: number,
  { x, y }: Point,
): number | undefined {
  let [gap, least]: [number | undefined, number] = [undefined, Infinity];
  ghost.poses.forEach((pose, at) => {
    if (pose?.lap !== lap) return;
    const distance = Math.hypot(pose.x - x, pose.y - y);
    const seconds = (tick - ghost.firstTick - at * STRIDE) / TICK_RATE;
    const cost = distance + Math.abs(seconds) * TILES_A_SECOND;
    if (distance < OFF_ITS_LINE && cost < least) [gap, least] = [seconds, cost];
  });
  return gap;
}
