// The sides of high ground, and the ramps up to it. High ground is a stack of books, or a step in
// the paints of the theme's edging, and a ramp is a ruler.

import { cycle } from '../chance';
import { BRASS, CREAM, PROP_PAINTS, TIMBER } from '../palette';
import { EASTWARD, type Mould } from '../shapes/mould';
import type { Relief } from './floor';
import type { RaisedTiles } from './levels';
import { around, type Loop, traceLoops } from './outline';
import type { Edging } from './theme';

type Builder = (mould: Mould) => void;

/** The longest piece of cliff, and how far into the high ground it reaches, in tiles. */
const CLIFF = { length: 4, depth: 0.3 };
const RULER = { paint: '#f3d190', thickness: 0.08 };

/** One builder for each length of cliff, and one for each tile of ramp. */
export function reliefModels(arena: RaisedTiles, edging?: Edging): Builder[] {
  const { width, height, relief } = arena;
  if (!relief) return [];
  const levelAt = (x: number, y: number): number =>
    x < 0 || x >= width ? 0 : (relief.levels[y * width + x] ?? 0);
  const cliffs = [...new Set(relief.levels)]
    .filter((level) => level > 0)
    .flatMap((level) =>
      traceLoops(width, height, (x, y) => levelAt(x, y) >= level).map((loop) => ({ level, loop })),
    )
    .flatMap(({ level, loop }) => cliffsAlong(loop, level, relief.step, edging));
  return [
    ...cliffs,
    ...relief.ramps.map((ramp) => (mould: Mould) => ruler(mould, width, ramp, relief)),
  ];
}

/** Cuts the edge of a level into straight lengths. Each is built along X, with the drop toward -Z. */
function cliffsAlong(loop: Loop, level: number, step: number, edging?: Edging): Builder[] {
  const builders: Builder[] = [];
  for (let start = 0; start < loop.length; ) {
    const from = around(loop, start);
    const along = around(loop, start + 1)
      .clone()
      .sub(from);
    const straight = (tiles: number): boolean =>
      around(loop, start + tiles).equals(from.clone().addScaledVector(along, tiles));
    let length = 1;
    while (length < CLIFF.length && start + length < loop.length && straight(length + 1)) length++;
    const middle = from.clone().addScaledVector(along, length / 2);
    const number = builders.length + level;
    builders.push((mould) =>
      mould.within(
        [middle.x, (level - 1) * step, middle.y],
        { turn: [0, -along.angle(), 0] },
        () => (edging ? riser(mould, length, step, edging) : books(mould, length, step, number)),
      ),
    );
    start += length;
  }
  return builders;
}

/** Two books lying one on the other, the first showing its pages and the next its spine. */
function books(mould: Mould, length: number, step: number, number: number): void {
  const { depth } = CLIFF;
  const thick = step / 2;
  for (let book = 0; book < 2; book++) {
    const paint = cycle(PROP_PAINTS, number + book * 2);
    const middle = thick * (book + 0.5);
    // Neighbours overlap at a corner, so their covers lie at heights a hair apart.
    const cover = thick / 2 - 0.035 - (number % 3) * 0.004;
    for (const up of [-cover, cover])
      mould.box(paint, [0, middle + up, depth / 2], [length, 0.07, depth], { bevel: 0 });
    if ((number + book) % 2) {
      const pages = { bevel: 0, front: 'pages', end: 'pages' } as const;
      mould.box(CREAM, [0, middle, depth / 2 + 0.02], [length - 0.08, thick, depth - 0.08], pages);
      continue;
    }
    const spine = { turn: EASTWARD, scale: [1, 1, 0.35] } as const;
    mould.box(paint, [0, middle, depth / 2 + 0.02], [length - 0.02, thick - 0.1, depth - 0.06], {
      bevel: 0,
    });
    mould.drum(paint, [0.01 - length / 2, middle, 0.05], thick / 2 - 0.02, length - 0.02, spine);
    for (const along of [-0.36, 0.32])
      mould.drum(BRASS, [length * along, middle, 0.05], thick / 2 - 0.005, 0.1, spine);
  }
}

function riser(mould: Mould, length: number, step: number, { paint, cap }: Edging): void {
  const { depth } = CLIFF;
  const face = { bevel: 0, front: 'grain', end: 'grain' } as const;
  mould.box(paint, [0, step / 2 - 0.06, depth / 2], [length, step - 0.04, depth], face);
  mould.box(cap, [0, step - 0.06, depth / 2 - 0.02], [length + 0.08, 0.12, depth + 0.04], {
    bevel: 0,
  });
}

/** A tile's length of ruler, on a block that reaches down to the level at its foot. */
function ruler(
  mould: Mould,
  width: number,
  [tile, corners]: Relief['ramps'][number],
  relief: Relief,
): void {
  const [northWest, northEast, southWest, southEast] = corners;
  const [x, y] = [tile % width, Math.floor(tile / width)];
  const [east, south] = [northEast - northWest, southWest - northWest];
  const rise = Math.hypot(east, south);
  const uphill = Math.atan2(south, east);
  const middle = (northWest + southEast) / 2;
  const digit = (((east ? x * Math.sign(east) : y * Math.sign(south)) % 10) + 10) % 10;
  mould.within([x + 0.5, middle, y + 0.5], { turn: [0, -uphill, Math.atan(rise)] }, () =>
    mould.box(
      RULER.paint,
      [0, -RULER.thickness / 2, 0],
      [Math.hypot(1, rise), RULER.thickness, 0.98],
      {
        bevel: 0,
        top: `ruler ${digit}`,
      },
    ),
  );
  const foot = (relief.levels[tile] ?? 0) * relief.step - 0.04;
  const tall = middle - rise / 2 - RULER.thickness - foot;
  if (tall <= 0) return;
  mould.box(TIMBER, [x + 0.5, foot + tall / 2, y + 0.5], [1, tall, 1], {
    bevel: 0,
    front: 'grain',
    end: 'grain',
  });
}
