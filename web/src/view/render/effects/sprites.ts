// Stamps in the air or on the floor. Choose one with `dip`, then place it.

import { type Camera, type Material, PlaneGeometry, Vector3 } from 'three';
import { FLAT } from '../arena/floor';
import { Batch } from '../batch';
import type { Layer } from '../layers';
import { TAU } from '../motion';
import { rgba, WHITE } from '../palette';
import type { Pose } from '../toys/pose';

const FLOOR_LEVEL = 0.015;
const centre = new Vector3();
const across = new Vector3();
const upward = new Vector3();

export class Sprites extends Batch {
  floor = FLAT;
  /** A height that is added to every one given. */
  base = 0;
  readonly eye = new Vector3();
  /** The camera's right hand. */
  readonly right = new Vector3();
  private readonly up = new Vector3();
  private stamp = 0;
  private paint = WHITE;
  private colour = rgba(WHITE);
  private opacity = 1;
  private shine = 0;

  constructor(layer: Layer, material: Material) {
    super(layer, new PlaneGeometry(2, 2), material, ['centre', 'across', 'upward', 'tint']);
  }

  face(camera: Camera): void {
    this.eye.copy(camera.position);
    this.right.setFromMatrixColumn(camera.matrixWorld, 0);
    this.up.setFromMatrixColumn(camera.matrixWorld, 1);
  }

  /** With `shine` at 1 the stamp adds light instead of covering what is behind it. */
  dip(stamp: number, paint: string, opacity = 1, shine = 0): this {
    this.stamp = stamp;
    if (paint !== this.paint) this.colour = rgba(paint);
    this.paint = paint;
    this.opacity = opacity;
    this.shine = shine;
    return this;
  }

  /** Turned to the camera. */
  float(x: number, y: number, z: number, radius: number, spin = 0): void {
    const cos = Math.cos(spin) * radius;
    const sin = Math.sin(spin) * radius;
    centre.set(x, z, y);
    across.copy(this.right).multiplyScalar(cos).addScaledVector(this.up, sin);
    upward.copy(this.up).multiplyScalar(cos).addScaledVector(this.right, -sin);
    this.quad(0.4 + radius);
  }

  /** Reaching `length` along a yaw and `width` to each side: level at `z`, or else on the floor. */
  lay(x: number, y: number, length: number, width = length, yaw = 0, z?: number): void {
    const cos = yaw === 0 ? 1 : Math.cos(yaw);
    const sin = yaw === 0 ? 0 : Math.sin(yaw);
    centre.set(x, z ?? 0, y);
    across.set(cos * length, 0, sin * length);
    upward.set(sin * width, 0, -cos * width);
    if (z === undefined) this.dropToFloor();
    this.quad(0);
  }

  /** Upright on the floor, reaching `length` each way along a yaw. */
  stand(x: number, y: number, length: number, height: number, yaw: number): void {
    centre.set(x, this.floor.heightAt(x, y) + height / 2 - this.base, y);
    across.set(Math.cos(yaw) * length, 0, Math.sin(yaw) * length);
    upward.set(0, height / 2, 0);
    this.quad(0);
  }

  /** Upright all round a circle on the floor. */
  encircle(x: number, y: number, radius: number, height: number): void {
    const panels = Math.min(72, Math.ceil(12 + radius * 6));
    const half = radius * Math.tan(Math.PI / panels);
    for (let panel = 0; panel < panels; panel++) {
      const angle = ((panel + 0.5) * TAU) / panels;
      const [east, south] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
      this.stand(x + east, y + south, half, height, angle + TAU / 4);
    }
  }

  /** Trailing `length` behind a head that moves along `heading`, in three.js axes. */
  trail(head: Vector3, heading: Vector3, length: number, width: number): void {
    across.copy(heading).setLength(length / 2);
    centre.copy(head).sub(across);
    upward.subVectors(this.eye, head).cross(across).setLength(width);
    this.quad(0.1);
  }

  /** Stuck on a toy, in the level plane of its pose, and turned in it by a yaw. */
  stick(pose: Pose, radius: number, yaw = 0): void {
    const e = pose.matrix.elements;
    const cos = Math.cos(yaw) * radius;
    const sin = Math.sin(yaw) * radius;
    centre.set(e[12], e[13], e[14]);
    across.set(e[0] * cos + e[8] * sin, e[1] * cos + e[9] * sin, e[2] * cos + e[10] * sin);
    upward.set(e[0] * sin - e[8] * cos, e[1] * sin - e[9] * cos, e[2] * sin - e[10] * cos);
    this.quad(0.01);
  }

  private dropToFloor(): void {
    const { floor } = this;
    const { x, z: y } = centre;
    centre.y = floor.heightAt(x, y) + FLOOR_LEVEL - this.base;
    across.y = floor.riseAlong(x, y, across.x, across.z);
    upward.y = floor.riseAlong(x, y, upward.x, upward.z);
  }

  private quad(nearer: number): void {
    const { colour } = this;
    this.put(centre.x, centre.y + this.base, centre.z, this.stamp)
      .put(across.x, across.y, across.z, this.shine)
      .put(upward.x, upward.y, upward.z, nearer)
      .put(colour[0], colour[1], colour[2], this.opacity);
  }
}
