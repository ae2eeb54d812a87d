// One body of any kind, followed from frame to frame: where it is, and how long since things befell it.

import type { Act, BodyRow, KindInfo } from '@tinfront/sim-worker';
import { keep, TICK_RATE } from '@tinfront/sim-worker';
import { LONG_AGO, type Moment } from '../actors/moment';
import type { Floor } from '../arena/floor';
import type { Fixture } from '../fixtures/fixture';
import type { Look } from '../looks/look';
import { approach, clamp01, easing, TAU, turnBetween } from '../motion';
import type { OwnAim } from '../types';
import type { Figure } from './figure';
import { Posture } from './posture';
import { type Sample, Track } from './track';

/** How long each change takes, in seconds. */
const LASTS = { fade: 0.2, strike: 0.3, recoil: 0.16, doze: 0.3 };
/** How fast its key turns in each act, in turns a second. It is wound backward as it rises. */
const KEY_SPEEDS: Record<Act, number> = {
  moving: 1.1,
  rising: -3.8,
  warning: 4.1,
  striking: 2.9,
  resting: 0.4,
  asleep: 0.1,
  unwound: 0,
  working: 1.1,
  planned: 0,
  unfinished: 0,
  driving: 1.1,
  riding: 1.1,
  wrecked: 0,
};
/** No stride is quicker than at this speed, or the legs would blur. */
const BRISKEST = 5.5;

const sample: Sample = { x: 0, y: 0, z: 0, vx: 0, vy: 0, yaw: 0 };

/** Seconds since each thing last happened. */
class Timers {
  shot = LONG_AGO;
  hit = LONG_AGO;
  swing = LONG_AGO;
  throw = LONG_AGO;
  draw = LONG_AGO;
  spawn = LONG_AGO;

  add(seconds: number): void {
    this.shot += seconds;
    this.hit += seconds;
    this.swing += seconds;
    this.throw += seconds;
    this.draw += seconds;
    this.spawn += seconds;
  }
}

/** How the driver of a vehicle or a unit looks out of it: the way, and from how far ahead of its middle and up. */
export type Lookout = Record<'yaw' | 'pitch' | 'roll' | 'ahead' | 'up', number>;

/** The part of each gap that one draw closes. It is the same for every body. */
export class Rates {
  turn = 0;
  pace = 0;
  drain = 0;

  update({ elapsed, passed }: Moment): void {
    this.turn = easing(passed, 0.025);
    this.pace = easing(elapsed, 0.08);
    this.drain = easing(elapsed, 0.25);
  }
}

export class BodyView {
  readonly id: number;
  readonly posture: Posture;
  readonly since = new Timers();
  /** The newest row. What every draw needs of it is also copied out below, which is quicker to read. */
  row: BodyRow;
  seat: number | undefined;
  act: Act = 'moving';
  /** Where it is at the playhead. `z` is the height of its feet. */
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  pitch = 0;
  hull = 0;
  /** The height at which a name tag clears it. */
  top = 0;
  /** How far through its act it is, at the playhead. */
  progress = 0;
  /** Whether the newest frame holds it. */
  present = true;
  /** Whether it is rising because it has just come, rather than woken. */
  arriving: boolean;
  speed = 0;
  heading = 0;
  /** The part of its full speed at which it goes, and the radians of stride that it has taken. */
  pace = 0;
  stride: number;
  /** The way that the last hit was going. */
  hitYaw = 0;
  /** The part of its health that its bar has yet to drain to. */
  drained = 1;
  /** Each eases from 0 to 1 as it catches fire, is shielded or is hidden by a bush. */
  blaze = 0;
  shield = 0;
  hidden = 0;
  /** Below 1 it is drawn as a ghost. */
  solidity = 1;
  footwork: BodyRow['stride'] = 'walking';
  /** Who carries a look that is `borne`, and how many tiles ahead. */
  bearer: BodyView | undefined;
  reach = 0;
  lookout: Lookout | undefined;
  /** The tile of a prop. */
  fixture: Fixture | undefined;
  private readonly track: Track;
  private readonly flags = { burning: false, shielded: false, concealed: false };
  private newestPitch = 0;
  private newestProgress = 0;
  /** The progress of one tick, on the way to the newest row. */
  private advance = 0;
  private struck = 0;

  constructor(
    readonly kind: KindInfo,
    readonly look: Look,
    row: BodyRow,
    private tick: number,
    public opacity: number,
  ) {
    this.id = row.id;
    this.row = keep(row);
    this.posture = new Posture(look, kind.radius);
    this.track = new Track(row, tick);
    this.copy(row);
    ({ x: this.x, y: this.y, z: this.z, yaw: this.yaw, pitch: this.pitch, hull: this.hull } = row);
    this.heading = row.yaw;
    this.drained = this.posture.health;
    this.blaze = row.burning ? 1 : 0;
    this.arriving = this.act === 'rising';
    if (this.arriving) this.opacity = 1;
    // Each keeps its own time, or a swarm would march in step.
    this.stride = this.posture.drives.key = this.seat === undefined ? (row.id % 64) / 10 : 0;
    this.posture.drives.limp = Number(this.dormant);
  }

  get colour(): number | undefined {
    return this.posture.colour;
  }

  get figure(): Figure {
    return this.posture.figure;
  }

  get dormant(): boolean {
    return this.act === 'asleep' || this.act === 'unwound';
  }

  get leaping(): boolean {
    return this.act === 'striking' && this.kind.attack === 'leap';
  }

  hear(row: BodyRow, tick: number): void {
    const { act, newestProgress, leaping } = this;
    const ticks = tick - this.tick;
    sample.x = row.x;
    sample.y = row.y;
    sample.z = row.z;
    sample.yaw = row.yaw;
    this.copy(row);
    // A leap or a flight may have no velocity, which the track would take for a rollback.
    if (ticks > 0 && this.speed === 0 && (leaping || this.leaping || this.kind.gait === 'air')) {
      sample.vx = ((sample.x - this.row.x) * TICK_RATE) / ticks;
      sample.vy = ((sample.y - this.row.y) * TICK_RATE) / ticks;
    }
    this.track.hear(sample, tick);
    if (ticks > 0)
      this.advance =
        act === this.act ? Math.max(0, this.newestProgress - newestProgress) / ticks : 0;
    if (this.act === 'resting' && act !== 'resting') this.struck = 1;
    this.arriving &&= this.act === 'rising';
    this.row = keep(row, this.row);
    this.tick = tick;
    this.present = true;
  }

  /** It has truly been moved, by a portal, so it must not slide there. */
  settle(): void {
    this.track.settle();
  }

  /** `aim` is the player's own, which is newer than any frame. */
  move(moment: Moment, rates: Rates, floor: Floor, aim: OwnAim | undefined): void {
    const { track, flags, posture } = this;
    const { time, elapsed, passed } = moment;
    track.advance(time, elapsed);
    this.x = track.x;
    this.y = track.y;
    this.z = track.z;
    posture.floor = Math.min(track.z, floor.heightAt(track.x, track.y));
    const turned = rates.turn;
    this.yaw = aim?.yaw ?? this.yaw + turnBetween(this.yaw, track.yaw) * turned;
    this.pitch = aim?.pitch ?? this.pitch + (this.newestPitch - this.pitch) * turned;
    if (this.look.turret && this.kind.gait !== 'fixed')
      this.hull += turnBetween(this.hull, this.row.hull) * turned;
    this.progress = clamp01(this.newestProgress + this.advance * Math.min(time - this.tick, 1));
    this.opacity = approach(this.opacity, this.present ? 1 : 0, passed / LASTS.fade);
    const step = elapsed / LASTS.fade;
    this.blaze = approach(this.blaze, flags.burning ? 1 : 0, step);
    this.shield = approach(this.shield, flags.shielded ? 1 : 0, step);
    this.hidden = approach(this.hidden, flags.concealed ? 1 : 0, step);
    this.drained += (posture.health - this.drained) * rates.drain;
    this.drive(moment, rates);
  }

  /** Also writes its velocity to `sample`. */
  private copy(row: BodyRow): void {
    const { flags, posture } = this;
    const { vx, vy } = row;
    sample.vx = vx;
    sample.vy = vy;
    // A rider is carried, and takes no steps.
    this.speed = row.act === 'riding' ? 0 : Math.sqrt(vx * vx + vy * vy);
    if (this.speed > 0) this.heading = Math.atan2(vy, vx);
    this.seat = row.seat;
    this.act = row.act;
    if (this.look.figure) this.footwork = row.stride;
    this.newestPitch = row.pitch;
    this.newestProgress = row.progress;
    posture.colour = row.colour;
    posture.health = clamp01(row.health / Math.max(1, row.fullHealth));
    flags.burning = row.burning;
    flags.shielded = row.shielded;
    flags.concealed = row.concealed;
  }

  private drive({ elapsed, seconds }: Moment, rates: Rates): void {
    const { act, dormant } = this;
    const { drives } = this.posture;
    const { gait } = this.look;
    const speed = dormant || this.leaping ? 0 : this.speed;
    const warns = act === 'warning';
    this.pace += (clamp01(speed / gait.speed) - this.pace) * rates.pace;
    this.stride += (Math.min(speed, BRISKEST) * elapsed * TAU) / gait.stride;
    this.struck = act === 'striking' ? 1 : approach(this.struck, 0, elapsed / LASTS.strike);
    drives.strike = Math.max(this.struck, 1 - this.since.shot / LASTS.recoil);
    drives.limp = approach(drives.limp, dormant ? 1 : 0, elapsed / LASTS.doze);
    drives.tense = warns ? 1 - (1 - this.progress) ** 3 : approach(drives.tense, 0, elapsed * 25);
    drives.step = Math.sin(this.stride) * this.pace;
    drives.flap = Math.sin(seconds * gait.flaps * TAU + (this.id % 16)) * (1 - drives.limp);
    drives.key += KEY_SPEEDS[act] * elapsed;
    drives.key -= Math.floor(drives.key);
    drives.wheel += (warns && this.kind.attack === 'rush' ? 5 : speed * 0.8) * elapsed;
  }
}
