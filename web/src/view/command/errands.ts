// What pointing at a place means to each of the selected bodies.

import type { Verb } from '@tinfront/sim-worker';
import type { Point, Tone } from '../render/types';
import type { Aim } from './card';
import { type Body, isBuilding, isFriend, isOwnSoldier, isUnit, isWorker } from './census';

/** An order, with the mark that answers it. */
export interface Errand {
  /** Absent from an order that is the commander's own doing, such as a ping. */
  bodies?: readonly Body[];
  verb: Verb;
  tone?: Tone;
  /** A body is marked at its own size. */
  at?: Point | Body;
}

/** A spot on the floor, and the body that is there, if any. */
export interface Target {
  spot: Point;
  body?: Body | undefined;
}

export function pair({ x, y }: Point): [number, number] {
  return [x, y];
}

function isSource({ kind, side, built }: Body): boolean {
  return kind.army.holds !== undefined || (kind.army.pump && side === 'own' && built === 1);
}

function needsWork(body: Body, worker: Body): boolean {
  if (body.built < 1) return body.side === 'own';
  const isHurt = body.kind.army.repairable && body.health < body.fullHealth;
  return isHurt && isFriend(body) && worker.kind.army.repairs;
}

/** Whether workers who are sent to a body would do more than stand by it. */
export function isWorkFor(body: Body, workers: readonly Body[]): boolean {
  return workers.some((one) => isWorker(one) && (needsWork(body, one) || isSource(body)));
}

type Wish = Omit<Errand, 'bodies'>;

function wishOf(one: Body, { spot, body }: Target, fighting: boolean): Wish | undefined {
  const armed = isUnit(one) || one.kind.army.attack !== undefined;
  if (body?.side === 'enemy' && armed)
    return { verb: { attack: body.id }, tone: 'attack', at: body };
  if (isBuilding(one)) {
    const at = body && isSource(body) ? body : spot;
    return one.kind.army.makes.length > 0
      ? { verb: { rally: pair(at) }, tone: 'move', at }
      : undefined;
  }
  if (body && body.id !== one.id && isWorker(one)) {
    if (needsWork(body, one)) return { verb: { repair: body.id }, tone: 'work', at: body };
    if (isSource(body)) return { verb: { gather: body.id }, tone: 'work', at: body };
  }
  // A thumb that lands on an ally in a fight means the fight.
  if (
    body &&
    isUnit(body) &&
    body.id !== one.id &&
    (fighting ? body.side === 'own' : isFriend(body))
  ) {
    return { verb: { follow: body.id }, tone: 'move', at: body };
  }
  return fighting && !isWorker(one)
    ? { verb: { attackMove: pair(spot) }, tone: 'attack', at: spot }
    : { verb: { move: pair(spot) }, tone: 'move', at: spot };
}

/** Those who wish the same get one order between them, and so travel as a group. */
function shareOut(bodies: readonly Body[], wish: (one: Body) => Wish | undefined): Errand[] {
  const errands = new Map<string, Errand & { bodies: Body[] }>();
  for (const one of bodies) {
    const wished = wish(one);
    if (!wished) continue;
    const key = JSON.stringify(wished.verb);
    const errand = errands.get(key) ?? { ...wished, bodies: [] };
    errand.bodies.push(one);
    errands.set(key, errand);
  }
  return [...errands.values()];
}

/** The orders of a right click. With `fighting`, all but workers fight their way there. */
export function errandsFor(bodies: readonly Body[], target: Target, fighting: boolean): Errand[] {
  // A click on one of the group means the floor under it.
  const isMember =
    target.body && isUnit(target.body) && bodies.some(({ id }) => id === target.body?.id);
  const meant =
    isMember && target.body && !isWorkFor(target.body, bodies) ? { spot: target.spot } : target;
  return shareOut(bodies, (one) => wishOf(one, meant, fighting));
}

/** The order of Attack, which alone is turned on trees and rocks. */
function attackErrand(bodies: readonly Body[], { spot, body }: Target): Errand {
  const isOpen = body?.side === 'enemy' || (body?.side === 'scenery' && !isSource(body));
  return isOpen
    ? { bodies, verb: { attack: body.id }, tone: 'attack', at: body }
    : { bodies, verb: { attackMove: pair(spot) }, tone: 'attack', at: spot };
}

/** A mark for some soldiers, or with none for all. It stays on a body, unless that is one of them. */
export function markErrand(soldiers: readonly Body[], { spot, body }: Target): Errand {
  const named = soldiers.length > 0 ? { bodies: soldiers } : {};
  const tone = body?.side === 'enemy' ? 'attack' : 'move';
  const isMarked =
    body && isOwnSoldier(body) && (named.bodies?.some(({ id }) => id === body.id) ?? true);
  return body && body.side !== 'scenery' && !isMarked
    ? { ...named, verb: { markTarget: body.id }, tone, at: body }
    : { ...named, verb: { mark: pair(spot) }, tone, at: spot };
}

export function dropErrand(aid: string, at: Point): Errand {
  return { verb: { drop: [aid, pair(at)] }, tone: 'work', at: { x: at.x, y: at.y } };
}

/** The order that was waiting for a place. `bodies` are those selected that it can be given to. */
export function aimedErrand(aim: Aim, bodies: readonly Body[], target: Target): Errand {
  const at = target.spot;
  switch (aim.verb) {
    case 'attack':
      return attackErrand(bodies, target);
    case 'patrol':
      return { bodies, verb: { patrol: pair(at) }, tone: 'move', at };
    case 'ping':
      return { verb: { ping: pair(at) } };
    case 'mark':
      return markErrand(bodies, target);
    case 'drop':
      return dropErrand(aim.aid.id, target.body && isOwnSoldier(target.body) ? target.body : at);
    case 'cast': {
      const casters = bodies.filter(({ kind }) => kind === aim.caster);
      return { bodies: casters, verb: { cast: pair(at) }, tone: 'attack', at };
    }
  }
}
