// What is pressed, pushed and pointed at now, on all of the player's devices together.

import type { Action } from '../../game/settings/bindings';
import { CENTRED, deadZone, type Stick, stronger } from './stick';

/** A step lasts this long, in ms, however brief the tap, so that a tick is sure to see it. */
const SHORTEST_STEP = 20;
export const STEPS: readonly Action[] = ['up', 'down', 'left', 'right'];

/** Devices write here, and the controls read. Times are in ms. */
export class InputState {
  readonly thumbs = { move: CENTRED, aim: CENTRED };
  readonly pad = { move: CENTRED, aim: CENTRED };
  /** A thumb dragged from an on-screen button, which aims while it is down. */
  drag: Stick | null = null;
  /** How far the locked mouse and a looking thumb have travelled since the last aim, in pixels. */
  readonly swept = { mouse: CENTRED, touch: CENTRED };
  /** The newest mouse position, in client pixels. */
  pointer: { x: number; y: number } | null = null;

  /** The action of each key, button or finger that is down. */
  readonly #down = new Map<string, Action>();
  readonly #pressedAt = new Map<Action, number>();
  readonly #heldUntil = new Map<Action, number>();
  readonly #onEdge: (action: Action, down: boolean) => void;

  /** `onEdge` hears an action's first press and last release, however many sources hold it. */
  constructor(onEdge: (action: Action, down: boolean) => void) {
    this.#onEdge = onEdge;
  }

  press(source: string, action: Action, now: number): void {
    if (this.#down.has(source)) return;
    const first = !this.#isDown(action);
    this.#down.set(source, action);
    if (!first) return;
    this.#pressedAt.set(action, now);
    if (STEPS.includes(action)) this.holdAtLeast(action, SHORTEST_STEP);
    this.#onEdge(action, true);
  }

  release(source: string): void {
    const action = this.#down.get(source);
    this.#down.delete(source);
    if (action && !this.#isDown(action)) this.#onEdge(action, false);
  }

  tap(source: string, action: Action, now: number): void {
    this.press(source, action, now);
    this.release(source);
  }

  /** Makes the latest press of `action` last `span`, even if it is let go sooner. */
  holdAtLeast(action: Action, span: number): void {
    this.#heldUntil.set(action, (this.#pressedAt.get(action) ?? 0) + span);
  }

  sweep(by: keyof InputState['swept'], { x, y }: Stick): void {
    this.swept[by] = { x: this.swept[by].x + x, y: this.swept[by].y + y };
  }

  releaseAll(): void {
    for (const sticks of [this.thumbs, this.pad]) sticks.move = sticks.aim = CENTRED;
    this.drag = null;
    this.#heldUntil.clear();
    for (const source of this.#down.keys()) this.release(source);
  }

  holds(action: Action, now: number): boolean {
    return this.#isDown(action) || now < (this.#heldUntil.get(action) ?? 0);
  }

  /** The wish to move, no longer than 1. */
  movement(now: number): Stick {
    const keys = deadZone(this.#axis('left', 'right', now), this.#axis('up', 'down', now), 0, 1);
    return stronger(keys, stronger(this.thumbs.move, this.pad.move));
  }

  get aimStick(): Stick {
    return this.drag ?? stronger(this.thumbs.aim, this.pad.aim);
  }

  #isDown(action: Action): boolean {
    for (const held of this.#down.values()) if (held === action) return true;
    return false;
  }

  /** Of two opposite keys the later wins, so that a dodge turns round without stopping. */
  #axis(back: Action, forth: Action, now: number): number {
    const since = (action: Action): number =>
      this.holds(action, now) ? (this.#pressedAt.get(action) ?? 0) : -1;
    return Math.sign(since(forth) - since(back));
  }
}
