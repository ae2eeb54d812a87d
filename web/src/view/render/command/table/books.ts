// High ground as stacks of giant books, one for each rectangle of it. They are a little larger than
// the arena's own cliffs, which they hide, and whose shadows they keep.

import { Vector2 } from 'three';
import { plotsOf, type Rectangle, split } from '../../arena/grid';
import type { RaisedTiles } from '../../arena/levels';
import { cycle } from '../../chance';
import { STAMP } from '../../paint/stamps';
import { BRASS, CREAM } from '../../palette';
import { EASTWARD, type Mould, SOUTHWARD } from '../../shapes/mould';
import { Pen, type Sheets } from './pen';

/** The top book of a stack, on the level that it makes. */
export interface Stack extends Rectangle {
  level: number;
  /** Stacks of one size have the same number, so that mirrored starts look alike. */
  binding: number;
}

/** Cloths that every team's paint stands out on, and that stand out from the floor. */
export const CLOTHS = {
  onGreen: ['#c2a8d2', '#dca490', '#5cb0b4'],
  onWood: ['#56a890', '#a898d8', '#c4a0b0'],
} as const;
export type Cloths = (typeof CLOTHS)[keyof typeof CLOTHS];

const UNDER = ['#a53f52', '#35689f', '#65549f', '#27788a'] as const;
const TITLES = ['ATLAS', 'FABLES', 'VOYAGES', 'RIDDLES'] as const;
const LARGEST = [32, 28] as const;
/** How far the boards and the pages stand out from the cliff, and how thick a board is. */
const BOOK = { boards: 0.2, pages: 0.09, board: 0.1 };
/** Heights above the floor. They are under the shadows of toys, and over the arena's own cliffs. */
export const COVER = { cloth: 0.01, gilt: 0.012, bed: 0.014 };
/** How far a cover's cloth reaches past the cliff. */
const RIM = BOOK.boards - 0.03;
// biome-ignore format: east, south, west and north
const SIDES = [[1, 0], [0, 1], [-1, 0], [0, -1]] as const;
const GILT = '#fff0b8';
const TOOLING = '#2a1c5030';

export function stacksOf({ width, height, relief }: RaisedTiles): Stack[] {
  if (!relief) return [];
  const props = [{ id: 'book', piece: 'wall' }] as RaisedTiles['props'];
  const rectangles = [...new Set(relief.levels)]
    .filter((level) => level > 0)
    .flatMap((level) =>
      plotsOf({ width, height, props, tiles: relief.levels.map((it) => (it >= level ? 0 : -1)) })
        .flatMap((plot) => split(plot, ...LARGEST))
        .map((rectangle) => ({ ...rectangle, level })),
    );
  const area = ({ width, depth }: Rectangle): number => width * depth;
  const areas = [...new Set(rectangles.map(area))].sort((a, b) => b - a);
  const stacks: Stack[] = [];
  for (const stack of rectangles) {
    // A change of cloth would pass for a cliff, so one that adjoins a larger takes that one's.
    const larger = stacks.find((other) => other.level === stack.level && adjoin(stack, other));
    stacks.push({ ...stack, binding: larger?.binding ?? areas.indexOf(area(stack)) });
  }
  return stacks;
}

function adjoin(a: Rectangle, b: Rectangle): boolean {
  return (
    a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.depth && b.y <= a.y + a.depth
  );
}

/** The lower book shows its spine to the south, and the upper one to the west. */
export function mouldStack(mould: Mould, stack: Stack, cloths: Cloths, step: number): void {
  const { x, y, width, depth, level, binding } = stack;
  const thick = step / 2;
  mould.within([x + width / 2, (level - 1) * step - 0.01, y + depth / 2], {}, () => {
    const under = cycle(UNDER, binding);
    mouldBook(mould, under, stack, thick, 0.06);
    const spine = { turn: EASTWARD, scale: [1, 1, 0.5] } as const;
    const [west, south] = [-width / 2 - BOOK.boards, depth / 2 + BOOK.boards];
    mould.drum(under, [west, thick / 2, south], thick / 2, -2 * west, spine);
    for (const along of [-0.44, -0.41, -0.15, 0.15, 0.41, 0.44])
      mould.drum(BRASS, [width * along - 0.09, thick / 2, south], thick / 2 + 0.02, 0.18, spine);
    mould.within([0, thick, 0], {}, () => {
      const cloth = cycle(cloths, binding);
      mouldBook(mould, cloth, stack, thick, 0);
      const placing = { turn: SOUTHWARD, scale: [0.4, 1, 1] } as const;
      mould.drum(cloth, [west + 0.03, thick / 2, -south], thick / 2, 2 * south, placing);
    });
  });
}

function mouldBook(
  mould: Mould,
  paint: string,
  size: Rectangle,
  thick: number,
  more: number,
): void {
  const [width, depth] = [size.width + more * 2, size.depth + more * 2];
  const { boards, pages, board } = BOOK;
  for (const up of [board / 2, thick - board / 2])
    mould.box(paint, [0, up, 0], [width + boards * 2, board, depth + boards * 2]);
  mould.box(CREAM, [0, thick / 2, 0], [width + pages * 2, thick - board, depth + pages * 2], {
    bevel: 0,
    front: 'pages',
    end: 'pages',
  });
}

export function layCover(sheets: Sheets, stack: Stack, cloths: Cloths): void {
  const { width, depth, binding } = stack;
  const pen = penOn(sheets, stack);
  sheets.fabric.fill(
    [pen.frame(width + RIM * 2, depth + RIM * 2)],
    cycle(cloths, binding),
    COVER.cloth,
  );
  pen.level = COVER.gilt;
  if (Math.min(width, depth) < 8) return;
  pen.border(`${GILT}b0`, width - 1.1, depth - 1.1, 0.11);
  tool(pen, width - 1.8, depth - 1.8, cycle(TITLES, binding));
}

/** From the south a north cliff is hidden, so a shadow all round its foot has to tell of it. */
export function layShadow(sheets: Sheets, stack: Stack): void {
  const [width, depth] = [stack.width + 0.7, stack.depth + 1.2];
  const blur = Math.min(1.3, width / 2, depth / 2);
  const foot = penOn(sheets, stack, -0.35).frame(width, depth, blur);
  sheets.trimmings.hem(foot, '#2a1c5058', COVER.gilt, blur * 1.9);
}

/** A dark edge wherever there is a drop, and none at the head of a ramp. */
export function layBrinks(
  { trimmings }: Sheets,
  { width, relief }: RaisedTiles,
  level: number,
): void {
  if (!relief) return;
  const ramps = new Set(relief.ramps.map(([tile]) => tile));
  for (const [tile, own] of relief.levels.entries()) {
    if (own !== level || ramps.has(tile)) continue;
    const [x, y] = [tile % width, Math.floor(tile / width)];
    for (const [side, [east, south]] of SIDES.entries()) {
      const next = x + east < 0 || x + east >= width ? -1 : tile + east + south * width;
      if ((relief.levels[next] ?? 0) >= level || ramps.has(next)) continue;
      const pen = new Pen(trimmings, new Vector2(x + 0.5, y + 0.5), (side * Math.PI) / 2);
      pen.level = COVER.gilt;
      pen.box('#4a3458', 0.5 + RIM - 0.04, 0, 0.09, 1);
    }
  }
}

function penOn({ trimmings }: Sheets, { x, y, width, depth }: Stack, south = 0): Pen {
  return new Pen(trimmings, new Vector2(x + width / 2, y + depth / 2 + south));
}

/** The ornament inside a cover's border. It is faint, since a base is built on it. */
function tool(pen: Pen, width: number, depth: number, title: string): void {
  const short = Math.min(width, depth);
  pen.border(`${GILT}90`, width, depth, 0.05);
  const corner = short * 0.16;
  for (const east of [-1, 1])
    for (const south of [-1, 1]) {
      const [x, y] = [(east * width) / 2, (south * depth) / 2];
      pen.shape(TOOLING, [x, y], [x - east * corner, y], [x, y - south * corner]);
      pen.star(`${GILT}c0`, x - east * corner * 0.3, y - south * corner * 0.3, corner * 0.17, 5);
    }
  const [radius, middle] = [short * 0.27, -depth * 0.06];
  for (let row = 1.5; row < depth - 1; row += 1.5)
    for (let column = 1.5 + ((row / 1.5) % 2) * 1.5; column < width - 1; column += 3) {
      const [x, y] = [column - width / 2, row - depth / 2];
      if (Math.hypot(x, y - middle) > radius + 0.8 && y < depth * 0.24)
        pen.stamp(STAMP.star, `${GILT}50`, x, y, 0.2);
    }
  pen.ring(`${GILT}70`, 0, middle, radius, 0.22);
  pen.ring(TOOLING, 0, middle, radius - 0.45, 0.5);
  pen.star('#2a1c501c', 0, middle, radius - 0.9, 8);
  pen.star(`${GILT}48`, 0, middle, radius * 0.62, 4, 0.3);
  const size = Math.min(short * 0.12, width / title.length);
  pen.write('#2a1c5020', title, 0.07, depth * 0.36 + 0.07, size);
  pen.write(`${GILT}68`, title, 0, depth * 0.36, size);
}
