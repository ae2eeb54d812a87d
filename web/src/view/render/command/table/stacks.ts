// High ground cut into rectangles, each of which is dressed as one giant thing, and the signs that
// tell of its edges.

import { Vector2 } from 'three';
import { plotsOf, type Rectangle, split } from '../../arena/grid';
import type { RaisedTiles } from '../../arena/levels';
import { Pen, type Sheets } from './pen';

/** A rectangle of high ground, on the level that it makes. */
export interface Stack extends Rectangle {
  level: number;
  /** Stacks of one size have the same number, so that mirrored starts look alike. */
  binding: number;
}

/** A tile's edge with a drop beyond it. Turned by `turn`, the drop is to its east. */
export interface Brink {
  middle: Vector2;
  turn: number;
}

const LARGEST = [36, 28] as const;
/** Heights above the floor. They are under the shadows of toys, and over the arena's own cliffs. */
export const COVER = { cloth: 0.005, print: 0.011, bed: 0.014, path: 0.015 };
/** How far a cover reaches past the cliff. */
export const RIM = 0.17;
// biome-ignore format: east, south, west and north
const SIDES = [[1, 0], [0, 1], [-1, 0], [0, -1]] as const;

export function stacksOf({ width, height, relief }: RaisedTiles): Stack[] {
  if (!relief) return [];
  const props = [{ id: 'stack', piece: 'wall' }] as RaisedTiles['props'];
  const rectangles = [...new Set(relief.levels)]
    .filter((level) => level > 0)
    .flatMap((level) =>
      plotsOf({ width, height, props, tiles: relief.levels.map((it) => (it >= level ? 0 : -1)) })
        .flatMap((plot) => split(plot, ...LARGEST))
        .map((rectangle) => ({ ...rectangle, level })),
    );
  const area = ({ width, depth }: Rectangle): number => width * depth;
  const areas = [...new Set(rectangles.map(area))].sort((a, b) => b - a);
  return rectangles.map((stack) => ({ ...stack, binding: areas.indexOf(area(stack)) }));
}

/** Wherever a level has a drop, which the head of a ramp has not. */
export function brinksOf({ width, relief }: RaisedTiles, level: number): Brink[] {
  if (!relief) return [];
  const ramps = new Set(relief.ramps.map(([tile]) => tile));
  return relief.levels.flatMap((own, tile) => {
    if (own !== level || ramps.has(tile)) return [];
    const [x, y] = [tile % width, Math.floor(tile / width)];
    return SIDES.flatMap(([east, south], side) => {
      const next = x + east < 0 || x + east >= width ? -1 : tile + east + south * width;
      if ((relief.levels[next] ?? 0) >= level || ramps.has(next)) return [];
      return { middle: new Vector2(x + 0.5, y + 0.5), turn: (side * Math.PI) / 2 };
    });
  });
}

export function layBrink({ trimmings }: Sheets, { middle, turn }: Brink): void {
  const pen = new Pen(trimmings, middle, turn);
  pen.level = COVER.print;
  pen.box('#4a3458', 0.5 + RIM - 0.04, 0, 0.09, 1);
}

/** From the south a north cliff is hidden, so a shadow all round its foot has to tell of it. */
export function layShadow(sheets: Sheets, stack: Stack): void {
  const [width, depth] = [stack.width + 0.7, stack.depth + 1.2];
  const blur = Math.min(1.3, width / 2, depth / 2);
  const foot = penOn(sheets, stack, -0.35).frame(width, depth, blur);
  sheets.trimmings.hem(foot, '#2a1c5058', COVER.print, blur * 1.9);
}

export function penOn({ trimmings }: Sheets, { x, y, width, depth }: Rectangle, south = 0): Pen {
  return new Pen(trimmings, new Vector2(x + width / 2, y + depth / 2 + south));
}
