// What the mouse and fingers do on a replay's picture.

import type { Point } from '../../../view/render/types';
import { stage } from '../../../view/stage';
import { SKIP_SECONDS } from './shortcuts';
import type { Viewing } from './viewing';

/** A press that moves further than this many pixels is a drag. */
const SLOP = 12;
/** A press this near to a soldier, in pixels, is on it. */
const REACH = 28;
const DOUBLE_TAP_MILLISECONDS = 320;
/** Radians for a drag as long as the picture is high. */
const TURN = 3;
/** The wheel doubles the size of things in this many pixels. */
const WHEEL_DOUBLING = 500;

/** Works the theatre by presses, drags, pinches and the wheel, until `signal`. */
export function followGestures(viewing: Viewing, surface: HTMLElement, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  const tap = createTaps(viewing);
  let dragging = false;

  const onDown = (event: PointerEvent): void => {
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    dragging = pointers.size > 1;
  };
  const onMove = (event: PointerEvent): void => {
    const from = pointers.get(event.pointerId);
    const to = placeOf(event);
    if (!from || (!dragging && distance(from, to) < SLOP)) return;
    dragging = true;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((place) => place !== to);
    const [right, down] = [(to.x - from.x) / innerHeight, (to.y - from.y) / innerHeight];
    const orbit = viewing.fly();
    if (other) {
      orbit?.zoom(distance(to, other) / Math.max(1, distance(from, other)));
      orbit?.turn(bearing(other, from) - bearing(other, to), (-TURN / 2) * down);
    } else if (event.buttons > 1 || event.shiftKey) orbit?.turn(TURN * right, -TURN * down);
    else orbit?.slide(-right, down);
  };
  const onUp = (event: PointerEvent): void => {
    if (pointers.delete(event.pointerId) && !dragging && event.button === 0) tap(event);
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    viewing.fly()?.zoom(2 ** (-event.deltaY / WHEEL_DOUBLING));
  };
  surface.addEventListener('pointerdown', onDown, { signal });
  surface.addEventListener('pointermove', onMove, { signal });
  surface.addEventListener('pointerup', onUp, { signal });
  surface.addEventListener('pointercancel', ({ pointerId }) => pointers.delete(pointerId), {
    signal,
  });
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
  // Safari would zoom the page on a pinch, whatever `touch-action` says.
  for (const type of ['contextmenu', 'gesturestart']) {
    surface.addEventListener(type, (event) => event.preventDefault(), { signal });
  }
}

/** A press on a soldier follows it. Elsewhere it does what it does in a video player. */
function createTaps(viewing: Viewing): (event: PointerEvent) => void {
  let last = Number.NEGATIVE_INFINITY;
  return (event) => {
    const place = placeOf(event);
    const again = event.timeStamp - last < DOUBLE_TAP_MILLISECONDS;
    const seat = again ? undefined : seatAt(place);
    if (seat !== undefined && seat !== viewing.following.peek()) return viewing.follow(seat);
    if (event.pointerType === 'mouse' && !viewing.bare.peek()) return viewing.playback.toggle();
    // The second of two taps puts the bar back as it was.
    viewing.toggleBar();
    if (again) viewing.playback.skip(place.x < innerWidth / 2 ? -SKIP_SECONDS : SKIP_SECONDS);
    last = event.timeStamp;
  };
}

function seatAt(place: Point): number | undefined {
  const shown = stage.peek()?.match;
  const near = (shown?.bodies ?? []).flatMap(({ x, y, top, seat }) => {
    const drawn = shown?.project(x, y, top / 2, { x: 0, y: 0 });
    const away = drawn && !drawn.behind ? distance(drawn, place) : REACH;
    return away < REACH ? [{ seat, away }] : [];
  });
  return near.sort((a, b) => a.away - b.away)[0]?.seat;
}

function placeOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}
