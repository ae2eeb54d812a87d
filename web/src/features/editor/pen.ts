// Draws on the overlay in tiles, following the ground.

import type { Spot } from '@tinfront/sim-worker';
import { CREAM, INK } from '../../view/art/colours';
import type { Floor } from '../../view/render/arena/floor';
import type { DraftCamera } from '../../view/render/draft/camera';
import type { Point } from '../../view/render/types';
import type { Box } from './model/shapes';

const CIRCLE = Array.from({ length: 41 }, (_, step) => (step * Math.PI) / 20);
/** A box takes its heights from this far inside its edge, where a cliff leaves no doubt. */
const INSIDE = 0.01;

export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: DraftCamera,
    private readonly floor: Floor,
  ) {}

  toScreen([x, y]: Spot): Point {
    return this.camera.toScreen(x, y, this.floor.heightAt(x, y));
  }

  path(spots: readonly Spot[] = []): this {
    this.context.beginPath();
    return this.extend(spots);
  }

  extend(spots: readonly Spot[]): this {
    for (const [index, spot] of spots.entries()) {
      const { x, y } = this.toScreen(spot);
      this.context[index ? 'lineTo' : 'moveTo'](x, y);
    }
    return this;
  }

  /** Adds the edge of a box to the path, up and down every cliff and ramp that it crosses. */
  box({ x, y, width, height }: Box): this {
    const [left, top] = [x + INSIDE, y + INSIDE];
    const [right, bottom] = [x + width - INSIDE, y + height - INSIDE];
    const stops = (start: number, tiles: number): number[] =>
      Array.from(
        { length: 2 * tiles },
        (_, at) => start + (at >> 1) + (at % 2 ? 1 - INSIDE : INSIDE),
      );
    const [across, down] = [stops(x, width), stops(y, height)];
    const sides: Spot[][] = [
      across.map((at) => [at, top]),
      down.map((at) => [right, at]),
      across.toReversed().map((at) => [at, bottom]),
      down.toReversed().map((at) => [left, at]),
    ];
    this.extend(sides.flatMap((side) => this.#bends(side)));
    this.context.closePath();
    return this;
  }

  /** A level circle, at the height of its middle. */
  circle([x, y]: Spot, radius: number): this {
    this.context.beginPath();
    for (const turn of CIRCLE) {
      const [east, south] = [x + Math.cos(turn) * radius, y + Math.sin(turn) * radius];
      const point = this.camera.toScreen(east, south, this.floor.heightAt(x, y));
      this.context.lineTo(point.x, point.y);
    }
    return this;
  }

  fill(paint: string): this {
    this.context.fillStyle = paint;
    this.context.fill();
    return this;
  }

  /** A line with an edge of ink, which shows on any floor. */
  stroke(paint: string, width: number, dashes: number[] = [], opacity = 1): void {
    const { context } = this;
    context.setLineDash(dashes);
    context.globalAlpha = opacity;
    for (const [strokeStyle, lineWidth] of [
      [INK, width + 2],
      [paint, width],
    ] as const) {
      Object.assign(context, { strokeStyle, lineWidth }).stroke();
    }
    context.globalAlpha = 1;
  }

  /** A pin with a short label, which is the same size at any zoom. */
  pin(spot: Spot, label: string, paint: string, text = CREAM): void {
    const [{ context }, { x, y }] = [this, this.toScreen(spot)];
    context.beginPath();
    context.arc(x, y - 22, 11, 0.8 * Math.PI, 0.2 * Math.PI);
    context.lineTo(x, y - 3);
    context.closePath();
    this.stroke(CREAM, 3);
    this.fill(paint);
    const font = { font: '15px "Lilita One"', textAlign: 'center', textBaseline: 'middle' };
    Object.assign(context, font, { fillStyle: text }).fillText(label, x, y - 21);
  }

  /** Words that hang from a point, and are the same size at any zoom. */
  caption(spot: Spot, words: string): void {
    const [{ context }, { x, y }] = [this, this.toScreen(spot)];
    const font = { font: '15px "Lilita One"', textAlign: 'left', textBaseline: 'top' };
    Object.assign(context, font, { strokeStyle: INK, lineWidth: 4, fillStyle: CREAM });
    context.setLineDash([]);
    context.strokeText(words, x, y);
    context.fillText(words, x, y);
  }

  /** The ends of a straight line, and the points between at which its height changes. */
  #bends(line: Spot[]): Spot[] {
    const heights = line.map((spot) => this.floor.heightAt(...spot));
    return line.filter(
      (_, at) => heights[at - 1] !== heights[at] || heights[at + 1] !== heights[at],
    );
  }
}
