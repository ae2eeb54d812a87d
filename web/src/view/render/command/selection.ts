// The ring round a unit, or the corners round a building, that is selected or under the pointer.

import type { KindInfo } from '@tinfront/sim-worker';
import type { BodyView } from '../bodies/body';
import { CREAM } from '../palette';
import type { Point } from '../types';
import { allyPaint, isAllied } from './allies';
import type { Style } from './overlay/decals';
import { PAINTS, type Picture } from './overlay/overlay';

/** Tiles from a body's edge to its ring. */
const GAP = { unit: 0.19, building: 0.24 };
const UNIT = {
  selected: { width: 2.8, fill: 0.3 },
  hovered: { width: 1.6 },
  hostile: { width: 2.4, fill: 0.16, border: 'dashed' },
} satisfies Record<string, Style>;
const BUILDING = {
  selected: { width: 4, fill: 0.28, border: 'corners' },
  hovered: { width: 2, border: 'corners' },
  hostile: { width: 3, fill: 0.14, border: 'dashed' },
} satisfies Record<string, Style>;
const TETHER: Style = { width: 1.2 };
const RANGE: Style = { width: 2, border: 'dashed' };

export function drawRing(
  { decals, zoom, frame }: Picture,
  body: BodyView,
  selected: boolean,
): void {
  const { kind } = body;
  const size = kind.army?.size;
  const hostile = body.colour !== undefined && !body.row.friendly;
  const friend = isAllied(frame, body) ? allyPaint(body.colour ?? 0) : PAINTS.own;
  const paint = hostile ? PAINTS.enemy : body.colour === undefined ? PAINTS.neutral : friend;
  const style = hostile ? 'hostile' : selected ? 'selected' : 'hovered';
  // An icon has a rim of its own.
  const opacity = body.opacity * (size || kind.scenery ? 1 : 1 - zoom.far);
  if (opacity === 0) return;
  decals.dip(paint, opacity);
  if (size) decals.square(body, size / 2 + GAP.building, BUILDING[style]);
  else if (kind.gait !== 'air') decals.circle(body, kind.radius + GAP.unit, UNIT[style]);
  else {
    // A flyer's ring flies with it, and a dot shows the place that it is over.
    decals.circle(body, kind.radius + GAP.unit * 2, UNIT[style], body.z);
    decals.circle(body, 0.1, TETHER);
  }
}

/** Shows how far a gun that cannot move reaches. */
export function drawRange({ decals }: Picture, { army }: KindInfo, at: Point): void {
  if (!army?.attack || army.speed > 0) return;
  decals.dip(CREAM, 0.8).circle(at, army.attack.reach, RANGE, decals.floor.heightAt(at.x, at.y));
}
