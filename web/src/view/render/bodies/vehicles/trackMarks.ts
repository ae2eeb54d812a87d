// The marks that tracks and tyres leave on the floor. When there are too many, the oldest go.

import type { DrawList } from '../../drawList';
import { clamp01 } from '../../motion';
import { STAMP } from '../../paint/stamps';
import type { VehicleBody } from './vehicleBody';

const MOST = 900;
/** The tiles from one mark to the next, and the seconds that each lasts. */
const [GAP, LASTS] = [0.42, 6];
const DIRT = '#2a2058';
const OPACITY = { tracks: 0.26, wheels: 0.16, ball: 0.07, skid: 0.5 };

export class TrackMarks {
  private readonly marks = Array.from({ length: MOST }, () => ({
    x: 0,
    y: 0,
    yaw: 0,
    width: 0,
    stamp: 0,
    opacity: 0,
    age: LASTS,
  }));
  private next = 0;

  clear(): void {
    for (const mark of this.marks) mark.age = LASTS;
  }

  /** Marks the way that a body has come since it last did, however long one draw takes. */
  follow(body: VehicleBody, scale: number): void {
    const { art, hull, heading, skids } = body;
    if (art.runs === 'hovers') return;
    const cleated = art.runs === 'tracks' && !skids;
    const gauge = body.isBall ? 0 : art.gauge * scale;
    // The marks start under the back of the hull, where its tail slides.
    const behind = body.isBall ? 0 : scale * 0.28;
    const [cos, sin] = [Math.cos(hull), Math.sin(hull)];
    for (; body.unmarked >= GAP; body.unmarked -= GAP) {
      const past = body.speed > 0 ? body.unmarked - GAP : 0;
      const x = body.x - cos * behind - Math.cos(heading) * past;
      const y = body.y - sin * behind - Math.sin(heading) * past;
      for (let side = gauge > 0 ? -1 : 1; side <= 1; side += 2) {
        const mark = this.marks[this.next];
        if (!mark) continue;
        mark.x = x - sin * gauge * side;
        mark.y = y + cos * gauge * side;
        mark.yaw = cleated ? hull : heading;
        mark.width = art.tread * scale * 0.58;
        mark.stamp = cleated ? STAMP.tread : STAMP.hem;
        mark.opacity = OPACITY[skids ? 'skid' : art.runs];
        mark.age = 0;
        this.next = (this.next + 1) % MOST;
      }
    }
  }

  draw({ stains }: DrawList, elapsed: number): void {
    for (const mark of this.marks) {
      const { x, y, yaw, width, stamp, opacity, age } = mark;
      if (age >= LASTS) continue;
      stains
        .dip(stamp, DIRT, opacity * clamp01((LASTS - age) / (LASTS * 0.7)))
        .lay(x, y, GAP * 0.54, width, yaw);
      mark.age += elapsed;
    }
  }
}
