// Gathers painted shapes into one mesh. Models use three.js axes: X east, Y up, Z south.

import {
  BufferAttribute,
  BufferGeometry,
  Euler,
  Matrix3,
  Matrix4,
  Quaternion,
  Vector3,
} from 'three';
import { TAU } from '../motion';
import { type Print, printCell } from '../paint/prints';
import { type Rgba, rgba, WHITE } from '../palette';
import { type Joint, RIGID } from './joint';
import { arc, boxBevel, boxFace, FACES, type Face, type Surface, spin, type Vec } from './surface';

export interface Placing {
  /** Radians about X, Y and Z, applied Z first and Y last. */
  turn?: Vec;
  scale?: Vec;
}

export interface RoundOptions extends Placing {
  print?: Print;
  /** Gives it this many flat sides instead of a smooth one. */
  facets?: number;
}

export type BoxOptions = Placing & { bevel?: number } & { [Name in Face['name']]?: Print };

/** The vertices and indices that one shape took up. */
export interface Part {
  firstVertex: number;
  endVertex: number;
  firstIndex: number;
  endIndex: number;
  /** Its greatest extent, in tiles. */
  size: number;
  joint: Joint;
}

/** Turns that lay a round shape's axis toward the east or the south. */
export const EASTWARD: Vec = [0, 0, -Math.PI / 2];
export const SOUTHWARD: Vec = [Math.PI / 2, 0, 0];

const point = new Vector3();
const stretch = new Vector3();
const angles = new Euler();
const rotation = new Quaternion();

export class Mould implements Surface {
  readonly positions: number[] = [];
  readonly normals: number[] = [];
  readonly paints: number[] = [];
  readonly uvs: number[] = [];
  readonly indices: number[] = [];
  readonly parts: Part[] = [];
  private frame = new Matrix4();
  private readonly normalFrame = new Matrix3();
  private paint: Rgba = rgba(WHITE);
  private cell = printCell('plain');
  private hinge = RIGID;
  /** Whether the shape being made is reflected, which turns its triangles inside out. */
  private flipped = false;

  /** `detail` multiplies the number of sides of round shapes. */
  constructor(public detail: number) {}

  /** Runs `build` with the origin moved. */
  within(at: Vec, { turn = [0, 0, 0], scale = [1, 1, 1] }: Placing, build: () => void): void {
    const outer = this.frame;
    rotation.setFromEuler(angles.set(turn[0], turn[1], turn[2], 'YXZ'));
    this.frame = new Matrix4()
      .compose(point.fromArray(at), rotation, stretch.fromArray(scale))
      .premultiply(outer);
    build();
    this.frame = outer;
  }

  /** Runs `build` with left and right changed over. */
  reflected(build: () => void): void {
    this.within([0, 0, 0], { scale: [1, 1, -1] }, build);
  }

  /** Hangs what `build` moulds on a joint, which is in the axes of the whole mould. */
  hang(joint: Joint, build: () => void): void {
    this.hinge = joint;
    build();
    this.hinge = RIGID;
  }

  /** A profile of radius and height pairs, from the bottom up, spun about the vertical. */
  lathe(paint: string, at: Vec, profile: readonly number[], options: RoundOptions = {}): void {
    const radius = Math.max(...profile.filter((_, index) => index % 2 === 0));
    this.part(at, options, 2 * Math.max(...profile.map(Math.abs)), () => {
      this.dip(paint, options.print);
      spin(this, profile, options.facets ?? this.sides(radius), options.facets !== undefined);
    });
  }

  ball(paint: string, at: Vec, radius: number, options: RoundOptions = {}): void {
    const steps = Math.max(3, Math.round((options.facets ?? this.sides(radius)) / 2));
    this.lathe(paint, at, arc(0, radius, -TAU / 4, TAU / 4, steps), options);
  }

  /** A cylinder standing on `at`. */
  drum(paint: string, at: Vec, radius: number, height: number, options: RoundOptions = {}): void {
    this.lathe(paint, at, [0, 0, radius, 0, radius, height, 0, height], options);
  }

  /** A ring lying level, of a wire with radius `wire`. */
  hoop(paint: string, at: Vec, radius: number, wire: number, options: RoundOptions = {}): void {
    const steps = Math.max(5, Math.round(this.sides(wire) * 0.7));
    this.lathe(paint, at, arc(radius, wire, -TAU / 2, TAU / 2, steps), options);
  }

  /** A cylinder from one place to another. */
  rod(paint: string, from: Vec, to: Vec, radius: number, endRadius = radius): void {
    const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
    const length = Math.hypot(x, y, z);
    const turn: Vec = [Math.acos(y / length), Math.atan2(x, z), 0];
    this.lathe(paint, from, [0, 0, radius, 0, endRadius, length, 0, length], { turn });
  }

  /** A box centred on `at`. Its faces may carry prints. */
  box(paint: string, at: Vec, size: Vec, options: BoxOptions = {}): void {
    const bevel = options.bevel ?? Math.min(0.05, Math.min(...size) / 4);
    this.part(at, options, Math.max(...size), () => {
      for (const face of FACES) {
        this.dip(paint, options[face.name]);
        boxFace(this, face, size, bevel);
      }
      this.dip(paint);
      if (bevel > 0) boxBevel(this, size, bevel);
    });
  }

  vertex(
    x: number,
    y: number,
    z: number,
    nx: number,
    ny: number,
    nz: number,
    u: number,
    v: number,
  ): number {
    point.set(x, y, z).applyMatrix4(this.frame);
    this.positions.push(point.x, point.y, point.z);
    point.set(nx, ny, nz).applyNormalMatrix(this.normalFrame);
    this.normals.push(point.x, point.y, point.z);
    this.paints.push(this.paint[0], this.paint[1], this.paint[2], this.paint[3]);
    this.uvs.push(this.cell.u + u * this.cell.size, this.cell.v + v * this.cell.size);
    return this.positions.length / 3 - 1;
  }

  triangle(a: number, b: number, c: number): void {
    if (this.flipped) this.indices.push(a, c, b);
    else this.indices.push(a, b, c);
  }

  /** The vertices so far. The caller chooses which of `indices` to draw. */
  geometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(this.positions), 3))
      .setAttribute('normal', new BufferAttribute(new Float32Array(this.normals), 3))
      .setAttribute('paint', new BufferAttribute(new Float32Array(this.paints), 4))
      .setAttribute('uv', new BufferAttribute(new Float32Array(this.uvs), 2));
  }

  private sides(radius: number): number {
    return Math.max(5, Math.round((3 + 21 * Math.sqrt(radius)) * this.detail));
  }

  private dip(paint: string, print: Print = 'plain'): void {
    this.cell = printCell(print);
    this.paint = rgba(this.cell.tinted ? paint : WHITE);
  }

  private part(at: Vec, placing: Placing, size: number, build: () => void): void {
    const [firstVertex, firstIndex] = [this.positions.length / 3, this.indices.length];
    this.within(at, placing, () => {
      this.normalFrame.getNormalMatrix(this.frame);
      this.flipped = this.frame.determinant() < 0;
      build();
    });
    const [endVertex, endIndex] = [this.positions.length / 3, this.indices.length];
    this.parts.push({ firstVertex, endVertex, firstIndex, endIndex, size, joint: this.hinge });
  }
}
