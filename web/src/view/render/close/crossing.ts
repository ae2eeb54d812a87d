// Which portal shows its far side, and how much. A near one is a window on it, and the last steps
// dissolve into it, which also carries over a soldier who backs in.

import { MathUtils } from 'three';
import type { Moment } from '../actors/moment';
import type { Fixture } from '../fixtures/fixture';
import { approach, clamp01 } from '../motion';
import type { DrawnBody, Point } from '../types';

/** The window starts to open at this many tiles, and is clear at that. */
const OPENS = { from: 6, until: 4.5 };
/** In seconds. */
const LASTS = { opening: 0.2, dissolve: 0.16 };

export class Crossing {
  portal: Fixture | undefined;
  twin: Fixture | undefined;
  /** How much of the far side shows in the oval, and over the whole picture, from 0 to 1. */
  open = 0;
  dissolved = 0;
  private readonly portals: readonly Fixture[];
  /** The soldier who, at the last draw, was on no portal. */
  private outside: DrawnBody | undefined;

  constructor(fixtures: readonly Fixture[]) {
    this.portals = fixtures.filter(({ prop }) => prop.id === 'portal');
  }

  /** `body` is the soldier whose eye it is. Unless `peers`, only a step inside shows anything. */
  update(eye: Point, body: DrawnBody | undefined, peers: boolean, moment: Moment): void {
    // The drawn place lags the row's, and would put one who has just arrived outside, heading in.
    const under = body && this.portals.find((portal) => gapTo(portal, body.row) <= 0);
    const arrived = under && body === this.outside;
    const left = 1 - this.dissolved;
    this.outside = under ? undefined : body;
    const portal = under ?? this.nearest(eye);
    if (portal !== this.portal) {
      this.portal = portal;
      this.twin = this.portals.find((each) => each !== portal && each.pair === portal?.pair);
      this.open = this.dissolved = 0;
    }
    const away = portal && peers && !under ? tilesBetween(eye, portal) : OPENS.from;
    const wide = 1 - MathUtils.smoothstep(away, OPENS.until, OPENS.from);
    this.open = approach(this.open, wide, moment.passed / LASTS.opening);
    const entering = portal && body && !under ? nearing(portal, body) : 0;
    // The two sides have changed places, so the mixture carries on from where it was.
    const mixed = arrived ? left : this.dissolved;
    this.dissolved = Math.max(entering, mixed - moment.elapsed / LASTS.dissolve);
  }

  private nearest(eye: Point): Fixture | undefined {
    let nearest: Fixture | undefined;
    for (const portal of this.portals)
      if (tilesBetween(eye, portal) < (nearest ? tilesBetween(eye, nearest) : OPENS.from))
        nearest = portal;
    return nearest;
  }
}

function tilesBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Tiles from a place to the edge of a fixture's tile. */
export function gapTo(fixture: Point, { x, y }: Point): number {
  return Math.max(Math.abs(fixture.x - x), Math.abs(fixture.y - y)) - 0.5;
}

/** From 0 to 1 as a soldier whose course leads into a portal comes to its edge. */
function nearing(portal: Point, { x, y, row }: DrawnBody): number {
  const soon = { x: x + row.vx * LASTS.dissolve, y: y + row.vy * LASTS.dissolve };
  const [gap, left] = [gapTo(portal, { x, y }), gapTo(portal, soon)];
  return left < 0 ? clamp01(1 - gap / tilesBetween({ x, y }, soon)) : 0;
}
