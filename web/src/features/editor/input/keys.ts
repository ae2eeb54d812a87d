// The editor's keys. Letters go by what is printed on them, as they are chosen to be remembered.

import { openDialogs } from '../../../ui/Dialog';
import { isTyping } from '../../../view/input/device';
import type { Direction } from '../../../view/input/spatial';
import type { Editing } from '../model/editing';
import { mirrorsFor } from '../model/mirror';
import { toolButtonsFor } from '../panels/toolButtons';
import type { Picture } from '../picture';
import { cursorOf, stepCursor } from './cursor';

export const BRUSH_SIZES = [1, 2, 3, 5];
export const ZOOM_STEP = 1.3;
/** Tiles to an arrow with Shift. */
const STRIDE = 5;
const PRESSES = [' ', 'Enter'];

/** Follows the keyboard until `signal`. `playTest` is told whether to take the other view. */
export function followKeys(
  surface: HTMLElement,
  editing: Editing,
  picture: Picture,
  playTest: (otherView: boolean) => void,
  signal: AbortSignal,
): void {
  const withControl = (shift: boolean): Record<string, () => void> => ({
    z: () => editing.retrace(shift ? 'redo' : 'undo'),
    y: () => editing.retrace('redo'),
    c: () => editing.copy(),
    x: () => {
      editing.copy();
      editing.remove();
    },
    v: () => editing.startPasting(),
    a: () => editing.selectAll(),
  });
  const alone = (shift: boolean): Record<string, () => void> => ({
    ...Object.fromEntries(
      toolButtonsFor(editing).map(({ key, tool }) => [key, () => editing.takeTool(tool)]),
    ),
    ...Object.fromEntries(BRUSH_SIZES.map((size) => [size, () => (editing.size.value = size)])),
    t: () => playTest(shift),
    m: () => {
      const mirrors = mirrorsFor(editing.history.settled.peek());
      const next = (mirrors.indexOf(editing.mirror.peek()) + 1) % mirrors.length;
      editing.takeMirror(mirrors[next] ?? 'off');
    },
    ',': () => editing.stepSwatch(-1),
    '.': () => editing.stepSwatch(1),
    '+': () => picture.zoom(ZOOM_STEP),
    '=': () => picture.zoom(ZOOM_STEP),
    '-': () => picture.zoom(1 / ZOOM_STEP),
    '0': () => picture.fit(),
    delete: () => editing.remove(),
    backspace: () => editing.remove(),
  });

  const onShortcut = (event: KeyboardEvent): void => {
    if (isTyping(event.target) || openDialogs.peek().length > 0 || event.altKey) return;
    const keys = event.ctrlKey || event.metaKey ? withControl : alone;
    const act = keys(event.shiftKey)[letterOf(event)];
    if (!act) return;
    event.preventDefault();
    // The press that ended a play-test must not start another by being held.
    if (!event.repeat || letterOf(event) !== 't') act();
  };
  const onSurface = (event: KeyboardEvent): void => {
    const way = /^Arrow(\w+)/.exec(event.key)?.[1]?.toLowerCase() as Direction | undefined;
    if (way) stepCursor(editing, picture, way, event.shiftKey ? STRIDE : 1);
    else if (!PRESSES.includes(event.key)) return;
    else if (!event.repeat) editing.press(cursorOf(editing, picture));
    event.preventDefault();
  };
  const onUp = ({ key }: KeyboardEvent): void => {
    if (PRESSES.includes(key) && editing.pressed) editing.release();
  };
  addEventListener('keydown', onShortcut, { signal });
  addEventListener('blur', () => editing.cancel(), { signal });
  surface.addEventListener('keydown', onSurface, { signal });
  surface.addEventListener('keyup', onUp, { signal });
  surface.addEventListener('blur', () => editing.cancel(), { signal });
}

/** A keyboard of another script goes by where the Latin letter would be. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace(/^(Key|Digit)/, '')).toLowerCase();
}
