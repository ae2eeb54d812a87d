// A round button for a thumb, and where it goes.

import type { ComponentChildren, JSX } from 'preact';
import { settings } from '../../game/settings/settings';
import type { TouchButtonId, TouchPlace, TouchPlaces } from '../../game/settings/touchPlaces';
import { useUpright } from '../hud/useUpright';

export interface Placing {
  'data-button': TouchButtonId;
  'data-moved': boolean;
  style: Record<string, number>;
  ref?(element: Element | null): void;
}

/** The attributes by which the style sheet puts a button in its place, or where it was moved to. */
export function placing(id: TouchButtonId, place: TouchPlace | undefined): Placing {
  const style: Placing['style'] = place ? { '--at-x': place.x, '--at-y': place.y } : {};
  return { 'data-button': id, 'data-moved': place !== undefined, style };
}

/** The player's places for the screen as it is held now. */
export function useTouchPlaces(): { held: 'upright' | 'sideways'; places: TouchPlaces } {
  const held = useUpright() ? 'upright' : 'sideways';
  return { held, places: settings.value.touchPlaces[held] };
}

interface TouchButtonProps {
  name: string;
  at?: Placing;
  /** For a toggle, whether it is on. */
  pressed?: boolean;
  /** Whether it has nothing to do just now. It keeps its place, so that the thumb can learn it. */
  idle?: boolean;
  onTap?(): void;
  /** Takes a finger in place of `onTap`, to follow it until it lifts. */
  onDrag?(event: PointerEvent): void;
  children: ComponentChildren;
}

/** Acts as the finger lands: no click comes while another finger is on a stick. */
export function TouchButton(props: TouchButtonProps): JSX.Element {
  const { name, at, pressed, idle = false, onTap, onDrag, children } = props;
  return (
    <button
      type="button"
      class="touch-button"
      {...at}
      aria-label={name}
      aria-pressed={pressed}
      aria-disabled={idle}
      onPointerDown={(event) => idle || (onDrag ?? onTap)?.(event)}
      // Refusing the touch stops a late click from landing on whatever the button has opened.
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      // A screen reader clicks with no finger.
      onClick={(event) => event.detail === 0 && onTap?.()}
    >
      {children}
    </button>
  );
}
