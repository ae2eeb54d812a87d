// The sides of high ground, and the ramps up to it. High ground is a step in the paints of the
// theme's edging, and a ramp is a ruler. Command dresses the steps as giant things.

import type { Vector2 } from 'three';
import { CREAM, TIMBER } from '../palette';
import type { Mould } from '../shapes/mould';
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
    builders.push(cliffModel({ middle, along, length, level }, step, edging));
    start += length;
  }
  return builders;
}

/** A straight length of the edge of a level, with the high ground on its right hand. */
export interface Cliff {
  middle: Vector2;
  along: Vector2;
  length: number;
  level: number;
}

export function cliffModel(cliff: Cliff, step: number, edging?: Edging): Builder {
  const { middle, along, length, level } = cliff;
  return (mould) =>
    mould.within([middle.x, (level - 1) * step, middle.y], { turn: [0, -along.angle(), 0] }, () =>
      riser(mould, length, step, edging),
    );
}

function riser(mould: Mould, length: number, step: number, edging?: Edging): void {
  const { paint = TIMBER, cap = CREAM } = edging ?? {};
  const { depth } = CLIFF;
  const face = { bevel: 0, front: 'grain', end: 'grain' } as const;
  mould.box(paint, [0, step / 2 - 0.06, depth / 2], [length, step - 0.04, depth], face);
  mould.box(cap, [0, step - 0.06, depth / 2 - 0.02], [length + 0.08, 0.12, depth + 0.04], {
    bevel: 0,
  });
}

/** A tile's length of ruler, on a block that reaches down to the level at its foot. */
export function ruler(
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
