// The events during which browsers allow what they keep for a gesture, such as sound.

/** A finger counts as it lifts, not as it lands. In play, touches are kept from making clicks. */
const GESTURES = ['mousedown', 'touchend', 'keydown', 'click', 'gamepadconnected'];

export function onGesture(listener: () => void): void {
  for (const type of GESTURES) addEventListener(type, listener, { capture: true, passive: true });
}
