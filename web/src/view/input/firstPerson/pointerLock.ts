// Takes the mouse for looking, and turns its movements into sweeps.

import { signal } from '@preact/signals';
import { device } from '../device';
import type { InputState } from '../inputState';
import { CENTRED, lengthOf, type Stick } from '../stick';

/** A movement of this many counts, this many times the one before, may be no hand's doing. */
const JUMP = { counts: 300, factor: 5 };
/** Movements further apart than this many ms are not one stroke. */
const STROKE = 100;

/** Whether the mouse should be looking, and needs a click before the browser will allow it. */
export const awaitingClick = signal(false);

/**
 * Gives a function that passes on movements, but for the lone huge ones that some systems report.
 * A sudden one is held back until the next shows that it began a flick, so a real flick loses nothing.
 */
export function dropJumps(): (move: Stick, time: number) => Stick {
  let last = { move: CENTRED, time: Number.NEGATIVE_INFINITY, held: false };
  return (move, time) => {
    const before = time - last.time < STROKE ? last.move : CENTRED;
    const alike = move.x * before.x + move.y * before.y > lengthOf(before) ** 2 / JUMP.factor;
    const flick = last.held && alike;
    const usual = last.held ? 0 : JUMP.factor * lengthOf(before);
    const held = !flick && lengthOf(move) > Math.max(JUMP.counts, usual);
    last = { move, time, held };
    if (flick) return { x: before.x + move.x, y: before.y + move.y };
    return held ? CENTRED : move;
  };
}

async function lock(surface: HTMLElement): Promise<void> {
  try {
    await surface.requestPointerLock({ unadjustedMovement: true });
  } catch (refusal) {
    // Linux has no raw input. Any other refusal, as for a second after Esc, waits for a click.
    const noRawInput = refusal instanceof DOMException && refusal.name === 'NotSupportedError';
    if (noRawInput) await surface.requestPointerLock().catch(() => {});
  }
}

/** Holds the pointer on `surface` until the returned function is called. */
export function holdPointer(surface: HTMLElement, inputState: InputState): () => void {
  const holding = new AbortController();
  const options = { signal: holding.signal, capture: true };
  // An iPad has a trackpad but no lock, and looks as far as its pointer can travel.
  const lockable = 'requestPointerLock' in Element.prototype;
  const isFree = (): boolean => lockable && document.pointerLockElement !== surface;
  let asking = Promise.resolve();
  const steady = dropJumps();
  const onMove = ({ movementX: x, movementY: y, timeStamp }: MouseEvent): void => {
    if (!isFree() && (x || y)) inputState.sweep('mouse', steady({ x, y }, timeStamp));
  };
  addEventListener('mousemove', onMove, options);
  if (!lockable) return () => holding.abort();

  const onDown = (event: MouseEvent): void => {
    if (!isFree() || event.target !== surface) return;
    // The click that takes the pointer is not a shot.
    event.stopPropagation();
    asking = lock(surface);
  };
  let held = !isFree();
  const onChange = (): void => {
    const escaped = held && isFree();
    held = !isFree();
    awaitingClick.value = !held;
    // The browser keeps the Esc that ends a lock to itself.
    if (escaped) inputState.tap('Escape', 'pause', performance.now());
  };
  addEventListener('mousedown', onDown, options);
  document.addEventListener('pointerlockchange', onChange, options);
  onChange();
  if (device.peek() === 'mouse') asking = lock(surface);
  return () => {
    holding.abort();
    awaitingClick.value = false;
    // A lock that is asked for and not yet granted must not outlive this either.
    void asking.then(() => document.exitPointerLock());
  };
}
