// How a button on the HUD takes a press, without taking anything from the soldier's controls.

import type { JSX } from 'preact';

type Pressing = Pick<
  JSX.IntrinsicElements['button'],
  'tabIndex' | 'onMouseDown' | 'onPointerDown' | 'onClick' | 'onTouchEnd'
>;

export function pressedOnLanding(onPress: (() => void) | undefined): Pressing {
  return {
    // Each has a key of its own, and a focused button would take the key that fires.
    tabIndex: -1,
    onMouseDown: (event) => event.preventDefault(),
    // No click comes while another finger is on a stick. A screen reader sends only the click.
    onPointerDown: onPress,
    onClick: (event) => event.detail === 0 && onPress?.(),
  };
}

/** The same for a button that its press takes away: a late click must not land on what lay under it. */
export function pressedAndGone(onPress: () => void): Pressing {
  return {
    ...pressedOnLanding(onPress),
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
  };
}
