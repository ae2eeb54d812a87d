// A few strokes on a 2D canvas, from which every texture is painted.

import { CanvasTexture, RepeatWrapping, type Texture } from 'three';
import { TAU } from '../motion';

export const LETTERING = '"Lilita One", sans-serif';

type Corners = number | number[];

export class Brush {
  readonly canvas = document.createElement('canvas');
  readonly context: CanvasRenderingContext2D;

  constructor(width: number, height = width) {
    this.canvas.width = width;
    this.canvas.height = height;
    // Painted on the processor: thousands of small fills are slower through the graphics card.
    const context = this.canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('The browser has no memory left for painting the arena.');
    this.context = context;
  }

  flood(paint: string | CanvasGradient): void {
    this.context.fillStyle = paint;
    this.context.fillRect(0, 0, this.canvas.width, this.canvas.height);
  }

  rect(
    paint: string,
    x: number,
    y: number,
    width: number,
    height: number,
    corners: Corners = 0,
  ): void {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, corners);
    this.fill(paint);
  }

  /** A line around a square cell of `size`, drawn in by `inset`. */
  border(paint: string, size: number, inset: number, width: number, corners = 0): void {
    this.context.beginPath();
    this.context.roundRect(inset, inset, size - 2 * inset, size - 2 * inset, corners);
    this.stroke(paint, width);
  }

  disc(paint: string | CanvasGradient, x: number, y: number, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, TAU);
    this.fill(paint);
  }

  /** A disc of `#rrggbb` that is solid out to the part `core` of its radius, then dies away. */
  glow(paint: string, x: number, y: number, radius: number, core = 0): void {
    const gradient = this.context.createRadialGradient(x, y, radius * core, x, y, radius);
    gradient.addColorStop(0, paint);
    gradient.addColorStop(0.5, `${paint}60`);
    gradient.addColorStop(1, `${paint}00`);
    this.disc(gradient, x, y, radius);
  }

  star(paint: string, x: number, y: number, radius: number, points = 5, waist = 0.48): void {
    this.context.beginPath();
    for (let corner = 0; corner < points * 2; corner++) {
      const [angle, out] = [(corner * Math.PI) / points, radius * (corner % 2 ? waist : 1)];
      this.context.lineTo(x + Math.sin(angle) * out, y - Math.cos(angle) * out);
    }
    this.fill(paint);
  }

  /** A wavy line across `length`, whose ends meet when it is tiled. */
  wave(
    paint: string,
    y: number,
    length: number,
    width: number,
    swell: number,
    phase: number,
  ): void {
    this.context.beginPath();
    for (let step = -1; step <= 17; step++) {
      this.context.lineTo((step * length) / 16, y + Math.sin((step / 16) * TAU + phase) * swell);
    }
    this.stroke(paint, width);
  }

  text(paint: string, words: string, x: number, y: number, size: number): void {
    this.context.font = `${size}px ${LETTERING}`;
    this.context.textAlign = 'center';
    this.context.textBaseline = 'middle';
    this.context.fillStyle = paint;
    this.context.fillText(words, x, y);
  }

  /** An SVG path, enlarged by `scale`. */
  path(paint: string, outline: string, x: number, y: number, scale: number): void {
    const placed = new Path2D();
    placed.addPath(new Path2D(outline), { a: scale, d: scale, e: x, f: y });
    this.context.fillStyle = paint;
    this.context.fill(placed);
  }

  fill(paint: string | CanvasGradient): void {
    this.context.fillStyle = paint;
    this.context.fill();
  }

  stroke(paint: string, width: number): void {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke();
  }

  /** Runs `paint` with the origin at a square's corner and nothing spilling out of the square. */
  inside(x: number, y: number, size: number, paint: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.beginPath();
    this.context.rect(0, 0, size, size);
    this.context.clip();
    paint();
    this.context.restore();
  }

  /** Lays another painting over the whole of this one. */
  overlay(other: Brush, blend: GlobalCompositeOperation = 'source-over'): void {
    this.context.globalCompositeOperation = blend;
    this.context.drawImage(other.canvas, 0, 0, this.canvas.width, this.canvas.height);
    this.context.globalCompositeOperation = 'source-over';
  }

  texture(): Texture {
    return new CanvasTexture(this.canvas);
  }

  tiled(): Texture {
    return new CanvasTexture(this.canvas, undefined, RepeatWrapping, RepeatWrapping);
  }
}
