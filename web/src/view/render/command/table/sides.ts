// What high ground is made of, as seen from the side. Each is a little larger than the arena's own
// cliffs, which it hides, and whose shadows it keeps.

import { middles } from '../../arena/site';
import { cycle } from '../../chance';
import { BRASS, CREAM, RED, WHITE } from '../../palette';
import { EASTWARD, type Mould, SOUTHWARD } from '../../shapes/mould';
import { RIM, type Stack } from './stacks';

/** Built round the middle of the stack's foot, `step` tall, with a top of `paint`. */
export type Sides = (mould: Mould, stack: Stack, paint: string, step: number) => void;
/** Built on one tile of an edge, with the origin on the edge and the drop toward X. */
export type Trim = (mould: Mould, number: number) => void;

const UNDER = ['#a53f52', '#35689f', '#65549f', '#27788a'] as const;
/** How far the boards and the pages stand out from the cliff, and how thick a board is. */
const BOOK = { boards: RIM + 0.03, pages: 0.09, board: 0.1 };
const DAMP = { side: '#b87c48', top: '#e8b878', hollow: '#7c4c30' };

/** The lower book shows its spine to the south, and the upper one to the west. */
export const books: Sides = (mould, stack, paint, step) => {
  const { width, depth, binding } = stack;
  const [thick, under] = [step / 2, cycle(UNDER, binding)];
  book(mould, under, width + 0.12, depth + 0.12, thick);
  const spine = { turn: EASTWARD, scale: [1, 1, 0.5] } as const;
  const [west, south] = [-width / 2 - BOOK.boards, depth / 2 + BOOK.boards];
  mould.drum(under, [west, thick / 2, south], thick / 2, -2 * west, spine);
  for (const along of [-0.44, -0.41, -0.15, 0.15, 0.41, 0.44])
    mould.drum(BRASS, [width * along - 0.09, thick / 2, south], thick / 2 + 0.02, 0.18, spine);
  mould.within([0, thick, 0], {}, () => {
    book(mould, paint, width, depth, thick);
    const placing = { turn: SOUTHWARD, scale: [0.4, 1, 1] } as const;
    mould.drum(paint, [west + 0.03, thick / 2, -south], thick / 2, 2 * south, placing);
  });
};

function book(mould: Mould, paint: string, width: number, depth: number, thick: number): void {
  const { boards, pages, board } = BOOK;
  for (const up of [board / 2, thick - board / 2])
    mould.box(paint, [0, up, 0], [width + boards * 2, board, depth + boards * 2]);
  mould.box(CREAM, [0, thick / 2, 0], [width + pages * 2, thick - board, depth + pages * 2], {
    bevel: 0,
    front: 'pages',
    end: 'pages',
  });
}

/** A layer from one share of the step's height to another, standing `out` from the cliff. */
function layer(
  mould: Mould,
  paint: string,
  { width, depth }: Stack,
  [from, to]: [number, number],
  out: number,
  bevel = 0.04,
): void {
  mould.box(paint, [0, (from + to) / 2, 0], [width + out * 2, to - from, depth + out * 2], {
    bevel,
  });
}

/** The box of a board game, with a striped lid. */
export const gameBox: Sides = (mould, stack, _paint, step) => {
  layer(mould, CREAM, stack, [0, step * 0.4], 0.1);
  layer(mould, RED, stack, [step * 0.3, step], RIM + 0.03);
  layer(mould, '#f9c332', stack, [step * 0.56, step * 0.74], RIM + 0.045, 0);
};

export const sandWall: Sides = (mould, stack, _paint, step) => {
  layer(mould, DAMP.side, stack, [0, step], 0.1);
  layer(mould, DAMP.side, stack, [-0.2, step * 0.2], 0.26, 0.14);
  layer(mould, DAMP.top, stack, [step * 0.78, step], RIM + 0.03);
  for (const x of middles(stack.width, Math.ceil(stack.width / 3)))
    mould.ball(DAMP.hollow, [x, step * 0.4, stack.depth / 2 + 0.1], 0.36, {
      scale: [1, 1.2, 0.12],
      facets: 10,
    });
};

/** With a scouring pad underneath. */
export const sponge: Sides = (mould, stack, paint, step) => {
  layer(mould, '#2c9468', stack, [-0.1, step * 0.34], 0.24, 0.1);
  layer(mould, paint, stack, [step * 0.3, step], RIM + 0.08, 0.08);
  for (const [pore, x] of middles(stack.width - 0.6, stack.width * 2).entries()) {
    const [up, radius] = [
      step * cycle([0.5, 0.8, 0.62, 0.74, 0.46], pore),
      cycle([0.1, 0.06, 0.13], pore),
    ];
    mould.ball('#c8942c', [x, up, stack.depth / 2 + RIM + 0.08], radius, {
      scale: [1, 1, 0.1],
      facets: 6,
    });
  }
};

export const cushion: Sides = (mould, stack, paint, step) => {
  const { width, depth } = stack;
  layer(mould, '#c8607c', stack, [-0.2, step * 0.56], 0.36, 0.26);
  layer(mould, paint, stack, [step * 0.4, step], 0.4, 0.2);
  layer(mould, CREAM, stack, [step * 0.44, step * 0.54], 0.42, 0.05);
  for (const x of [-width / 2 - 0.4, width / 2 + 0.4])
    for (const z of [-depth / 2 - 0.4, depth / 2 + 0.4]) {
      mould.ball(BRASS, [x, step * 0.72, z], 0.26);
      mould.lathe('#f9c332', [x, 0, z], [0.36, 0, 0.14, step * 0.66], { print: 'thread' });
    }
};

export const merlon: Trim = (mould) =>
  mould.box(DAMP.top, [0.1, 0.12, 0], [0.26, 0.28, 0.54], { bevel: 0 });

export const suds: Trim = (mould, number) => {
  if (number % 5 > 1) return;
  for (const [z, radius] of [
    [-0.2, 0.3],
    [0.22, 0.2],
  ] as const)
    mould.ball(WHITE, [0.36, -0.25 - (number % 3) * 0.3, z], radius, { facets: 8 });
};

export const pompom: Trim = (mould, number) =>
  mould.ball(cycle([CREAM, '#f9c332'], number), [0.5, -0.66, 0], 0.15, { facets: 6 });
