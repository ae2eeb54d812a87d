// Where in an arena soldiers fell most: a density over the floor, and its worst spot in words.

import type { Point, Size } from '../../view/render/types';

/** A fall warms the floor this many tiles around it. */
const REACH = 5;

/** From 1 at the fall itself, smoothly to 0 at `REACH`. */
function warmth(east: number, south: number): number {
  return Math.max(0, 1 - (east * east + south * south) / REACH ** 2) ** 2;
}

/** The heat of a grid with `cells` to a tile's side, row by row. */
export function heatOf(falls: readonly Point[], arena: Size, cells: number): Float32Array {
  const [width, height] = [arena.width * cells, arena.height * cells];
  const heat = new Float32Array(width * height);
  const around = (middle: number, end: number): [number, number] => [
    Math.max(0, Math.floor((middle - REACH) * cells)),
    Math.min(end, Math.ceil((middle + REACH) * cells)),
  ];
  for (const { x, y } of falls) {
    const [[left, right], [top, bottom]] = [around(x, width), around(y, height)];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const cell = row * width + column;
        const added = warmth((column + 0.5) / cells - x, (row + 0.5) / cells - y);
        heat[cell] = (heat[cell] ?? 0) + added;
      }
    }
  }
  return heat;
}

/** The fall in the thick of the most others, and how many lie within reach of it, itself included. */
export function worstSpot(falls: readonly Point[]): (Point & { falls: number }) | undefined {
  const spots = falls.map(({ x, y }) => {
    const near = falls.map((other) => warmth(other.x - x, other.y - y)).filter(Boolean);
    return { x, y, falls: near.length, heat: near.reduce((sum, each) => sum + each, 0) };
  });
  return spots.sort((a, b) => b.heat - a.heat)[0];
}

const NINTHS = [
  ['north-west', 'north', 'north-east'],
  ['west', 'middle', 'east'],
  ['south-west', 'south', 'south-east'],
];

/** The part of the arena that a place is in. */
export function regionOf({ x, y }: Point, { width, height }: Size): string {
  const third = (share: number): number => Math.min(2, Math.max(0, Math.floor(3 * share)));
  return NINTHS[third(y / height)]?.[third(x / width)] ?? 'middle';
}
