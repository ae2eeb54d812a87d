// The tools as the player meets them: each one's name, key and line of help.

import type { Editing } from '../model/editing';
import type { Tool } from '../model/tools';

export const TOOL_BUTTONS = [
  { tool: 'brush', name: 'Brush', key: 'b', use: 'Drag to draw.' },
  { tool: 'line', name: 'Line', key: 'l', use: 'Drag from end to end.' },
  { tool: 'rectangle', name: 'Rectangle', key: 'r', use: 'Drag from corner to corner.' },
  { tool: 'ellipse', name: 'Ellipse', key: 'o', use: 'Drag from corner to corner.' },
  { tool: 'fill', name: 'Fill', key: 'f', use: 'Press on a stretch of like tiles.' },
  { tool: 'erase', name: 'Erase', key: 'e', use: 'Drag over what should go.' },
  { tool: 'pick', name: 'Pick', key: 'i', use: 'Press on a piece to draw with it.' },
  {
    tool: 'select',
    name: 'Select',
    key: 's',
    use: 'Drag round something, then drag it to move it.',
  },
  {
    tool: 'wire',
    name: 'Wire',
    key: 'w',
    use: 'Drag from a switch, plate or floor to a gate, door or lamp.',
  },
  { tool: 'pan', name: 'Pan', key: 'h', use: 'Drag to move the picture.' },
] as const satisfies { tool: Tool; name: string; key: string; use: string }[];

/** A palette with no doors has nothing to wire. */
export function toolButtonsFor({ swatches }: Editing): (typeof TOOL_BUTTONS)[number][] {
  const hasDoors = swatches.some(({ group }) => group === 'Doors');
  return TOOL_BUTTONS.filter(({ tool }) => tool !== 'wire' || hasDoors);
}
