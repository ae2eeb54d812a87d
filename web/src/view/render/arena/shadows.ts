// Bakes the scenery's shadows into a texture that the floor is multiplied by.

import { LinearFilter, type Texture } from 'three';
import { LAMP } from '../lighting';
import { Brush } from '../paint/brush';
import { WHITE } from '../palette';
import type { Mould, Part } from '../shapes/mould';
import type { Tiles } from './grid';

/** How far beyond the grid shadows are kept, in tiles. */
export const SHADOW_MARGIN = 14;
const PIXELS_A_TILE = 10;
const DIRECTIONS = Array.from({ length: 12 }, (_, index) => ({
  x: Math.cos((index * Math.PI) / 6 + 0.26),
  y: Math.sin((index * Math.PI) / 6 + 0.26),
}));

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

export function bakeShadows(arena: Tiles, mould: Mould): Texture {
  const width = (arena.width + 2 * SHADOW_MARGIN) * PIXELS_A_TILE;
  const height = (arena.height + 2 * SHADOW_MARGIN) * PIXELS_A_TILE;
  const light = new Brush(width, height);
  light.flood(WHITE);
  light.context.save();
  for (const layer of [CAST, CONTACT]) {
    const shapes = new Brush(width, height);
    const origin = SHADOW_MARGIN * PIXELS_A_TILE;
    shapes.context.setTransform(PIXELS_A_TILE, 0, 0, PIXELS_A_TILE, origin, origin);
    for (const part of mould.parts) {
      if (part.size > 0.3) silhouette(shapes.context, mould.positions, part, layer);
    }
    // The shapes are drawn off the canvas, and only their blurred shadow lands on it.
    light.context.globalCompositeOperation = 'multiply';
    light.context.shadowColor = layer.paint;
    light.context.shadowBlur = layer.blur;
    light.context.shadowOffsetX = width;
    light.context.drawImage(shapes.canvas, -width, 0);
  }
  // The edge is stretched over the rest of the table, so it must be clear.
  light.context.restore();
  light.context.rect(0, 0, width, height);
  light.stroke(WHITE, 4);
  const texture = light.texture();
  texture.flipY = false;
  texture.generateMipmaps = false;
  texture.minFilter = LinearFilter;
  return texture;
}

const flattened: number[] = [];

/** Fills a part's outline, taken as its furthest vertex in each of a dozen directions. */
function silhouette(
  context: CanvasRenderingContext2D,
  positions: number[],
  part: Part,
  layer: Layer,
): void {
  let lowest = Number.POSITIVE_INFINITY;
  let count = 0;
  for (let at = part.firstVertex * 3; at < part.endVertex * 3; at += 3) {
    const height = positions[at + 1] ?? 0;
    const fall = (height * layer.slant) / LAMP.y;
    lowest = Math.min(lowest, height);
    flattened[count++] = (positions[at] ?? 0) - LAMP.x * fall;
    flattened[count++] = (positions[at + 2] ?? 0) - LAMP.z * fall;
  }
  if (lowest > layer.ceiling) return;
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
