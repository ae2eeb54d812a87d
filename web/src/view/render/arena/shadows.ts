// Bakes the scenery's shadows into a texture that the floor is multiplied by.

import { LinearFilter, type Texture } from 'three';
import { LAMP } from '../lighting';
import { Brush } from '../paint/brush';
import { WHITE } from '../palette';
import type { Mould, Part } from '../shapes/mould';
import { propAt } from './grid';
import { type Level, levelsOf, type RaisedTiles } from './levels';
import { traceLoops } from './outline';

/** How far beyond the grid shadows are kept, in tiles. */
export const SHADOW_MARGIN = 14;
const PIXELS_A_TILE = 10;
/** What rises less than this above a floor is part of it, and throws no shadow there. */
const FLUSH = 0.05;
const DIRECTIONS = Array.from({ length: 12 }, (_, index) => ({
  x: Math.cos((index * Math.PI) / 6 + 0.26),
  y: Math.sin((index * Math.PI) / 6 + 0.26),
}));

type Casters = Pick<Mould, 'positions' | 'parts'>;

interface Layer {
  paint: string;
  blur: number;
  /** How far a shadow falls along the lamp's light: 1 in full, 0 straight down. */
  slant: number;
  /** Parts that start higher than this cast nothing. */
  ceiling: number;
}

const CAST: Layer = { paint: '#9794cf', blur: 2, slant: 1.15, ceiling: 12 };
const CONTACT: Layer = { paint: '#7f7ca6', blur: 6, slant: 0, ceiling: 0.4 };

export function bakeShadows(arena: RaisedTiles, mould: Casters): Texture {
  const width = (arena.width + 2 * SHADOW_MARGIN) * PIXELS_A_TILE;
  const height = (arena.height + 2 * SHADOW_MARGIN) * PIXELS_A_TILE;
  const light = new Brush(width, height);
  light.flood(WHITE);
  for (const level of levelsOf(arena)) shadeLevel(light, level, mould);
  // The edge is stretched over the rest of the table, so it must be clear.
  light.context.beginPath();
  light.context.rect(0, 0, width, height);
  light.stroke(WHITE, 4);
  const texture = light.texture();
  texture.flipY = false;
  texture.generateMipmaps = false;
  texture.minFilter = LinearFilter;
  return texture;
}

/** High ground is wiped clear of what fell on the levels below, and takes only what stands above it. */
function shadeLevel(
  { context, canvas: { width, height } }: Brush,
  level: Level,
  mould: Casters,
): void {
  const origin = SHADOW_MARGIN * PIXELS_A_TILE;
  context.save();
  if (level.floor > 0) {
    const isOn = (x: number, y: number): boolean => propAt(level, x, y).piece !== 'void';
    context.beginPath();
    for (const loop of traceLoops(level.width, level.height, isOn))
      for (const [index, { x, y }] of loop.entries())
        context[index ? 'lineTo' : 'moveTo'](
          origin + x * PIXELS_A_TILE,
          origin + y * PIXELS_A_TILE,
        );
    context.clip();
    context.fillStyle = WHITE;
    context.fillRect(0, 0, width, height);
  }
  for (const layer of [CAST, CONTACT]) {
    const shapes = new Brush(width, height);
    shapes.context.setTransform(PIXELS_A_TILE, 0, 0, PIXELS_A_TILE, origin, origin);
    for (const part of mould.parts) {
      if (part.size > 0.3) silhouette(shapes.context, mould.positions, part, layer, level.floor);
    }
    // The shapes are drawn off the canvas, and only their blurred shadow lands on it.
    context.globalCompositeOperation = 'multiply';
    context.shadowColor = layer.paint;
    context.shadowBlur = layer.blur;
    context.shadowOffsetX = width;
    context.drawImage(shapes.canvas, -width, 0);
  }
  context.restore();
}

const flattened: number[] = [];

/** Fills a part's outline, taken as its furthest vertex in each of a dozen directions. */
function silhouette(
  context: CanvasRenderingContext2D,
  positions: number[],
  part: Part,
  layer: Layer,
  floor: number,
): void {
  let lowest = Number.POSITIVE_INFINITY;
  let highest = 0;
  let count = 0;
  for (let at = part.firstVertex * 3; at < part.endVertex * 3; at += 3) {
    const height = (positions[at + 1] ?? 0) - floor;
    highest = Math.max(highest, height);
    const fall = (Math.max(0, height) * layer.slant) / LAMP.y;
    lowest = Math.min(lowest, height);
    flattened[count++] = (positions[at] ?? 0) - LAMP.x * fall;
    flattened[count++] = (positions[at + 2] ?? 0) - LAMP.z * fall;
  }
  if (lowest > layer.ceiling || highest < FLUSH) return;
  context.beginPath();
  for (const { x, y } of DIRECTIONS) {
    let furthest = 0;
    let best = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < count; at += 2) {
      const reach = (flattened[at] ?? 0) * x + (flattened[at + 1] ?? 0) * y;
      if (reach <= best) continue;
      best = reach;
      furthest = at;
    }
    context.lineTo(flattened[furthest] ?? 0, flattened[furthest + 1] ?? 0);
  }
  context.fill();
}
