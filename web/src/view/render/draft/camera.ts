// The editor's camera: steeper than a match's, so that walls hide little, and moved by hand.

import { MathUtils, PerspectiveCamera, type Vector2, Vector3 } from 'three';
import type { Floor } from '../arena/floor';
import type { Point, Size } from '../types';

const FIELD = 16;
/** CSS pixels to a tile. */
const SCALE = { least: 1.5, most: 120 };

/** The ground is looked for in steps of this height. */
const PROBE = 1 / 16;

const ray = new Vector3();

/** Screen places are CSS pixels from the picture's corner. */
export class DraftCamera {
  readonly lens = new PerspectiveCamera(FIELD);
  /** CSS pixels to a tile, in the middle of the picture. */
  scale = 20;
  readonly #middle = { x: 0, y: 0 };
  readonly #pitch: number;

  constructor(
    private readonly screen: Vector2,
    degrees = 68,
  ) {
    this.#pitch = MathUtils.degToRad(degrees);
    this.lens.rotation.x = -this.#pitch;
  }

  /** Follows a change of the screen's size. */
  update(): void {
    const { lens, screen } = this;
    const distance = screen.y / 2 / this.scale / Math.tan(MathUtils.degToRad(FIELD / 2));
    const { x, y } = this.#middle;
    lens.position.set(x, Math.sin(this.#pitch) * distance, y + Math.cos(this.#pitch) * distance);
    Object.assign(lens, { aspect: screen.x / screen.y, near: distance * 0.4, far: distance * 2 });
    lens.updateProjectionMatrix();
    lens.updateMatrixWorld();
  }

  toScreen(x: number, y: number, height = 0): Point {
    ray.set(x, height, y).project(this.lens);
    return { x: ((1 + ray.x) / 2) * this.screen.x, y: ((1 - ray.y) / 2) * this.screen.y };
  }

  /** The place under a point of the screen, on a level floor of some height. */
  toFloor({ x, y }: Point, height = 0): Point {
    const { position } = this.lens;
    ray.set((x / this.screen.x) * 2 - 1, 1 - (y / this.screen.y) * 2, 0.5);
    ray.unproject(this.lens).sub(position);
    const distance = (height - position.y) / ray.y;
    return { x: position.x + ray.x * distance, y: position.z + ray.z * distance };
  }

  /** The same on the ground itself. The face of a cliff belongs to the tile above it. */
  toGround(screen: Point, floor: Floor): Point {
    for (let height = floor.highest; height > 0; height -= PROBE) {
      const place = this.toFloor(screen, height);
      if (floor.heightAt(place.x, place.y) > height - PROBE / 2) return place;
    }
    return this.toFloor(screen);
  }

  /** Puts a place on the floor under a place on the screen, at a scale. */
  hold(floor: Point, screen: Point, scale = this.scale): void {
    this.scale = MathUtils.clamp(scale, SCALE.least, SCALE.most);
    this.update();
    const under = this.toFloor(screen);
    this.#middle.x += floor.x - under.x;
    this.#middle.y += floor.y - under.y;
    this.update();
  }

  /** Shows a whole arena in a part of the screen. */
  fit(arena: Size, frame: Point & Size): void {
    const across = frame.width / (arena.width + 1.5);
    const down = frame.height / ((arena.height + 1.5) * Math.sin(this.#pitch));
    const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    // The near edge looms a little larger than the middle.
    this.hold(
      { x: arena.width / 2, y: arena.height * 0.51 },
      middle,
      0.95 * Math.min(across, down),
    );
  }
}
