// Finds the front: the thickest of the fighting that a soldier's team can see.

import { type Catalog, type Frame, TICK_RATE } from '@tinfront/sim-worker';
import { seatOf } from '../../../game/readings';
import { distance } from '../../command/census';
import type { Point } from '../../render/types';

/** Enemies within this many tiles of each other are in contact. */
const CONTACT = 10;
/** It is looked for once in this many ticks. */
const BEAT = TICK_RATE / 2;
/** It stays where it was for this many ticks after the fighting has stopped. */
const LINGERS = 10 * TICK_RATE;

/** The middle of the largest crowd that has both sides in it, leaving out the viewer. */
export function findFront(frame: Frame, { kinds }: Catalog): Point | undefined {
  const own = seatOf(frame, frame.status.seat)?.team;
  const [friends, enemies]: [Point[], Point[]] = [[], []];
  for (const { x, y, team, seat, kind, remembered } of frame.bodies) {
    if (team === undefined || remembered || seat === frame.status.seat) continue;
    // A worker that scouts a base makes no front.
    if (team === own) friends.push({ x, y });
    else if (!kinds[kind]?.army?.worker) enemies.push({ x, y });
  }
  const around = (at: Point, bodies: Point[]): Point[] =>
    bodies.filter((body) => distance(body, at) < CONTACT);
  let thickest: Point[] = [];
  for (const enemy of enemies) {
    const met = around(enemy, friends);
    const fight = met.length > 0 ? [...met, ...around(enemy, enemies)] : [];
    if (fight.length > thickest.length) thickest = fight;
  }
  if (thickest.length === 0) return undefined;
  const mean = (axis: keyof Point): number =>
    thickest.reduce((sum, body) => sum + body[axis], 0) / thickest.length;
  return { x: mean('x'), y: mean('y') };
}

const latest: { seat?: number; beat?: number; foundAt: number; at?: Point } = { foundAt: 0 };

/** The same, for the several parts that ask on every frame. A lull does not lose it at once. */
export function frontOf(frame: Frame, catalog: Catalog): Point | undefined {
  const { seat, tick } = frame.status;
  const beat = Math.floor(tick / BEAT);
  if (seat === latest.seat && beat === latest.beat) return latest.at;
  const found = findFront(frame, catalog);
  const lull = tick - latest.foundAt;
  const lingers = seat === latest.seat && lull >= 0 && lull < LINGERS;
  if (found) latest.foundAt = tick;
  Object.assign(latest, { seat, beat, at: found ?? (lingers ? latest.at : undefined) });
  return latest.at;
}
