// The canvas as the editor uses it. The editor builds its own scene, and says when to draw it.

import type { Vector2 } from 'three';
import type { DrawList } from './drawList';
import type { Materials } from './materials';
import { TOP_TIER } from './quality';
import type { Renderer } from './renderer';
import type { Mountable } from './set';

/** The tier in use, or the best one. */
export type Sharpness = 'usual' | 'best';

export interface EditorCanvas {
  readonly materials: Materials;
  readonly canvas: HTMLCanvasElement;
  /** In CSS pixels. It follows the screen. */
  readonly size: Vector2;
  /** How finely to mould scenery. */
  readonly detail: number;
  drawList(): DrawList;
  /** Whether a still picture is worth drawing again at the best tier. */
  sharpens(): boolean;
  present(set: Omit<Mountable, 'outline'>, sharpness: Sharpness): void;
}

export function editorCanvas(renderer: Renderer): EditorCanvas {
  return {
    materials: renderer.materials,
    canvas: renderer.canvas,
    size: renderer.screen.size,
    detail: renderer.sceneryDetail,
    drawList: () => renderer.drawList(),
    sharpens: () => renderer.options.quality === 'auto' && renderer.tierIndex < TOP_TIER,
    present(set, sharpness) {
      const tier = sharpness === 'best' ? TOP_TIER : renderer.tierIndex;
      renderer.present({ ...set, outline: renderer.tier.outline }, tier);
    },
  };
}
