// Puts a commander's interface together, and runs it for each frame.

import type { Frame, Shown } from '@tinfront/sim-worker';
import { seatedBodies } from '../../game/readings';
import type { Point, Size } from '../render/types';
import { Camera } from './camera';
import { Commander, type CommanderOptions } from './commander';
import type { Parts } from './input/actions';
import { CommandControls } from './input/controls';
import { Cursor } from './input/cursor';
import { Fingers } from './input/fingers';
import { Radial } from './input/radial';
import type { Pace } from './pace';
import { Picks } from './picks';
import { type Lens, Picture } from './picture';

/** A longer wait between frames counts as this many seconds, so the camera never leaps. */
const LONGEST_FRAME = 0.1;

export interface DeskOptions extends Omit<CommanderOptions, 'camera' | 'picture'> {
  arena: Size;
  lens: Lens;
  /** The element that takes the pointer. It fills the window. */
  surface: HTMLElement;
  /** Only alone. */
  pace: Pace | null;
  tell: Parts['tell'];
}

/** Asking the window its size can force a layout, so it is asked only when that has changed. */
let screen: Size | null = null;
addEventListener('resize', () => (screen = null));

function windowSize(): Size {
  screen ??= { width: innerWidth, height: innerHeight };
  return screen;
}

function jumpsOf({ jumps, recap }: Shown): string {
  return `${jumps} ${recap?.jumps}`;
}

export class Desk {
  readonly commander: Commander;
  readonly cursor: Cursor;
  readonly fingers: Fingers;
  readonly picks: Picks;
  readonly radial: Radial;
  readonly controls: CommandControls;
  readonly pace: Pace | null;
  readonly tell: DeskOptions['tell'];

  #last: { seat: number | undefined; jumps: string; now: number } | null = null;
  #commanded = false;

  constructor(options: DeskOptions, first: Shown) {
    const camera = new Camera(options.arena, windowSize());
    const picture = new Picture(options.lens, windowSize);
    this.commander = new Commander({ ...options, camera, picture }, first);
    this.cursor = new Cursor(this.commander);
    this.fingers = new Fingers(this.commander, this.cursor);
    this.picks = new Picks(this.commander);
    this.radial = new Radial(this.commander);
    this.pace = options.pace;
    this.tell = options.tell;
    this.controls = new CommandControls(this, this.fingers, options.surface);
  }

  /**
   * Call as the desk is taken up, with the last frame that was seen away from it. The camera rises
   * over the body that was driven or watched. A soldier who takes the chair starts at the base.
   */
  arrive(first: Shown, before: Frame | undefined): void {
    const { commander } = this;
    const now = performance.now();
    commander.take(first, now);
    const { commands, own } = commander.look();
    const eyes = before && seatedBodies(before).find(({ id }) => id === before.status.eyes);
    this.#last = null;
    if (!eyes || (commands && !before.status.commands)) {
      this.#direct(first, 0, now);
      return;
    }
    commander.camera.cut(eyes);
    this.#last = { seat: first.frame.status.seat, jumps: jumpsOf(first), now };
    if (commands && own.every(({ id }) => id !== eyes.id)) this.controls.ignoreCardBriefly();
  }

  /** Call as another station takes over. Time that was stopped here could not be started there. */
  leave(): void {
    const { commander, pace } = this;
    this.controls.setRole('away');
    while (commander.hasInHand) commander.putDown();
    if (pace?.frozen) pace.toggle();
  }

  /** Call before each draw. */
  poll(shown: Shown, now: number): void {
    const { commander, pace } = this;
    const seconds = Math.min((now - (this.#last?.now ?? now)) / 1000, LONGEST_FRAME);
    commander.take(shown, now);
    this.#direct(shown, seconds, now);
    this.controls.poll(seconds, now);
    const { commands } = commander.census.peek();
    const hasFallen = this.#commanded && !commands;
    this.#commanded = commands;
    if (shown.frame.status.phase !== 'over' && !hasFallen) return;
    if (pace?.frozen) pace.toggle();
    commander.clear();
  }

  /** Moves the camera for the game: to a side's base, or after a director. */
  #direct(shown: Shown, seconds: number, now: number): void {
    const { camera } = this.commander;
    const { focus = null } = shown.recap ?? shown;
    const [last, { seat }] = [this.#last, shown.frame.status];
    const jumps = jumpsOf(shown);
    this.#last = { seat, jumps, now };
    if (focus && jumps !== last?.jumps) camera.cut(focus);
    else if (!focus && (!last || (seat !== undefined && seat !== last.seat)))
      camera.centre(this.#base(shown));
    camera.advance(seconds, focus);
  }

  #base({ frame }: Shown): Point {
    const { seat } = frame.status;
    const { bodies } = this.commander.look();
    const side = bodies.filter(
      (body) => body.side !== 'scenery' && body.owner === (seat ?? body.owner),
    );
    return side.find(({ kind }) => kind.army.depot) ?? side[0] ?? this.commander.camera;
  }
}
