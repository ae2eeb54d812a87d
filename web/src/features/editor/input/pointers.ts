// The mouse, a pen and fingers on the arena. One pointer uses the tool, and two move the picture.

import type { Point } from '../../../view/render/types';
import type { Editing } from '../model/editing';
import type { Picture } from '../picture';

/** The wheel doubles the size of things in this many pixels, and a trackpad's pinch in fewer. */
const DOUBLING = { wheel: 400, pinch: 80 };
const LINE_PIXELS = 30;
const BUTTONS = { main: 0, middle: 1, other: 2, penEraser: 5 };

/** Follows them until `signal`. */
export function followPointers(
  surface: HTMLElement,
  editing: Editing,
  picture: Picture,
  signal: AbortSignal,
): void {
  const down = new Map<number, Point>();
  /** What the pointers that are down are doing, until the last of them is lifted. */
  let doing: 'tool' | 'pan' = 'tool';
  let penIsDown = false;

  const onDown = (event: PointerEvent): void => {
    // A palm comes down beside a pen.
    if (penIsDown) return;
    penIsDown = event.pointerType === 'pen';
    if (penIsDown) down.clear();
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, placeOf(event));
    const pans = down.size > 1 || event.button === BUTTONS.middle || editing.tool.peek() === 'pan';
    doing = pans || event.shiftKey ? 'pan' : 'tool';
    const tool = event.button !== BUTTONS.main ? 'erase' : event.altKey ? 'pick' : undefined;
    // The first finger of a pinch, or a palm before its pen, had begun to draw.
    if (doing === 'pan' || penIsDown) editing.cancel();
    if (doing === 'tool') editing.press(picture.cellAt(placeOf(event)), tool);
  };
  const pinch = (from: Point, to: Point, other: Point): void =>
    picture.drag(between(from, other), between(to, other), apart(to, other) / apart(from, other));
  const onMove = (event: PointerEvent): void => {
    const [from, to] = [down.get(event.pointerId), placeOf(event)];
    if (from) down.set(event.pointerId, to);
    if (from && doing === 'pan') {
      const other = [...down.values()].find((place) => place !== to);
      if (other) pinch(from, to, other);
      else picture.drag(from, to);
    } else if (from || down.size === 0) {
      editing.point(picture.cellAt(to));
    }
  };
  const onUp = (event: PointerEvent): void => {
    if (!down.delete(event.pointerId)) return;
    penIsDown = false;
    if (event.type === 'pointerup') editing.release();
    else editing.cancel();
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const at = placeOf(event);
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
    picture.drag(at, at, 2 ** (-pixels / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel)));
  };
  surface.addEventListener('pointerdown', onDown, { signal });
  surface.addEventListener('pointermove', onMove, { signal });
  surface.addEventListener('pointerup', onUp, { signal });
  surface.addEventListener('pointercancel', onUp, { signal });
  surface.addEventListener('pointerleave', () => editing.pressed || editing.point(null), {
    signal,
  });
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
  // Safari would zoom the page on a pinch, whatever `touch-action` says.
  for (const type of ['contextmenu', 'gesturestart']) {
    surface.addEventListener(type, (event) => event.preventDefault(), { signal });
  }
}

function placeOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

function between(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function apart(a: Point, b: Point): number {
  return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
}
