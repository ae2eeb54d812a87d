// The bodies of one frame as plain objects, for the commander's interface to sort and count.

import type { ArmyKindInfo, BodyRow, Catalog, Frame, KindInfo, Shown } from '@tinfront/sim-worker';
import { seatOf } from '../../game/readings';
import type { Point } from '../render/types';

/** A kind that an army can own, use or clear away. `place` is its place in the catalog. */
export type Kind = KindInfo & { army: ArmyKindInfo; place: number };

export interface Body
  extends Pick<BodyRow, 'id' | 'x' | 'y' | 'z' | 'colour' | 'health' | 'fullHealth' | 'energy'> {
  kind: Kind;
  /** To someone with no seat, every army's bodies are `other`. */
  side: 'own' | 'ally' | 'enemy' | 'other' | 'scenery';
  /** How much of a building has been built, from 0 to 1. Everything else is whole. */
  built: number;
  moving: boolean;
  /** Whether it has any order. */
  busy: boolean;
}

export interface Census {
  frame: Frame;
  /** Whether the viewer may give orders. */
  seated: boolean;
  bodies: readonly Body[];
  own: readonly Body[];
}

/** Tiles a second. Crowding nudges a standing body by less. */
const MOVING = 0.5;

/** By place in the catalog, with gaps for the kinds that are no concern of an army. */
export type Kinds = readonly (Kind | undefined)[];

export function kindsOf({ kinds }: Catalog): Kinds {
  return kinds.map((kind, place) => kind.army && { ...kind, army: kind.army, place });
}

export function isBuilding({ kind }: Pick<Body, 'kind'>): boolean {
  return kind.army.size !== undefined;
}

export function isUnit(body: Pick<Body, 'kind'>): boolean {
  return !isBuilding(body) && !body.kind.scenery;
}

export function isWorker({ kind }: Pick<Body, 'kind'>): boolean {
  return kind.army.worker;
}

export function isFighter(body: Pick<Body, 'kind'>): boolean {
  return isUnit(body) && !isWorker(body);
}

export function isIdleWorker(body: Body): boolean {
  return isWorker(body) && !body.busy;
}

/** A gun that has deployed is still of a kind with one that has not. */
export function isAlike(a: Pick<Body, 'kind'>, b: Pick<Body, 'kind'>): boolean {
  return a.kind.army.boughtAs === b.kind.army.boughtAs;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function nearest<Place extends Point>(
  places: readonly Place[],
  to: Point,
): Place | undefined {
  return places.toSorted((a, b) => distance(a, to) - distance(b, to))[0];
}

/** The body that stands nearest to the middle of them all. A scattered group's middle may be empty. */
export function heartOf(bodies: readonly Body[]): Body | undefined {
  const mean = (axis: keyof Point): number =>
    bodies.reduce((sum, body) => sum + body[axis], 0) / bodies.length;
  return nearest(bodies, { x: mean('x'), y: mean('y') });
}

/** In lists of one kind each, the cheapest first. */
export function byKind(bodies: readonly Body[]): [Body, ...Body[]][] {
  const lists: [Body, ...Body[]][] = [];
  for (const body of bodies) {
    const place = body.kind.army.boughtAs;
    if (lists[place]) lists[place].push(body);
    else lists[place] = [body];
  }
  const price = ([{ kind }]: [Body, ...Body[]]): number =>
    (kind.army.cost?.tin ?? 0) + (kind.army.cost?.oil ?? 0);
  return lists.filter(Boolean).sort((a, b) => price(a) - price(b));
}

function sideOf({ team, friendly }: BodyRow, ownTeam: number | undefined): Body['side'] {
  if (team === undefined) return 'scenery';
  if (ownTeam === undefined) return 'other';
  if (team === ownTeam) return 'own';
  return friendly ? 'ally' : 'enemy';
}

function builtOf({ act, progress }: BodyRow): number {
  if (act === 'planned') return 0;
  return act === 'unfinished' ? Math.min(progress, 0.99) : 1;
}

export function takeCensus(
  { frame, ownSeat }: Pick<Shown, 'frame' | 'ownSeat'>,
  kinds: Kinds,
): Census {
  const team = seatOf(frame, ownSeat)?.team;
  const busy = new Set<number>();
  for (const task of frame.tasks) busy.add(task.body);
  const bodies: Body[] = [];
  for (const row of frame.bodies) {
    const kind = kinds[row.kind];
    if (!kind) continue;
    const { id, x, y, z, colour, health, fullHealth, energy } = row;
    const [side, built] = [sideOf(row, team), builtOf(row)];
    const moving = Math.hypot(row.vx, row.vy) > MOVING;
    bodies.push({
      id,
      x,
      y,
      z,
      colour,
      health,
      fullHealth,
      energy,
      kind,
      side,
      built,
      moving,
      busy: busy.has(id),
    });
  }
  const own = bodies.filter(({ side }) => side === 'own');
  return { frame, seated: team !== undefined, bodies, own };
}
