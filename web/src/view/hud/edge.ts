// Where to put the markers of things that are off the screen or under a plate.

import type { Point } from '../render/types';

export interface Box extends Point {
  width: number;
  height: number;
}

/** In CSS pixels. */
export interface Screen {
  width: number;
  height: number;
  /** The box on whose rim markers sit. */
  clear: Box;
  /** The plates that hide the arena. */
  covers: readonly Box[];
  /** The room that a marker takes, from side to side. */
  markerSize: number;
}

/** How far into a corner markers may go, from 1 (a diamond) to 2 (all the way). Plates live there. */
const CORNER = 1.7;
/** A marker this near the edge could not be read, so it counts as off the screen. */
const MARGIN = 14;
/** Enough rounds of nudging to part a full match's markers from one spot. */
const NUDGES = 60;

export function isOnScreen({ x, y }: Point, screen: Screen): boolean {
  return x >= MARGIN && y >= MARGIN && x <= screen.width - MARGIN && y <= screen.height - MARGIN;
}

export function isCovered({ x, y }: Point, { covers }: Screen): boolean {
  return covers.some(
    (box) => x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height,
  );
}

function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** How far a ray goes before it comes within `gap` of a box. */
function runTo(box: Box, gap: number, from: Point, way: Point): number {
  const span = (start: number, size: number, at: number, step: number): [number, number] => {
    const [first, second] = [(start - gap - at) / step, (start + size + gap - at) / step];
    return [Math.min(first, second), Math.max(first, second)];
  };
  const [inX, outX] = span(box.x, box.width, from.x, way.x);
  const [inY, outY] = span(box.y, box.height, from.y, way.y);
  const enters = Math.max(inX, inY);
  return enters > 0 && enters < Math.min(outX, outY) ? enters : Infinity;
}

/** Where a bearing from the middle meets the rim of the clear box, or stops short of a plate. */
function rimAt(bearing: number, { clear, covers, markerSize }: Screen): Point {
  const middle = middleOf(clear);
  const way = { x: Math.cos(bearing), y: Math.sin(bearing) };
  const across = Math.abs(way.x) / (clear.width / 2);
  const down = Math.abs(way.y) / (clear.height / 2);
  let run = 1 / Math.max(across, down, (across + down) / CORNER);
  for (const box of covers) run = Math.min(run, runTo(box, markerSize * 0.6, middle, way));
  return { x: middle.x + way.x * run, y: middle.y + way.y * run };
}

/** A spot on the rim for each place. Those that lie the same way stand side by side, in order. */
export function spotsOnRim(places: readonly Point[], screen: Screen): Point[] {
  const middle = middleOf(screen.clear);
  const marks = places.map(({ x, y }) => ({ bearing: Math.atan2(y - middle.y, x - middle.x) }));
  const round = [...marks].sort((a, b) => a.bearing - b.bearing);
  const longestRun = Math.hypot(screen.clear.width, screen.clear.height) / 2;
  let crowded = round.length > 1;
  for (let nudge = 0; crowded && nudge < NUDGES; nudge++) {
    crowded = false;
    round.forEach((mark, index) => {
      const next = round[(index + 1) % round.length] ?? mark;
      const turn = next.bearing - mark.bearing + (next === round[0] ? 2 * Math.PI : 0);
      const [here, there] = [rimAt(mark.bearing, screen), rimAt(next.bearing, screen)];
      const lack =
        screen.markerSize - Math.sign(turn) * Math.hypot(there.x - here.x, there.y - here.y);
      if (lack < 0.5 || turn > Math.PI) return;
      mark.bearing -= lack / longestRun / 2;
      next.bearing += lack / longestRun / 2;
      crowded = true;
    });
  }
  return marks.map(({ bearing }) => rimAt(bearing, screen));
}
