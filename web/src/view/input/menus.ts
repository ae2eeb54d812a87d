// Works any menu by arrow keys or gamepad: A presses, B goes back, and the right stick scrolls.

import { PAD } from '../../game/settings/bindings';
import { isComposing } from '../../platform/text/composition';
import { device, isTyping, steering, watchDevice } from './device';
import { findFocus, focused, moveFocus, panelToScroll } from './focus';
import { connectedPads, createPadReader, explainIgnoredPads, type PadReading } from './gamepad';
import { watchLayout } from './labels';
import { type Direction, isVertical } from './spatial';
import { lengthOf } from './stick';
import './menus.css';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
/** A held direction repeats after this many ms, and then this often. */
const REPEAT = { after: 380, every: 110 };
/** A stick counts as a direction from this push, and until it falls back to that. */
const PUSH = { from: 0.55, until: 0.3 };
/** Pixels a millisecond at a full push. */
const SCROLL_SPEED = 1.1;
/** A slider takes at most this many presses from end to end. */
const SLIDER_PRESSES = 50;
/** Where Menu does as B: it closes a dialog, and opens the menu of a match that is only watched. */
const MENU_IS_BACK = 'dialog:modal, .match[data-results="false"]';

/** Call once. It also starts following the device in use and the keyboard's layout. */
export function startMenuNavigation({ onBack }: { onBack(): void }): () => void {
  const life = new AbortController();
  watchDevice(life.signal);
  watchLayout(life.signal);
  addEventListener('keydown', onKey, { signal: life.signal });
  watchPads(onBack, life.signal);
  return () => life.abort();
}

function isSlider(element: unknown): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === 'range';
}

/** Whether the focused control has its own use for an arrow: a slider, or a caret in some text. */
function usesArrow(target: EventTarget | null, direction: Direction): boolean {
  const hasText = isTyping(target) && (target as HTMLInputElement).value !== '';
  if (target instanceof HTMLTextAreaElement) return hasText;
  return !isVertical(direction) && (hasText || isSlider(target));
}

function onKey(event: KeyboardEvent): void {
  const direction = ARROWS[event.key];
  if (!direction || steering.peek() || event.defaultPrevented || isComposing(event)) return;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (usesArrow(event.target, direction)) return;
  event.preventDefault();
  moveFocus(direction);
}

function step(direction: Direction): void {
  const slider = focused();
  if (isSlider(slider) && !isVertical(direction)) slide(slider, direction);
  else moveFocus(direction);
}

function slide(slider: HTMLInputElement, direction: Direction): void {
  const steps = (Number(slider.max) - Number(slider.min)) / (Number(slider.step) || 1);
  slider.stepUp((direction === 'left' ? -1 : 1) * Math.max(1, Math.round(steps / SLIDER_PRESSES)));
  for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

function directionOf({ held, left }: PadReading, before: Direction | null): Direction | null {
  const button = Object.values(ARROWS).find((direction) => held.has(PAD[direction]));
  if (button) return button;
  if (lengthOf(left) < PUSH.from) return lengthOf(left) > PUSH.until ? before : null;
  if (Math.abs(left.x) > Math.abs(left.y)) return left.x < 0 ? 'left' : 'right';
  return left.y < 0 ? 'up' : 'down';
}

/** Gives a function that turns readings into steps: one for a push, and more while it is held. */
export function createStepper(
  first: PadReading,
): (pad: PadReading, now: number) => Direction | null {
  // A stick that was steering a soldier a moment ago must be let go before it steps.
  let held = directionOf(first, null);
  let due = Infinity;
  return (pad, now) => {
    const direction = directionOf(pad, held);
    if (direction === held && now < due) return null;
    due = now + (direction === held ? REPEAT.every : REPEAT.after);
    held = direction;
    return direction;
  };
}

/** Gives a function that works the menus for one animation frame. */
function createPadMenus(onBack: () => void): (now: number) => void {
  const read = createPadReader();
  const stepOf = createStepper(read());
  let before = performance.now();
  return (now) => {
    const pad = read();
    const direction = stepOf(pad, now);
    if (direction) step(direction);
    if (pad.right.y !== 0)
      panelToScroll()?.scrollBy(0, pad.right.y * SCROLL_SPEED * (now - before));
    before = now;
    if (pad.pressed.includes(PAD.a) && !findFocus()) focused()?.click();
    const toggles = pad.pressed.includes(PAD.menu) && document.querySelector(MENU_IS_BACK);
    if (toggles || pad.pressed.includes(PAD.b)) onBack();
  };
}

/** Gamepads send no events, so they are read each frame, but only while one is plugged in. */
function watchPads(onBack: () => void, signal: AbortSignal): void {
  let work: ((now: number) => void) | null = null;
  let request = 0;
  const onFrame = (now: number): void => {
    if (signal.aborted || connectedPads().length === 0) return;
    request = requestAnimationFrame(onFrame);
    // Starting afresh after a match has had the pad keeps one press from counting twice.
    work = steering.peek() ? null : (work ?? createPadMenus(onBack));
    work?.(now);
  };
  const start = (): void => {
    explainIgnoredPads();
    cancelAnimationFrame(request);
    request = requestAnimationFrame(onFrame);
  };
  const onPlug = (): void => {
    // A browser reveals a pad only when it is pressed, so the player has it in hand.
    if (connectedPads().length > 0) device.value = 'gamepad';
    work = null;
    start();
  };
  addEventListener('gamepadconnected', onPlug, { signal });
  start();
}
