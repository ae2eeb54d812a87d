// Everything that moves is drawn afresh each frame with these: toys, stamps and rings.

import { type Camera, Frustum, Group, Matrix4, Sphere } from 'three';
import { FLAT } from './arena/floor';
import { Rings } from './effects/rings';
import { Sprites } from './effects/sprites';
import type { Materials } from './materials';
import { clamp01 } from './motion';
import { STAMP } from './paint/stamps';
import { ToyBatches } from './toys/toyBatches';
import type { Point } from './types';

const SHADE = '#2a2058';
const UNDERFOOT = { radius: 0.9, top: 0.9 };
/** The draw calls for toys. A close view must leave some for the room and for a secondary view. */
const TOY_CALLS = { above: 32, close: 18 };
const projection = new Matrix4();
const toy = new Sphere();

export class DrawList {
  readonly group = new Group();
  readonly toys: ToyBatches;
  /** Stamps on the floor, under the toys. */
  readonly stains: Sprites;
  /** Stamps in the air. */
  readonly sprites: Sprites;
  readonly rings: Rings;
  readonly view = new Frustum();
  floor = FLAT;

  /** `close` is for a camera down among the soldiers, to which nothing need lean or be enlarged. */
  constructor(
    materials: Materials,
    readonly detail: number,
    readonly close = false,
    private readonly toyCalls = close ? TOY_CALLS.close : TOY_CALLS.above,
  ) {
    this.toys = new ToyBatches(materials.tin, detail, toyCalls);
    this.stains = new Sprites('stains', materials.sprites);
    this.sprites = new Sprites('sprites', materials.sprites);
    this.rings = new Rings(materials.rings);
    this.group.add(this.toys.group, this.stains.mesh, this.sprites.mesh, this.rings.mesh);
  }

  begin(camera: Camera, floor = FLAT): void {
    this.floor = this.stains.floor = this.sprites.floor = this.rings.floor = floor;
    this.toys.mostCalls = this.toyCalls;
    this.sprites.face(camera);
    this.view.setFromProjectionMatrix(
      projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
  }

  /** Measures the heights of toys and stamps from this one, until it is set again. */
  measureFrom(height: number): void {
    this.toys.base = this.stains.base = this.sprites.base = height;
  }

  /** Measures them from the floor at a place. */
  standOn({ x, y }: Point): void {
    this.measureFrom(this.floor.heightAt(x, y));
  }

  /** Whether a toy standing at a place could be in the picture. */
  shows({ x, y }: Point, radius = 2, z = this.floor.heightAt(x, y)): boolean {
    toy.radius = radius;
    toy.center.set(x, z + 1, y);
    return this.view.intersectsSphere(toy);
  }

  /** The yaw from a place toward the camera. */
  bearingFrom({ x, y }: Point): number {
    return Math.atan2(this.sprites.eye.z - y, this.sprites.eye.x - x);
  }

  /** How solid a toy is: within `fade` tiles of the camera it thins, or it would fill the picture. */
  clearOfEye({ x, y }: Point, radius: number, top: number, fade = 0.2): number {
    const { eye } = this.sprites;
    if (eye.y > top) return 1;
    return clamp01((Math.sqrt((x - eye.x) ** 2 + (y - eye.z) ** 2) - radius) / fade);
  }

  /** The same for what lies on the floor, which only a toppled soldier's eye comes down among. */
  clearOfFallen(place: Point): number {
    const top = this.floor.heightAt(place.x, place.y) + UNDERFOOT.top;
    return this.clearOfEye(place, UNDERFOOT.radius, top);
  }

  /** A soft shadow under a toy. */
  shade(x: number, y: number, radius: number, opacity = 1): void {
    this.stains.dip(STAMP.blob, SHADE, 0.55 * opacity).lay(x + 0.05, y, radius);
  }

  /** The long shadow that the lamp throws from something `height` tall. */
  cast(x: number, y: number, height: number, opacity = 1): void {
    this.stains
      .dip(STAMP.blob, SHADE, 0.38 * opacity)
      .lay(x + height * 0.4, y - height * 0.26, height * 0.62, height * 0.27, -0.58);
  }

  end(): void {
    this.toys.flush();
    this.stains.flush();
    this.sprites.flush();
    this.rings.flush();
  }

  dispose(): void {
    this.toys.dispose();
    this.stains.dispose();
    this.sprites.dispose();
    this.rings.dispose();
  }
}
