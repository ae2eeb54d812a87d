// The shapes that a look is made of: what a file may say of each, and how each is moulded.
// X is ahead, Y up and Z to the right. Lengths are in tiles and angles in degrees.

import { MathUtils } from 'three';
import * as v from 'valibot';
import { TAU } from '../motion';
import { CREAM, EYE, INK } from '../palette';
import { type Mould, SOUTHWARD } from '../shapes/mould';
import { arc, type Vec } from '../shapes/surface';
import type { PaintSchema } from './paints';

const MOST = { shapes: 100, profile: 32, ring: 24, nesting: 3 };

export function within(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

function count(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(within(least, most), v.integer());
}

function triple(each: v.GenericSchema<number>): v.GenericSchema<Vec> {
  return v.strictTuple([each, each, each]);
}

export const Offset = within(-16, 16);
export const Length = within(0.001, 16);
export const Place = triple(Offset);
const Size = triple(Length);
const Radius = within(0, 16);
const facets = v.optional(count(3, 24));

/** What any shape may say of where it is. */
const PLACING = {
  at: v.optional(Place),
  turn: v.optional(triple(within(-360, 360))),
  scale: v.optional(Size),
  /** Adds its reflection on the other side. */
  mirror: v.optional(v.boolean()),
  /** Repeats it so many times around the upright axis. */
  ring: v.optional(count(2, MOST.ring)),
  /** Repeats it so many times, each `gap` further ahead. */
  row: v.optional(v.strictObject({ count: count(2, MOST.ring), gap: Length })),
};

function solids(paint: PaintSchema) {
  const solid = <Name extends string, Fields extends v.ObjectEntries>(name: Name, fields: Fields) =>
    v.strictObject({ shape: v.literal(name), paint, ...PLACING, ...fields });
  const point = v.strictTuple([Radius, Offset]);
  return [
    solid('box', { size: Size, bevel: v.optional(Radius) }),
    solid('ball', { radius: v.union([Length, Size]), facets }),
    solid('dome', { radius: Size }),
    solid('drum', { radius: Length, height: Length, facets }),
    solid('hoop', { radius: Length, wire: Length }),
    solid('rod', { from: Place, to: Place, radius: Length, tip: v.optional(Radius) }),
    solid('lathe', {
      profile: v.pipe(v.array(point), v.minLength(2), v.maxLength(MOST.profile)),
      facets,
    }),
    solid('fin', { size: Size }),
    solid('eye', { radius: Length }),
    solid('key', {}),
    solid('wheel', { radius: Length, hub: v.optional(paint) }),
  ] as const;
}

type Solid = v.InferOutput<ReturnType<typeof solids>[number]>;
type Placed = v.InferOutput<v.StrictObjectSchema<typeof PLACING, undefined>>;
export type Shape = Solid | (Placed & { shape: 'group'; shapes: readonly Shape[] });

/** A list of shapes, whose paints come out as colours. */
export function shapesSchema(
  paint: PaintSchema,
  nesting = MOST.nesting,
): v.GenericSchema<unknown, readonly Shape[]> {
  const group = (): v.GenericSchema<unknown, readonly Shape[]> =>
    nesting > 0
      ? shapesSchema(paint, nesting - 1)
      : v.never(`Groups nest at most ${MOST.nesting} deep`);
  const shape = v.variant('shape', [
    ...solids(paint),
    v.strictObject({ shape: v.literal('group'), ...PLACING, shapes: v.lazy(group) }),
  ]);
  return v.pipe(v.array(shape), v.minLength(1), v.maxLength(MOST.shapes));
}

/** How many solids a list makes, with every reflection and repeat. */
export function countSolids(shapes: readonly Shape[]): number {
  let solids = 0;
  for (const shape of shapes) {
    const each = shape.shape === 'group' ? countSolids(shape.shapes) : 1;
    solids += each * (shape.mirror ? 2 : 1) * (shape.ring ?? 1) * (shape.row?.count ?? 1);
  }
  return solids;
}

const ORIGIN: Vec = [0, 0, 0];

export function mouldShapes(mould: Mould, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    const { at = ORIGIN, turn: [x, y, z] = ORIGIN, scale, ring = 1, row } = shape;
    const turn: Vec = [MathUtils.degToRad(x), MathUtils.degToRad(y), MathUtils.degToRad(z)];
    const one = (): void => {
      for (let nth = 0; nth < (row?.count ?? 1); nth++) {
        const place: Vec = [at[0] + nth * (row?.gap ?? 0), at[1], at[2]];
        mould.within(place, { turn, scale }, () => mouldShape(mould, shape));
      }
    };
    for (let copy = 0; copy < ring; copy++) {
      mould.within(ORIGIN, { turn: [0, (copy * TAU) / ring, 0] }, () => {
        one();
        if (shape.mirror) mould.reflected(one);
      });
    }
  }
}

function mouldShape(mould: Mould, shape: Shape): void {
  switch (shape.shape) {
    case 'group':
      mouldShapes(mould, shape.shapes);
      break;
    case 'box':
      mould.box(shape.paint, ORIGIN, shape.size, { bevel: shape.bevel });
      break;
    case 'ball':
      ball(mould, shape.paint, ORIGIN, shape.radius, shape.facets);
      break;
    case 'dome':
      dome(mould, shape.paint, shape.radius);
      break;
    case 'drum':
      mould.drum(shape.paint, ORIGIN, shape.radius, shape.height, { facets: shape.facets });
      break;
    case 'hoop':
      mould.hoop(shape.paint, ORIGIN, shape.radius, shape.wire);
      break;
    case 'rod':
      mould.rod(shape.paint, shape.from, shape.to, shape.radius, shape.tip);
      break;
    case 'lathe':
      mould.lathe(shape.paint, ORIGIN, shape.profile.flat(), { facets: shape.facets });
      break;
    case 'fin':
      fin(mould, shape.paint, shape.size);
      break;
    case 'eye':
      eye(mould, shape.paint, shape.radius);
      break;
    case 'key':
      key(mould, shape.paint);
      break;
    case 'wheel':
      wheel(mould, shape.paint, shape.radius, shape.hub);
  }
}

function ball(mould: Mould, paint: string, at: Vec, radii: Vec | number, facets?: number): void {
  const [x, y, z] = typeof radii === 'number' ? [radii, radii, radii] : radii;
  const radius = (x + y + z) / 3;
  mould.ball(paint, at, radius, { scale: [x / radius, y / radius, z / radius], facets });
}

/** The top half of a ball, closed underneath. */
function dome(mould: Mould, paint: string, [x, y, z]: Vec): void {
  mould.lathe(paint, ORIGIN, [0, 0, ...arc(0, x, 0, TAU / 4, 4)], { scale: [1, y / x, z / x] });
}

/** A flat triangle, with the tip that points along Z. */
function fin(mould: Mould, paint: string, [x, y, z]: Vec): void {
  mould.lathe(paint, ORIGIN, [0, -y, z, -y, z, y, 0, y], { facets: 3, scale: [x / z, 1, 1] });
}

/** It looks ahead, a little up and a little to the right. Its paint is that of its lid. */
function eye(mould: Mould, paint: string, radius: number): void {
  const lid = paint.slice(0, 7);
  mould.within(ORIGIN, { turn: [0, -0.3, 0.3] }, () => {
    ball(mould, lid + EYE.white, ORIGIN, radius);
    ball(mould, lid + EYE.lash, [radius * 0.6, 0, 0], [radius * 0.5, radius * 0.17, radius * 0.82]);
    const pupil: Vec = [radius * 0.42, radius * 0.56, radius * 0.5];
    ball(mould, lid + EYE.pupil, [radius * 0.72, 0, 0], pupil);
  });
}

/** A winding key, standing on the origin. */
function key(mould: Mould, paint: string): void {
  mould.rod(paint, [0, -0.05, 0], [0, 0.27, 0], 0.04);
  for (const x of [-0.13, 0.13]) mould.hoop(paint, [x, 0.28, 0], 0.095, 0.042, { turn: SOUTHWARD });
}

/** Its axle runs along Z, and a bar on its hub shows it turning. */
function wheel(mould: Mould, paint: string, radius: number, hub = CREAM): void {
  mould.drum(paint, [0, 0, -0.06], radius, 0.12, { turn: SOUTHWARD });
  mould.drum(hub, [0, 0, -0.07], radius * 0.6, 0.14, { turn: SOUTHWARD });
  mould.box(INK, ORIGIN, [radius, radius * 0.2, 0.15], { bevel: 0 });
}
