// Gives version 1.0's events the bodies that they concern. It named only seats, kinds and places.

import type { BodyRow, EventKind, EventRow } from '../api.ts';
import { nearest } from './bodies.ts';
import { giftOf, isMachine, type Places, SOLDIER, SPAT } from './catalog.ts';
import type { OldEvent } from './types.ts';

/** A body further than this many tiles from an event is not the one that it concerns. */
const FURTHEST = 3;

const RENAMED: Partial<Record<OldEvent['kind'], EventKind>> = {
  appear: 'spawn',
  dent: 'hit',
  crack: 'hit',
  scrap: 'kill',
  break: 'kill',
};
const BLOWS = new Set<EventKind>(['hit', 'clang', 'kill', 'lock']);
/** What the soldier of an event's seat does itself, unless a creature or a machine is named. */
// biome-ignore format: a list of words
const DEEDS = new Set<EventKind>([
  'shot', 'swing', 'throw', 'dry', 'reload', 'reloaded', 'draw', 'spawn', 'pickup', 'depart', 'arrive',
]);

/** The bodies that an event may concern. */
export interface Cast {
  present: readonly BodyRow[];
  /** Those of the last frame that are not in this one. */
  gone: readonly BodyRow[];
  /** The latest body that each seat was seen to have. */
  soldiers: ReadonlyMap<number | undefined, number>;
}

interface Party {
  id?: number | undefined;
  kind?: number | undefined;
}

export function adaptEvent(old: OldEvent, cast: Cast, places: Places): EventRow[] {
  const spat = old.kind === 'strike' ? SPAT[old.prop] : undefined;
  const kind = spat ? 'shot' : (RENAMED[old.kind] ?? (old.kind as EventKind));
  const [actor, victim] = partiesOf(old, kind, cast, places);
  const event: EventRow = {
    ...old,
    kind,
    actor: actor.id,
    actorKind: actor.kind,
    victim: victim.id,
    victimKind: victim.kind,
    actorOwner: undefined,
    victimOwner: undefined,
    facing: undefined,
    weapon: places.weapons.get(spat ?? old.weapon),
    gives: kind === 'pickup' ? giftOf(old.weapon) : undefined,
    prop: places.kinds.has(old.prop) ? '' : old.prop,
  };
  // The blow that broke something was not also a hit, as it is now.
  const struck = old.kind === 'break' && old.amount > 0;
  return struck ? [{ ...event, id: old.id ^ 1, kind: 'hit' }, event] : [event];
}

/** Who did it, and to whom. */
function partiesOf(old: OldEvent, kind: EventKind, cast: Cast, { kinds }: Places): [Party, Party] {
  const soldier = (seat: number | undefined): Party =>
    seat === undefined ? {} : { id: cast.soldiers.get(seat), kind: SOLDIER };
  const named = kinds.get(old.prop);
  const other = named === undefined ? undefined : { id: find(old, kind, named, cast), kind: named };
  if (!BLOWS.has(kind)) return [other ?? (DEEDS.has(kind) ? soldier(old.seat) : {}), {}];
  const attacker = isMachine(old.weapon) ? { kind: kinds.get(old.weapon) } : soldier(old.seat);
  return old.target === undefined
    ? [attacker, other ?? {}]
    : [other ?? attacker, soldier(old.target)];
}

/** The nearest body of a kind. What was killed has gone from the frame, or has no health left. */
function find(
  old: OldEvent,
  kind: EventKind,
  wanted: number,
  { present, gone }: Cast,
): number | undefined {
  const died = kind === 'kill' && old.target === undefined;
  const standing = present.filter(({ health }) => !died || health === 0);
  const body = nearest(
    [...standing, ...gone].filter((row) => row.kind === wanted),
    old,
  );
  return body && Math.hypot(body.x - old.x, body.y - old.y) <= FURTHEST ? body.id : undefined;
}
