// Where an attack will land: a ring, a lane or a fan on the floor, which is full as it strikes.

import type { DrawList } from '../drawList';
import { clamp01, TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { CREAM } from '../palette';
import type { BodyView } from './body';

export const ALARM = '#ff3a2c';
/** What has yet to fill. A dark red would turn to mud on green felt. */
const BLUSH = '#ff8f9a';
/** Half the width of a marble's lane, in tiles. */
const SHOT_LANE = 0.2;
/** A ring this wide also stands up as light for a close camera, which may be inside it. */
const WALLED = 1.2;

export function drawWarning(drawList: DrawList, body: BodyView): void {
  const { row, progress, kind } = body;
  const warns = row.act === 'warning';
  const full = warns ? progress : 1;
  const opacity = body.opacity * (warns ? clamp01(0.4 + progress * 6) : 1);
  switch (kind.attack) {
    case 'rush':
      drawLane(drawList, body, row.aimRadius, full, opacity);
      break;
    case 'shoot':
      if (kind.fan) drawFan(drawList, body, kind.fan, opacity);
      else drawLane(drawList, body, SHOT_LANE, full, opacity);
      break;
    case 'leap':
      // It hurts only as it lands, so the ring goes on filling while it is in the air.
      drawRing(drawList, body, warns ? progress * 0.6 : 0.6 + progress * 0.4, opacity);
      drawChevrons(drawList, body, 0.2, opacity);
      break;
    case undefined:
      break;
    default:
      drawRing(drawList, body, full, opacity);
  }
}

function drawRing(drawList: DrawList, { row }: BodyView, full: number, opacity: number): void {
  const { rings, sprites, close } = drawList;
  const { aimX: x, aimY: y, aimRadius: radius } = row;
  const rim = 0.06 + radius * 0.025;
  rings.dip(BLUSH, 0.4 * opacity, x, y).disc(radius);
  rings.dip(ALARM, 0.7 * opacity, x, y).disc(radius * full);
  rings.dip(CREAM, opacity, x, y).line(radius, rim * 1.9);
  rings.dip(ALARM, opacity, x, y).line(radius, rim);
  if (close && radius > WALLED)
    sprites.dip(STAMP.curtain, ALARM, 0.6 * opacity, 0.3).encircle(x, y, radius, 0.3 + full * 0.9);
}

function drawLane(
  drawList: DrawList,
  from: BodyView,
  half: number,
  full: number,
  opacity: number,
): void {
  const { stains } = drawList;
  const { x, y, row } = from;
  const east = (row.aimX - x) / 2;
  const south = (row.aimY - y) / 2;
  const reach = Math.hypot(east, south);
  const yaw = Math.atan2(south, east);
  stains.dip(STAMP.square, BLUSH, 0.4 * opacity).lay(x + east, y + south, reach, half, yaw);
  stains
    .dip(STAMP.square, ALARM, 0.7 * opacity)
    .lay(x + east * full, y + south * full, reach * full, half, yaw);
  for (let side = -half; side <= half; side += 2 * half) {
    const edgeX = x + east - Math.sin(yaw) * side;
    const edgeY = y + south + Math.cos(yaw) * side;
    if (half > SHOT_LANE)
      stains.dip(STAMP.square, CREAM, opacity).lay(edgeX, edgeY, reach, 0.075, yaw);
    stains.dip(STAMP.square, ALARM, opacity).lay(edgeX, edgeY, reach, 0.04, yaw);
  }
  drawChevrons(drawList, from, Math.min(0.5, Math.max(0.18, half * 0.6)), opacity);
}

function drawFan({ rings }: DrawList, from: BodyView, spread: number, opacity: number): void {
  const { x, y, row, progress } = from;
  const reach = Math.hypot(row.aimX - x, row.aimY - y) + 1.5;
  const start = Math.atan2(row.aimY - y, row.aimX - x) - spread;
  const sweep = Math.min(TAU, 2 * spread);
  rings.dip(BLUSH, 0.4 * opacity, x, y).band(0, reach, start, sweep);
  rings.dip(ALARM, 0.7 * opacity, x, y).band(0, reach * progress, start, sweep);
  rings.dip(CREAM, opacity, x, y).band(reach - 0.1, reach + 0.1, start, sweep);
  rings.dip(ALARM, opacity, x, y).band(reach - 0.05, reach + 0.05, start, sweep);
}

/** They are spaced from the far end, so that they keep still while the body comes. */
function drawChevrons(
  { stains }: DrawList,
  { x, y, row }: BodyView,
  size: number,
  opacity: number,
): void {
  const length = Math.hypot(row.aimX - x, row.aimY - y);
  const yaw = Math.atan2(row.aimY - y, row.aimX - x);
  stains.dip(STAMP.chevron, CREAM, 0.9 * opacity);
  for (let back = 0.6; back < length - 0.6; back += 0.7 + size)
    stains.lay(row.aimX - Math.cos(yaw) * back, row.aimY - Math.sin(yaw) * back, size, size, yaw);
}
