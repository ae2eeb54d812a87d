// The free camera. It circles a spot on the table, as one walks round a model.

import type { CameraPose, Point, Size, Viewpoint } from '../../../view/render/types';

/** The spot is at about a soldier's chest. */
const HEIGHT = 0.9;
const DISTANCE = { least: 2, most: 70 };
const PITCH = { least: -1.5, most: -0.04 };
/** How it starts from a soldier's eyes: over the shoulder. */
const SHOULDER = { distance: 4, pitch: -0.4 };
/** About how many tiles the picture is high at a distance of one. */
const SPREAD = 1.15;

const within = (value: number, { least, most }: { least: number; most: number }): number =>
  Math.min(Math.max(value, least), most);

export class Orbit {
  /** Changed in place, for the stage to read on every draw. */
  readonly viewpoint: Viewpoint;
  readonly #table: Size;
  readonly #spot: Point;
  #distance: number;

  /** Starts on what `from` shows, in a picture that is `pixels` high. */
  constructor(from: Readonly<CameraPose>, pixels: number, table: Size) {
    const { x, y, z, yaw } = from;
    const above = from.view === 'above';
    const pitch = within(above ? from.pitch : SHOULDER.pitch, PITCH);
    const range = above ? (z - HEIGHT) / Math.sin(-pitch) : 0;
    const ahead = range * Math.cos(pitch);
    this.viewpoint = { x, y, z, yaw, pitch };
    this.#table = table;
    this.#spot = { x: x + Math.cos(yaw) * ahead, y: y + Math.sin(yaw) * ahead };
    // Its lens is wider, so it comes nearer to keep things the same size.
    this.#distance = above ? (range * pixels) / from.focal / SPREAD : SHOULDER.distance;
    this.#place();
  }

  /** Moves over the table, by heights of the picture. */
  slide(right: number, forward: number): void {
    const { yaw } = this.viewpoint;
    const scale = Math.max(this.#distance, SHOULDER.distance) * SPREAD;
    this.#spot.x += (Math.cos(yaw) * forward - Math.sin(yaw) * right) * scale;
    this.#spot.y += (Math.sin(yaw) * forward + Math.cos(yaw) * right) * scale;
    this.#place();
  }

  /** Looks further right and further up, in radians. */
  turn(right: number, up: number): void {
    this.viewpoint.yaw += right;
    this.viewpoint.pitch = within(this.viewpoint.pitch + up, PITCH);
    this.#place();
  }

  /** Makes things this many times as large. */
  zoom(times: number): void {
    this.#distance /= times;
    this.#place();
  }

  #place(): void {
    const { viewpoint } = this;
    const spot = this.#spot;
    spot.x = within(spot.x, { least: 0, most: this.#table.width });
    spot.y = within(spot.y, { least: 0, most: this.#table.height });
    this.#distance = within(this.#distance, DISTANCE);
    const behind = this.#distance * Math.cos(viewpoint.pitch);
    viewpoint.x = spot.x - Math.cos(viewpoint.yaw) * behind;
    viewpoint.y = spot.y - Math.sin(viewpoint.yaw) * behind;
    viewpoint.z = HEIGHT - this.#distance * Math.sin(viewpoint.pitch);
  }
}
