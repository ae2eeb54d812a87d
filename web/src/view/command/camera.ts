// Where the commander looks, and how closely.

import type { Point, Size } from '../render/types';

/** Tiles from the middle of the picture to its nearer edge. */
const REACH = { least: 5, most: 45, usual: 11, phone: 8 };
/** A screen whose shorter side has fewer pixels than this is a phone's. */
const PHONE = 520;
/** A fling keeps this share of its speed after a second. */
const GLIDE = 0.004;
/** The director's camera has this share of its way left after a second. */
const EASE = 0.08;
/** It cuts to what is further off than this many tiles, as a long glide would be a blur. */
const LONGEST_GLIDE = 24;
/** The director leaves the camera to the viewer for this long, in seconds. */
const COURTESY = 4;

export class Camera {
  x: number;
  y: number;
  reach: number;
  /** How far it has been moved, in tiles, other than by a director. */
  travelled = 0;

  readonly #arena: Size;
  #glide: Point = { x: 0, y: 0 };
  #leftAlone = COURTESY;

  constructor(arena: Size, screen: Size) {
    this.#arena = arena;
    this.x = arena.width / 2;
    this.y = arena.height / 2;
    this.reach = Math.min(screen.width, screen.height) < PHONE ? REACH.phone : REACH.usual;
  }

  /** Moves it for the game, which is no wish of the viewer's. */
  centre({ x, y }: Point): void {
    this.x = Math.min(Math.max(x, 0), this.#arena.width);
    this.y = Math.min(Math.max(y, 0), this.#arena.height);
  }

  jump(to: Point): void {
    const { x, y } = this;
    this.centre(to);
    this.travelled += Math.hypot(this.x - x, this.y - y);
    this.#glide = { x: 0, y: 0 };
    this.#leftAlone = 0;
  }

  slide(east: number, south: number): void {
    this.jump({ x: this.x + east, y: this.y + south });
  }

  /** Lets it glide on, at so many tiles a second. */
  fling(speed: Point): void {
    this.#glide = speed;
  }

  /** Makes things `times` as large. The place `about` stays where it is in the picture. */
  zoom(times: number, about: Point = this): void {
    const reach = Math.min(Math.max(this.reach / times, REACH.least), REACH.most);
    const closer = 1 - reach / this.reach;
    this.reach = reach;
    this.centre({
      x: this.x + (about.x - this.x) * closer,
      y: this.y + (about.y - this.y) * closer,
    });
  }

  /** Goes straight to where a director would have it, as after a seek, and is the director's again. */
  cut(to: Point): void {
    this.jump(to);
    this.#leftAlone = COURTESY;
  }

  /** `focus` is where a director would have it. */
  advance(seconds: number, focus: Point | null): void {
    const { x, y } = this.#glide;
    const kept = GLIDE ** seconds;
    this.centre({ x: this.x + x * seconds, y: this.y + y * seconds });
    this.#glide = { x: x * kept, y: y * kept };
    this.#leftAlone += seconds;
    if (!focus || this.#leftAlone < COURTESY) return;
    const isFar = Math.hypot(focus.x - this.x, focus.y - this.y) > LONGEST_GLIDE;
    const left = isFar ? 0 : EASE ** seconds;
    this.centre({ x: focus.x + (this.x - focus.x) * left, y: focus.y + (this.y - focus.y) * left });
  }
}
