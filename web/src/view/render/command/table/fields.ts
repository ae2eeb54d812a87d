// What lies flat on the low ground, so that one part of a large table can be told from another:
// fields sewn onto felt, or papers on a desk. None of it stands up, since none of it is in the way.

import { Vector2 } from 'three';
import { propAt } from '../../arena/grid';
import { sew } from '../../arena/ground';
import type { Level } from '../../arena/levels';
import { middles } from '../../arena/site';
import type { Chance } from '../../chance';
import { STAMP } from '../../paint/stamps';
import { WHITE } from '../../palette';
import { Pen, type Sheets } from './pen';

export interface Field {
  middle: Vector2;
  width: number;
  depth: number;
  turn: number;
}

interface Pattern {
  paint: string;
  /** What it is sewn on with. Paper is not. */
  stitch?: string;
  print(pen: Pen, field: Field, chance: Chance): void;
}

/** Above the mat, and under the arena's own patches and paths. */
const LEVEL = -0.03;
/** The longer side of a field, from the first tried to the last, and the tiles left between two. */
const SIZE = { most: 15, least: 5.5, gap: 1.2 };
const TRIES = 500;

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
} satisfies Record<string, [Pattern, ...Pattern[]]>;

/** Finds room on the lowest level, for large fields first. */
export function fieldsOn(level: Level, chance: Chance, askew: number): Field[] {
  const fields: Field[] = [];
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const width = SIZE.most + ((SIZE.least - SIZE.most) * attempt) / TRIES;
    const middle = new Vector2(chance.next() * level.width, chance.next() * level.height);
    const depth = width * chance.between(0.62, 0.85);
    const field = { middle, width, depth, turn: chance.spread(askew) };
    if (!fields.some((other) => meet(field, other)) && isBare(level, field)) fields.push(field);
  }
  return fields;
}

/** Half of the box that holds it. */
export function reachOf({ width, depth, turn }: Field): Vector2 {
  const [cos, sin] = [Math.cos(turn), Math.abs(Math.sin(turn))];
  return new Vector2(width * cos + depth * sin, depth * cos + width * sin).divideScalar(2);
}

function meet(a: Field, b: Field): boolean {
  const { x, y } = reachOf(a).add(reachOf(b)).addScalar(SIZE.gap);
  return Math.abs(a.middle.x - b.middle.x) < x && Math.abs(a.middle.y - b.middle.y) < y;
}

/** Things may stand on a field, but no path crosses one. */
function isBare(level: Level, field: Field): boolean {
  const { middle } = field;
  const reach = reachOf(field).addScalar(0.3);
  for (let y = Math.floor(middle.y - reach.y); y < middle.y + reach.y; y++)
    for (let x = Math.floor(middle.x - reach.x); x < middle.x + reach.x; x++) {
      const { id, piece } = propAt(level, x, y);
      if (piece === 'void' || (piece === 'floor' && id !== 'floor')) return false;
    }
  return true;
}

export function layField(sheets: Sheets, field: Field, pattern: Pattern, chance: Chance): void {
  const { fabric, trimmings } = sheets;
  const { paint, stitch } = pattern;
  const pen = new Pen(trimmings, field.middle, field.turn);
  const edge = pen.frame(field.width, field.depth, stitch ? 1.1 : 0.1);
  fabric.fill([edge], paint, LEVEL);
  sew(trimmings, edge, { paint, hem: paint, stitch: stitch ?? paint, raw: !stitch }, LEVEL);
  pen.level = LEVEL + 0.003;
  pattern.print(pen, field, chance);
}
