// Follows one finger as a stick whose centre is wherever the finger came down.

import { deadZone, type Stick } from './stick';

/** A resting thumb wobbles by this share of the stick's travel. */
const WOBBLE = 0.14;

export interface Thumb {
  /** The stick's centre, in client pixels. */
  readonly x: number;
  readonly y: number;
  readonly stick: Stick;
}

export interface ThumbShape {
  /** Pixels from the centre to a full push. */
  readonly travel: number;
  /** Past this many pixels the centre is dragged along, so that turning back is never far. */
  readonly leash: number;
}

/** The stick after its finger has moved to (`x`, `y`). */
export function moveThumb(thumb: Thumb, x: number, y: number, shape: ThumbShape): Thumb {
  const dx = x - thumb.x;
  const dy = y - thumb.y;
  const dragged = Math.max(0, 1 - shape.leash / (Math.hypot(dx, dy) || 1));
  return {
    x: thumb.x + dx * dragged,
    y: thumb.y + dy * dragged,
    stick: deadZone(dx, dy, WOBBLE * shape.travel, shape.travel),
  };
}

export interface ThumbListener {
  move(thumb: Thumb): void;
  /** `lifted` is false if the system took the finger away, or `stop` came first. */
  end(lifted: boolean): void;
}

/** Reports the finger that made `down`, and no other, until it leaves the screen. */
export function followThumb(
  down: PointerEvent,
  shape: ThumbShape,
  stop: AbortSignal,
  listener: ThumbListener,
): void {
  const finger = new AbortController();
  const options = { signal: finger.signal, capture: true };
  let thumb: Thumb = { x: down.clientX, y: down.clientY, stick: { x: 0, y: 0 } };
  const end = (lifted: boolean): void => {
    finger.abort();
    listener.end(lifted);
  };
  const onEvent = (event: PointerEvent): void => {
    if (event.pointerId !== down.pointerId) return;
    if (event.type === 'pointermove') {
      thumb = moveThumb(thumb, event.clientX, event.clientY, shape);
      listener.move(thumb);
    } else end(event.type === 'pointerup');
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, onEvent, options);
  }
  stop.addEventListener('abort', () => end(false), options);
  listener.move(thumb);
}
