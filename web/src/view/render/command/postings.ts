// Who is sent where, as it shows in every view: a commander's marks, the stripes over a soldier's
// squad, and the hand that a soldier lends to a building.

import type { Frame, Marker } from '@tinfront/sim-worker';
import type { Moment } from '../actors/moment';
import type { BodyView } from '../bodies/body';
import type { BodyList } from '../bodies/bodyList';
import type { DrawList } from '../drawList';
import { TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { ALARM, BRASS, CREAM, INK } from '../palette';
import type { Point } from '../types';

const ARROWS = 6;
/** Turns the chevron's stamp to point down the screen, and up it. */
const [DOWN, UP] = [-TAU / 4, TAU / 4];
const HELP = { gap: 0.45, speed: 2 };

export function drawPostings(
  drawList: DrawList,
  { markers, called, soldiers, status }: Frame,
  bodies: BodyList,
  moment: Moment,
): void {
  for (const marker of markers) {
    if (marker.kind === 'mark') drawMark(drawList, marker, bodies.withId(marker.carrier), moment);
    if (marker.kind === 'target')
      drawTarget(drawList, marker, bodies.withId(marker.carrier), moment);
  }
  if (bodies.iconic) return;
  for (const { body: id, seat } of called) {
    const body = bodies.withId(id);
    if (body) drawStripes(drawList, body, seat === status.seat ? BRASS : CREAM);
  }
  for (const { body: id, helps } of soldiers) {
    const [soldier, building] = [bodies.withId(id), bodies.withId(helps)];
    if (soldier && building) drawHelp(drawList, soldier, building, moment);
  }
}

/** Arrows close on the middle of the ground that pays. Its rim runs out with its time. */
function drawMark(
  drawList: DrawList,
  marker: Marker,
  escorted: Point | undefined,
  { seconds, calm }: Moment,
): void {
  const { rings, stains } = drawList;
  const { x, y } = escorted ?? marker;
  const { radius, progress = 1 } = marker;
  const closing = calm ? 0.5 : (seconds * 0.6) % 1;
  const out = radius * (0.85 - closing * 0.45);
  rings.dip(BRASS, 0.12, x, y).disc(radius);
  rings.dip(INK, 0.35, x, y).line(radius, 0.26);
  rings.dip(BRASS, 1, x, y).line(radius, 0.16, progress);
  if (!escorted) rings.disc(0.3);
  stains.dip(STAMP.chevron, BRASS, Math.sin(closing * Math.PI));
  for (let arrow = 0; arrow < ARROWS; arrow++) {
    const yaw = (arrow * TAU) / ARROWS;
    stains.lay(x - Math.cos(yaw) * out, y - Math.sin(yaw) * out, 0.5, 0.5, yaw);
  }
}

/** A cross-hair on the floor round it, and an arrow that bobs over it. */
function drawTarget(
  drawList: DrawList,
  marker: Marker,
  body: BodyView | undefined,
  { seconds, calm }: Moment,
): void {
  const { rings, stains } = drawList;
  const { x, y } = body ?? marker;
  const radius = (body?.kind.radius ?? 0.5) * 1.45 + 0.45;
  const turn = calm ? 0 : seconds * 0.9;
  rings.dip(INK, 0.35, x, y).line(radius, 0.28);
  rings.dip(ALARM, 1, x, y).line(radius, 0.16);
  stains.dip(STAMP.chevron, ALARM);
  for (let arrow = 0; arrow < 4; arrow++) {
    const yaw = turn + (arrow * TAU) / 4;
    const out = radius + 0.45;
    stains.lay(x - Math.cos(yaw) * out, y - Math.sin(yaw) * out, 0.45, 0.45, yaw);
  }
  if (!body) return;
  const bob = calm ? 0 : Math.abs(Math.sin(seconds * 4)) * 0.25;
  const top = body.z + body.kind.height + (drawList.close ? 0.9 : 1.7);
  drawChevron(drawList, body, top + bob, 0.45, ALARM, DOWN);
}

/** They are brass over the followed soldier's own squad. */
function drawStripes(drawList: DrawList, body: BodyView, paint: string): void {
  if (!drawList.shows(body, 2, body.z)) return;
  const [size, gap, clear] = drawList.close ? [0.12, 0.1, 0.5] : [0.22, 0.32, 1.25];
  const top = body.z + body.kind.height + clear;
  drawChevron(drawList, body, top, size, paint, UP);
  drawChevron(drawList, body, top + gap, size, paint, UP);
}

function drawChevron(
  { sprites }: DrawList,
  { x, y, opacity }: BodyView,
  z: number,
  size: number,
  paint: string,
  spin: number,
): void {
  sprites.dip(STAMP.chevron, INK, opacity).float(x, y, z - size * 0.2, size * 1.2, spin);
  sprites.dip(STAMP.chevron, paint, opacity).float(x, y, z, size, spin);
}

/** Stitches run along the floor from the soldier to the building that it speeds up. */
function drawHelp({ stains }: DrawList, from: Point, to: Point, { seconds, calm }: Moment): void {
  const yaw = Math.atan2(to.y - from.y, to.x - from.x);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const crept = calm ? 0 : (seconds * HELP.speed) % 1;
  stains.dip(STAMP.chevron, BRASS);
  for (let out = 0.6 + crept * HELP.gap; out < length; out += HELP.gap)
    stains.lay(from.x + Math.cos(yaw) * out, from.y + Math.sin(yaw) * out, 0.24, 0.24, yaw);
}
