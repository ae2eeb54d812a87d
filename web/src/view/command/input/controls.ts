// Listens to the keys, the mouse, fingers and the gamepad for a commander, and steers the camera.

import { actionFor, type Code } from '../../../game/settings/bindings';
import type { CommandAction } from '../../../game/settings/commandBindings';
import { settings } from '../../../game/settings/settings';
import { device, isTyping, steering } from '../../input/device';
import { createPadReader, type PadReading } from '../../input/gamepad';
import { wheelCode } from '../../input/keyboard';
import { lengthOf, type Stick, stronger } from '../../input/stick';
import { claimSurface, onInterruption } from '../../input/surface';
import type { Point } from '../../render/types';
import { SLOP } from '../picture';
import { type Parts, type Press, pressAction, releaseAction } from './actions';
import { bindingsOf } from './bindings';
import { edgePush } from './edges';
import type { Fingers } from './fingers';

/** At a full push: the camera's reaches a second, and how many times larger things grow in one. */
const RATE = { scroll: 2.8, zoom: 3.5 };
/** The wheel doubles the size of things in this many pixels. */
const WHEEL_DOUBLING = 600;
/** Milliseconds between looks at what is under the cursor. */
const HOVER_EVERY = 80;
/** Milliseconds for a hand to leave the keys that drove a unit, once it has fallen. */
const STARTLED = 500;

/** The arrows and the D-pad belong to a watcher's own bar, so the camera has these. */
const WATCHING_KEYS: Readonly<Record<Code, CommandAction>> = {
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
  KeyX: 'zoomIn',
  KeyZ: 'zoomOut',
};

export type Role = 'playing' | 'watching' | 'away';

function placeOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

export class CommandControls {
  readonly #parts: Parts;
  readonly #fingers: Fingers;
  readonly #surface: HTMLElement;
  readonly #held = new Map<Code, CommandAction>();
  #role: Role = 'away';
  #turn = new AbortController();
  #readPad = createPadReader();
  /** Null until it has moved. `leftAt` is when it left the window. */
  #mouse: (Point & { onField: boolean; leftAt: number | null }) | null = null;
  #hoveredAt = 0;
  #cardFrom = 0;

  constructor(parts: Parts, fingers: Fingers, surface: HTMLElement) {
    this.#parts = parts;
    this.#fingers = fingers;
    this.#surface = surface;
  }

  /** Whether orders are being queued, and selections added to. */
  get adding(): boolean {
    return this.#holds('add') || (device.peek() === 'touch' && this.#fingers.queuing.peek());
  }

  setRole(role: Role): void {
    if (role === this.#role) return;
    if (role === 'playing' || this.#role === 'playing') steering.value = role === 'playing';
    this.#role = role;
    this.#turn.abort();
    this.#letGo();
    if (role !== 'away') this.#listen();
  }

  /** The keys that steer a unit are the card's, and would train and order by mistake. */
  ignoreCardBriefly(): void {
    this.#cardFrom = performance.now() + STARTLED;
  }

  /** Call before each draw. */
  poll(seconds: number, now: number): void {
    if (this.#role === 'away') return;
    const { camera, picture } = this.#parts.commander;
    const pad = this.#readPad();
    const { scroll, zoom } =
      this.#role === 'playing' ? this.#takePad(pad) : { scroll: pad.right, zoom: 0 };
    const keys = { x: this.#axis('left', 'right'), y: this.#axis('up', 'down') };
    const mouse = device.peek() === 'mouse' ? this.#mouse : null;
    const atEdge =
      mouse &&
      settings.peek().edgeScroll &&
      this.#role === 'playing' &&
      !this.#holds('pan') &&
      !this.#holds('select');
    const edge = atEdge
      ? edgePush(mouse, picture.size(), mouse.leftAt && now - mouse.leftAt)
      : keys;
    const { x, y } = stronger(stronger(keys, edge), eased(scroll));
    const far = RATE.scroll * camera.reach * seconds;
    if (x !== 0 || y !== 0) camera.slide(x * far, y * far);
    const closer = zoom + this.#axis('zoomOut', 'zoomIn');
    if (closer !== 0) camera.zoom(RATE.zoom ** (closer * seconds));
    if (device.peek() !== 'touch') this.#followCursor(now);
  }

  #followCursor(now: number): void {
    const { cursor, commander } = this.#parts;
    const { at, tool, adding } = this.#press();
    cursor.follow(at, tool, adding);
    if (now - this.#hoveredAt < HOVER_EVERY) return;
    this.#hoveredAt = now;
    const isOver = tool === 'gamepad' ? this.#role === 'playing' : this.#mouse?.onField;
    const { bodies } = commander.census.peek();
    commander.view.hovered = isOver
      ? commander.picture.bodyAt(bodies, at, SLOP[tool])?.id
      : undefined;
  }

  #takePad({ left, right, pressed, released }: PadReading): { scroll: Stick; zoom: number } {
    const pointing = this.#parts.radial.point(stronger(left, right));
    for (const code of released) this.#up(code);
    // An earlier button in this reading may have opened the menu.
    for (const code of pressed) if (this.#role === 'playing') this.#down(code);
    return pointing ? { scroll: { x: 0, y: 0 }, zoom: 0 } : { scroll: left, zoom: -right.y };
  }

  #press(): Press {
    const tool = device.peek() === 'gamepad' ? 'gamepad' : 'mouse';
    const { x, y } = (tool === 'mouse' && this.#mouse) || this.#parts.commander.picture.middle;
    return { at: { x, y }, tool, adding: this.adding };
  }

  #actionFor(code: Code): CommandAction | undefined {
    const bound = actionFor(bindingsOf(this.#parts.commander), code);
    if (this.#role === 'playing') return bound;
    return code.startsWith('Wheel') || bound === 'guide' ? bound : WATCHING_KEYS[code];
  }

  #holds(action: CommandAction): boolean {
    for (const held of this.#held.values()) if (held === action) return true;
    return false;
  }

  #axis(back: CommandAction, forth: CommandAction): number {
    return Number(this.#holds(forth)) - Number(this.#holds(back));
  }

  #down(code: Code): void {
    const action = this.#actionFor(code);
    if (!action) return;
    this.#held.set(code, action);
    if (this.#role === 'playing' || action === 'guide')
      pressAction(this.#parts, action, this.#press());
  }

  #up(code: Code): void {
    const action = this.#held.get(code);
    this.#held.delete(code);
    if (action) releaseAction(this.#parts, action, this.#press());
  }

  #letGo(): void {
    this.#held.clear();
    this.#mouse = null;
    this.#fingers.letGo();
    this.#parts.cursor.letGo();
    this.#parts.radial.close();
  }

  #listen(): void {
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    this.#readPad = createPadReader();
    claimSurface(this.#surface, signal);
    onInterruption(() => this.#letGo(), signal);
    addEventListener('keydown', (event) => this.#onKey(event), { signal });
    addEventListener('keyup', ({ code }) => this.#up(code), { signal, capture: true });
    const onUnplug = (): void => {
      if (device.peek() === 'gamepad' && this.#role === 'playing') this.#parts.tell('pause');
    };
    addEventListener('gamepaddisconnected', onUnplug, { signal });
    this.#listenToMouse(signal);
    this.#listenToFingers(signal);
  }

  #onKey(event: KeyboardEvent): void {
    if (isTyping(event.target) || event.defaultPrevented || document.querySelector(':modal'))
      return;
    // A Mac sends no keyup for keys let go under Command.
    if (event.metaKey) this.#letGo();
    const action = this.#actionFor(event.code);
    if (event.ctrlKey || event.metaKey || event.altKey || !action) return;
    event.preventDefault();
    if (event.code.startsWith('Key') && performance.now() < this.#cardFrom) return;
    // A key that is held goes on training, unless it went down at another station.
    const repeats = action.startsWith('train') && this.#held.has(event.code);
    if (!event.repeat || repeats) this.#down(event.code);
  }

  /** Uses mouse events, since pointer events report only the first of several buttons. */
  #listenToMouse(signal: AbortSignal): void {
    const { camera, picture } = this.#parts.commander;
    const onMove = (event: MouseEvent): void => {
      const [from, to] = [this.#mouse, placeOf(event)];
      this.#mouse = { ...to, onField: event.target === this.#surface, leftAt: null };
      if (!from || !this.#holds('pan')) return;
      const [was, is] = [picture.flat(from), picture.flat(to)];
      camera.slide(was.x - is.x, was.y - is.y);
    };
    const onLeave = (event: MouseEvent): void => {
      this.#mouse &&= { ...placeOf(event), onField: false, leftAt: performance.now() };
    };
    const onDown = (event: MouseEvent): void => {
      onMove(event);
      // The main button keeps its default, which takes the focus out of the chat field.
      if (event.button > 0) event.preventDefault();
      this.#down(`Mouse${event.button}`);
    };
    const onUp = (event: MouseEvent): void => {
      // The side buttons would go back or forward in history.
      if (event.button > 2) event.preventDefault();
      this.#up(`Mouse${event.button}`);
    };
    addEventListener('mousemove', onMove, { signal, capture: true, passive: true });
    document.documentElement.addEventListener('mouseleave', onLeave, { signal });
    this.#surface.addEventListener('mousedown', onDown, { signal });
    addEventListener('mouseup', onUp, { signal, capture: true });
    this.#surface.addEventListener('wheel', (event) => this.#onWheel(event), {
      signal,
      passive: false,
    });
  }

  #onWheel(event: WheelEvent): void {
    event.preventDefault();
    if (event.deltaY === 0) return;
    const { camera, picture } = this.#parts.commander;
    const code = wheelCode(event);
    const action = this.#actionFor(code);
    if (action === 'zoomIn' || action === 'zoomOut') {
      const doublings = (Math.abs(event.deltaY) / WHEEL_DOUBLING) * (action === 'zoomIn' ? 1 : -1);
      camera.zoom(2 ** doublings, picture.flat(placeOf(event)));
    } else {
      this.#down(code);
      this.#up(code);
    }
  }

  #listenToFingers(signal: AbortSignal): void {
    const fingers = this.#fingers;
    const onDown = (event: PointerEvent): void => {
      if (event.pointerType === 'mouse' && this.#role === 'playing') return;
      fingers.down(event.pointerId, placeOf(event), event.timeStamp);
    };
    this.#surface.addEventListener('pointerdown', onDown, { signal });
    addEventListener(
      'pointermove',
      (event) => fingers.move(event.pointerId, placeOf(event), event.timeStamp),
      { signal },
    );
    addEventListener('pointerup', ({ pointerId, timeStamp }) => fingers.up(pointerId, timeStamp), {
      signal,
    });
    addEventListener('pointercancel', () => fingers.letGo(), { signal });
  }
}

/** A small push is finer, so that a stick can settle the cursor on one unit. */
function eased(stick: Stick): Stick {
  const length = lengthOf(stick);
  return { x: stick.x * length, y: stick.y * length };
}
