// What fingers do: two sticks, or a stick and a drag to look, and buttons that can be dragged to aim.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { Action } from '../../game/settings/bindings';
import type { View } from '../../game/settings/views';
import type { InputState } from './inputState';
import { isForInterface } from './keyboard';
import { firesOnLift, type Kit, lobs } from './kit';
import { CENTRED, lengthOf } from './stick';
import { onInterruption } from './surface';
import { followThumb, type Thumb, type ThumbListener, type ThumbShape } from './thumb';

/** Pixels from a stick's centre to a full push, at the normal size. */
export const TRAVEL = 46;
/** The aiming stick gets the longer leash, since a longer lever aims more finely. A look has none. */
const LEASH = { move: 1.15, aim: 1.9, drag: Infinity, look: 0, trigger: 0, hold: 0 };
/** The aiming stick starts and stops firing at these pushes. Short of them it only aims. */
const FIRE = { from: 0.6, until: 0.45 };
/** A touch this brief, in ms, that never left the centre is one shot. */
const TAP = 220;
/** A throw that was tapped, not dragged, is wound up this far, to land clear of the thrower. */
const TAPPED_THROW = 0.5;

export type StickName = keyof typeof LEASH;

export interface TouchLayout {
  /** A scale: 1 is normal. */
  readonly size: number;
  /** Whether the left thumb aims. */
  readonly leftHanded: boolean;
  readonly view: View;
}

/** The aiming thumb: fires while pushed far, or with a one-round gun, when it is lifted there. */
export function aimingThumb(
  inputState: InputState,
  kit: () => Kit,
  clock: () => number,
): ThumbListener {
  const since = clock();
  let moved = false;
  let far = false;
  return {
    move({ stick }) {
      inputState.thumbs.aim = stick;
      moved ||= lengthOf(stick) > 0;
      // A mortar's short lob is a short push.
      const least = lobs(kit()) ? 0 : far ? FIRE.until : FIRE.from;
      far = lengthOf(stick) > least;
      if (far && !firesOnLift(kit())) inputState.press('Thumb', 'fire', clock());
      else inputState.release('Thumb');
    },
    end(lifted) {
      const tapped = !moved && clock() - since < TAP;
      if (lifted && (tapped || (far && firesOnLift(kit()))))
        inputState.press('Thumb', 'fire', clock());
      inputState.release('Thumb');
      inputState.thumbs.aim = CENTRED;
    },
  };
}

/** The throw button: holding winds up, and a far drag finishes the wind-up after the thumb lifts. */
export function throwingThumb(inputState: InputState, kit: Kit, now: number): ThumbListener {
  inputState.press('Throw', 'throw', now);
  return {
    move({ stick }) {
      inputState.drag = stick;
    },
    end() {
      const share = lengthOf(inputState.drag ?? CENTRED) || TAPPED_THROW;
      const windUp = 1000 * (kit.throwable?.charge ?? 0);
      if (inputState.holds('throw', Infinity)) inputState.holdAtLeast('throw', share * windUp);
      inputState.release('Throw');
      inputState.drag = null;
    },
  };
}

/** The button of an ability that reaches: dragging aims it, and lifting uses it. */
export function abilityThumb(inputState: InputState, clock: () => number): ThumbListener {
  return {
    move({ stick }) {
      inputState.drag = stick;
    },
    end(lifted) {
      if (lifted) inputState.tap('Ability', 'ability', clock());
      inputState.drag = null;
    },
  };
}

/** A thumb that turns the head as it slides, and if it came down on the trigger, fires meanwhile. */
function lookingThumb(inputState: InputState, firing = false): ThumbListener {
  let last: Thumb | undefined;
  if (firing) inputState.press('Trigger', 'fire', performance.now());
  return {
    move(thumb) {
      if (last) inputState.sweep('touch', { x: thumb.x - last.x, y: thumb.y - last.y });
      last = thumb;
    },
    end() {
      if (firing) inputState.release('Trigger');
    },
  };
}

/** The callout button: dragging points into the wheel. */
function calloutThumb(inputState: InputState): ThumbListener {
  inputState.press('Callout', 'wheel', performance.now());
  return {
    move({ stick }) {
      inputState.drag = stick;
    },
    end() {
      inputState.release('Callout');
      inputState.drag = null;
    },
  };
}

export class Fingers {
  /** Each stick's thumb while it is down, for drawing. */
  readonly thumbs = {
    move: signal<Thumb | null>(null),
    aim: signal<Thumb | null>(null),
    drag: signal<Thumb | null>(null),
    look: signal<Thumb | null>(null),
    trigger: signal<Thumb | null>(null),
    hold: signal<Thumb | null>(null),
  };
  /** Whether the scores are up. They stay until their button or the arena is touched. */
  readonly scores = signal(false);

  readonly #inputState: InputState;
  readonly #kit: ReadonlySignal<Kit>;
  readonly #layout: TouchLayout;
  #down = new AbortController();

  constructor(inputState: InputState, kit: ReadonlySignal<Kit>, layout: TouchLayout) {
    this.#inputState = inputState;
    this.#kit = kit;
    this.#layout = layout;
  }

  /** Makes each half of `surface` a stick. Returns a function that stops it. */
  listen(surface: HTMLElement): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const letGo = (): void => {
      this.showScores(false);
      this.#down.abort();
      this.#down = new AbortController();
    };
    surface.addEventListener('pointerdown', (event) => this.#touchArena(event), { signal });
    onInterruption(letGo, signal);
    return () => {
      listening.abort();
      letGo();
    };
  }

  showScores(show: boolean): void {
    this.scores.value = show;
    if (show) this.#inputState.press('Scores', 'scores', performance.now());
    else this.#inputState.release('Scores');
  }

  touchThrow(event: PointerEvent): void {
    const windUp = (): ThumbListener =>
      throwingThumb(this.#inputState, this.#kit.peek(), performance.now());
    if (this.#layout.view === 'top') this.#follow('drag', event, windUp);
    else
      this.#follow('trigger', event, () => ({
        ...windUp(),
        move: lookingThumb(this.#inputState).move,
      }));
  }

  touchAbility(event: PointerEvent): void {
    this.#follow('drag', event, () => abilityThumb(this.#inputState, () => performance.now()));
  }

  /** The action stays down with the finger, as a keypad, a repair and a drift need. */
  touchHeld(event: PointerEvent, action: Action): void {
    this.#follow('hold', event, () => {
      this.#inputState.press('Held', action, performance.now());
      return { move() {}, end: () => this.#inputState.release('Held') };
    });
  }

  touchTrigger(event: PointerEvent): void {
    this.#follow('trigger', event, () => lookingThumb(this.#inputState, true));
  }

  touchCallout(event: PointerEvent): void {
    this.#follow('drag', event, () => calloutThumb(this.#inputState));
  }

  #touchArena(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || isForInterface(event)) return;
    this.showScores(false);
    const inputState = this.#inputState;
    const onLeft = event.clientX < innerWidth / 2;
    if (onLeft === this.#layout.leftHanded) {
      const kit = (): Kit => this.#kit.peek();
      if (this.#layout.view === 'first')
        this.#follow('look', event, () => lookingThumb(inputState));
      else this.#follow('aim', event, () => aimingThumb(inputState, kit, () => performance.now()));
      return;
    }
    this.#follow('move', event, () => ({
      move({ stick }) {
        inputState.thumbs.move = stick;
      },
      end() {
        inputState.thumbs.move = CENTRED;
      },
    }));
  }

  /** A stick keeps its first finger: a second on the same side changes nothing. */
  #follow(name: StickName, event: PointerEvent, start: () => ThumbListener): void {
    const shown = this.thumbs[name];
    if (shown.peek()) return;
    const travel = TRAVEL * this.#layout.size;
    const shape: ThumbShape = { travel, leash: travel * LEASH[name] };
    const listener = start();
    followThumb(event, shape, this.#down.signal, {
      move(thumb) {
        shown.value = thumb;
        listener.move(thumb);
      },
      end(lifted) {
        shown.value = null;
        listener.end(lifted);
      },
    });
  }
}
