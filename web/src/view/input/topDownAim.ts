// Aiming from above: at the mouse, or along a stick, and pitched toward whoever is on the line.

import type { SoldierInfo } from '@tinfront/sim-worker';
import type { DrawnBody, DrawnMatch, OwnAim, Point } from '../render/types';
import type { Aim } from './aim';
import { type Assist, assistAim, type Target } from './assist';
import type { Device } from './device';
import { lobPitch, lobReach } from './driving';
import type { InputState } from './inputState';
import { type Kit, reachOf, throwRangeOf } from './kit';
import { placingPitch, placingRange, placingReach } from './lent';
import { lengthOf, type Stick, turnBetween } from './stick';

/** The camera looks 57° down, which shortens north and south on screen by this much. */
const FORESHORTENING = 0.84;
/** A thumb on glass is rougher than a stick. `mouse` applies only to keys with no pointer. */
const ASSIST: Readonly<Record<Device, number>> = { touch: 0.7, gamepad: 0.55, mouse: 0.7 };
/** How far a stick points, in tiles, at rest and at the rim. */
const STICK_REACH = { rest: 2, rim: 8 };
/** A stick turns the soldier at once from this push. Less is slower, which hides spring-back. */
const SURE_PUSH = 0.45;
/** After this many ms without aiming, the soldier turns to face the way it walks, this fast. */
const FACE_WALK = { after: 700, radiansPerMs: 0.012 };
/** The actions that go along the aim, and so hold it. */
const AIMED = ['fire', 'throw', 'ability'] as const;
/** A pointer nearer than this many tiles to the soldier shows no direction. */
const TOO_NEAR = 0.15;
/** How far beside a body the line may pass to pitch at it, and to stay pitched at it. */
const BESIDE = { take: 0.2, keep: 0.6 };
/** Pitch is left alone while the line meets the target this near its middle, in tiles. */
const NEAR_MIDDLE = 0.12;

/** The pitch toward the nearest target on the line. It changes seldom, since replays store it. */
export function pitchAlong(
  yaw: number,
  pitch: number,
  targets: readonly Target[],
  soldier: SoldierInfo,
): number {
  const margin = pitch === 0 ? BESIDE.take : BESIDE.keep;
  let nearest = Infinity;
  let rise = 0;
  for (const { x, y, z = 0, size = soldier } of targets) {
    const along = x * Math.cos(yaw) + y * Math.sin(yaw);
    const beside = Math.abs(y * Math.cos(yaw) - x * Math.sin(yaw));
    if (along <= 0 || along >= nearest || beside > size.radius + margin) continue;
    nearest = along;
    rise = z + size.middle - soldier.muzzle;
  }
  if (nearest === Infinity) return 0;
  const distance = Math.max(nearest, 2 * soldier.radius);
  if (Math.abs(Math.tan(pitch) * distance - rise) <= NEAR_MIDDLE) return pitch;
  return Math.atan2(rise, distance);
}

/** How far and how fast assist should expect the next shot or throw to fly. */
function flightOf({ row }: DrawnBody, kit: Kit): Omit<Assist, 'strength'> {
  // A unit's shots find their target, so they need no lead.
  if (kit.unit) return { range: reachOf(kit), speed: 0 };
  // A vehicle's charge is its drift's, and not a throw's.
  if (!kit.vehicle && row.charge !== undefined) return { range: throwRangeOf(kit), speed: 0 };
  // A rocket follows its lock, and leading a runner would turn far enough aside to lose it.
  const speed = row.lockOn === undefined ? (kit.held?.speed ?? 0) : 0;
  return { range: kit.held?.range ?? 0, speed };
}

export class TopDownAim implements Aim {
  readonly view = 'top';
  readonly fires = false;
  pitch = 0;
  /** For the renderer to draw. */
  readonly shown: OwnAim = { yaw: 0, reach: STICK_REACH.rest, line: false };

  readonly #renderer: Pick<DrawnMatch, 'pointAt'>;
  readonly #soldier: SoldierInfo;
  readonly #inputState: InputState;
  /** The player's own direction, before any assist. */
  #heading = 0;
  /** How far the aiming stick was last pushed. */
  #push = 1;
  #aimedAt = -Infinity;
  #updatedAt = 0;

  constructor(renderer: Pick<DrawnMatch, 'pointAt'>, soldier: SoldierInfo, inputState: InputState) {
    this.#renderer = renderer;
    this.#soldier = soldier;
    this.#inputState = inputState;
  }

  face(yaw: number): void {
    this.#heading = this.shown.yaw = yaw;
  }

  /** Aims `own` from where it is drawn, since that is what the player judges by. */
  update(own: DrawnBody, kit: Kit, targets: readonly Target[], on: Device, now: number): void {
    const elapsed = Math.min(100, Math.max(0, now - this.#updatedAt));
    this.#updatedAt = now;

    const { charge, lockOn } = own.row;
    const { vehicle, unit } = kit;
    const placer = unit && placingRange(unit) > 0 ? unit : null;
    const pointer = on === 'mouse' ? this.#inputState.pointer : null;
    if (pointer) {
      // A flyer's feet are high over whatever it aims at.
      const lift = unit?.kind.gait === 'air' ? unit.eye - unit.kind.muzzle : 0;
      const height = vehicle?.lobs || placer ? 0 : this.#soldier.muzzle;
      this.#followPointer(own, pointer, height - lift);
      this.shown.yaw = this.#heading;
    } else {
      const aiming = this.#followStick(now, elapsed, lockOn !== undefined && !placer);
      if (!aiming) this.#faceAhead(now, elapsed, vehicle ? own.row.hull : undefined);
      if (vehicle?.lobs) this.shown.reach = lobReach(vehicle, aiming ? this.#push : 1);
      // A tap casts where the ring already is, and not as far as some earlier push.
      if (placer && !aiming) this.#push = 1;
      if (placer) this.shown.reach = placingReach(placer, this.#push);
      const assist = { strength: ASSIST[on], ...flightOf(own, kit) };
      this.shown.yaw = aiming ? assistAim(this.#heading, targets, assist) : this.#heading;
    }
    if (vehicle?.lobs) this.pitch = lobPitch(vehicle, this.shown.reach);
    else if (placer) this.pitch = placingPitch(placer, this.shown.reach);
    else if (!vehicle && charge !== undefined) this.pitch = 0;
    else this.pitch = pitchAlong(this.shown.yaw, this.pitch, targets, this.#soldier);
  }

  steer(push: Stick): Stick {
    return push;
  }

  spot(own: DrawnBody | undefined, on: Device): Point {
    const pointer = on === 'mouse' ? this.#inputState.pointer : null;
    if (pointer || !own) {
      const { x, y } = pointer ?? { x: innerWidth / 2, y: innerHeight / 2 };
      return { ...this.#renderer.pointAt(x, y, 0) };
    }
    const { yaw } = this.shown;
    const reach = STICK_REACH.rim;
    return { x: own.x + Math.cos(yaw) * reach, y: own.y + Math.sin(yaw) * reach };
  }

  /** Looks at the height that shots fly at, so that they pass through the cursor. */
  #followPointer(own: DrawnBody, pointer: Point, height: number): void {
    const { x, y } = this.#renderer.pointAt(pointer.x, pointer.y, height);
    this.shown.reach = Math.hypot(x - own.x, y - own.y);
    this.shown.line = false;
    if (this.shown.reach > TOO_NEAR) this.#heading = Math.atan2(y - own.y, x - own.x);
  }

  /** Returns whether the player is aiming, rather than only walking. */
  #followStick(now: number, elapsed: number, locking: boolean): boolean {
    const inputState = this.#inputState;
    const stick = inputState.aimStick;
    const push = lengthOf(stick);
    if (push > 0) {
      const turn = turnBetween(this.#heading, Math.atan2(stick.y / FORESHORTENING, stick.x));
      const lag = push >= SURE_PUSH ? 0 : (1 - (push / SURE_PUSH) ** 2) ** (elapsed / 16);
      this.#heading += turn * (1 - lag);
      this.#push = push;
    }
    if (push > 0 || AIMED.some((action) => inputState.holds(action, now))) this.#aimedAt = now;

    const aiming = now - this.#aimedAt < FACE_WALK.after;
    // A lock keeps the aim, so that a thumb can leave its stick to press something else.
    if (aiming && locking) this.#aimedAt = now;
    this.shown.line = aiming;
    this.shown.reach = aiming ? STICK_REACH.rim : STICK_REACH.rest;
    return aiming;
  }

  /** On the move, an idle aim comes round to the way that a soldier walks or a hull points. */
  #faceAhead(now: number, elapsed: number, hull: number | undefined): void {
    const walk = this.#inputState.movement(now);
    if (lengthOf(walk) === 0) return;
    const most = FACE_WALK.radiansPerMs * elapsed;
    const turn = turnBetween(this.#heading, hull ?? Math.atan2(walk.y, walk.x));
    this.#heading += Math.max(-most, Math.min(most, turn));
  }
}
