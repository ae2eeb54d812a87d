// Which kind of controller the player last used, so that hints and on-screen controls can follow.

import { signal } from '@preact/signals';

export type Device = 'mouse' | 'touch' | 'gamepad';

/** `mouse` stands for the keyboard too. */
export const device = signal<Device>('mouse');

/** Whether a match or the rebinding editor has the keys and the gamepad. If not, the menus do. */
export const steering = signal(false);

/** Follows the keyboard, mouse and touch screen until `stop`. Gamepads report when they are read. */
export function watchDevice(stop: AbortSignal): void {
  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  const options = { capture: true, passive: true, signal: stop };
  const onPointer = (event: PointerEvent): void => {
    // Browsers repeat a resting mouse's position when the page changes under it.
    if (event.type === 'pointermove' && !event.movementX && !event.movementY) return;
    device.value = event.pointerType === 'mouse' ? 'mouse' : 'touch';
  };
  const onKey = (event: KeyboardEvent): void => {
    // A phone's own keyboard types into fields, and must not put the sticks away.
    if (event.isTrusted && !isTyping(event.target)) device.value = 'mouse';
  };
  addEventListener('pointerdown', onPointer, options);
  addEventListener('pointermove', onPointer, options);
  addEventListener('keydown', onKey, options);
  const stopMarking = device.subscribe((now) => {
    document.documentElement.dataset.device = now;
  });
  stop.addEventListener('abort', stopMarking);
}

/** Whether keys sent to `target` are text. */
export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(':read-write');
}
