// Draws flat things on the floor in their own axes: x to the right and y down, from their middle.

import { Vector2 } from 'three';
import type { Loop } from '../../arena/outline';
import type { Sheet } from '../../arena/sheet';
import { TAU } from '../../motion';
import { labelStamp } from '../../paint/stamps';

/** The two meshes that flat things go into: cloth that hides what is under it, and marks on that. */
export interface Sheets {
  fabric: Sheet;
  trimmings: Sheet;
}

/** The sides of a circle. */
const ROUND = 48;

export class Pen {
  /** The height at which it draws, above its sheet's floor. */
  level = 0;

  constructor(
    private readonly sheet: Sheet,
    private readonly middle: Vector2,
    private readonly turn = 0,
  ) {}

  at(x: number, y: number): Vector2 {
    return new Vector2(x, y).add(this.middle).rotateAround(this.middle, this.turn);
  }

  /** A pen at the same height, with its middle at a place of this one's, and turned further. */
  moved(x: number, y: number, turn = 0): Pen {
    const pen = new Pen(this.sheet, this.at(x, y), this.turn + turn);
    pen.level = this.level;
    return pen;
  }

  /** The outline of a box round its middle. */
  frame(width: number, depth: number, corner = 0): Loop {
    const steps = corner > 0 ? 4 : 0;
    return [0, 1, 2, 3].flatMap((quarter) => {
      const x = (width / 2 - corner) * (quarter === 1 || quarter === 2 ? -1 : 1);
      const y = (depth / 2 - corner) * (quarter < 2 ? 1 : -1);
      return Array.from({ length: steps + 1 }, (_, step) => {
        const angle = ((quarter + step / (steps || 1)) * TAU) / 4;
        return this.at(x + Math.cos(angle) * corner, y + Math.sin(angle) * corner);
      });
    });
  }

  /** A strip round the outline of a box. */
  border(paint: string, width: number, depth: number, thickness: number): void {
    for (const side of [-1, 1]) {
      this.box(paint, 0, (side * depth) / 2, width + thickness, thickness);
      this.box(paint, (side * width) / 2, 0, thickness, depth - thickness);
    }
  }

  box(paint: string, x: number, y: number, width: number, depth: number): void {
    const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - depth / 2, y + depth / 2];
    this.shape(paint, [left, top], [right, top], [right, bottom], [left, bottom]);
  }

  shape(paint: string, ...corners: [x: number, y: number][]): void {
    const loop = corners.map(([x, y]) => this.at(x, y));
    this.sheet.solid(loop, paint, this.level);
  }

  ring(paint: string, x: number, y: number, radius: number, thickness: number): void {
    this.sheet.hem(this.circle(x, y, radius), paint, this.level, thickness);
  }

  disc(paint: string, x: number, y: number, radius: number): void {
    this.sheet.solid(this.circle(x, y, radius), paint, this.level);
  }

  /** The northern half of a ring, from `radius` inward. */
  arch(paint: string, x: number, y: number, radius: number, thickness: number): void {
    const half = (out: number): Loop => this.circle(x, y, -out).slice(0, ROUND / 2 + 1);
    this.sheet.solid([...half(radius), ...half(radius - thickness).reverse()], paint, this.level);
  }

  star(paint: string, x: number, y: number, radius: number, points: number, waist = 0.45): void {
    const corners = Array.from({ length: points * 2 }, (_, corner): [number, number] => {
      const [angle, out] = [(corner * Math.PI) / points, radius * (corner % 2 ? waist : 1)];
      return [x + Math.sin(angle) * out, y - Math.cos(angle) * out];
    });
    this.shape(paint, ...corners);
  }

  stamp(stamp: number, paint: string, x: number, y: number, radius: number, aspect = 1): void {
    const along = new Vector2(Math.cos(this.turn), Math.sin(this.turn)).multiplyScalar(radius);
    this.sheet.stamp(stamp, paint, this.level, this.at(x, y), along, aspect);
  }

  /** Capitals and digits, centred on a place, each `size` tall. */
  write(paint: string, words: string, x: number, y: number, size: number): void {
    const widths = [...words].map((letter) => size * widthOf(letter));
    let left = x - widths.reduce((sum, width) => sum + width) / 2;
    for (const [place, width] of widths.entries()) {
      const letter = words.charAt(place);
      if (letter !== ' ') this.stamp(labelStamp(letter), paint, left + width / 2, y, size / 2);
      left += width;
    }
  }

  private circle(x: number, y: number, radius: number): Loop {
    return Array.from({ length: ROUND }, (_, step) => {
      const angle = (step * TAU) / ROUND;
      return this.at(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius);
    });
  }
}

function widthOf(letter: string): number {
  if ('I '.includes(letter)) return 0.38;
  return 'MW'.includes(letter) ? 0.92 : 0.68;
}
