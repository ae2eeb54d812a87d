// The bodies of one frame as plain objects, for the commander's interface to sort and count.

import type {
  ArmyKindInfo,
  BodyRow,
  Catalog,
  Frame,
  KindInfo,
  SeatRow,
  Shown,
} from '@tinfront/sim-worker';
import { seatOf } from '../../game/readings';
import type { Point } from '../render/types';

/**
 * A kind that an army can own, use, clear away or meet. `place` is its place in the catalog. One
 * that is `unordered` takes no orders: a soldier, or a soldier's vehicle or machine.
 */
export type Kind = KindInfo & { army: ArmyKindInfo; place: number; unordered?: true };

export interface Body
  extends Pick<
    BodyRow,
    'id' | 'x' | 'y' | 'z' | 'seat' | 'owner' | 'colour' | 'health' | 'fullHealth' | 'energy'
  > {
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
  /** The viewer's seat. An observer has none. */
  seat: SeatRow | undefined;
  /** Whether the viewer has an army, which a soldier and a beaten player have not. */
  commands: boolean;
  /** The commanders of the team's other armies that fight on. */
  allies: readonly SeatRow[];
  bodies: readonly Body[];
  own: readonly Body[];
}

/** Tiles a second. Crowding nudges a standing body by less. */
const MOVING = 0.5;

/** By place in the catalog, with gaps for the kinds that are no concern of an army. */
export type Kinds = readonly (Kind | undefined)[];

// biome-ignore format: all that it does not do
const NO_PART: Omit<ArmyKindInfo, 'boughtAs'> = {
  health: 0, speed: 0, supplies: 0, burns: 0, makes: [], researches: [],
  depot: false, pump: false, worker: false, repairs: false, repairable: false, hides: false,
  cost: undefined, attack: undefined, size: undefined, holds: undefined, deploys: undefined,
  aura: undefined, lives: undefined, salvages: undefined, ability: undefined,
};

export function kindsOf({ kinds }: Catalog): Kinds {
  return kinds.map((kind, place): Kind | undefined => {
    if (kind.army) return { ...kind, army: kind.army, place };
    const army = { ...NO_PART, boughtAs: place };
    return kind.scenery ? undefined : { ...kind, army, place, unordered: true };
  });
}

export function kindsAt(kinds: Kinds, places: readonly number[]): Kind[] {
  return places.flatMap((place) => kinds[place] ?? []);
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

/** The army is selected without those that hide, or its next order would undo every ambush. */
export function isInArmy(body: Body): boolean {
  return isFighter(body) && !body.kind.army.hides;
}

export function isFriend({ side }: Body): boolean {
  return side === 'own' || side === 'ally';
}

/** A soldier of the viewer's team, on foot or at a wheel. */
export function isOwnSoldier({ kind, side, seat }: Body): boolean {
  return kind.unordered === true && side === 'ally' && seat !== undefined;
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

function sideOf({ team, owner }: BodyRow, kind: Kind, viewer: SeatRow | undefined): Body['side'] {
  if (team === undefined) return 'scenery';
  if (!viewer) return 'other';
  if (owner === viewer.seat && !kind.unordered) return 'own';
  return team === viewer.team ? 'ally' : 'enemy';
}

export function isInCommand(seat: SeatRow | undefined): boolean {
  return seat?.commands === true && !seat.out;
}

function builtOf({ act, progress }: BodyRow): number {
  if (act === 'planned') return 0;
  return act === 'unfinished' ? Math.min(progress, 0.99) : 1;
}

function bodyOf(row: BodyRow, kind: Kind, viewer: SeatRow | undefined, busy: Set<number>): Body {
  const { id, x, y, z, vx, vy, seat, owner, colour, health, fullHealth, energy } = row;
  // biome-ignore format: what is copied, then what is worked out
  return {
    id, x, y, z, seat, owner, colour, health, fullHealth, energy, kind,
    side: sideOf(row, kind, viewer),
    built: builtOf(row),
    moving: vx * vx + vy * vy > MOVING * MOVING,
    busy: busy.has(id),
  };
}

export function takeCensus(
  { frame, ownSeat }: Pick<Shown, 'frame' | 'ownSeat'>,
  kinds: Kinds,
): Census {
  const seat = seatOf(frame, ownSeat);
  const busy = new Set<number>();
  for (const task of frame.tasks) busy.add(task.body);
  const bodies: Body[] = [];
  for (const row of frame.bodies) {
    const kind = kinds[row.kind];
    // An empty vehicle is on no side, and a rider is one target with what it rides on.
    const isIdle = kind?.unordered && (row.colour === undefined || row.aboard !== undefined);
    if (kind && !isIdle) bodies.push(bodyOf(row, kind, seat, busy));
  }
  return {
    frame,
    seat,
    commands: isInCommand(seat),
    allies: frame.seats.filter((it) => it !== seat && it.team === seat?.team && isInCommand(it)),
    bodies,
    own: bodies.filter(({ side }) => side === 'own'),
  };
}
