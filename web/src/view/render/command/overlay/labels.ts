// Bars and glyphs that face the screen. `pin` them to a place, then draw them in CSS pixels from
// it: right, and up.

import { type Material, PlaneGeometry } from 'three';
import { Batch } from '../../batch';
import type { Layer } from '../../layers';

const NO_GLYPH = -1;

/** How full a bar is and was a moment ago, each from 0 to 1, and the parts that it is notched into. */
export interface Gauge {
  full: number;
  was: number;
  segments: number;
}

export class Labels extends Batch {
  private x = 0;
  private y = 0;
  private z = 0;
  private opacity = 1;

  constructor(layer: Layer, material: Material) {
    super(layer, new PlaneGeometry(2, 2), material, ['anchor', 'box', 'gauge', 'tint']);
  }

  pin(x: number, y: number, z: number, opacity = 1): this {
    this.x = x;
    this.y = y;
    this.z = z;
    this.opacity = opacity;
    return this;
  }

  bar(paint: string, gauge: Gauge, width: number, height: number, up = 0): void {
    this.put(this.x, this.z, this.y, NO_GLYPH)
      .put(0, up, width / 2, height / 2)
      .put(gauge.full, gauge.was, gauge.segments, 0)
      .putPaint(paint, this.opacity);
  }

  glyph(glyph: number, paint: string, radius: number, right = 0, up = 0): void {
    this.put(this.x, this.z, this.y, glyph)
      .put(right, up, radius, radius)
      .put(0, 0, 1, 0)
      .putPaint(paint, this.opacity);
  }
}
