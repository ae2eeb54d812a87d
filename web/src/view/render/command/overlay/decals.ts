// Circles, squares and lines on the floor, with outlines measured in pixels. They show through
// scenery and lie under the toys. Choose a paint with `dip`, then draw.

import { type Material, PlaneGeometry } from 'three';
import { FLAT } from '../../arena/floor';
import { Batch } from '../../batch';
import { TAU } from '../../motion';
import { WHITE } from '../../palette';
import type { Point } from '../../types';
import { BORDER, FILLING } from './shaders';

export interface Style {
  /** The outline's width, in CSS pixels. */
  width: number;
  border?: keyof typeof BORDER;
  /** The opacity of the inside. */
  fill?: number;
  filling?: keyof typeof FILLING;
}

/** CSS pixels from one dash to the next. */
const DASH = 15;
const CORNER = 0.22;

export class Decals extends Batch {
  floor = FLAT;
  /** The tiles that a CSS pixel covers in the middle of the picture. */
  pixel = 1;
  /** How many dashes the dashed outlines have crept along. */
  phase = 0;
  private paint = WHITE;
  private opacity = 1;

  constructor(material: Material) {
    const fields = ['centre', 'along', 'aside', 'border', 'filling', 'tint'];
    super('decals', new PlaneGeometry(2, 2), material, fields);
  }

  dip(paint: string, opacity = 1): this {
    this.paint = paint;
    this.opacity = opacity;
    return this;
  }

  /** On the slope under its middle, or level at the height `z`. */
  circle({ x, y }: Point, radius: number, style: Style, z?: number): void {
    const { floor } = this;
    const slopes = z === undefined;
    this.put(x, z ?? floor.heightAt(x, y), y, radius)
      .put(1, slopes ? floor.riseAlong(x, y, 1, 0) : 0, 0, radius)
      .put(0, slopes ? floor.riseAlong(x, y, 0, 1) : 0, 1, radius);
    // A whole number of dashes leaves no seam.
    this.finish(style, (TAU * radius) / Math.ceil((TAU * radius) / (DASH * this.pixel)));
  }

  /** Level, and reaching so far to each side. */
  square({ x, y }: Point, reach: number, style: Style): void {
    this.put(x, this.floor.heightAt(x, y), y, CORNER).put(1, 0, 0, reach).put(0, 0, 1, reach);
    this.finish(style, DASH * this.pixel, 0);
  }

  /** Straight from the floor at one place, or the height `z`, to the floor at another. */
  line(from: Point, to: Point, style: Style, z = this.floor.heightAt(from.x, from.y)): void {
    const [east, south] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(east, south);
    if (length === 0) return;
    const rise = this.floor.heightAt(to.x, to.y) - z;
    this.put(from.x + east / 2, z + rise / 2, from.y + south / 2, 0)
      .put(east / length, rise / length, south / length, length / 2)
      .put(-south / length, 0, east / length, 0);
    // Dashes are counted from the far end, so they stay put as a body walks up the line.
    const dash = DASH * this.pixel;
    this.finish(style, dash, (this.phase + length / 2 / dash) % 1);
  }

  private finish(style: Style, dash: number, phase = this.phase): void {
    this.put(BORDER[style.border ?? 'solid'], style.width * this.pixel, dash, phase)
      .put(FILLING[style.filling ?? 'plain'], style.fill ?? 0, 0, 0)
      .putPaint(this.paint, this.opacity);
  }
}
