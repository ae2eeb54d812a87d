// A vehicle, its wreck or a ball, followed from frame to frame: its springs, tracks and steering.

import type { BodyRow, EventRow } from '@tinfront/sim-worker';
import { MathUtils, Quaternion, Vector3 } from 'three';
import { LONG_AGO, type Moment } from '../../actors/moment';
import type { Floor } from '../../arena/floor';
import { lookOf } from '../../looks/library';
import { approach, easing, turnBetween } from '../../motion';
import type { OwnAim } from '../../types';
import { BodyView, type Lookout, type Rates } from '../body';
import { PLAYER } from '../figure';
import { Posture } from '../posture';
import { Suspension } from './suspension';
import { type VehicleLook, vehicleLookOf } from './vehicleLook';

/** At this many radians a second, the front wheels are at full lock. */
const FULL_LOCK = 2.5;
/** Turns a second: at rest, for each tile a second, and as it is wound up in a repair. */
const KEY = { idle: 0.35, running: 0.3, wound: -3 };
/** A longer step than this is a respawn or a kick-off, in which nothing rolls. */
const LONGEST_STEP = 3;
/** The cleats pass no more than this share of a gap in one draw, or they would seem to run backward. */
const CLEAT_STEP = 0.35;
/** A wreck with this much of its time left has only just been made. */
const FRESH = 0.98;
/** The share of the hull's lean that the head takes. */
const NECK = 0.35;
const axis = new Vector3();
const rolled = new Quaternion();

export class VehicleBody extends BodyView {
  readonly art: VehicleLook = vehicleLookOf(this.look, this.kind.look);
  readonly suspension = new Suspension(this.art.springs, this.art.sway);
  /** The soldier in its hatch. */
  readonly driver = new Posture(lookOf(PLAYER));
  override lookout: Lookout = { yaw: 0, pitch: 0, roll: 0, ahead: 0, up: 0 };
  /** How a ball has rolled. */
  readonly attitude = new Quaternion();
  /** How far each track has run, in gaps between its cleats. */
  readonly cleats = { left: 0, right: 0 };
  /** Where its lobbed shell would land, from its middle. It is eased, as the turret is. */
  readonly fall = { east: this.row.aimX - this.row.x, south: this.row.aimY - this.row.y };
  /** From -1 to 1, how hard it steers to its right. */
  steering = 0;
  /** It eases from 0 to 1 as a boost lights. */
  boost = 0;
  /** The tiles that its tracks have run since they last left a mark. */
  unmarked = 0;
  /** The side that was last struck, and the seconds since. */
  struckOn: EventRow['facing'];
  struckAgo = LONG_AGO;
  /** The seconds since it became a wreck. */
  wreckedAgo = (this.row.life ?? 0) > FRESH ? 0 : LONG_AGO;
  /** Stands for the figure and the trim that its driver wears. */
  dressedAs: number | undefined;

  get isWreck(): boolean {
    return this.act === 'wrecked';
  }

  get isBall(): boolean {
    return this.art.runs === 'ball';
  }

  get skids(): boolean {
    return this.footwork === 'drifting' || this.footwork === 'spinning';
  }

  override hear(row: BodyRow, tick: number): void {
    this.suspension.jolt(row.vx - this.row.vx, row.vy - this.row.vy);
    super.hear(row, tick);
    this.footwork = row.stride;
  }

  /** The player's own `aim` turns only the head, since a turret takes its time. */
  override move(moment: Moment, rates: Rates, floor: Floor, aim: OwnAim | undefined): void {
    const { x, y, hull, posture } = this;
    const { key, wheel } = posture.drives;
    const { elapsed } = moment;
    super.move(moment, rates, floor, undefined);
    const [east, south] = [this.x - x, this.y - y];
    const step = Math.hypot(east, south);
    this.suspension.advance(elapsed);
    this.boost = approach(this.boost, this.footwork === 'boosting' ? 1 : 0, elapsed * 8);
    this.struckAgo += elapsed;
    this.wreckedAgo += elapsed;
    posture.drives.key = (key + this.keySpeed() * elapsed) % 1;
    posture.drives.wheel = wheel;
    this.fall.east += (this.row.aimX - this.row.x - this.fall.east) * rates.pace;
    this.fall.south += (this.row.aimY - this.row.y - this.fall.south) * rates.pace;
    this.lookOut(aim);
    if (step > LONGEST_STEP || elapsed === 0) return;
    if (this.isBall) this.rollBy(east, south, step);
    else this.run(east * Math.cos(hull) + south * Math.sin(hull), this.hull - hull, elapsed);
    this.unmarked += step;
  }

  private keySpeed(): number {
    if (this.seat === undefined) return 0;
    return this.act === 'working' ? KEY.wound : KEY.idle + this.speed * KEY.running;
  }

  private lookOut(aim: OwnAim | undefined): void {
    const { lookout, suspension, art } = this;
    const scale = this.posture.scaleIn({ close: true });
    const yaw = aim?.yaw ?? this.yaw;
    lookout.yaw = yaw;
    lookout.pitch = aim?.pitch ?? this.pitch;
    lookout.roll = (suspension.south * Math.cos(yaw) - suspension.east * Math.sin(yaw)) * NECK;
    lookout.ahead = art.eye[0] * scale;
    lookout.up = art.eye[1] * scale;
  }

  /** On the spot, one track runs forward and the other back. */
  private run(ahead: number, turned: number, elapsed: number): void {
    const { art, cleats, posture } = this;
    const scale = posture.scaleIn({ close: false });
    const swept = turnBetween(0, turned) * art.gauge * scale;
    const passed = (tiles: number): number =>
      MathUtils.clamp(tiles / scale / art.pitch, -CLEAT_STEP, CLEAT_STEP);
    cleats.left = MathUtils.euclideanModulo(cleats.left + passed(ahead + swept), 1);
    cleats.right = MathUtils.euclideanModulo(cleats.right + passed(ahead - swept), 1);
    posture.drives.wheel += ahead / scale;
    const lock = MathUtils.clamp(turned / elapsed / FULL_LOCK, -1, 1) * (ahead < 0 ? -1 : 1);
    this.steering += (lock - this.steering) * easing(elapsed, 0.08);
    if (art.runs === 'tracks') this.unmarked += Math.abs(swept);
  }

  private rollBy(east: number, south: number, step: number): void {
    if (step === 0) return;
    axis.set(south / step, 0, -east / step);
    this.attitude.premultiply(rolled.setFromAxisAngle(axis, step / this.kind.radius)).normalize();
  }
}
