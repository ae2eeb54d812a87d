// Lays railway track down the middle of every path that is up to three tiles wide.

import { Vector2 } from 'three';
import { STAMP } from '../paint/stamps';
import type { Tiles } from './grid';
import type { TileTest } from './outline';
import type { Sheet } from './sheet';

const WAYS = [new Vector2(1, 0), new Vector2(0, 1), new Vector2(-1, 0), new Vector2(0, -1)];
const WIDEST = 3;

/** A short straight piece of the line. */
interface Length {
  at: Vector2;
  along: Vector2;
  gauge: number;
}

export function layTrack(sheet: Sheet, arena: Tiles, onPath: TileTest, level: number): void {
  const lengths: Length[] = [];
  const fits = (x: number, y: number, side: number): boolean =>
    Array.from({ length: side * side }).every((_, at) =>
      onPath(x + (at % side), y + Math.floor(at / side)),
    );
  for (let side = 1; side <= WIDEST; side++) {
    // The line passes through each square of path that no larger square holds.
    const carries = (x: number, y: number): boolean =>
      fits(x, y, side) && ![0, 1, 2, 3].some((at) => fits(x - (at & 1), y - (at >> 1), side + 1));
    for (const tile of arena.tiles.keys()) {
      const [x, y] = [tile % arena.width, Math.floor(tile / arena.width)];
      if (!onPath(x, y) || !carries(x, y)) continue;
      const ways = WAYS.filter((way) => carries(x + way.x, y + way.y));
      lengths.push(
        ...lengthsAt(new Vector2(x, y).addScalar(side / 2), ways, side > 1 ? 0.4 : 0.26),
      );
    }
  }
  for (const { at, along, gauge } of lengths) {
    const sleeper = along.clone().setLength(0.065);
    sheet.stamp(STAMP.square, '#6b4630', level, at, sleeper, (gauge + 0.16) / 0.065);
  }
  for (const [paint, half] of [
    ['#3a3050', 0.05],
    ['#e8eef8', 0.026],
  ] as const) {
    for (const { at, along, gauge } of lengths) {
      for (const side of [-gauge, gauge]) {
        const rail = new Vector2(-along.y, along.x).setLength(side).add(at);
        sheet.stamp(STAMP.square, paint, level, rail, along.clone().setLength(0.15), half / 0.15);
      }
    }
  }
}

function lengthsAt(middle: Vector2, ways: readonly Vector2[], gauge: number): Length[] {
  const [first, second] = ways;
  if (first && second && ways.length === 2 && first.dot(second) === 0) {
    const pivot = first.clone().add(second).multiplyScalar(0.5).add(middle);
    return [0.1, 0.3, 0.5, 0.7, 0.9].map((part) => {
      const [cos, sin] = [Math.cos((part * Math.PI) / 2), Math.sin((part * Math.PI) / 2)];
      const out = first.clone().multiplyScalar(-cos).addScaledVector(second, -sin);
      return {
        at: pivot.clone().addScaledVector(out, 0.5),
        along: new Vector2(-out.y, out.x),
        gauge,
      };
    });
  }
  const both = first && !second ? [first, first.clone().negate()] : ways;
  return both.flatMap((along) =>
    [0.125, 0.375].map((out) => ({ at: middle.clone().addScaledVector(along, out), along, gauge })),
  );
}
