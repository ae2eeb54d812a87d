// The theatre's keys and gamepad buttons.

import { effect } from '@preact/signals';
import { type Code, PAD } from '../../../game/settings/bindings';
import { switchView, view } from '../../../game/settings/view';
import { atTable } from '../../../game/shown';
import { goBack } from '../../../platform/navigation';
import { openDialogs } from '../../../ui/Dialog';
import { isTyping, steering } from '../../../view/input/device';
import { connectedPads, createPadReader, type PadReading } from '../../../view/input/gamepad';
import { lengthOf } from '../../../view/input/stick';
import { takeOverHere } from './takeOver';
import type { Viewing } from './viewing';

export const SKIP_SECONDS = 5;
/** What a second of a key or a full stick does: heights of the picture, radians, and zoom. */
const RATE = { slide: 0.9, turn: 1.9, zoom: 3 };
/** A trigger winds through this many seconds of the replay in one. */
const WIND = 20;
/** The longest that one frame counts for, in seconds. */
const LONGEST_FRAME = 0.1;

type Act = (viewing: Viewing) => void;

const toggle: Act = ({ playback }) => playback.toggle();
/** 9 and 0 have other uses, so later seats are reached by stepping or from the bar. */
const digits = [...'12345678'].map((digit, seat): [Code, Act] => [
  `Digit${digit}`,
  (viewing) => viewing.seats.some((row) => row.seat === seat) && viewing.follow(seat),
]);

/** These go on while they are held. */
const REPEATING: Record<Code, Act> = {
  ArrowLeft: ({ playback }) => playback.skip(-SKIP_SECONDS),
  ArrowRight: ({ playback }) => playback.skip(SKIP_SECONDS),
  Comma: ({ playback }) => playback.step(-1),
  Period: ({ playback }) => playback.step(1),
};

const KEYS: Record<Code, Act> = {
  ...REPEATING,
  ...Object.fromEntries(digits),
  Space: toggle,
  KeyK: toggle,
  ArrowUp: ({ playback }) => playback.changeSpeed(1),
  ArrowDown: ({ playback }) => playback.changeSpeed(-1),
  Home: ({ playback }) => playback.seek(playback.whole.firstTick),
  End: ({ playback }) => playback.seek(playback.whole.lastTick),
  BracketLeft: (viewing) => viewing.skipToMark(-1),
  BracketRight: (viewing) => viewing.skipToMark(1),
  Digit9: (viewing) => viewing.follow('director'),
  Digit0: (viewing) => viewing.follow(null),
  KeyC: (viewing) => viewing.toggleClip(),
  KeyI: ({ playback }) => playback.trim('firstTick'),
  KeyO: ({ playback }) => playback.trim('lastTick'),
  KeyT: takeOverHere,
  KeyH: (viewing) => viewing.toggleBar(),
};

const FLYING_KEYS = /^Key[WASDQERFZX]$/;

/** The D-pad, the left stick, A, B and Menu work the bar, as they do any menu. */
const BUTTONS: Record<Code, Act> = {
  [PAD.x]: toggle,
  [PAD.y]: takeOverHere,
  [PAD.leftBumper]: (viewing) => viewing.followNext(-1),
  [PAD.rightBumper]: (viewing) => viewing.followNext(1),
  [PAD.leftStick]: (viewing) => {
    if (atTable.peek()) return;
    switchView();
    if (view.peek() === 'first') viewing.findEyes();
  },
  [PAD.rightStick]: (viewing) => viewing.fly(),
  [PAD.view]: (viewing) => viewing.toggleBar(),
};

/** The free camera takes the whole pad from the menus, until B gives it back. */
const FLYING_BUTTONS: Record<Code, Act> = {
  ...BUTTONS,
  [PAD.a]: toggle,
  [PAD.b]: (viewing) => viewing.land(),
  [PAD.left]: ({ playback }) => playback.step(-1),
  [PAD.right]: ({ playback }) => playback.step(1),
  // After this frame, or the menus would take the same press for one that closes the menu.
  [PAD.menu]: () => setTimeout(goBack),
};

/** On the results the arrows move among the buttons. Left from the first goes back into the replay. */
function movesAmongResults({ code, target }: KeyboardEvent): boolean {
  if (!code.startsWith('Arrow') || !(target instanceof Element)) return false;
  if (target.matches('.timeline-thumb')) return false;
  return code !== 'ArrowLeft' || target.matches('.results-actions > :not(:first-child)');
}

/** Works the theatre by keys and gamepad until `signal`. */
export function followShortcuts(viewing: Viewing, signal: AbortSignal): void {
  const held = new Set<Code>();
  const isFront = (): boolean => openDialogs.value.length === 0 && !viewing.atResults.value;
  const onKey = (event: KeyboardEvent): void => {
    const { code, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (openDialogs.value.length > 0 || isTyping(target)) return;
    if (viewing.atResults.value && movesAmongResults(event)) return;
    if (code === 'Space' && target instanceof HTMLButtonElement) return;
    if (FLYING_KEYS.test(code) && isFront()) {
      held.add(code);
      // A tap can come and go between two frames.
      viewing.fly();
    }
    const act = KEYS[code];
    if (act) event.preventDefault();
    if (!event.repeat || code in REPEATING) act?.(viewing);
  };
  // On the document, to come before the menus' arrows on the window.
  document.addEventListener('keydown', onKey, { signal });
  addEventListener('keyup', ({ code }) => held.delete(code), { signal });
  addEventListener('blur', () => held.clear(), { signal });

  const stopSteering = effect(() => {
    steering.value = viewing.orbit.value !== null && isFront();
    return () => {
      steering.value = false;
    };
  });
  signal.addEventListener('abort', stopSteering);

  const readPad = createPadReader();
  let before = performance.now();
  let wasClear = false;
  const onFrame = (now: number): void => {
    if (signal.aborted) return;
    requestAnimationFrame(onFrame);
    const seconds = Math.min(LONGEST_FRAME, (now - before) / 1000);
    const pad = connectedPads().length > 0 ? readPad() : null;
    // The press that has just closed a dialog is spent.
    const free = wasClear && openDialogs.value.length === 0;
    before = now;
    wasClear = openDialogs.value.length === 0;
    if (!free) return;
    if (held.size > 0 && isFront()) flyByKeys(viewing, held, seconds);
    if (pad) takePad(viewing, pad, seconds);
  };
  requestAnimationFrame(onFrame);
}

function flyByKeys(viewing: Viewing, held: ReadonlySet<Code>, seconds: number): void {
  const push = (less: string, more: string): number =>
    seconds * (Number(held.has(`Key${more}`)) - Number(held.has(`Key${less}`)));
  const orbit = viewing.fly();
  orbit?.slide(RATE.slide * push('A', 'D'), RATE.slide * push('S', 'W'));
  orbit?.turn(RATE.turn * push('Q', 'E'), (RATE.turn / 2) * push('F', 'R'));
  orbit?.zoom(RATE.zoom ** push('Z', 'X'));
}

function takePad(
  viewing: Viewing,
  { left, right, pressed, held }: PadReading,
  seconds: number,
): void {
  const push = (less: Code, more: Code): number =>
    seconds * (Number(held.has(more)) - Number(held.has(less)));
  // On the results the sticks and the D-pad are the menu's.
  const atResults = viewing.atResults.peek();
  const buttons = viewing.orbit.peek() && !atResults ? FLYING_BUTTONS : BUTTONS;
  for (const code of pressed) buttons[code]?.(viewing);
  const wound = push(PAD.leftTrigger, PAD.rightTrigger);
  if (wound !== 0) viewing.playback.skip(WIND * wound);
  if (atResults) return;
  // A stick that drifts must not take the camera off a soldier.
  const orbit = lengthOf(right) > 0.5 ? viewing.fly() : viewing.orbit.peek();
  orbit?.slide(RATE.slide * seconds * left.x, -RATE.slide * seconds * left.y);
  orbit?.turn(RATE.turn * seconds * right.x, (-RATE.turn / 2) * seconds * right.y);
  orbit?.zoom(RATE.zoom ** push(PAD.down, PAD.up));
}
