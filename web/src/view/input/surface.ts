// Keeps the browser's own gestures off the arena, and notices when the player is called away.

import { isTyping } from './device';
import { isForInterface } from './keyboard';
import './surface.css';

/** Stops zooming, scrolling, selecting and context menus on `surface` until `signal`. */
export function claimSurface(surface: HTMLElement, signal: AbortSignal): void {
  const options = { signal, passive: false };
  const refuse = (event: Event): void => {
    if (event.cancelable && !isTyping(event.target)) event.preventDefault();
  };
  // Safari zooms and shows its magnifier whatever `touch-action` says, unless touches are refused.
  surface.addEventListener('touchstart', (e) => isForInterface(e) || refuse(e), options);
  addEventListener('gesturestart', refuse, options);
  addEventListener('contextmenu', refuse, options);
  surface.toggleAttribute('data-steering', true);
  signal.addEventListener('abort', () => surface.removeAttribute('data-steering'));
}

/** Calls `letGo` whenever releases may stop arriving: in another window or tab, or in a field. */
export function onInterruption(letGo: () => void, signal: AbortSignal): void {
  addEventListener('blur', letGo, { signal });
  addEventListener('focusin', (event) => isTyping(event.target) && letGo(), { signal });
  addEventListener('pointercancel', (e) => e.pointerType === 'mouse' && letGo(), { signal });
  document.addEventListener('visibilitychange', letGo, { signal });
}
