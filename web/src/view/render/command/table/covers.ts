// What is printed on top of high ground. A base is built on it, so it is flat and soft in tone, and
// leaves most of the level's own paint showing.

import { middles } from '../../arena/site';
import { type Chance, cycle } from '../../chance';
import { TAU } from '../../motion';
import { STAMP } from '../../paint/stamps';
import type { Pen } from './pen';

export interface Page {
  pen: Pen;
  width: number;
  depth: number;
  chance: Chance;
}

export type Cover = (page: Page) => void;

const GILT = '#fff0b8';
const SHADE = '#2a1c50';
const CRAYONS = ['#f08c80', '#f8c060', '#fff0a0', '#88d098', '#80bce8', '#a890d8'] as const;

/** Calls `draw` at so many places for each tile, picked by chance. */
function strew(page: Page, density: number, draw: (x: number, y: number) => void): void {
  const { width, depth, chance } = page;
  for (let count = width * depth * density; count > 0; count--)
    draw(chance.spread(width / 2 - 1.6), chance.spread(depth / 2 - 1.6));
}

/** Calls `draw` about every `gap` tiles round a frame that is `inset` from the edge. */
function roundFrame(
  { width, depth }: Page,
  inset: number,
  gap: number,
  draw: (x: number, y: number, number: number) => void,
): void {
  const [across, down] = [width - inset * 2, depth - inset * 2];
  for (const side of [-1, 1]) {
    for (const [number, x] of middles(across, Math.round(across / gap)).entries())
      draw(x, (side * down) / 2, number);
    for (const [number, y] of middles(down, Math.round(down / gap)).entries())
      draw((side * across) / 2, y, number);
  }
}

function binding(page: Page, title: string): void {
  const { pen, width, depth } = page;
  pen.border(`${SHADE}38`, width - 1.3, depth - 1.3, 1);
  pen.border(`${GILT}d0`, width - 0.3, depth - 0.3, 0.09);
  pen.border(`${GILT}d0`, width - 2.3, depth - 2.3, 0.09);
  roundFrame(page, 0.65, 1, (x, y, number) => pen.star(cycle(CRAYONS, number), x, y, 0.36, 4, 0.6));
  const size = Math.min(depth * 0.11, width / title.length);
  pen.write(`${SHADE}50`, title, 0.1, depth * 0.37 + 0.1, size);
  pen.write(`${GILT}e0`, title, 0, depth * 0.37, size);
}

function cloud(pen: Pen, x: number, y: number, size: number): void {
  for (const [paint, down] of [
    ['#9c88c4', 0.14],
    ['#f0e8f8', 0],
  ] as const)
    for (const [east, up, radius] of [
      [-0.9, 0, 0.5],
      [-0.3, 0.3, 0.68],
      [0.45, 0.14, 0.58],
      [1, -0.04, 0.42],
    ] as const)
      pen.disc(paint, x + east * size, y + (down - up) * size, radius * size);
}

/** A picture book: a rainbow, the sun and some clouds. */
export const fables: Cover = (page) => {
  const { pen, width, depth, chance } = page;
  const short = Math.min(width, depth);
  strew(page, 0.12, (x, y) => pen.stamp(STAMP.star, `${GILT}90`, x, y, chance.between(0.12, 0.26)));
  const [radius, foot, band] = [short * 0.37, depth * 0.2, short * 0.024];
  for (const [number, paint] of CRAYONS.entries())
    pen.arch(`${paint}d0`, 0, foot, radius - number * band, band);
  const [x, y] = [width * 0.27, -depth * 0.28];
  pen.star('#f8c060d0', x, y, short * 0.14, 12, 0.7);
  pen.disc('#ffe890', x, y, short * 0.085);
  for (const side of [-1, 1]) cloud(pen, side * (radius - band * 3), foot, short * 0.07);
  cloud(pen, -width * 0.24, -depth * 0.33, short * 0.05);
  cloud(pen, width * 0.05, -depth * 0.25, short * 0.04);
  binding(page, 'FABLES');
};

/** A book of the planets, each on its path round the sun. */
export const planets: Cover = (page) => {
  const { pen, width, depth, chance } = page;
  const [short, middle] = [Math.min(width, depth), -depth * 0.05];
  strew(page, 0.22, (x, y) => pen.stamp(STAMP.star, `${GILT}a0`, x, y, chance.between(0.08, 0.24)));
  pen.disc(`${SHADE}30`, 0, middle, short * 0.37);
  pen.star('#f8c060a0', 0, middle, short * 0.16, 16, 0.72);
  for (const [number, paint] of CRAYONS.entries()) {
    const [orbit, angle] = [short * (0.21 + (number % 3) * 0.075), number * 1.05 - 0.5];
    if (number < 3) pen.ring(`${GILT}c0`, 0, middle, orbit, 0.13);
    const [x, y] = [Math.cos(angle) * orbit, middle + Math.sin(angle) * orbit];
    const radius = short * cycle([0.03, 0.042, 0.05, 0.036], number);
    pen.disc(`${SHADE}40`, x + 0.12, y + 0.14, radius);
    pen.disc(paint, x, y, radius);
    pen.disc('#ffffff48', x - radius * 0.3, y - radius * 0.3, radius * 0.45);
    if (number % 3 === 2) pen.ring(GILT, x, y, radius * 1.4, 0.2);
  }
  for (const side of [-1, 1]) {
    const [x, y] = [side * (width / 2 - 3.4), side * depth * 0.2 + middle];
    pen.shape('#ffd86870', [x, y - 0.4], [x + 0.4, y + 0.2], [x - side * 2.4, y + side * 2.8]);
    pen.star('#ffe078', x, y, 0.8, 5);
  }
  binding(page, 'PLANETS');
};

/** The numbered squares of a board game, with its ladders. */
export const boardGame: Cover = (page) => {
  const { pen, width, depth, chance } = page;
  const [across, down] = [width - 1.6, depth - 1.6];
  const [columns, rows] = [
    middles(across, Math.round(across / 3.3)),
    middles(down, Math.round(down / 3.3)),
  ];
  const [wide, tall] = [across / columns.length, down / rows.length];
  for (const [row, y] of rows.toReversed().entries())
    for (const [column, x] of (row % 2 ? columns.toReversed() : columns).entries()) {
      const number = row * columns.length + column + 1;
      if (number % 2) pen.box(`${cycle(CRAYONS, number >> 1)}a8`, x, y, wide - 0.12, tall - 0.12);
      else if (number % 3 === 0) pen.star('#e8a33a90', x, y, 0.8, 5);
      pen.write('#7a4a2e90', String(number), x - wide / 2 + 0.75, y - tall / 2 + 0.6, 0.75);
    }
  for (const side of [-1, 1]) {
    const ladder = pen.moved(side * width * 0.3, side * depth * 0.08, chance.spread(0.3) + 0.35);
    const length = depth * 0.42;
    for (const x of [-0.5, 0.5]) ladder.box('#a8703cb0', x, 0, 0.16, length);
    for (const y of middles(length, Math.round(length))) ladder.box('#a8703cb0', 0, y, 0.84, 0.13);
  }
  pen.border('#d9604c', width - 0.5, depth - 0.5, 0.7);
  roundFrame(page, 0.25, 1, (x, y) => pen.stamp(STAMP.disc, GILT, x, y, 0.13));
};

/** Flagstones scratched into damp sand, and patterns of shells pressed into it. */
export const courtyard: Cover = (page) => {
  const { pen, width, depth, chance } = page;
  const rows = middles(depth - 2, Math.round((depth - 2) / 1.5));
  for (const [row, y] of rows.entries())
    for (const x of middles(
      width - 2 - (row % 2) * 2.2,
      Math.round((width - 2) / 2.2) - (row % 2),
    )) {
      const paint = chance.pick(['#fff0cc38', '#fff0cc60', '#a8603c20', '#f8d09868']);
      pen.box(paint, x, y, 2.02, 1.32);
    }
  const radius = Math.min(width, depth) * 0.24;
  pen.disc('#f4d8a0', 0, 0, radius + 0.6);
  pen.star('#68c8d0a0', 0, 0, radius - 0.5, 8);
  pen.star('#f0825ab0', 0, 0, radius * 0.5, 8);
  for (let shell = 0; shell < 28; shell++) {
    const angle = (shell * TAU) / 28;
    const place = pen.moved(Math.sin(angle) * radius, -Math.cos(angle) * radius, angle);
    place.stamp(STAMP.shell, cycle(['#ffffff', '#ffb8b0'], shell), 0, 0, 0.45);
  }
  roundFrame(page, 0.55, 1.1, (x, y, number) =>
    pen.stamp(
      number % 3 ? STAMP.shell : STAMP.star,
      number % 3 ? '#fff4e8' : '#f0704a',
      x,
      y,
      0.32,
    ),
  );
  strew(page, 0.03, (x, y) => pen.stamp(STAMP.star, chance.pick(CRAYONS), x, y, 0.36));
};

/** The holes in a sponge, and the lather on it. */
export const pores: Cover = (page) => {
  const { pen, chance } = page;
  strew(page, 0.05, (x, y) => pen.stamp(STAMP.blob, '#e8a83c50', x, y, chance.between(1, 1.6)));
  strew(page, 0.75, (x, y) => {
    const radius = 0.09 + chance.next() ** 3 * 0.4;
    pen.stamp(STAMP.disc, '#fff4b8c0', x + radius * 0.15, y + radius * 0.2, radius);
    pen.stamp(STAMP.disc, '#dca83c', x, y, radius);
  });
  const lather = (x: number, y: number): void => {
    for (let bubble = 0; bubble < 7; bubble++) {
      const [east, south, radius] = [
        chance.spread(1),
        chance.spread(0.7),
        chance.between(0.25, 0.7),
      ];
      pen.stamp(
        STAMP.disc,
        chance.pick(['#ffffffd8', '#e0f4ffd8', '#ffe8f8d8']),
        x + east,
        y + south,
        radius,
      );
      pen.stamp(STAMP.bubble, '#88c4e8', x + east, y + south, radius);
    }
  };
  strew(page, 0.012, lather);
  roundFrame(page, 1.7, 7, lather);
};

/** A cushion with a patchwork star, quilted and buttoned. */
export const starQuilt: Cover = (page) => {
  const { pen, width, depth } = page;
  const radius = Math.min(width, depth) * 0.4;
  for (const [row, y] of middles(depth - 2.4, Math.round(depth / 1.6)).entries())
    for (const [column, x] of middles(width - 2.4, Math.round(width / 1.6)).entries())
      if ((row + column) % 2) pen.stamp(STAMP.flower, '#ffffffb0', x, y, 0.26);
      else pen.stamp(STAMP.leaf, '#3c8a6870', x, y, 0.2);
  for (let point = 0; point < 8; point++) {
    const arm = pen.moved(0, 0, (point * TAU) / 8);
    const [half, waist] = [radius * 0.207, radius / 2];
    arm.shape(
      point % 2 ? '#f4e4c0' : '#f0b4b0',
      [0, 0],
      [half, -waist],
      [0, -radius],
      [-half, -waist],
    );
    arm.shape(
      `${cycle(CRAYONS, 4 + (point % 2))}c0`,
      [0, -radius * 0.42],
      [half / 2, -radius * 0.66],
      [0, -radius * 0.9],
      [-half / 2, -radius * 0.66],
    );
    for (const y of middles(radius * 0.4, 7)) arm.box('#a8586890', 0, y - radius * 0.2, 0.07, 0.3);
  }
  pen.border('#f4e4c0', width - 1.2, depth - 1.2, 1);
  roundFrame(page, 0.6, 1, (x, y, number) => pen.star(cycle(CRAYONS, number), x, y, 0.42, 4, 0.7));
  for (const x of [-0.34, 0.34])
    for (const y of [-0.34, 0.34]) {
      pen.stamp(STAMP.glow, `${SHADE}48`, x * width, y * depth, 1.8);
      pen.stamp(STAMP.button, '#f0b4b0', x * width, y * depth, 0.75);
    }
};
