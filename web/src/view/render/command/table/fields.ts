// What lies flat on the low ground, so that one part of a large table can be told from another:
// fields, papers or patches. None of it stands up, since none of it is in the way.

import { Vector2 } from 'three';
import { propAt } from '../../arena/grid';
import { sew } from '../../arena/ground';
import type { Level } from '../../arena/levels';
import { middles } from '../../arena/site';
import type { Chance } from '../../chance';
import type { Field, Pattern } from './patterns';
import { Pen, type Sheets } from './pen';

/** Above the mat, and under the arena's own patches and paths. */
const LEVEL = -0.03;
/** The longer side of a field, from the first tried to the last, and the tiles left between two. */
const SIZE = { most: 15, least: 5.5, gap: 1.2 };
const TRIES = 900;
/** The side of a quilt's patch. */
const PATCH = 9;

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

/** Patches edge to edge, wherever some of the level shows. */
export function patchesOn(level: Level): Field[] {
  const { width, height } = level;
  const [columns, rows] = [Math.ceil(width / PATCH), Math.ceil(height / PATCH)];
  const size = { width: width / columns - 0.2, depth: height / rows - 0.2, turn: 0 };
  const shows = ({ x, y }: Vector2): boolean =>
    middles(size.width, PATCH).some((east) =>
      middles(size.depth, PATCH).some((south) => propAt(level, x + east, y + south).id !== 'void'),
    );
  return middles(height, rows)
    .flatMap((y) => middles(width, columns).map((x) => new Vector2(x + width / 2, y + height / 2)))
    .filter(shows)
    .map((middle) => ({ ...size, middle }));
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

/** Things may stand on a field and paths cross it, but it keeps out of woods and water. */
function isBare(level: Level, field: Field): boolean {
  const { middle } = field;
  const reach = reachOf(field).addScalar(0.3);
  for (let y = Math.floor(middle.y - reach.y); y < middle.y + reach.y; y++)
    for (let x = Math.floor(middle.x - reach.x); x < middle.x + reach.x; x++) {
      if (['void', 'water', 'tree'].includes(propAt(level, x, y).id)) return false;
    }
  return true;
}

export function layField(sheets: Sheets, field: Field, pattern: Pattern, chance: Chance): void {
  const { fabric, trimmings } = sheets;
  const { paint, stitch } = pattern;
  const pen = new Pen(trimmings, field.middle, field.turn);
  const edge = pen.frame(field.width, field.depth, stitch ? 0.7 : 0.1);
  fabric.fill([edge], paint, LEVEL);
  sew(trimmings, edge, { paint, hem: paint, stitch: stitch ?? paint, raw: !stitch }, LEVEL);
  pen.level = LEVEL + 0.003;
  pattern.print(pen, field, chance);
}
