// Many small paintings on one texture, so that they cost one draw call.

import type { Texture } from 'three';
import { Brush, LETTERING } from './brush';

/** Paintings to a row, in the atlas of stamps and in the atlas of prints. */
export const STAMP_COLUMNS = 10;
export const PRINT_COLUMNS = 8;

export type Painter = (brush: Brush) => void;

/** A painting's place in texture coordinates, drawn in a little so that neighbours never bleed. */
export interface Cell {
  u: number;
  v: number;
  size: number;
}

export function cellAt(index: number, columns = STAMP_COLUMNS): Cell {
  const margin = 0.02;
  return {
    u: ((index % columns) + margin) / columns,
    v: 1 - (Math.floor(index / columns) + 1 - margin) / columns,
    size: (1 - 2 * margin) / columns,
  };
}

export interface Atlas {
  texture: Texture;
  /** The cells are painted as soon as the lettering has loaded. */
  painted: Promise<void>;
}

export function paintAtlas(painters: readonly Painter[], cell: number, columns: number): Atlas {
  const brush = new Brush(cell * columns);
  const texture = brush.texture();
  const paint = (): void => {
    for (const [index, painter] of painters.entries()) {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      brush.inside(column * cell, row * cell, cell, () => painter(brush));
    }
    texture.needsUpdate = true;
  };
  // A font that fails to load leaves the fallback lettering, which is better than blank toys.
  return { texture, painted: document.fonts.load(`16px ${LETTERING}`).then(paint, paint) };
}
