// Turns the selection's tasks into the lines that show them. A group going one way gets one line.

import type { TaskKind, TaskRow } from '@tinfront/sim-worker';
import type { Point } from '../types';

/** One step of an order, for all the bodies that take much the same one. */
export interface Leg {
  kind: TaskKind;
  from: Point;
  to: Point;
  /** Where each of those bodies will stand. */
  ends: Point[];
}

/**
 * Steps are the same if they start, and end, within so many tiles of each other. A long march strings
 * a group out, so its starts may also be a `share` of its length apart.
 */
const ALIKE = { from: 9, share: 0.35, formation: 7, spot: 0.1 };
/** These spread a group round their goal. The rest go to one spot. */
const IN_FORMATION: readonly TaskKind[] = ['move', 'attack', 'patrol'];

function isNear(a: Point, b: Point, tiles: number): boolean {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= tiles * tiles;
}

function join(legs: Leg[], kind: TaskKind, from: Point, to: Point): void {
  const slack = IN_FORMATION.includes(kind) ? ALIKE.formation : ALIKE.spot;
  const straggle = Math.max(
    ALIKE.from,
    Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2) * ALIKE.share,
  );
  for (const leg of legs) {
    if (leg.kind !== kind || !isNear(leg.to, to, slack) || !isNear(leg.from, from, straggle))
      continue;
    const share = 1 / leg.ends.push(to);
    leg.from.x += (from.x - leg.from.x) * share;
    leg.from.y += (from.y - leg.from.y) * share;
    leg.to.x += (to.x - leg.to.x) * share;
    leg.to.y += (to.y - leg.to.y) * share;
    return;
  }
  legs.push({ kind, from: { x: from.x, y: from.y }, to: { ...to }, ends: [to] });
}

/** `placeOf` gives the place of a body whose orders are to be shown, and nothing for any other. */
export function legsOf(
  tasks: Iterable<TaskRow>,
  placeOf: (id: number) => Point | undefined,
): Leg[] {
  /** Each body's first steps, then its second, so that two of its own never merge. */
  const steps: Leg[][] = [];
  let [id, step] = [Number.NaN, 0];
  let from: Point | undefined;
  for (const task of tasks) {
    const { body } = task;
    if (body !== id) [id, step, from] = [body, 0, placeOf(body)];
    if (!from) continue;
    const { kind, x, y } = task;
    const to = { x, y };
    const legs = steps[step] ?? [];
    steps[step++] = legs;
    // Those who hold, and buildings, each keep a line of their own.
    if (kind === 'hold' || kind === 'rally') legs.push({ kind, from, to, ends: [to] });
    else join(legs, kind, from, to);
    from = to;
  }
  return steps.flat();
}
