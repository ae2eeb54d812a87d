// The cells that each drawing tool covers.

import type { Spot } from '@tinfront/sim-worker';
import type { Size } from '../../../view/render/types';
import { type Blueprint, type Cell, holds, isInside, type Mark, sideOf, tileAt } from './blueprint';

/** Longer than any row that a drag can reach, on the arena or off it. */
const ROW = 2 ** 15;

/** A rectangle of whole tiles. */
export interface Box extends Cell {
  width: number;
  height: number;
}

export function boxBetween(one: Cell, other: Cell): Box {
  return {
    x: Math.min(one.x, other.x),
    y: Math.min(one.y, other.y),
    width: Math.abs(one.x - other.x) + 1,
    height: Math.abs(one.y - other.y) + 1,
  };
}

export function isSame(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y;
}

/** The part of a box that is on the arena, if any is. */
export function cropped(box: Box, arena: Size): Box | undefined {
  const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
  const width = Math.min(arena.width, box.x + box.width) - x;
  const height = Math.min(arena.height, box.y + box.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Cells as boxes, one for each unbroken run along a row. */
export function runsOf(cells: readonly Cell[]): Box[] {
  const runs: Box[] = [];
  for (const { x, y } of cells.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const run = runs.at(-1);
    if (run?.y === y && run.x + run.width === x) run.width++;
    else runs.push({ x, y, width: 1, height: 1 });
  }
  return runs;
}

export function isIn({ x, y }: Cell, box: Box): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** A point on the box's edge is not in it, whichever edge that is. */
export function encloses(box: Box, [x, y]: Spot): boolean {
  return isInside(box, [x - box.x, y - box.y]);
}

export function middleOfBox({ x, y, width, height }: Box): Spot {
  return [x + width / 2, y + height / 2];
}

/** The tiles that a mark stands on. */
export function footprintOf(blueprint: Blueprint, { kind, at }: Pick<Mark, 'kind' | 'at'>): Box {
  const side = sideOf(blueprint, kind);
  const corner = (middle: number): number => Math.round(middle - side / 2);
  return { x: corner(at[0]), y: corner(at[1]), width: side, height: side };
}

export function cellsIn({ x, y, width, height }: Box): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: x + (at % width),
    y: y + Math.floor(at / width),
  }));
}

/** A box's cells from its middle out. Laid in this order, it meets its copy at the mirror's line. */
export function outwards(box: Box): Cell[] {
  const middle = { x: box.x + (box.width - 1) / 2, y: box.y + (box.height - 1) / 2 };
  const reach = ({ x, y }: Cell): number => (x - middle.x) ** 2 + (y - middle.y) ** 2;
  return cellsIn(box).sort((a, b) => reach(a) - reach(b));
}

/** The square that a brush of this size covers. */
export function dab({ x, y }: Cell, size: number): Box {
  const back = Math.floor((size - 1) / 2);
  return { x: x - back, y: y - back, width: size, height: size };
}

function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / Math.max(1, steps));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** What a brush covers on its way through some cells, each once and in the order reached. */
export function trail(path: readonly Cell[], size: number): Cell[] {
  const cells = new Map<number, Cell>();
  for (const [at, to] of path.entries()) {
    for (const middle of line(path[at - 1] ?? to, to)) {
      for (const cell of cellsIn(dab(middle, size))) cells.set(cell.y * ROW + cell.x, cell);
    }
  }
  return [...cells.values()];
}

/** The cells that pass `inside`, or only those at its edge. An edge has no gaps at its corners. */
function shape(box: Box, filled: boolean, inside: (cell: Cell) => boolean): Cell[] {
  const isEdge = (cell: Cell): boolean => !cellsIn(dab(cell, 3)).every(inside);
  return cellsIn(box).filter((cell) => inside(cell) && (filled || isEdge(cell)));
}

export function rectangle(box: Box, filled: boolean): Cell[] {
  return shape(box, filled, (cell) => isIn(cell, box));
}

export function ellipse(box: Box, filled: boolean): Cell[] {
  const off = (at: number, start: number, length: number): number =>
    (2 * (at - start) + 1) / length - 1;
  return shape(
    box,
    filled,
    ({ x, y }) => Math.hypot(off(x, box.x, box.width), off(y, box.y, box.height)) <= 1,
  );
}

/** A tile and all that join it side to side and are like it: in their prop, unless `read` is given. */
export function flood(
  blueprint: Blueprint,
  from: Cell,
  read: (blueprint: Blueprint, cell: Cell) => unknown = tileAt,
): Cell[] {
  const like = read(blueprint, from);
  const seen = new Uint8Array(blueprint.tiles.length);
  const cells: Cell[] = [];
  const visit = (x: number, y: number): void => {
    const cell = { x, y };
    if (!holds(blueprint, cell) || seen[y * blueprint.width + x]) return;
    if (read(blueprint, cell) !== like) return;
    seen[y * blueprint.width + x] = 1;
    cells.push(cell);
  };
  visit(from.x, from.y);
  for (const { x, y } of cells) {
    visit(x + 1, y);
    visit(x - 1, y);
    visit(x, y + 1);
    visit(x, y - 1);
  }
  return cells;
}
