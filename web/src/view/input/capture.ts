// Waits for the key, mouse button or gamepad button that the player wants to bind.

import { type Code, isBindable, PAD, type Place } from '../../game/settings/bindings';
import { device, steering } from './device';
import { createPadReader } from './gamepad';
import { wheelCode } from './keyboard';

export interface CaptureListener {
  /** A code to bind, or null to empty the place. */
  choose(code: Code | null): void;
  /** The key belongs to the browser. */
  refuse(): void;
  cancel(): void;
}

function captureKeyboard(listener: CaptureListener, signal: AbortSignal): void {
  const options = { signal, capture: true, passive: false };
  const onKey = (event: KeyboardEvent): void => {
    if (event.code === 'Escape') return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.code === 'Delete' || event.code === 'Backspace') listener.choose(null);
    else if (isBindable(event.code)) listener.choose(event.code);
    else listener.refuse();
  };
  const onMouse = (event: MouseEvent): void => {
    const onButton = event.target instanceof Element && event.target.closest('button');
    if (device.peek() !== 'mouse' || (onButton && event.button === 0)) return;
    event.preventDefault();
    // Windows opens the context menu just after the release, and it must still be refused then.
    if (event.type === 'mouseup') setTimeout(() => listener.choose(`Mouse${event.button}`));
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    if (event.deltaY !== 0) listener.choose(wheelCode(event));
  };
  addEventListener('keydown', onKey, options);
  addEventListener('wheel', onWheel, options);
  for (const type of ['mousedown', 'mouseup', 'contextmenu'] as const) {
    addEventListener(type, onMouse, options);
  }
}

/** Listens until the returned function is called. Meanwhile the menus leave the controls alone. */
export function capture(place: Place, listener: CaptureListener): () => void {
  const listening = new AbortController();
  if (place !== 'pad') captureKeyboard(listener, listening.signal);
  const readPad = createPadReader();
  const onFrame = (): void => {
    if (listening.signal.aborted) return;
    const [code] = readPad().pressed.filter(isBindable);
    if (code && place === 'pad') listener.choose(code);
    else if (code === PAD.b) listener.cancel();
    requestAnimationFrame(onFrame);
  };
  onFrame();
  steering.value = true;
  return () => {
    listening.abort();
    steering.value = false;
  };
}
