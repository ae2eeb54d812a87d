// The controls of one match: joins keyboard, mouse, touch and gamepad into what the soldier does.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { ArenaInfo, Catalog, Command, Controls, Frame } from '@tinfront/sim-worker';
import equal from 'fast-deep-equal';
import { type Charges, readCharges } from '../../game/charges';
import { followedBody } from '../../game/readings';
import { type Action, actionFor, type Bindings, PAD } from '../../game/settings/bindings';
import type { View } from '../../game/settings/views';
import type { DrawnBody, DrawnMatch, OwnAim } from '../render/types';
import type { Aim } from './aim';
import { device, steering } from './device';
import { hasArrived } from './driving';
import { createPadReader, type PadReading } from './gamepad';
import { InputState } from './inputState';
import { isIntercepted } from './intercept';
import { followMouse, listenToKeys, listenToMouse } from './keyboard';
import { EMPTY_KIT, hasSights, type Kit, kitOf, reachOf } from './kit';
import { lendPointing, pointing } from './pointing';
import { createRumble } from './rumble';
import { CENTRED, lengthOf, turnBetween } from './stick';
import { claimSurface, onInterruption } from './surface';
import { TargetFinder } from './targets';
import { TopDownAim } from './topDownAim';

const MATCH_ACTIONS = [
  'pause',
  'view',
  'scores',
  'chat',
  'teamChat',
  'wheel',
  'fire',
  'use',
  'ability',
] as const;

/** An action that the interface is told of. Fire and Use skip the kill cam. */
export type MatchAction = (typeof MATCH_ACTIONS)[number];

const COMMANDS: Partial<Record<Action, Command>> = {
  nextWeapon: 'nextWeapon',
  previousWeapon: 'previousWeapon',
  slot1: { slot: 1 },
  slot2: { slot: 2 },
  slot3: { slot: 3 },
  slot4: { slot: 4 },
  slot5: { slot: 5 },
};

/** A stick pushed this far stands in for the run key, on a device that has none. */
const RUNNING_PUSH = 0.97;

export interface ControlsOptions {
  /** The element that takes clicks and touches on the arena. */
  surface: HTMLElement;
  renderer: Pick<DrawnMatch, 'bodies' | 'pointAt'>;
  catalog: Catalog;
  arena: ArenaInfo;
  /** Read at each press, so that rebinding from the pause menu takes effect. */
  bindings: () => Bindings;
  /** Whether a gamepad may rumble. It does unless told otherwise. */
  rumble?: () => boolean;
  /** Whether a key or trigger leaves the sights up. It must be held unless told otherwise. */
  toggleSights?: () => boolean;
  /** Whether the soldier runs only when told to. */
  runByKey?: () => boolean;
  /** Whether the interface takes this press for itself, so that it fires nothing. */
  claims?(action: Action): boolean;
  onChange(controls: Controls): void;
  onCommand(command: Command): void;
  onAction(action: MatchAction, down: boolean): void;
}

/** The controls start enabled. */
export function createControls(options: ControlsOptions): MatchControls {
  return new MatchControls(options);
}

function isSame<T extends object>(a: T, b: T | null): boolean {
  return b !== null && (Object.keys(a) as (keyof T)[]).every((key) => a[key] === b[key]);
}

export class MatchControls {
  readonly inputState = new InputState((action, down) => this.#onEdge(action, down));

  readonly #options: ControlsOptions;
  readonly #fromAbove: Aim;
  readonly #targets: TargetFinder;
  readonly #view = signal<View>('top');
  readonly #kit = signal(EMPTY_KIT);
  readonly #charges = signal<Charges>({});
  readonly #scoped = signal(false);
  readonly #rumble = createRumble();
  readonly #life = new AbortController();
  /** Lasts while the controls are enabled. */
  readonly #turn = signal<AbortController | null>(null);
  #aim: Aim;
  #readPad = createPadReader();
  #followWheel: (() => void) | null = null;
  #frame: Frame | null = null;
  #faced = false;
  /** Whether the press of Fire that is down was the interface's. */
  #fireClaimed = false;
  #sent: Controls | null = null;

  constructor(options: ControlsOptions) {
    this.#options = options;
    this.#fromAbove = new TopDownAim(options.renderer, options.catalog.soldier, this.inputState);
    this.#aim = this.#fromAbove;
    this.#targets = new TargetFinder(options.arena, options.catalog.kinds);
    followMouse(this.inputState, this.#life.signal);
    this.setEnabled(true);
  }

  get surface(): HTMLElement {
    return this.#options.surface;
  }

  get catalog(): Catalog {
    return this.#options.catalog;
  }

  get kit(): ReadonlySignal<Kit> {
    return this.#kit;
  }

  get charges(): ReadonlySignal<Charges> {
    return this.#charges;
  }

  /** Components that read this are redrawn when it changes. */
  get enabled(): boolean {
    return this.#turn.value !== null;
  }

  /** Components that read this are redrawn when it changes. */
  get view(): View {
    return this.#view.value;
  }

  /** Whether a tap has left the sights up. Components that read this are redrawn when it changes. */
  get scoped(): boolean {
    return this.#scoped.value;
  }

  /** The player's aim for the renderer to draw, or null with no soldier to aim. */
  get aim(): OwnAim | null {
    return this.#own() ? this.#aim.shown : null;
  }

  /** Call on every animation frame, before drawing, with the newest frame. */
  poll(frame: Frame, now = performance.now()): void {
    if (frame !== this.#frame) {
      const own = followedBody(frame);
      const spawn =
        own && frame.events.find(({ kind, actor }) => kind === 'spawn' && actor === own.id);
      // The first body comes with no event, whether the match is opening or taken up midway.
      const found = this.#faced ? undefined : own;
      const facing = spawn ?? found;
      if (facing) this.#aim.face(facing.yaw);
      this.#faced ||= facing !== undefined;
      // A kick-off stands each vehicle afresh, with no new body.
      const lineUp = frame.status.phase === 'countdown' && this.#frame?.status.phase === 'playing';
      if (lineUp && own?.vehicle !== undefined) this.#aim.face(own.hull);
      this.#frame = frame;
      const kit = kitOf(frame, this.#options.catalog);
      if (!isSame(kit, this.#kit.peek())) this.#kit.value = kit;
      const charges = readCharges(frame, this.#options.catalog);
      if (!equal(charges, this.#charges.peek())) this.#charges.value = charges;
      if (!hasSights(kit, this.#aim.view)) this.#scoped.value = false;
      const rumbles = device.peek() === 'gamepad' && (this.#options.rumble?.() ?? true);
      if (rumbles && this.#turn.peek()) this.#rumble(frame, this.#options.catalog, now);
    }
    if (this.#turn.peek()) this.#takePad(this.#readPad());
    this.#followWheel?.();
    this.#send();
  }

  /** Changes the way of aiming, and keeps the facing. Null is from above. */
  aimWith(aim: Aim | null): void {
    const { yaw } = this.#aim.shown;
    this.#aim = aim ?? this.#fromAbove;
    this.#aim.face(yaw);
    this.#view.value = this.#aim.view;
    this.#scoped.value = false;
  }

  /** While disabled nothing is held, and the keys and gamepad belong to the menus. */
  setEnabled(enabled: boolean): void {
    const turn = this.#turn.peek();
    if (enabled === (turn !== null)) return;
    steering.value = enabled;
    turn?.abort();
    this.#turn.value = enabled ? this.#listen() : null;
    this.#letGo();
  }

  dispose(): void {
    this.setEnabled(false);
    this.#life.abort();
  }

  #listen(): AbortController {
    const turn = new AbortController();
    const { signal } = turn;
    const { surface, bindings } = this.#options;
    this.#readPad = createPadReader();
    claimSurface(surface, signal);
    listenToKeys(this.inputState, bindings, signal);
    listenToMouse(this.inputState, bindings, surface, signal);
    onInterruption(() => this.#letGo(), signal);
    const onUnplug = (): void => {
      if (device.peek() === 'gamepad') this.inputState.tap('Unplugged', 'pause', performance.now());
    };
    addEventListener('gamepaddisconnected', onUnplug, { signal });
    return turn;
  }

  #letGo(): void {
    pointing.value = null;
    this.#scoped.value = false;
    this.inputState.releaseAll();
    if (this.#sent) this.#send();
  }

  #takePad({ left, right, pressed, released }: PadReading): void {
    this.inputState.pad.move = left;
    this.inputState.pad.aim = right;
    for (const code of released) this.inputState.release(code);
    for (const code of pressed) {
      if (isIntercepted(code)) continue;
      const action = actionFor(this.#options.bindings(), code);
      // An earlier button in this reading may have paused.
      if (action && this.#turn.peek()) this.inputState.press(code, action, performance.now());
    }
  }

  #onEdge(action: Action, down: boolean): void {
    const claimed = down && (this.#options.claims?.(action) ?? false);
    if (action === 'fire') this.#fireClaimed = claimed;
    const command = COMMANDS[action];
    if (command && down) this.#options.onCommand(command);
    if (action === 'sights' && down) this.#pressSights();
    if (action === 'wheel' && down) {
      this.#followWheel = lendPointing(this.inputState, this.#aim.spot(this.#own(), device.peek()));
    }
    this.#followWheel?.();
    const matchAction = MATCH_ACTIONS.find((each) => each === action);
    if (matchAction) this.#options.onAction(matchAction, down);
    if (action === 'wheel' && !down) this.#followWheel = pointing.value = null;
    // Presses go at once rather than with the next picture.
    this.#send();
  }

  /** A thumb that aims cannot also hold a button or its stick down, so its press is a toggle. */
  #togglesSights(): boolean {
    const { bindings, toggleSights } = this.#options;
    const byStick = device.peek() === 'gamepad' && bindings().sights.pad === PAD.rightStick;
    return device.peek() === 'touch' || byStick || (toggleSights?.() ?? false);
  }

  #pressSights(): void {
    const toggles = this.#togglesSights() && hasSights(this.#kit.peek(), this.#aim.view);
    this.#scoped.value = toggles && !this.#scoped.peek();
  }

  /** One who runs by key may pick up a phone or a gamepad, and must still be able to run. */
  #runsByStick(now: number): boolean {
    const { inputState } = this;
    const { bindings, runByKey } = this.#options;
    const on = device.peek();
    const keyless = on === 'touch' || (on === 'gamepad' && !bindings().run.pad);
    if (!keyless || !runByKey?.() || lengthOf(inputState.aimStick) > 0) return false;
    return !inputState.holds('fire', now) && lengthOf(inputState.movement(now)) > RUNNING_PUSH;
  }

  /** Returns whether there was a soldier to aim. */
  #takeAim(now: number): boolean {
    const { bodies } = this.#options.renderer;
    const own = this.#own();
    if (!own || !this.#frame) return false;
    const kit = this.#kit.peek();
    const targets = this.#targets.find(own, bodies, this.#frame, reachOf(kit));
    this.#aim.update(own, kit, targets, device.peek(), now);
    return true;
  }

  /** A thumb aims and fires with one push, so its shell waits for the turret to come round. */
  #holdsFire(now: number): boolean {
    if (this.#fireClaimed || !this.inputState.holds('fire', now)) return false;
    const { vehicle } = this.#kit.peek();
    const own = this.#own();
    if (!own || !vehicle || vehicle.lobs || lengthOf(this.inputState.thumbs.aim) === 0) return true;
    return hasArrived(own.row, this.#aim.shown.yaw);
  }

  #own(): DrawnBody | undefined {
    const seat = this.#frame?.status.seat;
    return this.#options.renderer.bodies.find((body) => body.seat === seat);
  }

  #send(): void {
    const now = performance.now();
    const { inputState } = this;
    const free = this.#turn.peek() !== null && pointing.peek() === null;
    const aimed = free && this.#takeAim(now);
    inputState.swept.mouse = inputState.swept.touch = CENTRED;
    const push = inputState.movement(now);
    const move = this.#kit.peek().tankSteering ? push : this.#aim.steer(push);
    const sights = this.#togglesSights() ? this.#scoped.peek() : inputState.holds('sights', now);
    const controls: Controls = {
      moveX: move.x,
      moveY: move.y,
      yaw: turnBetween(0, this.#aim.shown.yaw),
      pitch: this.#aim.pitch,
      fire: (free && this.#holdsFire(now)) || (aimed && this.#aim.fires),
      reload: inputState.holds('reload', now),
      throw: inputState.holds('throw', now),
      use: inputState.holds('use', now),
      sights: sights && hasSights(this.#kit.peek(), this.#aim.view),
      ability: inputState.holds('ability', now),
      run: inputState.holds('run', now) || this.#runsByStick(now),
      dodge: inputState.holds('dodge', now),
    };
    if (isSame(controls, this.#sent)) return;
    this.#sent = controls;
    this.#options.onChange(controls);
  }
}
