// Paints a still picture of a look, pixel by pixel. It needs no WebGL context, which is slow to
// make and of which a page may have few. The enamel and the ink follow `TIN` in shaders.ts.

import { Box3, Euler, Matrix4, Vector3 } from 'three';
import { LAMP } from '../lighting';
import { clamp01 } from '../motion';
import { BRASS, INK, rgba, WHITE } from '../palette';
import { Mould } from '../shapes/mould';
import type { Toy } from '../toys/toyBatches';

/** Radians: how far the eye is round from the toy's right toward its front, and above level. */
const VIEWS = {
  unit: { round: 0.9, above: 0.35 },
  fixed: { round: 0.2, above: 0.55 },
  // From its left, where a kit's gear is worn.
  figure: { round: 2.35, above: 0.3 },
};
const DETAIL = 1.3;
/** As shares of the picture's side: the bare margin, and the width of the ink. */
const MARGIN = 0.04;
const INK_WIDTH = 0.013;
/** A pixel is inked if one nearby is nearer the eye by this share of the picture's side. */
const STEP = 0.085;

const FLOOR = new Vector3(-Infinity, -0.15, -Infinity);

/** A square of pixels, with the depth of each. */
interface Plate {
  side: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
  depths: Float32Array;
}

interface Corner {
  /** In pixels, with Z toward the eye. */
  at: Vector3;
  normal: Vector3;
  paint: readonly number[];
}

/** Gives `side` rows of `side` pixels, as red, green, blue and opacity. The toy fills them. */
export function paintPortrait(
  { toys }: { toys: Readonly<Record<string, Toy>> | readonly Toy[] },
  team: string,
  side: number,
  sitter: keyof typeof VIEWS,
): Plate['pixels'] {
  const mould = new Mould(DETAIL);
  for (const part of Object.values<Toy>(toys)) part(mould);
  const { round, above } = VIEWS[sitter];
  const view = new Matrix4().makeRotationFromEuler(new Euler(above, -round, 0));
  const corners = cornersOf(mould, view, team);
  fit(corners, side);
  const depths = new Float32Array(side * side).fill(Number.NEGATIVE_INFINITY);
  const plate = { side, pixels: new Uint8ClampedArray(side * side * 4), depths };
  const corner = (at: number): Corner => corners[mould.indices[at] as number] as Corner;
  for (let at = 0; at < mould.indices.length; at += 3)
    fill(plate, corner(at), corner(at + 1), corner(at + 2));
  ink(plate);
  return plate.pixels;
}

/** What stands below the floor is hidden in a match, and here is pressed flat against it. */
function cornersOf({ positions, normals, paints }: Mould, view: Matrix4, team: string): Corner[] {
  return Array.from({ length: positions.length / 3 }, (_, vertex) => {
    return {
      at: new Vector3()
        .fromArray(positions, vertex * 3)
        .max(FLOOR)
        .applyMatrix4(view),
      normal: new Vector3().fromArray(normals, vertex * 3).transformDirection(view),
      paint: coat(paints.slice(vertex * 4, vertex * 4 + 4), team),
    };
  });
}

/** The fourth number of a paint marks a team's colour, a trim, or a part of an open eye. */
function coat(paint: readonly number[], team: string): readonly number[] {
  const marker = paint[3] as number;
  if (marker > 0.9) return paint;
  if (marker > 0.56) return rgba(marker > 0.72 ? INK : WHITE);
  const tint = rgba(marker < 0.25 ? team : BRASS);
  return paint.map((own, at) => own * (tint[at] as number));
}

function fit(corners: readonly Corner[], side: number): void {
  const box = new Box3().setFromPoints(corners.map(({ at }) => at));
  const [middle, size] = [box.getCenter(new Vector3()), box.getSize(new Vector3())];
  const scale = (side * (1 - 2 * MARGIN)) / Math.max(size.x, size.y);
  for (const { at } of corners) {
    at.sub(middle).multiplyScalar(scale);
    at.set(side / 2 + at.x, side / 2 - at.y, at.z);
  }
}

/** Twice the area of a triangle, which is positive if it faces the eye. */
function area(a: Vector3, b: Vector3, x: number, y: number): number {
  return (b.y - a.y) * (x - a.x) - (b.x - a.x) * (y - a.y);
}

const facing = new Vector3();
const bounds = new Box3();

function fill({ side, pixels, depths }: Plate, a: Corner, b: Corner, c: Corner): void {
  const whole = area(a.at, b.at, c.at.x, c.at.y);
  if (whole <= 0) return;
  const { min, max } = bounds.setFromPoints([a.at, b.at, c.at]);
  for (let y = Math.ceil(min.y); y <= max.y; y++) {
    for (let x = Math.ceil(min.x); x <= max.x; x++) {
      const ofA = area(b.at, c.at, x, y) / whole;
      const ofB = area(c.at, a.at, x, y) / whole;
      const ofC = area(a.at, b.at, x, y) / whole;
      const depth = a.at.z * ofA + b.at.z * ofB + c.at.z * ofC;
      const pixel = y * side + x;
      if (ofA < 0 || ofB < 0 || ofC < 0 || depth <= (depths[pixel] as number)) continue;
      depths[pixel] = depth;
      facing.copy(a.normal).multiplyScalar(ofA);
      facing.addScaledVector(b.normal, ofB).addScaledVector(c.normal, ofC).normalize();
      enamel(pixels, pixel * 4, a.paint);
    }
  }
}

/** Lights one pixel by `facing`. The lamp is over the viewer's left shoulder. */
function enamel(pixels: Plate['pixels'], at: number, paint: readonly number[]): void {
  const lit = facing.dot(LAMP);
  const glint = Math.max(0, 2 * facing.z * lit - LAMP.z);
  const shine = clamp01((glint - 0.93) * 20) * 0.35 + glint ** 3 * 0.08;
  const light = 0.68 + 0.28 * Math.max(0, lit) + 0.14 * facing.z;
  for (let channel = 0; channel < 3; channel++)
    pixels[at + channel] = ((paint[channel] as number) * light + shine) * 255;
  pixels[at + 3] = 255;
}

/** Draws a line round the toy, and round each part that stands well before another. */
function ink({ side, pixels, depths }: Plate): void {
  const colour = rgba(INK).map((channel) => channel * 255);
  const reach = Math.max(1, Math.round(side * INK_WIDTH));
  const slant = Math.round(reach * Math.SQRT1_2);
  const around = [reach, reach * side, slant * (side + 1), slant * (side - 1)];
  for (let pixel = 0; pixel < depths.length; pixel++) {
    const before = (depths[pixel] as number) + side * STEP;
    for (const offset of around) {
      if (
        (depths[pixel + offset] ?? before) > before ||
        (depths[pixel - offset] ?? before) > before
      )
        pixels.set(colour, pixel * 4);
    }
  }
}
