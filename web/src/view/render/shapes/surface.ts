// The two shapes that every model is made of: a turned profile and a bevelled box.

import { TAU } from '../motion';

export type Vec = readonly [number, number, number];

/** Takes a shape's vertices, each a place, a normal and a point on a print, and its triangles. */
export interface Surface {
  vertex(
    x: number,
    y: number,
    z: number,
    nx: number,
    ny: number,
    nz: number,
    u: number,
    v: number,
  ): number;
  triangle(a: number, b: number, c: number): void;
}

/** Bends sharper than this, as a cosine, keep a hard edge. */
const CREASE = 0.28;

interface Ring {
  radius: number;
  y: number;
  out: number;
  up: number;
  /** Whether a band joins it to the ring before. */
  joined: boolean;
}

function ringsOf(profile: readonly number[]): Ring[] {
  const rings: Ring[] = [];
  for (let at = 0; at + 3 < profile.length; at += 2) {
    const [radius = 0, y = 0, nextRadius = 0, nextY = 0] = profile.slice(at, at + 4);
    const length = Math.hypot(nextRadius - radius, nextY - y);
    if (length === 0) continue;
    const out = (nextY - y) / length;
    const up = (radius - nextRadius) / length;
    const last = rings.at(-1);
    if (last && last.out * out + last.up * up > CREASE) {
      last.out += out;
      last.up += up;
    } else {
      rings.push({ radius, y, out, up, joined: false });
    }
    rings.push({ radius: nextRadius, y: nextY, out, up, joined: true });
  }
  return rings;
}

/** Spins a profile, given as pairs of radius and height from the bottom up, around the Y axis. */
export function spin(to: Surface, profile: readonly number[], sides: number, facets = false): void {
  const rings = ringsOf(profile);
  const bottom = Math.min(...rings.map((ring) => ring.y));
  const height = Math.max(...rings.map((ring) => ring.y)) - bottom || 1;
  const column = (side: number, facing: number): number => {
    const [sin, cos] = [Math.sin((side / sides) * TAU), Math.cos((side / sides) * TAU)];
    const [nx, nz] = [Math.sin((facing / sides) * TAU), Math.cos((facing / sides) * TAU)];
    let last = 0;
    for (const { radius, y, out, up } of rings) {
      const v = (y - bottom) / height;
      last = to.vertex(radius * sin, y, radius * cos, out * nx, up, out * nz, side / sides, v);
    }
    return last + 1 - rings.length;
  };
  let left = 0;
  for (let side = 0; side < sides; side++) {
    if (facets || side === 0) left = column(side, facets ? side + 0.5 : side);
    const right = column(side + 1, facets ? side + 0.5 : side + 1);
    for (const [at, ring] of rings.entries()) {
      if (!ring.joined) continue;
      if (rings[at - 1]?.radius) to.triangle(left + at - 1, right + at - 1, right + at);
      if (ring.radius) to.triangle(left + at - 1, right + at, left + at);
    }
    left = right;
  }
}

/** Part of a circle as a profile, anticlockwise from an angle measured from level. */
export function arc(
  centre: number,
  radius: number,
  from: number,
  to: number,
  steps: number,
): number[] {
  const profile: number[] = [];
  for (let step = 0; step <= steps; step++) {
    const angle = from + ((to - from) * step) / steps;
    const out = centre + radius * Math.cos(angle);
    profile.push(out < 1e-6 ? 0 : out, radius * Math.sin(angle));
  }
  return profile;
}

export interface Face {
  name: 'top' | 'front' | 'end' | 'under';
  normal: Vec;
  right: Vec;
  up: Vec;
}

export const FACES: readonly Face[] = [
  { name: 'top', normal: [0, 1, 0], right: [1, 0, 0], up: [0, 0, -1] },
  { name: 'under', normal: [0, -1, 0], right: [1, 0, 0], up: [0, 0, 1] },
  { name: 'front', normal: [0, 0, 1], right: [1, 0, 0], up: [0, 1, 0] },
  { name: 'front', normal: [0, 0, -1], right: [-1, 0, 0], up: [0, 1, 0] },
  { name: 'end', normal: [1, 0, 0], right: [0, 0, -1], up: [0, 1, 0] },
  { name: 'end', normal: [-1, 0, 0], right: [0, 0, 1], up: [0, 1, 0] },
];

/** One flat face of a box, drawn in by the bevel. */
export function boxFace(to: Surface, { normal, right, up }: Face, size: Vec, bevel: number): void {
  const corner = (u: number, v: number): number => {
    const along = (axis: 0 | 1 | 2): number =>
      (normal[axis] * size[axis]) / 2 +
      (right[axis] * (u - 0.5) + up[axis] * (v - 0.5)) * (size[axis] - 2 * bevel);
    return to.vertex(along(0), along(1), along(2), normal[0], normal[1], normal[2], u, v);
  };
  const [a, b, c, d] = [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
  to.triangle(a, b, c);
  to.triangle(a, c, d);
}

/** The strips and corners between a box's faces, shaded as if round. */
export function boxBevel(to: Surface, size: Vec, bevel: number): void {
  const sign = (corner: number, axis: number): number => ((corner >> axis) & 1) * 2 - 1;
  let first = 0;
  for (let vertex = 0; vertex < 24; vertex++) {
    const [corner, facing] = [Math.floor(vertex / 3), vertex % 3];
    const place = (axis: 0 | 1 | 2): number =>
      sign(corner, axis) * (size[axis] / 2 - (axis === facing ? 0 : bevel));
    const normal = (axis: number): number => (axis === facing ? sign(corner, axis) : 0);
    first = to.vertex(place(0), place(1), place(2), normal(0), normal(1), normal(2), 0, 0) - vertex;
  }
  const wound = (way: number, a: number, b: number, c: number): void =>
    to.triangle(first + a, first + (way > 0 ? b : c), first + (way > 0 ? c : b));
  for (let corner = 0; corner < 8; corner++) {
    const low = corner * 3;
    wound(sign(corner, 0) * sign(corner, 1) * sign(corner, 2), low, low + 1, low + 2);
    for (let axis = 0; axis < 3; axis++) {
      if (sign(corner, axis) > 0) continue;
      const [high, b, c] = [(corner | (1 << axis)) * 3, (axis + 1) % 3, (axis + 2) % 3];
      const way = sign(corner, b) * sign(corner, c);
      wound(way, low + b, low + c, high + c);
      wound(way, low + b, high + c, high + b);
    }
  }
}
