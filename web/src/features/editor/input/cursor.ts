// The cursor that keys and gamepads move a tile at a time.

import type { Direction } from '../../../view/input/spatial';
import type { Cell } from '../model/blueprint';
import type { Editing } from '../model/editing';
import type { Picture } from '../picture';

const STEPS: Record<Direction, Cell> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** Gives the cursor's tile, having moved it. Without one, it starts in the middle of the picture. */
export function stepCursor(editing: Editing, picture: Picture, way: Direction, tiles = 1): Cell {
  const { width, height } = editing.shown.peek();
  const { x, y } = editing.cursor.peek() ?? picture.cellAt(picture.middle);
  const cell = {
    x: Math.max(0, Math.min(width - 1, x + STEPS[way].x * tiles)),
    y: Math.max(0, Math.min(height - 1, y + STEPS[way].y * tiles)),
  };
  editing.point(cell);
  picture.reveal(cell);
  return cell;
}

export function cursorOf(editing: Editing, picture: Picture): Cell {
  return stepCursor(editing, picture, 'up', 0);
}
