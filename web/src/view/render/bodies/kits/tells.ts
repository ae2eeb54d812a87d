// What shows on the floor round a soldier who is on the move, and round what an ability puts out.

import { Vector3 } from 'three';
import type { Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { clamp01, hump, TAU } from '../../motion';
import { badgeStamp, STAMP } from '../../paint/stamps';
import { CREAM, INK, teamPaint, WHITE } from '../../palette';
import type { BodyView } from '../body';

/** The seconds that a beat takes to spread to the edge of its ring. */
const RIPPLE = 0.45;
/** How far a turret's beam reaches, and half the angle of that beam. */
const BEAM = { length: 2.6, spread: 0.16 };
/** Half the angle of the arc that shows which way a shield guards. */
const GUARDED = 0.8;
const MARKS = 12;
const [head, heading] = [new Vector3(), new Vector3()];

/** The ring is in the ability's paint, and its edge says whose it is. */
export function drawAura(drawList: DrawList, body: BodyView, paint: string, moment: Moment): void {
  const { rings, sprites, stains } = drawList;
  const { x, y, opacity, progress, colour = 0 } = body;
  const radius = body.row.aimRadius * (body.act === 'rising' ? progress * (2 - progress) : 1);
  const beat = moment.calm ? 1 : clamp01(body.since.shot / RIPPLE);
  const turn = moment.calm ? 0 : moment.seconds * 0.15;
  rings.dip(paint, 0.32 * opacity, x, y).disc(radius);
  rings.dip(WHITE, (1 - beat) * 0.8 * opacity, x, y).line(radius * beat * (2 - beat), 0.14);
  rings.dip(CREAM, opacity, x, y).line(radius, 0.24);
  rings.dip(teamPaint(colour), opacity, x, y).line(radius, 0.13);
  // Colour alone is not enough, so crosses say what the ring does and badges whose it is.
  for (let mark = 0; mark < MARKS; mark++) {
    const angle = turn + (mark * TAU) / MARKS;
    if (mark % 3 === 0) stains.dip(badgeStamp(colour), teamPaint(colour), opacity);
    else stains.dip(STAMP.plus, WHITE, 0.9 * opacity);
    stains.lay(x + Math.cos(angle) * radius * 0.84, y + Math.sin(angle) * radius * 0.84, 0.34);
  }
  if (drawList.close)
    sprites.dip(STAMP.curtain, paint, 0.6 * opacity, 0.3).encircle(x, y, radius, 0.7 - beat * 0.2);
}

/** A ring that runs out with its time. */
export function drawLife({ rings }: DrawList, body: BodyView, paint: string): void {
  const { x, y, opacity, act } = body;
  const { life } = body.row;
  if (life === undefined || act === 'rising') return;
  rings.dip(INK, 0.45 * opacity, x, y).line(0.78, 0.17);
  rings.dip(paint, opacity, x, y).line(0.78, 0.1, life);
}

/** Where a turret points. */
export function drawBeam({ rings }: DrawList, body: BodyView): void {
  const { x, y, yaw, opacity, act } = body;
  if (act === 'rising') return;
  rings.dip(teamPaint(body.colour), 0.3 * opacity, x, y);
  for (let part = 1; part <= 3; part++)
    rings.band(0.9, 0.9 + ((BEAM.length - 0.9) * part) / 3, yaw - BEAM.spread, BEAM.spread * 2);
}

/** A shield that is seen edge on is only a line, so an arc lies before it. It shortens with its time. */
export function drawGuard({ rings }: DrawList, body: BodyView, paint: string): void {
  const { x, y, yaw } = body.bearer ?? body;
  const { opacity } = body;
  const inner = Math.hypot(body.x - x, body.y - y) + body.kind.radius;
  const left = GUARDED * (body.row.life ?? 1);
  rings.dip(paint, 0.4 * opacity, x, y).band(0.5, inner, yaw - GUARDED, GUARDED * 2);
  rings.dip(INK, 0.6 * opacity, x, y).band(inner, inner + 0.42, yaw - GUARDED, GUARDED * 2);
  rings.dip(paint, opacity, x, y).band(inner + 0.06, inner + 0.36, yaw - left, left * 2);
}

/** Lines of speed: short behind a runner, and long behind one who dodges or is reeled in. */
export function drawRush(drawList: DrawList, body: BodyView): void {
  const { x, y, z, footwork, speed } = body;
  const dashes = footwork === 'dodging' || footwork === 'hauled';
  const strength = dashes ? 1 : body.figure.running * 0.6;
  if (strength === 0 || speed === 0 || body.hidden > 0) return;
  const [cos, sin] = [Math.cos(body.heading), Math.sin(body.heading)];
  const length = footwork === 'dodging' ? 0.8 + hump(body.progress * 0.8) * 1.6 : strength * 2;
  heading.set(cos, 0, sin);
  drawList.sprites.dip(STAMP.streak, WHITE, strength * body.opacity);
  for (let side = -1; side <= 1; side++) {
    const [back, across] = [0.6 + Math.abs(side) * 0.15, side * 0.36];
    head.set(x - cos * back - sin * across, z + 0.6 - side * 0.25, y - sin * back + cos * across);
    drawList.sprites.trail(head, heading, length, drawList.close ? 0.03 : 0.07);
  }
}
