// Aiming in first person: the mouse, a dragged thumb and a stick each turn the soldier's head.

import type { SoldierInfo } from '@tinfront/sim-worker';
import type { Settings } from '../../../game/settings/settings';
import type { DrawnBody, DrawnMatch, OwnAim, Point } from '../../render/types';
import type { Aim } from '../aim';
import type { Target } from '../assist';
import type { Device } from '../device';
import type { InputState } from '../inputState';
import type { Kit } from '../kit';
import { lengthOf, type Stick, turnBetween } from '../stick';
import { cling, isOnTarget } from './magnet';

/** Radians for a count of the mouse, and for a pixel of a thumb's drag. */
const TURN = { mouse: 0.0022, touch: 0.0065 };
/** Radians a second at a stick's rim. Most turning is sideways, so nodding is slower. */
const STICK = { yaw: 3.2, pitch: 2 };
/** The share of a stick's response that is linear. The rest is cubic, for fine aim near the middle. */
const LINEAR = 0.25;
/** A stick held over sideways turns this much faster after this many seconds, to face about. */
const WHIRL = { from: 0.92, gain: 0.7, seconds: 0.45 };
/** A little short of the steepest aim that the engine takes. */
export const STEEPEST = 1.48;
/** A ping goes no further than this many tiles. */
const FURTHEST_SPOT = 20;
/** A longer wait between updates counts as this many seconds, so that a hitch throws no aim. */
const LONGEST_STEP = 0.1;

/** A car's view is steered at this share of the rate at which it can turn, so that it keeps up. */
const STEERING = 0.6;
/** A stick pulled back further than this reverses a car. */
const BRAKING = 0.5;

export type LookSettings = Pick<Settings, 'sensitivity' | 'invertLook' | 'fireOnTarget'>;

export interface LookParts {
  renderer: Pick<DrawnMatch, 'camera' | 'hides' | 'floorAt'>;
  soldier: SoldierInfo;
  inputState: InputState;
  settings(): LookSettings;
}

export class Look implements Aim {
  readonly view = 'first';
  readonly shown: OwnAim & { pitch: number } = { yaw: 0, pitch: 0, reach: 0 };
  fires = false;

  readonly #parts: LookParts;
  #updatedAt = Number.POSITIVE_INFINITY;
  /** Seconds for which the stick has been held over. */
  #whirled = 0;
  /** The heading of the car being driven. With no turret to aim, the view goes where it goes. */
  #car: number | undefined;
  /** Whether it has been turned to face some way, and not updated since. */
  #fresh = false;

  constructor(parts: LookParts) {
    this.#parts = parts;
  }

  get pitch(): number {
    return this.shown.pitch;
  }

  face(yaw: number): void {
    this.shown.yaw = yaw;
    this.shown.pitch = 0;
    this.#car = undefined;
    this.#fresh = true;
  }

  update(own: DrawnBody, kit: Kit, targets: readonly Target[], on: Device, now: number): void {
    const { renderer, soldier, inputState } = this.#parts;
    const { shown } = this;
    const settings = this.#parts.settings();
    const seconds = Math.min(LONGEST_STEP, Math.max(0, now - this.#updatedAt) / 1000);
    this.#updatedAt = now;

    // Looking level, a flyer would see nothing of the table.
    const { unit } = kit;
    if (this.#fresh && unit?.kind.gait === 'air')
      shown.pitch = -Math.atan2(unit.eye, Math.max(unit.reach, unit.eye));
    this.#fresh = false;

    const turn = this.#readTurn(settings, seconds);
    // Assist works only along with the player's hands, so a soldier left alone never turns.
    const active = lengthOf(turn) > 0 || lengthOf(inputState.movement(now)) > 0;
    const assisted = on !== 'mouse' && active ? targets : [];
    const { drag, drift } = cling(shown, assisted, own.row, kit, soldier);
    const scale = drag / renderer.camera.zoom;
    const pitch = shown.pitch + turn.y * scale * (settings.invertLook ? 1 : -1);
    shown.yaw += turn.x * scale + drift * seconds + this.#turnWithCar(own, kit, now, seconds);
    shown.pitch = Math.max(-STEEPEST, Math.min(STEEPEST, pitch));
    this.fires =
      on === 'touch' && settings.fireOnTarget && isOnTarget(shown, targets, own.row, kit, soldier);
  }

  steer(push: Stick): Stick {
    const throttle = lengthOf(push) * (push.y > BRAKING ? 1 : -1);
    const { x, y } = this.#car === undefined ? push : { x: 0, y: throttle };
    const [east, south] = [Math.cos(this.shown.yaw), Math.sin(this.shown.yaw)];
    return { x: -y * east - x * south, y: x * east - y * south };
  }

  /** Where the line of sight meets the floor or a wall. */
  spot(own: DrawnBody | undefined): Point {
    const { renderer } = this.#parts;
    const { x, y, z } = renderer.camera;
    const { yaw, pitch } = own ? this.shown : renderer.camera;
    const along = (out: number): [number, number, number] => [
      x + Math.cos(yaw) * out,
      y + Math.sin(yaw) * out,
      z + Math.tan(pitch) * out,
    ];
    const isOpen = (out: number): boolean => {
      const [east, south, up] = along(out);
      return up > renderer.floorAt(east, south) && !renderer.hides(east, south, up);
    };
    let out = 0;
    while (out < FURTHEST_SPOT && isOpen(out + 0.5)) out += 0.5;
    const [spotX, spotY] = along(out);
    return { x: spotX, y: spotY };
  }

  /** Left and right steer a car's view, and the car follows. With tank steering the view follows it. */
  #turnWithCar({ row }: DrawnBody, kit: Kit, now: number, seconds: number): number {
    const { vehicle, tankSteering } = kit;
    const before = this.#car ?? row.hull;
    this.#car = vehicle && vehicle.gun === undefined ? row.hull : undefined;
    if (!vehicle || this.#car === undefined) return 0;
    if (tankSteering) return turnBetween(before, this.#car);
    return this.#parts.inputState.movement(now).x * vehicle.hullTurn * STEERING * seconds;
  }

  /** How far the hands have turned since the last update: radians right, and down. */
  #readTurn({ sensitivity }: LookSettings, seconds: number): Stick {
    const { swept, pad } = this.#parts.inputState;
    const { x, y } = pad.aim;
    this.#whirled = Math.abs(x) > WHIRL.from ? this.#whirled + seconds : 0;
    const whirl = 1 + WHIRL.gain * Math.min(1, this.#whirled / WHIRL.seconds) ** 2;
    const stick = (LINEAR + (1 - LINEAR) * (x * x + y * y)) * seconds * sensitivity.gamepad;
    const mouse = TURN.mouse * sensitivity.mouse;
    const touch = TURN.touch * sensitivity.touch;
    return {
      x: swept.mouse.x * mouse + swept.touch.x * touch + x * stick * STICK.yaw * whirl,
      y: swept.mouse.y * mouse + swept.touch.y * touch + y * stick * STICK.pitch,
    };
  }
}
