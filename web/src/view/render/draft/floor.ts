// The floor, cliffs and fence of an arena that is being drawn, in blocks that are sewn one at a time.
// Cloth is rounded a tile at a time, so unlike a match's it shows exactly which tiles it covers.

import { QuadraticBezierCurve, Vector2 } from 'three';
import { highGroundPaint } from '../../art/highGround';
import type { Floor } from '../arena/floor';
import { propAt, type Tiles } from '../arena/grid';
import { LEVEL, liesOn, SPILLS, type Spill, scatter, spillOf } from '../arena/ground';
import type { Layout } from '../arena/model';
import { around, type Loop, type TileTest, traceLoops } from '../arena/outline';
import { Sheet } from '../arena/sheet';
import { fenceLengths } from '../arena/surroundings';
import type { Fabric, Theme } from '../arena/theme';
import { layTrack } from '../arena/track';
import { STAMP } from '../paint/stamps';
import { WHITE } from '../palette';
import { Mould } from '../shapes/mould';
import type { Box } from '../types';
import { buildRelief } from './cliffs';
import { signatureAt } from './heights';
import type { Patchwork } from './patchwork';

/** Tiles along a block. The floor's patterns repeat a whole number of times in it. */
const BLOCK = 8;
/** A block's look depends on this many tiles around it. */
const MARGIN = 2;
const WINDOW = BLOCK + 2 * MARGIN;
/** What lies under a prop depends on tiles up to this far away. */
const VOTERS = 3;
const BLOCKS_A_ROW = 256;
const RULING = '#2b23402a';
/** How much of its paint high ground takes, as the last two digits of a colour. */
const WASH = 'd0';

/** What a tile of floor is, as bits. */
const IS = {
  mat: 1,
  patch: 2,
  path: 4,
  acid: 8,
  embers: 16,
  water: 32,
  mud: 64,
  ice: 128,
  boost: 256,
};

type Tile = [kinds: number, level: number, signature: number];
type Sheets = Record<'mat' | 'fabric' | 'trimmings', Sheet>;

/** The middles of the four tiles that meet at a corner, clockwise from the north-west. */
const QUARTERS = [
  new Vector2(-0.5, -0.5),
  new Vector2(0.5, -0.5),
  new Vector2(0.5, 0.5),
  new Vector2(-0.5, 0.5),
];

/** The cloth around a corner and its cut edges, for each set of the four tiles that it covers. */
const CUTS = Array.from({ length: 16 }, (_, covered) => {
  const has = (quarter: number): boolean => Boolean(covered & (1 << (quarter % 4)));
  const after = (quarter: number): Vector2 =>
    around(QUARTERS, quarter)
      .clone()
      .lerp(around(QUARTERS, quarter + 1), 0.5);
  const [outline, edges]: [Loop, Loop[]] = [[], []];
  for (const [quarter, middle] of QUARTERS.entries()) {
    if (!has(quarter)) continue;
    outline.push(middle);
    let last = quarter;
    while (!has(last + 1)) last++;
    if (last === quarter) continue;
    const edge = new QuadraticBezierCurve(after(quarter), new Vector2(), after(last)).getPoints(3);
    outline.push(...edge);
    edges.push(edge);
  }
  return { outline, edges };
});

export type FloorLayers = Record<'scenery' | 'mat' | 'fabric' | 'trimmings', Patchwork>;

export class FloorBlocks {
  readonly #waiting = new Set<number>();
  /** What each block was last sewn from. */
  readonly #sewn = new Map<number, string>();

  constructor(
    private readonly theme: Theme,
    private readonly detail: number,
    private readonly layers: FloorLayers,
  ) {}

  change({ width, height }: Tiles, changed: readonly number[]): void {
    const reach = MARGIN + VOTERS;
    const block = (at: number, end: number): number =>
      Math.floor(Math.max(0, Math.min(end, at)) / BLOCK);
    for (const tile of changed) {
      const [x, y] = [tile % width, Math.floor(tile / width)];
      for (let row = block(y - reach, height); row <= block(y + reach, height); row++) {
        for (let column = block(x - reach, width); column <= block(x + reach, width); column++) {
          this.#waiting.add(row * BLOCKS_A_ROW + column);
        }
      }
    }
  }

  /** Looks at one block that is waiting, and says whether there was one. */
  buildNext(arena: Layout, floor: Floor): boolean {
    const [block] = this.#waiting;
    if (block === undefined) return false;
    this.#waiting.delete(block);
    const [left, top] = [(block % BLOCKS_A_ROW) * BLOCK, Math.floor(block / BLOCKS_A_ROW) * BLOCK];
    const tiles = Array.from({ length: WINDOW * WINDOW }, (_, at): Tile => {
      const [x, y] = [left - MARGIN + (at % WINDOW), top - MARGIN + Math.floor(at / WINDOW)];
      const level = x >= 0 && x < arena.width ? arena.relief?.levels[y * arena.width + x] : 0;
      return [kindOf(arena, x, y), level ?? 0, signatureAt(floor, x, y)];
    });
    const sewnFrom = tiles.join();
    if (this.#sewn.get(block) === sewnFrom) return true;
    this.#sewn.set(block, sewnFrom);
    this.#build(arena, block, { x: left, y: top, width: BLOCK, height: BLOCK }, tiles);
    return true;
  }

  #build(arena: Layout, block: number, box: Box, tiles: readonly Tile[]): void {
    const sheets = { mat: new Sheet(), fabric: new Sheet(), trimmings: new Sheet() };
    for (const level of new Set(tiles.map(([, level]) => level))) {
      for (const sheet of Object.values(sheets)) sheet.floor = level * (arena.relief?.step ?? 0);
      const paint = highGroundPaint(arena.theme, level) + WASH;
      for (const run of level > 0 ? runsOf(testOf(tiles, IS.mat, level)) : []) {
        sheets.trimmings.solid(strip(...run), paint, LEVEL.mat + LEVEL.trimming);
      }
      sew(sheets, (kind) => testOf(tiles, kind, level), this.theme, block);
    }
    const [mould, shadows] = [new Mould(this.detail), new Sheet()];
    mould.within([box.x, 0, box.y], {}, () => buildFence(mould, testOf(tiles, IS.mat), this.theme));
    buildRelief(mould, shadows, arena, box, this.theme);
    // Models take the keys from 0 up, and each block two of those below.
    const key = -1 - 2 * block;
    this.layers.scenery.set(key, mould.geometry().setIndex(mould.indices));
    this.layers.trimmings.set(key - 1, shadows.geometry());
    for (const layer of ['mat', 'fabric', 'trimmings'] as const) {
      this.layers[layer].set(key, sheets[layer].geometry().translate(box.x, 0, box.y));
    }
  }
}

/** Tests a block's tiles, and those in its margin, for a kind of floor on one level or on any. */
function testOf(tiles: readonly Tile[], kind: number, level?: number): TileTest {
  const passes = tiles.map((tile) => Boolean(tile[0] & kind) && (level ?? tile[1]) === tile[1]);
  return (x, y) =>
    x >= -MARGIN && x < BLOCK + MARGIN && passes[(y + MARGIN) * WINDOW + x + MARGIN] === true;
}

function kindOf(arena: Tiles, x: number, y: number): number {
  const prop = propAt(arena, x, y);
  const [{ id, piece }, spill] = [prop, spillOf(prop)];
  if (piece === 'void') return 0;
  const lies = (cloth: 'path' | 'patch'): number =>
    (piece === 'floor' && !spill ? id === cloth : liesOn(arena, x, y, cloth)) ? IS[cloth] : 0;
  return IS.mat | lies('path') | lies('patch') | (spill ? IS[spill] : 0);
}

/** A square of plain floor and void, for the parts of a match's floor that are used as they are. */
function bareTiles(side: number, isFloor: TileTest): Tiles {
  const floor = { id: 'floor', piece: 'floor', height: 0, light: undefined } as const;
  const tiles = Array.from({ length: side * side }, (_, at) =>
    isFloor(at % side, Math.floor(at / side)) ? 0 : -1,
  );
  return { width: side, height: side, props: [{ ...floor, carries: [0, 0] }], tiles };
}

function buildFence(mould: Mould, isFloor: TileTest, theme: Theme): void {
  const inside: TileTest = (x, y) => isFloor(x - MARGIN, y - MARGIN);
  const starts = traceLoops(WINDOW, WINDOW, inside).flat();
  const lengths = fenceLengths(bareTiles(WINDOW, inside), theme.edging);
  mould.within([-MARGIN, 0, -MARGIN], {}, () => {
    for (const [index, { x, y }] of starts.entries()) {
      if (Math.min(x, y) >= MARGIN && Math.max(x, y) < MARGIN + BLOCK) lengths[index]?.(mould);
    }
  });
}

/** Each run of cells along a row that passes a test, as its row, its start and its end. */
function runsOf(passes: TileTest): [y: number, from: number, to: number][] {
  const runs: [number, number, number][] = [];
  for (let y = 0; y < BLOCK; y++) {
    for (let x = 0; x < BLOCK; x++) {
      const from = x;
      while (x < BLOCK && passes(x, y)) x++;
      if (x > from) runs.push([y, from, x]);
    }
  }
  return runs;
}

function strip(y: number, from: number, to: number): Loop {
  return [
    new Vector2(from, y),
    new Vector2(to, y),
    new Vector2(to, y + 1),
    new Vector2(from, y + 1),
  ];
}

function sew(
  { mat, fabric, trimmings }: Sheets,
  is: (kind: number) => TileTest,
  theme: Theme,
  seed: number,
): void {
  const plain = bareTiles(BLOCK, is(IS.mat));
  const rows = runsOf(is(IS.mat));
  for (const run of rows) mat.fill([strip(...run)], WHITE, LEVEL.mat);
  scatter(trimmings, plain, theme, seed);
  const cloths = [
    [IS.patch, theme.patch, LEVEL.patch],
    [IS.path, theme.path, LEVEL.path],
    ...(Object.keys(SPILLS) as Spill[]).map(
      (spill) => [IS[spill], theme.spills?.[spill] ?? SPILLS[spill], LEVEL.spill] as const,
    ),
  ] as const;
  for (const [kind, cloth, level] of cloths) cut(fabric, trimmings, is(kind), cloth, level);
  if (theme.track) layTrack(trimmings, plain, is(IS.path), LEVEL.path + LEVEL.trimming);

  const rule = (at: Vector2, along: Vector2): void =>
    trimmings.stamp(
      STAMP.hem,
      RULING,
      LEVEL.spill + LEVEL.trimming,
      at,
      along,
      0.03 / along.length(),
    );
  for (const [y, from, to] of rows)
    rule(new Vector2((from + to) / 2, y), new Vector2((to - from) / 2, 0));
  for (const [x, from, to] of runsOf((y, x) => is(IS.mat)(x, y))) {
    rule(new Vector2(x, (from + to) / 2), new Vector2(0, (to - from) / 2));
  }
}

function cut(fabric: Sheet, trimmings: Sheet, has: TileTest, cloth: Fabric, level: number): void {
  const covered = (x: number, y: number): number =>
    Number(has(x - 1, y - 1)) +
    2 * Number(has(x, y - 1)) +
    4 * Number(has(x, y)) +
    8 * Number(has(x - 1, y));
  for (const [y, from, to] of runsOf((x, y) => covered(x, y) === 15)) {
    fabric.fill([strip(y - 0.5, from - 0.5, to - 0.5)], cloth.paint, level);
  }
  for (let corner = 0; corner < BLOCK * BLOCK; corner++) {
    const at = new Vector2(corner % BLOCK, Math.floor(corner / BLOCK));
    const { outline = [], edges = [] } = CUTS[covered(at.x, at.y)] ?? {};
    if (edges.length === 0) continue;
    fabric.fill([outline.map((point) => point.clone().add(at))], cloth.paint, level);
    for (const edge of edges) hem(trimmings, edge, at, cloth, level + LEVEL.trimming);
  }
}

function hem(sheet: Sheet, edge: Loop, corner: Vector2, cloth: Fabric, level: number): void {
  for (const [index, to] of edge.slice(1).entries()) {
    const half = to.clone().sub(around(edge, index)).divideScalar(2);
    const middle = to.clone().sub(half).add(corner);
    sheet.stamp(STAMP.hem, cloth.hem, level, middle, half, 0.055 / half.length());
    if (cloth.raw) continue;
    const inward = new Vector2(-half.y, half.x).setLength(0.16).add(middle);
    sheet.stamp(STAMP.stitch, cloth.stitch, level, inward, half.setLength(0.1), 0.34);
  }
}
