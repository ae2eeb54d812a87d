// What the fields on the low ground look like: crops, papers, towels and patches.

import type { Vector2 } from 'three';
import { middles } from '../../arena/site';
import type { Chance } from '../../chance';
import { STAMP } from '../../paint/stamps';
import { WHITE } from '../../palette';
import type { Pen } from './pen';

export interface Field {
  middle: Vector2;
  width: number;
  depth: number;
  turn: number;
}

export interface Pattern {
  paint: string;
  /** What it is sewn on with. Paper is not. */
  stitch?: string;
  print(pen: Pen, field: Field, chance: Chance): void;
}

export type Patterns = [Pattern, ...Pattern[]];

function rows(pen: Pen, paint: string, { width, depth }: Field, gap: number, thick: number): void {
  for (const y of middles(depth - 1, Math.round((depth - 1) / gap)))
    pen.box(paint, 0, y, width - 1, thick);
}

function crop(stamp: number, paints: [string, ...string[]], radius: number): Pattern['print'] {
  return (pen, field, chance) => {
    const { width, depth } = field;
    rows(pen, '#2a1c5012', field, 1.2, 0.55);
    for (const y of middles(depth - 1, Math.round((depth - 1) / 1.2)))
      for (const x of middles(width - 1.4, Math.round(width / 0.9)))
        pen.stamp(stamp, chance.pick(paints), x + chance.spread(0.08), y, radius);
  };
}

function squared(paint: string, gap: number): Pattern['print'] {
  return (pen, field) => {
    const { width, depth } = field;
    rows(pen, paint, field, gap, 0.05);
    for (const x of middles(width - 1, Math.round((width - 1) / gap)))
      pen.box(paint, x, 0, 0.05, depth - 1);
    pen.border(paint, width - 1, depth - 1, 0.09);
  };
}

/** Ruled, with a margin and a few lines of writing too small to read. */
function letter(pen: Pen, field: Field, chance: Chance): void {
  const { width, depth } = field;
  rows(pen, '#5a84c068', field, 0.8, 0.045);
  pen.box('#e0605c90', 1.5 - width / 2, 0, 0.05, depth);
  for (const y of middles(depth - 1, Math.round((depth - 1) / 0.8)).slice(1, -1)) {
    const end = width * chance.between(-0.1, 0.36);
    for (let x = 1.9 - width / 2; x < end; ) {
      const word = chance.between(0.5, 1.5);
      pen.stamp(STAMP.stitch, '#4a447840', x + word / 2, y - 0.2, word / 2, 0.22 / word);
      x += word + 0.12;
    }
  }
  pen.star('#f2a93cd0', width / 2 - 1.3, 1.3 - depth / 2, 0.6, 5);
}

/** With the rings that mugs have left. */
function blotter(pen: Pen, { width, depth }: Field, chance: Chance): void {
  for (const east of [-1, 1])
    for (const south of [-1, 1]) {
      const [x, y] = [(east * width) / 2, (south * depth) / 2];
      pen.shape('#5c2e1490', [x, y], [x - east * 1.4, y], [x, y - south * 1.4]);
    }
  for (let ring = 0; ring < 2; ring++)
    pen.ring('#5c2e1438', chance.spread(width / 2 - 2), chance.spread(depth / 2 - 1.6), 0.9, 0.22);
}

function striped(paint: string): Pattern['print'] {
  return (pen, field) => {
    const { width, depth } = field;
    for (const x of middles(width - 1, Math.round(width / 1.6)))
      pen.box(paint, x, 0, 0.7, depth - 0.7);
  };
}

function dotted(stamp: number, paint: string, radius: number): Pattern['print'] {
  return (pen, { width, depth }) => {
    for (const [row, y] of middles(depth - 1, Math.round(depth / 1.3)).entries())
      for (const [column, x] of middles(width - 1, Math.round(width / 1.3)).entries())
        if ((row + column) % 2 === 0) pen.stamp(stamp, paint, x, y, radius);
  };
}

function pinwheel(paint: string): Pattern['print'] {
  return (pen, { width, depth }) => {
    const half = Math.min(width, depth) / 2 - 0.6;
    for (let sail = 0; sail < 4; sail++)
      pen.moved(0, 0, (sail * Math.PI) / 2).shape(paint, [0, 0], [0, -half], [half, -half]);
  };
}

/** Noughts and crosses, scratched with a stick. */
function game(pen: Pen, { depth }: Field, chance: Chance): void {
  const [paint, side] = ['#a8703c70', (depth - 1) / 3];
  for (const at of [-side / 2, side / 2]) {
    pen.box(paint, at, 0, 0.14, side * 3);
    pen.box(paint, 0, at, side * 3, 0.14);
  }
  for (const x of [-side, 0, side])
    for (const y of [-side, 0, side])
      if (chance.next() < 0.4) pen.ring(paint, x, y, side * 0.28, 0.24);
      else if (chance.next() < 0.6)
        pen.moved(x, y, Math.PI / 4).star(paint, 0, 0, side * 0.42, 4, 0.2);
}

export const PATTERNS = {
  sewn: [
    { paint: '#b8d466', stitch: '#f4f8c0', print: crop(STAMP.sprig, ['#e8e488', '#84ac48'], 0.24) },
    {
      paint: '#5faa5c',
      stitch: '#c4e6a0',
      print: crop(STAMP.flower, [WHITE, '#ffc4d4', '#ffe58a'], 0.17),
    },
    { paint: '#8ecc70', stitch: '#e4f8c8', print: squared('#f4ffd840', 1.1) },
    { paint: '#d2c870', stitch: '#94843c', print: crop(STAMP.sprig, ['#f8e8a0', '#b09c48'], 0.26) },
  ],
  papers: [
    { paint: '#ecd894', print: letter },
    { paint: '#c4d0a0', print: squared('#3c7a5848', 1) },
    { paint: '#d8a8a4', print: blotter },
    { paint: '#a8c8dc', print: squared('#ffffff70', 0.6) },
  ],
  beach: [
    { paint: '#f8ecd4', stitch: '#e08878', print: striped('#f0908080') },
    { paint: '#e8c080', print: game },
    { paint: '#a8d8b0', stitch: WHITE, print: dotted(STAMP.shell, '#ffffffc0', 0.34) },
    { paint: '#f6dca4', print: crop(STAMP.sprig, ['#94ac58', '#b8a858'], 0.24) },
  ],
  flannels: [
    { paint: '#c8e8b8', stitch: WHITE, print: striped('#ffffff80') },
    { paint: '#d8c4f0', stitch: WHITE, print: dotted(STAMP.disc, '#ffffffb0', 0.26) },
    { paint: '#ffe4b8', stitch: '#e8a070', print: dotted(STAMP.star, '#f8a87890', 0.34) },
  ],
  patchwork: [
    { paint: '#a8bce4', stitch: WHITE, print: dotted(STAMP.disc, '#ffffff90', 0.2) },
    { paint: '#e8b8c0', stitch: '#fff4dc', print: dotted(STAMP.flower, '#ffffffc0', 0.3) },
    { paint: '#c4b0e0', stitch: WHITE, print: pinwheel('#fff4dc58') },
    { paint: '#b8d4e8', stitch: '#6289cc', print: squared('#6289cc50', 1.2) },
    { paint: '#e8d8b0', stitch: '#c8807c', print: striped('#e89c9c50') },
    { paint: '#94a8dc', stitch: '#fff4dc', print: dotted(STAMP.star, '#fff0b8b0', 0.3) },
    { paint: '#d8a8c8', stitch: WHITE, print: pinwheel('#7c6bb538') },
  ],
} satisfies Record<string, Patterns>;
