// The table, the mat on it, the paths and patches sewn onto that, and what is scattered over them.

import type { ArenaInfo, PropInfo } from '@tinfront/sim-worker';
import { type BufferGeometry, Vector2 } from 'three';
import { Chance } from '../chance';
import { TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { WHITE } from '../palette';
import { propAt, type Tiles } from './grid';
import { type Level, levelsOf, type RaisedTiles } from './levels';
import { around, inset, type Loop, rounded, type TileTest, traceLoops } from './outline';
import { Sheet } from './sheet';
import type { Fabric, Theme } from './theme';
import { layTrack } from './track';

/** Heights of the layers. Each hides the trimmings of those below it. */
export const LEVEL = {
  table: -0.06,
  mat: -0.036,
  patch: -0.024,
  path: -0.012,
  spill: -0.002,
  trimming: 0.005,
};
const ACID: Fabric = { paint: '#9cec28', hem: '#3c8c1c', stitch: WHITE, raw: true };
const EMBERS: Fabric = { paint: '#a82414', hem: '#3a2434', stitch: WHITE, raw: true };
export const WATER: Fabric = { paint: '#3c98d8', hem: WHITE, stitch: WHITE, raw: true };
/** What lies over paths and patches, by its prop's id. */
export const SPILLS = {
  acid: ACID,
  embers: EMBERS,
  water: WATER,
  mud: { paint: '#684030', hem: '#48282c', stitch: '#a87850', raw: true },
  ice: { paint: '#e4f8ff', hem: '#78b8e0', stitch: WHITE, raw: true },
  boost: { paint: '#20a858', hem: WHITE, stitch: WHITE, raw: true },
} satisfies Record<string, Fabric>;
export type Spill = keyof typeof SPILLS;
const STITCH_PITCH = 0.36;
/** A stripe of kerb is laid in several short steps, so that it bends. */
const KERB = { width: 0.44, pitch: 0.3, steps: 3 };

export type Ground = Record<'table' | 'mat' | 'fabric' | 'trimmings', BufferGeometry>;

export function buildGround(arena: RaisedTiles & Pick<ArenaInfo, 'starts'>, theme: Theme): Ground {
  const [table, mat, fabric, trimmings] = [new Sheet(), new Sheet(), new Sheet(), new Sheet()];
  // Rulers stand on a mat. Any other edging is the rim of the floor, so floors stand apart.
  const matEdges = theme.edging
    ? traceLoops(arena.width, arena.height, (x, y) => propAt(arena, x, y).piece !== 'void').map(
        (loop) => inset(loop, -0.2),
      )
    : trace(arena, (x, y) => neighbours(arena, x, y, 1).some((id) => id !== 'void'));
  mat.fill(matEdges, WHITE, LEVEL.mat);
  // Software rendering pays even for hidden pixels, so the table is cut away under the mat.
  const underMat = matEdges.map((loop) => inset(loop, 0.3).reverse());
  table.fill([tableTop(arena), ...underMat], WHITE, LEVEL.table, 14);
  if (!theme.edging) for (const loop of matEdges) sew(trimmings, loop, theme.patch, LEVEL.mat);
  for (const level of levelsOf(arena)) {
    mat.floor = fabric.floor = trimmings.floor = level.floor;
    const isOn: TileTest = (x, y) => propAt(level, x, y).piece !== 'void';
    if (level.floor > 0) mat.fill(traceLoops(level.width, level.height, isOn), WHITE, LEVEL.mat);
    decorate(fabric, trimmings, level, theme);
    // Command dresses its water for a camera that is further off.
    if (!arena.starts) ripple(trimmings, level);
  }
  return {
    table: table.geometry(),
    mat: mat.geometry(),
    fabric: fabric.geometry(),
    trimmings: trimmings.geometry(),
  };
}

function trace({ width, height }: Tiles, inside: TileTest): Loop[] {
  return traceLoops(width, height, inside).map(rounded);
}

/** Lays one level's paths, patches, spills and litter. */
function decorate(fabric: Sheet, trimmings: Sheet, arena: Level, theme: Theme): void {
  scatter(trimmings, arena, theme, arena.width * 131 + arena.height);
  // Paths come first in the mesh so that the depth test spares the patches under them.
  for (const id of ['path', 'patch'] as const) {
    const loops = trace(arena, (x, y) => liesOn(arena, x, y, id));
    fabric.fill(loops, theme[id].paint, LEVEL[id]);
    for (const loop of loops) sew(trimmings, loop, theme[id], LEVEL[id]);
  }
  const markPaths = theme.track ? layTrack : theme.roadway;
  if (markPaths) {
    markPaths(trimmings, arena, (x, y) => liesOn(arena, x, y, 'path'), LEVEL.path + LEVEL.trimming);
  } else if (theme.kerb) layKerbs(trimmings, arena, theme.kerb);
  else embroider(trimmings, arena, theme);
  for (const spill of arena.props) {
    const kind = spillOf(spill);
    if (!kind || !arena.tiles.includes(arena.props.indexOf(spill))) continue;
    const look = theme.spills?.[kind] ?? SPILLS[kind];
    // Rounding takes the corners off, and all that burns should look as if it does.
    const loops = trace(arena, (x, y) => propAt(arena, x, y) === spill).map((loop) =>
      inset(loop, -0.1),
    );
    fabric.fill(loops, look.paint, LEVEL.spill);
    for (const loop of loops) sew(trimmings, loop, look, LEVEL.spill);
    if (kind === 'mud' || kind === 'ice') streak(trimmings, arena, spill, look);
  }
}

/** A harmful floor that this interface does not know looks like acid. */
export function spillOf({ id, piece }: PropInfo): Spill | undefined {
  if (Object.hasOwn(SPILLS, id)) return id as Spill;
  return piece === 'harm' ? 'acid' : undefined;
}

/** Ruts and glints tell a floor that slows or slides from a patch. */
function streak(sheet: Sheet, arena: Level, spill: PropInfo, { hem, stitch }: Fabric): void {
  const chance = new Chance(arena.height);
  for (const [tile, prop] of arena.tiles.entries()) {
    if (arena.props[prop] !== spill) continue;
    const at = new Vector2(tile % arena.width, Math.floor(tile / arena.width));
    at.add(new Vector2(chance.between(0.35, 0.65), chance.between(0.35, 0.65)));
    for (const paint of [`${hem}80`, stitch]) {
      const along = new Vector2(0.3, -0.16).multiplyScalar(chance.between(0.5, 1.1));
      sheet.stamp(STAMP.leaf, paint, LEVEL.spill + LEVEL.trimming, at.subScalar(0.06), along, 0.36);
    }
  }
}

/** Waves tell water, which stops feet, from a blue patch. */
function ripple(sheet: Sheet, arena: Level): void {
  const chance = new Chance(arena.width);
  for (const tile of arena.tiles.keys()) {
    const [x, y] = [(tile % arena.width) + 0.5, Math.floor(tile / arena.width) + 0.5];
    if (propAt(arena, x, y).id !== 'water') continue;
    const at = new Vector2(x + chance.spread(0.12), y + chance.spread(0.25));
    const height = LEVEL.spill + LEVEL.trimming;
    sheet.stamp(STAMP.blob, '#1450a860', height, new Vector2(x, y), new Vector2(0.6, 0));
    for (const east of [-0.13, 0.13])
      sheet.stamp(
        STAMP.chevron,
        '#e0f8ffc0',
        height,
        at.clone().setX(at.x + east),
        new Vector2(0, 0.16),
        1.2,
      );
  }
}

/** From the middle of an arena to the edge of its table, which grows for the largest. */
export function tableReach({ width, height }: Tiles): number {
  return Math.max(80, Math.hypot(width, height) / 2 + 48);
}

function tableTop(arena: Tiles): Loop {
  const { width, height } = arena;
  return Array.from({ length: 12 }, (_, corner) =>
    new Vector2(tableReach(arena), 0)
      .rotateAround(new Vector2(), (corner * TAU) / 12)
      .add(new Vector2(width / 2, height / 2)),
  );
}

function neighbours(arena: Tiles, x: number, y: number, reach: number): string[] {
  const ids: string[] = [];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) ids.push(propAt(arena, x + dx, y + dy).id);
  }
  return ids;
}

/** A tile with a prop on it does not say what is underneath, so its nearest bare neighbours vote. */
export function liesOn(arena: Tiles, x: number, y: number, ground: 'path' | 'patch'): boolean {
  if (propAt(arena, x, y).piece === 'void') return false;
  const is = (east: number, south: number): boolean =>
    propAt(arena, x + east, y + south).id === ground;
  const covered = propAt(arena, x, y).piece !== 'floor';
  if (covered && ((is(-1, 0) && is(1, 0)) || (is(0, -1) && is(0, 1)))) return true;
  for (let reach = 0; reach <= 3; reach++) {
    const bare = neighbours(arena, x, y, reach).filter(
      (id) => id === 'floor' || id === 'path' || id === 'patch',
    );
    if (bare.length > 0) return bare.filter((id) => id === ground).length * 2 > bare.length;
  }
  return false;
}

export function sew(sheet: Sheet, edge: Loop, fabric: Fabric, level: number): void {
  sheet.hem(edge, '#2a1c5038', level - LEVEL.trimming, 0.3);
  sheet.hem(edge, fabric.hem, level + LEVEL.trimming, 0.11);
  if (fabric.raw) return;
  const height = level + LEVEL.trimming;
  stepRound(inset(edge, 0.21), STITCH_PITCH, (place, along) =>
    sheet.stamp(STAMP.stitch, fabric.stitch, height, place, along.setLength(0.125), 0.34),
  );
}

/** A kerb along the paths' edges. It keeps inside a verge of mud, and leaves a ramp's ends open. */
function layKerbs(sheet: Sheet, arena: Level, paints: readonly string[]): void {
  const onTrack: TileTest = (x, y) =>
    liesOn(arena, x, y, 'path') && propAt(arena, x, y).id !== 'mud';
  const [half, level] = [KERB.pitch * 0.72, LEVEL.path + LEVEL.trimming];
  for (const loop of trace(arena, onTrack))
    stepRound(inset(loop, KERB.width * 0.75), KERB.pitch, (place, along, count) => {
      along.normalize();
      if (propAt(arena, place.x + along.y, place.y - along.x).piece === 'void') return;
      const paint = paints[Math.floor(count / KERB.steps) % paints.length] ?? WHITE;
      sheet.stamp(STAMP.square, paint, level, place, along.setLength(half), KERB.width / 2 / half);
    });
}

/** Visits evenly spaced places round a loop, at most `longest` apart, with its heading at each. */
function stepRound(
  loop: Loop,
  longest: number,
  visit: (place: Vector2, along: Vector2, count: number) => void,
): void {
  const length = loop.reduce((sum, point, at) => sum + point.distanceTo(around(loop, at + 1)), 0);
  const pitch = length / Math.ceil(length / longest);
  let [next, count] = [pitch / 2, 0];
  for (const [at, from] of loop.entries()) {
    const step = around(loop, at + 1)
      .clone()
      .sub(from);
    for (; next < step.length(); next += pitch)
      visit(step.clone().setLength(next).add(from), step.clone(), count++);
    next -= step.length();
  }
}

export function scatter(sheet: Sheet, arena: Tiles, theme: Theme, seed: number): void {
  const chance = new Chance(seed);
  for (const { stamp, paints, radius, density, upright } of theme.litter) {
    for (let count = arena.width * arena.height * density; count > 0; count--) {
      const at = new Vector2(chance.next() * arena.width, chance.next() * arena.height);
      const { id } = propAt(arena, at.x, at.y);
      if (id !== 'floor' && id !== 'patch') continue;
      const along = new Vector2(radius * chance.between(0.8, 1.2), 0);
      along.rotateAround(new Vector2(), chance.spread(upright ? 0.3 : Math.PI));
      sheet.stamp(stamp, chance.pick(paints), LEVEL.patch + LEVEL.trimming, at, along);
    }
  }
}

/** A compass rose in the middle of the arena, where there is a square of path to hold it. */
function embroider(sheet: Sheet, arena: Tiles, theme: Theme): void {
  const middle = new Vector2(arena.width / 2, arena.height / 2);
  if (!neighbours(arena, middle.x, middle.y, 1).every((id) => id === 'path')) return;
  for (const [radius, paint] of [
    [2.1, `${theme.path.stitch}58`],
    [1.55, '#fffbe8b0'],
    [0.75, `${theme.path.stitch}40`],
  ] as const) {
    const points = Array.from({ length: 16 }, (_, corner) =>
      new Vector2(corner % 2 ? radius * 0.45 : radius, 0)
        .rotateAround(new Vector2(), (corner * TAU) / 16)
        .add(middle),
    );
    sheet.solid(points, paint, LEVEL.path + LEVEL.trimming);
  }
}
