// Turns the keyboard and mouse into presses and a pointer position.

import { actionFor, type Bindings, type Code } from '../../game/settings/bindings';
import { isTyping } from './device';
import { type InputState, STEPS } from './inputState';
import { isIntercepted } from './intercept';

/** A pause this long, in ms, starts a new turn of the wheel. */
const WHEEL_REST = 90;
/** A trackpad sends a stream of small moves: within one turn only big ones count, this far apart. */
const WHEEL_REPEAT = { delta: 40, ms: 130 };

/** Whether an event on the play surface was meant for a button or field that lies over it. */
export function isForInterface(event: Event): boolean {
  const { target } = event;
  return target instanceof Element && target.closest('button, a, input, select, dialog') !== null;
}

export function wheelCode(event: Pick<WheelEvent, 'deltaY'>): Code {
  return event.deltaY < 0 ? 'WheelUp' : 'WheelDown';
}

/** Gives a function that says whether a wheel event is one more notch. */
export function countNotches(): (event: Pick<WheelEvent, 'deltaY' | 'timeStamp'>) => boolean {
  let lastMove = -Infinity;
  let lastNotch = -Infinity;
  return ({ deltaY, timeStamp }) => {
    if (deltaY === 0) return false;
    const rested = timeStamp - lastMove > WHEEL_REST;
    const spun = Math.abs(deltaY) >= WHEEL_REPEAT.delta && timeStamp - lastNotch > WHEEL_REPEAT.ms;
    lastMove = timeStamp;
    if (rested || spun) lastNotch = timeStamp;
    return rested || spun;
  };
}

export function listenToKeys(
  inputState: InputState,
  bindings: () => Bindings,
  signal: AbortSignal,
): void {
  let intercepted: Code | null = null;
  const onDown = (event: KeyboardEvent): void => {
    if (isTyping(event.target) || event.defaultPrevented) return;
    // A Mac sends no keyup for keys let go under Command.
    if (event.metaKey) inputState.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.repeat) intercepted = isIntercepted(event.code) ? event.code : null;
    const action = actionFor(bindings(), event.code);
    if (action || event.code === intercepted) event.preventDefault();
    if (!action || event.code === intercepted) return;
    // A direction held through a menu goes on working. The key that closed the menu does not.
    if (event.repeat && !STEPS.includes(action)) return;
    inputState.press(event.code, action, performance.now());
  };
  addEventListener('keydown', onDown, { signal });
  addEventListener('keyup', (event) => inputState.release(event.code), { signal, capture: true });
}

/** Uses mouse events, since pointer events report only the first of several buttons. */
export function listenToMouse(
  inputState: InputState,
  bindings: () => Bindings,
  surface: HTMLElement,
  signal: AbortSignal,
): void {
  const onDown = (event: MouseEvent): void => {
    if (isForInterface(event)) return;
    if (!document.pointerLockElement) inputState.pointer = { x: event.clientX, y: event.clientY };
    const code = `Mouse${event.button}`;
    const action = actionFor(bindings(), code);
    // The main button keeps its default, which takes the focus out of the chat field.
    if (event.button > 0) event.preventDefault();
    if (!isIntercepted(code) && action) inputState.press(code, action, performance.now());
  };
  const onUp = (event: MouseEvent): void => {
    const code = `Mouse${event.button}`;
    // The side buttons would go back or forward in history.
    if (event.button > 2 && actionFor(bindings(), code)) event.preventDefault();
    inputState.release(code);
  };
  const isNotch = countNotches();
  const onWheel = (event: WheelEvent): void => {
    if (isForInterface(event)) return;
    event.preventDefault();
    const action = actionFor(bindings(), wheelCode(event));
    if (!isNotch(event) || isIntercepted(wheelCode(event))) return;
    if (action) inputState.tap('Wheel', action, performance.now());
  };
  surface.addEventListener('mousedown', onDown, { signal });
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
  addEventListener('mouseup', onUp, { signal, capture: true });
}

/** Keeps `inputState.pointer` fresh. It runs under menus too, so that aim is right when they close. */
export function followMouse(inputState: InputState, signal: AbortSignal): void {
  const onMove = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') return;
    // A locked pointer stands still, but the wheel of callouts must go on following the hand.
    const from = document.pointerLockElement && inputState.pointer;
    inputState.pointer = from
      ? { x: from.x + event.movementX, y: from.y + event.movementY }
      : { x: event.clientX, y: event.clientY };
  };
  // A mouse that has not moved since it pressed Play makes itself known by `pointerover`.
  for (const type of ['pointermove', 'pointerover'] as const) {
    addEventListener(type, onMove, { signal, capture: true, passive: true });
  }
}
