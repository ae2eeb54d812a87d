// What shows on the floor round a vehicle: the side that was struck, and its driver's own marks.

import type { DrawList } from '../../drawList';
import { clamp01, TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { ALARM, BRASS, CREAM, INK, teamPaint, WHITE } from '../../palette';
import type { VehicleBody } from './vehicleBody';

const STRUCK_FOR = 0.7;
const FACINGS = { front: '#8fd0ff', side: '#ffb02e', rear: ALARM };
const MENDING = '#7cf096';

function ringOf({ kind }: VehicleBody): number {
  return kind.radius * 1.3 + 0.3;
}

/** A quarter of a ring lights by the plate that was struck: cold for the front, and hot for the back. */
export function drawStruck({ rings }: DrawList, body: VehicleBody): void {
  const { struckOn, struckAgo, hull, hitYaw, x, y } = body;
  if (!struckOn || struckAgo >= STRUCK_FOR) return;
  const flank = Math.sin(hitYaw - hull) > 0 ? -TAU / 4 : TAU / 4;
  const start = hull + { front: 0, side: flank, rear: TAU / 2 }[struckOn] - TAU / 8;
  const shown = clamp01((1 - struckAgo / STRUCK_FOR) * 2) * body.opacity;
  const inner = ringOf(body) + 0.12 + struckAgo * 0.25;
  rings.dip(INK, shown * 0.5, x, y).band(inner - 0.05, inner + 0.33, start - 0.03, TAU / 4 + 0.06);
  rings.dip(FACINGS[struckOn], shown, x, y).band(inner, inner + 0.28, start, TAU / 4);
}

/** The ring of the followed vehicle fills as its gun is loaded, and has an arrow at its front. */
export function drawOwnRing({ rings, stains }: DrawList, body: VehicleBody): void {
  const { x, y, hull, row, opacity } = body;
  const radius = ringOf(body);
  const [tipX, tipY] = [x + Math.cos(hull) * (radius + 0.22), y + Math.sin(hull) * (radius + 0.22)];
  rings.dip(INK, 0.3 * opacity, x, y).line(radius, 0.21);
  rings.dip(WHITE, opacity * 0.9, x, y).line(radius, 0.12);
  stains.dip(STAMP.chevron, WHITE, opacity).lay(tipX, tipY, 0.36, 0.48, hull);
  if (body.act === 'working') rings.dip(MENDING, 1, x, y).line(radius, 0.26, body.drained);
  else if (row.reload !== undefined) rings.dip(BRASS, 1, x, y).line(radius, 0.24, row.reload);
}

/** An empty vehicle stands in a turning ring, so that it is seen to be there for the taking. */
export function drawVacancy({ rings }: DrawList, body: VehicleBody, turn: number): void {
  rings.dip(CREAM, 0.75 * body.opacity, body.x, body.y).dashes(ringOf(body), 0.09, 10, turn);
}

/** A ball stands in a ring of the colour that touched it last. */
export function drawTouch({ rings }: DrawList, { x, y, kind }: VehicleBody, colour?: number): void {
  rings.dip(INK, 0.3, x, y).line(kind.radius + 0.3, 0.2);
  rings.dip(teamPaint(colour), 1, x, y).line(kind.radius + 0.3, 0.13);
}
