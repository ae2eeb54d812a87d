// Draws matches on a canvas off the page, for videos and thumbnails.

import { ThreeMatchRenderer } from './matchRenderer';
import { Renderer } from './renderer';
import type { Offscreen, RenderOptions, Size } from './types';

/** Resolves when it is ready to draw. Give it a pinned quality: `auto` would follow its clock. */
export async function createOffscreen(size: Size, options: RenderOptions): Promise<Offscreen> {
  const renderer = new Renderer(size, options);
  const match = new ThreeMatchRenderer(renderer);
  await renderer.ready;
  return {
    match,
    canvas: renderer.canvas,
    dispose() {
      match.dispose();
      renderer.dispose();
    },
  };
}
