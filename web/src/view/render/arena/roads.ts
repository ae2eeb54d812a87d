// Paints streets: a dashed line down each straight path, and a crossing where it meets another.

import { Vector2 } from 'three';
import { STAMP } from '../paint/stamps';
import type { Tiles } from './grid';
import type { TileTest } from './outline';
import type { Sheet } from './sheet';

/** A path that is narrower is an alley, and one that is wider is a square. */
const WIDTH = { least: 3, most: 7 };
/** The rows of the same width that make a street. */
const SHORTEST = 3;
const PAINT = '#fff4dcd0';

export function paintRoads(sheet: Sheet, arena: Tiles, onPath: TileTest, level: number): void {
  const { width, height } = arena;
  const paved = Array.from(arena.tiles, (_, at) => onPath(at % width, Math.floor(at / width)));
  for (const eastward of [true, false]) {
    const [long, wide] = eastward ? [width, height] : [height, width];
    const on: TileTest = (along, across) =>
      along >= 0 &&
      along < long &&
      across >= 0 &&
      across < wide &&
      paved[eastward ? across * width + along : along * width + across] === true;
    const stripe = (along: number, across: number, length: number, breadth: number): void => {
      const at = eastward ? new Vector2(along, across) : new Vector2(across, along);
      const half = eastward ? new Vector2(length / 2, 0) : new Vector2(0, length / 2);
      sheet.stamp(STAMP.square, PAINT, level, at, half, breadth / length);
    };
    for (const { from, to, side, span } of streetsOf(on, long, wide)) {
      const meets = (row: number): boolean => on(row, side - 1) && on(row, side + span);
      const ends = [meets(from - 1) ? from + 1 : -1, meets(to) ? to - 1 : -1];
      const crossings = to - from > 6 ? ends.filter((along) => along >= 0) : [];
      for (const along of crossings)
        for (let bar = 1; bar < span * 1.5 - 0.5; bar++) stripe(along, side + bar / 1.5, 1.3, 0.36);
      for (let along = from + 1; along < to - 0.5; along += 2)
        if (crossings.every((other) => Math.abs(other - along) > 1.5))
          stripe(along, side + span / 2, 1, 0.16);
    }
  }
}

interface Street {
  from: number;
  to: number;
  /** Where it starts across, and its width. */
  side: number;
  span: number;
}

/** Each stretch over which a path keeps the same two edges. */
function streetsOf(on: TileTest, long: number, wide: number): Street[] {
  const spanAt = (along: number, side: number): number => {
    let span = 0;
    while (on(along, side + span)) span++;
    return on(along, side - 1) ? 0 : span;
  };
  const streets: Street[] = [];
  for (let side = 0; side < wide; side++)
    for (let from = 0, to = 1; from < long; from = to++) {
      const span = spanAt(from, side);
      if (span < WIDTH.least || span > WIDTH.most) continue;
      while (spanAt(to, side) === span) to++;
      if (to - from >= SHORTEST) streets.push({ from, to, side, span });
    }
  return streets;
}
