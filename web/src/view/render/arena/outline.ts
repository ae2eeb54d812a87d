// Traces the edges of a set of tiles, and rounds them as if cut from cloth with scissors.

import { Vector2 } from 'three';

/** A closed line. With y to the south, the inside is on the right hand as one walks it. */
export type Loop = Vector2[];

export type TileTest = (x: number, y: number) => boolean;

/** East, south, west and north: each is a right turn from the one before. */
const HEADINGS = [
  new Vector2(1, 0),
  new Vector2(0, 1),
  new Vector2(-1, 0),
  new Vector2(0, -1),
] as const;

/** The loops around the tiles that pass `inside`, a point at every tile corner. */
export function traceLoops(width: number, height: number, inside: TileTest): Loop[] {
  const loops: Loop[] = [];
  const walked = new Set<string>();
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x++) {
      if (inside(x, y) && !inside(x, y - 1) && !walked.has(`${x},${y}`)) {
        loops.push(walk(new Vector2(x, y), inside, walked));
      }
    }
  }
  return loops;
}

function walk(start: Vector2, inside: TileTest, walkedEast: Set<string>): Loop {
  const loop: Loop = [];
  const at = start.clone();
  let heading = 0;
  do {
    if (heading === 0) walkedEast.add(`${at.x},${at.y}`);
    loop.push(at.clone());
    const step = HEADINGS[heading] ?? HEADINGS[0];
    at.add(step);
    const ahead = (right: number): boolean =>
      inside(
        Math.floor(at.x + (step.x - step.y * right) / 2),
        Math.floor(at.y + (step.y + step.x * right) / 2),
      );
    // Turning left first joins tiles that touch only at a corner.
    heading = (heading + (ahead(-1) ? 3 : ahead(1) ? 0 : 1)) % 4;
  } while (heading !== 0 || !at.equals(start));
  return loop;
}

/** The point `index` steps along a loop, which may be negative or go round again. */
export function around(loop: Loop, index: number): Vector2 {
  return loop.at(index % loop.length) ?? new Vector2();
}

function relax(loop: Loop, pull: number): Loop {
  return loop.map((point, at) =>
    point.clone().lerp(
      around(loop, at - 1)
        .clone()
        .lerp(around(loop, at + 1), 0.5),
      pull,
    ),
  );
}

function cutCorners(loop: Loop): Loop {
  return loop.flatMap((point, at) =>
    [0.25, 0.75].map((part) => point.clone().lerp(around(loop, at + 1), part)),
  );
}

/** Turns staircases into curves. Pushing back after each pull keeps small shapes from shrinking. */
export function rounded(loop: Loop): Loop {
  let smooth = loop;
  for (let pass = 0; pass < (loop.length > 8 ? 6 : 0); pass++) {
    smooth = relax(relax(smooth, 0.5), -0.42);
  }
  return thinned(cutCorners(cutCorners(smooth)));
}

/** Drops the points at which the line has hardly turned since the last one kept. */
function thinned(loop: Loop): Loop {
  const kept: Loop = [];
  for (const [at, point] of loop.entries()) {
    const since = kept.at(-1)?.clone().sub(point).negate();
    const onward = around(loop, at + 1)
      .clone()
      .sub(point);
    if (!since || since.angleTo(onward) * Math.sqrt(since.length()) > 0.085) kept.push(point);
  }
  return kept;
}

/** The loop moved inward by `distance`, or outward if that is negative. */
export function inset(loop: Loop, distance: number): Loop {
  return loop.map((point, at) => {
    const before = point
      .clone()
      .sub(around(loop, at - 1))
      .normalize();
    const along = around(loop, at + 1)
      .clone()
      .sub(point)
      .normalize()
      .add(before)
      .normalize();
    return new Vector2(point.x - along.y * distance, point.y + along.x * distance);
  });
}

export function encloses(loop: Loop, { x, y }: Vector2): boolean {
  const crossings = loop.filter((from, at) => {
    const to = around(loop, at + 1);
    return (
      from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)
    );
  });
  return crossings.length % 2 === 1;
}
