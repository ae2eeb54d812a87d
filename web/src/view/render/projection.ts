// Converts between places in the arena and pixels on the screen.

import { type PerspectiveCamera, Vector3 } from 'three';
import type { Floor } from './arena/floor';
import type { Screen } from './screen';
import type { Point, Projected } from './types';

/** What is nearer than this to the camera's plane is projected as if it were this far ahead. */
const NEAREST = 0.05;
/** The heights at which a ray is tried against the floor are this far apart. */
const PROBE = 1 / 64;

/** Each result is reused by the next call. */
export class Projection {
  private readonly ray = new Vector3();
  private readonly projected: Projected = { x: 0, y: 0, behind: false, distance: 0 };
  private readonly pointed: Point = { x: 0, y: 0 };

  constructor(private readonly screen: Pick<Screen, 'size' | 'corner'>) {}

  toScreen(camera: PerspectiveCamera, x: number, y: number, z: number): Projected {
    const { ray, projected } = this;
    ray.set(x, z, y).applyMatrix4(camera.matrixWorldInverse);
    projected.behind = ray.z > 0;
    projected.distance = ray.length();
    // A place behind the camera would come out mirrored, and an arrow to it would point away.
    if (projected.behind) ray.x += ray.x < 0 ? -ray.z : ray.z;
    ray.setZ(Math.min(ray.z, -NEAREST)).applyMatrix4(camera.projectionMatrix);
    projected.x = ((1 + ray.x) / 2) * this.screen.size.x;
    projected.y = ((1 - ray.y) / 2) * this.screen.size.y;
    return projected;
  }

  toArena(camera: PerspectiveCamera, clientX: number, clientY: number, height: number): Point {
    const { ray, pointed } = this;
    const { left, top } = this.screen.corner;
    const { size } = this.screen;
    ray.set(((clientX - left) / size.x) * 2 - 1, 1 - ((clientY - top) / size.y) * 2, 0.5);
    ray.unproject(camera).sub(camera.position);
    const distance = (height - camera.position.y) / Math.min(ray.y, -1e-3);
    pointed.x = camera.position.x + ray.x * distance;
    pointed.y = camera.position.z + ray.z * distance;
    return pointed;
  }

  /** Where a pointer's ray first meets the floor. On the face of a cliff, that is its top edge. */
  toFloor(camera: PerspectiveCamera, clientX: number, clientY: number, floor: Floor): Point {
    const { ray } = this;
    const pointed = this.toArena(camera, clientX, clientY, 0);
    const fall = Math.min(ray.y, -1e-3);
    for (let height = floor.highest; height > 0; height -= PROBE) {
      const x = pointed.x + (ray.x * height) / fall;
      const y = pointed.y + (ray.z * height) / fall;
      if (floor.heightAt(x, y) >= height - PROBE / 2) return Object.assign(pointed, { x, y });
    }
    return pointed;
  }
}
