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

/** Cloths that both teams stand out on: one set for green floors, and one for the rest. */
export const CLOTHS = {
  warm: ['#e2b866', '#d99a8c', '#6cbcb4', '#b0a0dc'],
  cool: ['#62b487', '#e2b866', '#a898d8', '#5cb4bc'],
} as const;
export type Cloths = (typeof CLOTHS)[keyof typeof CLOTHS];

const UNDER = ['#a53f52', '#35689f', '#65549f', '#27788a'] as const;
const TITLES = ['ATLAS', 'FABLES', 'VOYAGES', 'RIDDLES'] as const;
const LARGEST = [32, 28] as const;
/** How far the boards and the pages stand out from the cliff, and how thick a board is. */
const BOOK = { boards: 0.2, pages: 0.09, board: 0.1 };
/** Heights above the floor. They are under the shadows of toys, and over the arena's own trimmings. */
export const COVER = { cloth: 0.002, step: 0.0002, gilt: 0.008 };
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
  return rectangles.map((stack) => ({ ...stack, binding: areas.indexOf(area(stack)) }));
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

/** `order` keeps the covers of neighbours, which overlap a little, at different heights. */
export function layCover(sheets: Sheets, stack: Stack, cloths: Cloths, order: number): void {
  const { x, y, width, depth, binding } = stack;
  const pen = new Pen(sheets.trimmings, new Vector2(x + width / 2, y + depth / 2));
  const more = BOOK.boards * 2 - 0.06;
  const edge = pen.frame(width + more, depth + more);
  sheets.fabric.fill([edge], cycle(cloths, binding), COVER.cloth + (order % 24) * COVER.step);
  pen.level = COVER.gilt;
  // From the south a north cliff is hidden, so a dark edge has to tell of it.
  pen.border('#2a1c5070', width + more - 0.12, depth + more - 0.12, 0.12);
  if (Math.min(width, depth) < 2) return;
  pen.border(`${GILT}d0`, width - 0.9, depth - 0.9, 0.13);
  if (Math.min(width, depth) >= 8) tool(pen, width - 1.7, depth - 1.7, cycle(TITLES, binding));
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
  pen.ring(`${GILT}a0`, 0, middle, radius, 0.22);
  pen.ring(TOOLING, 0, middle, radius - 0.45, 0.5);
  pen.star('#2a1c501c', 0, middle, radius - 0.9, 8);
  pen.star(`${GILT}48`, 0, middle, radius * 0.62, 4, 0.3);
  const size = Math.min(short * 0.15, width / title.length);
  pen.write(TOOLING, title, 0.07, depth * 0.36 + 0.07, size);
  pen.write(`${GILT}90`, title, 0, depth * 0.36, size);
}
