// Names for keys and buttons, as they are printed on this player's keyboard.

import { signal } from '@preact/signals';
import type { BindingsOf, Code } from '../../game/settings/bindings';
import type { Device } from './device';

/** What each physical key types, as far as is known. */
const layout = signal<ReadonlyMap<Code, string>>(new Map());

const NAMES: Readonly<Record<Code, string>> = {
  Mouse0: 'Left click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  Mouse3: 'Mouse back',
  Mouse4: 'Mouse forward',
  WheelUp: 'Wheel up',
  WheelDown: 'Wheel down',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Semicolon: ';',
  Quote: '’',
  Backquote: '`',
  Equal: '=',
  Minus: '-',
  BracketLeft: '[',
  BracketRight: ']',
  ShiftLeft: 'Left Shift',
  ShiftRight: 'Right Shift',
};

// biome-ignore format: in rows of the standard layout
const PAD_NAMES = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'L3', 'R3',
  'Pad ↑', 'Pad ↓', 'Pad ←', 'Pad →',
];

/** The name of a key or button. A component that calls this is redrawn when the layout is learnt. */
export function labelOf(code: Code): string {
  if (code.startsWith('Pad')) {
    const index = Number(code.slice('Pad'.length));
    return PAD_NAMES[index] ?? `Button ${index + 1}`;
  }
  // The number row has its digits printed on it even where it types something else, as in France.
  const typed = /^(Digit|Numpad|Space)/.test(code) ? undefined : layout.value.get(code);
  if (typed) return typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
  return NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

/** What to press for `action` on a device, for hints. Null on touch, or when nothing is bound. */
export function hintFor<Name extends string>(
  bindings: BindingsOf<Name>,
  action: NoInfer<Name>,
  on: Device,
): string | null {
  const { main, spare, pad } = bindings[action];
  const code = { mouse: main ?? spare, gamepad: pad, touch: null }[on];
  return code && labelOf(code);
}

/** Notes what a key typed. Firefox and Safari tell a page the layout in no other way. */
export function learnKey(event: Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey' | 'altKey'>): void {
  if (event.key.length !== 1 || event.shiftKey || event.altKey) return;
  if (layout.peek().get(event.code) === event.key) return;
  layout.value = new Map(layout.peek()).set(event.code, event.key);
}

type WithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<Code, string>> } };

/** Learns the keyboard's layout, and keeps up with it until `stop`. */
export function watchLayout(stop: AbortSignal): void {
  addEventListener('keydown', learnKey, { capture: true, signal: stop });
  (navigator as WithKeyboard).keyboard?.getLayoutMap().then(
    (map) => {
      layout.value = new Map(map);
    },
    // A page in a frame is refused the map, and learns from presses alone.
    () => {},
  );
}
