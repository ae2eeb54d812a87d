// An arena's tiles, and the rectangles of one prop that are each drawn as a single model.

import type { ArenaInfo, PropInfo } from '@tinfront/sim-worker';

export type Tiles = Pick<ArenaInfo, 'width' | 'height' | 'props' | 'tiles'>;

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  depth: number;
}

export interface Plot extends Rectangle {
  prop: PropInfo;
}

const OUTSIDE: PropInfo = {
  id: 'void',
  piece: 'void',
  height: 0,
  light: undefined,
  carries: [0, 0],
};

/** What stands on the tile that holds a place. Beyond the grid is void. */
export function propAt({ width, height, props, tiles }: Tiles, x: number, y: number): PropInfo {
  if (x < 0 || y < 0 || x >= width || y >= height) return OUTSIDE;
  return props[tiles[Math.floor(y) * width + Math.floor(x)] ?? -1] ?? OUTSIDE;
}

function stands({ id, piece }: PropInfo): boolean {
  return piece !== 'void' && piece !== 'floor' && id !== 'water';
}

/** Covers every standing prop with rectangles, taking the largest first. */
export function plotsOf(arena: Tiles): Plot[] {
  const taken = new Uint8Array(arena.width * arena.height);
  const plotFrom = (x: number, y: number): Plot => {
    const prop = propAt(arena, x, y);
    const free = (right: number, down: number): boolean =>
      propAt(arena, x + right, y + down) === prop && !taken[(y + down) * arena.width + x + right];
    return { x, y, prop, ...largest(free) };
  };
  const corners = [...taken.keys()]
    .map((tile) => [tile % arena.width, Math.floor(tile / arena.width)] as const)
    .filter(([x, y]) => stands(propAt(arena, x, y)))
    .map(([x, y]) => plotFrom(x, y))
    .sort((a, b) => b.width * b.depth - a.width * a.depth || b.width - a.width);
  const plots: Plot[] = [];
  for (const { x, y } of corners) {
    if (taken[y * arena.width + x]) continue;
    const plot = plotFrom(x, y);
    for (let row = y; row < y + plot.depth; row++) {
      taken.fill(1, row * arena.width + x, row * arena.width + x + plot.width);
    }
    plots.push(plot);
  }
  return plots;
}

function largest(free: (right: number, down: number) => boolean): { width: number; depth: number } {
  let best = { width: 1, depth: 1 };
  let widest = Number.POSITIVE_INFINITY;
  for (let depth = 1; free(0, depth - 1); depth++) {
    let width = 1;
    while (width < widest && free(width, depth - 1)) width++;
    widest = width;
    if (width * depth > best.width * best.depth) best = { width, depth };
  }
  return best;
}

/** Cuts a rectangle into even, whole-tile pieces no larger than `long` by `short`. */
export function split(whole: Rectangle, long: number, short: number): Rectangle[] {
  const lying = whole.width >= whole.depth;
  return cuts(whole.depth, lying ? short : long).flatMap(([top, depth]) =>
    cuts(whole.width, lying ? long : short).map(([left, width]) => ({
      x: whole.x + left,
      y: whole.y + top,
      width,
      depth,
    })),
  );
}

function cuts(length: number, most: number): [start: number, length: number][] {
  const count = Math.ceil(length / most);
  const start = (index: number): number => Math.round((index * length) / count);
  return Array.from({ length: count }, (_, index) => [
    start(index),
    start(index + 1) - start(index),
  ]);
}

/** The step east and south toward each edge of a tile. */
export const EDGES: Record<NonNullable<PropInfo['edge']>, [number, number]> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

export interface Run {
  /** Whether it lies from west to east, rather than from north to south. */
  eastward: boolean;
  length: number;
  /** How many of its tiles come before this one. */
  place: number;
  /** Whether it is on the edge of its tile, and does not fill it. */
  thin?: boolean;
}

const WALKED = ['floor', 'plate', 'portal', 'harm', 'belt', 'perch', 'bush', 'roof', 'pane'];

/** The line of like tiles through a tile. It lies the way that best closes a gap between walls. */
export function runOf(arena: Tiles, x: number, y: number): Run {
  const prop = propAt(arena, x, y);
  if (prop.edge) return { eastward: EDGES[prop.edge][0] === 0, length: 1, place: 0, thin: true };
  const measure = (east: number, south: number): Run & { fit: number } => {
    const at = (step: number): PropInfo => propAt(arena, x + east * step, y + south * step);
    let [before, after] = [0, 0];
    while (at(-before - 1) === prop) before++;
    while (at(after + 1) === prop) after++;
    const jambs = [at(-before - 1), at(after + 1)].filter(({ piece }) => !WALKED.includes(piece));
    const length = before + after + 1;
    return { eastward: east > 0, length, place: before, fit: length + jambs.length * 1.5 };
  };
  const [across, down] = [measure(1, 0), measure(0, 1)];
  return across.fit >= down.fit ? across : down;
}
