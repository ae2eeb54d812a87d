// Lends the aiming hand to a radial menu: while `wheel` is held, it points instead of aiming.

import { signal } from '@preact/signals';
import { device } from './device';
import type { InputState } from './inputState';
import { deadZone } from './stick';

/** How far the mouse travels from the middle of the wheel to its rim, in pixels. */
const MOUSE_RIM = 90;

export interface Pointing {
  /** Where the mouse, stick or thumb points on screen: x right, y down, and 1 long at the rim. */
  readonly x: number;
  readonly y: number;
  /** The place in the arena that was aimed at when the wheel opened, for a ping. */
  readonly spot: { readonly x: number; readonly y: number };
  /** Where the mouse was then, in client pixels, to draw the wheel around. Null for the middle. */
  readonly origin: { readonly x: number; readonly y: number } | null;
}

/**
 * Set from just before `onAction('wheel', true)` until just after `onAction('wheel', false)`.
 * If it is already null at the release, the player was interrupted and chose nothing.
 */
export const pointing = signal<Pointing | null>(null);

/** Starts pointing, and gives a function that brings it up to date. */
export function lendPointing(inputState: InputState, spot: Pointing['spot']): () => void {
  const origin = device.peek() === 'mouse' ? inputState.pointer : null;
  pointing.value = { x: 0, y: 0, spot, origin: document.pointerLockElement ? null : origin };
  return () => {
    const before = pointing.peek();
    const { pointer } = inputState;
    const { x, y } =
      origin && pointer
        ? deadZone(pointer.x - origin.x, pointer.y - origin.y, 0, MOUSE_RIM)
        : inputState.aimStick;
    if (before && (before.x !== x || before.y !== y)) pointing.value = { ...before, x, y };
  };
}
