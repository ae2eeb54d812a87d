// Circles on the floor. Choose a paint and a middle with `dip`, then draw around it.

import { type Material, PlaneGeometry } from 'three';
import { FLAT } from '../arena/floor';
import { Batch } from '../batch';
import { TAU } from '../motion';
import { WHITE } from '../palette';

export class Rings extends Batch {
  /** Each lies on the slope that is under its middle. */
  floor = FLAT;
  private paint = WHITE;
  private opacity = 1;
  private x = 0;
  private y = 0;

  constructor(material: Material) {
    const strip = new PlaneGeometry(1, 1, 72, 1).translate(0.5, 0.5, 0);
    super('rings', strip, material, ['band', 'sweep', 'slope', 'tint']);
  }

  dip(paint: string, opacity: number, x: number, y: number): this {
    this.paint = paint;
    this.opacity = opacity;
    this.x = x;
    this.y = y;
    return this;
  }

  disc(radius: number): void {
    this.band(0, radius, 0, TAU, 0);
  }

  /** A whole circle, or the first `part` of one, clockwise from the north. */
  line(radius: number, width: number, part = 1): void {
    if (part > 0) this.band(radius - width / 2, radius + width / 2, -TAU / 4, TAU * part, 0);
  }

  dashes(radius: number, width: number, count: number, turn: number): void {
    this.band(radius - width / 2, radius + width / 2, turn, TAU, count);
  }

  /** What lies between two radii, from the yaw `start` onward. */
  band(inner: number, outer: number, start: number, sweep: number, dashes = 0): void {
    const { x, y, floor } = this;
    this.put(x, y, inner, outer)
      .put(start, sweep, dashes, 0)
      .put(floor.riseAlong(x, y, 1, 0), floor.riseAlong(x, y, 0, 1), floor.heightAt(x, y), 0)
      .putPaint(this.paint, this.opacity);
  }
}
