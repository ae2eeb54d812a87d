// Sentries and drones. Frames give only where each is and points, so their motion is kept here.

import type { EventRow, ThingRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import { colourOf } from '../../art/colours';
import type { DrawList } from '../drawList';
import { CHIP, EMBER, FUME, SMOKY, SPARK } from '../effects/bursts';
import { drawFlash } from '../effects/fire';
import type { Particles } from '../effects/particles';
import { clamp01, easing, hump, TAU, turnBetween } from '../motion';
import { badgeStamp, STAMP } from '../paint/stamps';
import { BRASS, CREAM, INK, WHITE } from '../palette';
import { drone, ROTOR, TURRET, tripod, turret } from '../toys/gadgets';
import { Pose } from '../toys/pose';
import { plainFinish } from '../toys/toyBatches';
import { LONG_AGO, type Moment, puffs } from './moment';

/** How long each motion lasts, in seconds. */
const LASTS = { flash: 0.06, recoil: 0.14, blink: 0.14, fade: 0.25, fall: 0.45, wreck: 2.4 };
/** A machine further than this from where it was has gone through a portal, and is not slid there. */
const LEAP = 1.8;
/** The part of its health below which it smokes. */
const DAMAGED = 0.5;
const SIZE = { sentry: 1.2, drone: 1.5 };
/** An eye within this much of a machine would see nothing else. A drone is launched from there. */
const BULK = { radius: 0.6, above: 0.8 };

const pose = new Pose();
const part = new Pose();
const spot = new Vector3();

class Machine {
  present = true;
  x: number;
  y: number;
  private yaw: number;
  private readonly finish = plainFinish();
  private readonly since = { shot: LONG_AGO, hit: LONG_AGO, seen: 0 };
  /** Seconds since it was wrecked. */
  private wrecked: number | undefined;

  constructor(public row: ThingRow) {
    this.x = row.x;
    this.y = row.y;
    this.yaw = row.yaw;
  }

  get gone(): boolean {
    return !this.present && this.opacity === 0;
  }

  private get opacity(): number {
    const fading = this.wrecked === undefined ? this.since.seen : this.wrecked - LASTS.wreck;
    return clamp01(1 - fading / LASTS.fade);
  }

  hear(row: ThingRow): void {
    if (Math.hypot(row.x - this.row.x, row.y - this.row.y) > LEAP) {
      this.x = row.x;
      this.y = row.y;
    }
    // A rollback can bring a wreck back.
    if (row.health !== 0) this.wrecked = undefined;
    this.row = row;
    this.present = true;
    this.since.seen = 0;
  }

  react({ kind }: EventRow, particles: Particles, late: number): void {
    if (kind === 'shot') this.since.shot = late;
    if (kind !== 'crack' && kind !== 'break') return;
    this.since.hit = late;
    if (kind === 'break') this.wrecked ??= late;
    const count = kind === 'break' ? 6 : 1;
    particles
      .from(this.x, this.y, Math.max(TURRET.height, this.row.z))
      .emit(CHIP, colourOf(this.row.colour).paint, count)
      .emit(CHIP, BRASS, count)
      .emit(SPARK, WHITE);
  }

  draw(drawList: DrawList, particles: Particles, moment: Moment): void {
    const { row, finish, since, wrecked } = this;
    const { elapsed } = moment;
    this.x += (row.x - this.x) * easing(elapsed, 0.03);
    this.y += (row.y - this.y) * easing(elapsed, 0.03);
    this.yaw += turnBetween(this.yaw, row.yaw) * easing(elapsed, 0.035);
    const fallen = clamp01((wrecked ?? 0) / LASTS.fall);
    finish.paint = colourOf(row.colour).paint;
    finish.opacity = this.opacity * drawList.clearOfEye(this, BULK.radius, row.z + BULK.above);
    finish.wash = wrecked === undefined ? WHITE : INK;
    finish.washed = wrecked === undefined ? clamp01(1 - since.hit / LASTS.blink) * 0.6 : 0.45;
    if (finish.opacity > 0 && drawList.shows(this)) {
      if (row.kind === 'drone') this.drawDrone(drawList, fallen, moment);
      else this.drawSentry(drawList, fallen, moment);
      if ((wrecked !== undefined || (row.health ?? 1) < DAMAGED) && puffs(moment, 9)) {
        spot.setFromMatrixPosition(pose.matrix);
        particles
          .from(spot.x, spot.z - 0.45, spot.y + 0.45)
          .emit(FUME, SMOKY)
          .emit(EMBER, '#ffd84a');
      }
    }
    since.shot += elapsed;
    since.hit += elapsed;
    if (!this.present) since.seen += elapsed;
    if (wrecked !== undefined) this.wrecked = wrecked + elapsed;
  }

  /** It unfolds and winds its turret up while it arms. Wrecked, the turret pops off. */
  private drawSentry(drawList: DrawList, fallen: number, moment: Moment): void {
    const { x, y, finish, row } = this;
    const armed = row.armed ?? 1;
    const risen = (0.35 + 0.65 * armed) * (1 - fallen * 0.6);
    drawList.shade(x, y, 0.8, finish.opacity);
    if (armed < 1 && fallen === 0) drawList.rings.dip(CREAM, 0.9, x, y).line(0.78, 0.09, armed);
    pose.at(x, y, 0).scale(SIZE.sentry);
    drawList.toys.draw(tripod, part.from(pose).scale(1, risen, 1), finish);
    const yaw = this.yaw + (moment.calm ? 0 : (1 - armed) ** 2 * TAU * 2);
    const recoil = clamp01(1 - this.since.shot / LASTS.recoil);
    pose
      .yaw(yaw)
      .move(-recoil * 0.08 - fallen * 0.5, TURRET.height * risen + hump(fallen) * 0.9, 0)
      .pitch(recoil * 0.08 + fallen * 0.9 - (1 - armed) * 0.5);
    drawList.toys.draw(turret, pose, finish);
    this.drawBadge(drawList, TURRET.top, yaw, 0.18);
    this.drawFlash(drawList, TURRET.length, 0.14, 0.36, moment);
  }

  private drawDrone(drawList: DrawList, fallen: number, moment: Moment): void {
    const { x, y, finish, row, yaw } = this;
    const { seconds, calm } = moment;
    const hover =
      row.z * (0.4 + 0.6 * (row.armed ?? 1)) +
      (calm ? 0 : Math.sin(seconds * 5 + (row.id % 7)) * 0.06);
    const recoil = clamp01(1 - this.since.shot / LASTS.recoil);
    drawList.shade(x, y, 0.42, finish.opacity * 0.7);
    pose
      .at(x, y, 0.2 + (hover - 0.2) * (1 - fallen * fallen))
      .yaw(yaw + fallen * 4)
      .pitch(recoil * 0.3)
      .roll(fallen * 2.6)
      .scale(SIZE.drone);
    drawList.toys.draw(drone, pose, finish);
    if (fallen > 0) return;
    for (let side = -1; side <= 1; side += 2) {
      spot.set(0, ROTOR.up, side * ROTOR.right).applyMatrix4(pose.matrix);
      const radius = ROTOR.radius * SIZE.drone;
      drawList.sprites
        .dip(STAMP.bubble, WHITE, finish.opacity)
        .lay(spot.x, spot.z, radius, radius, 0, spot.y);
      drawList.sprites
        .dip(STAMP.stitch, WHITE, finish.opacity)
        .lay(spot.x, spot.z, radius, 0.05, seconds * 31 * side, spot.y);
    }
    this.drawBadge(drawList, ROTOR.back, yaw, 0.12);
    this.drawFlash(drawList, 0.3, 0, 0.24, moment);
  }

  private drawBadge({ sprites }: DrawList, height: number, yaw: number, radius: number): void {
    const { colour } = this.row;
    part.from(pose).move(0, height, 0).yaw(-yaw);
    sprites.dip(badgeStamp(colour), colourOf(colour).text, this.finish.opacity).stick(part, radius);
  }

  private drawFlash(
    drawList: DrawList,
    ahead: number,
    up: number,
    size: number,
    moment: Moment,
  ): void {
    if (this.since.shot >= LASTS.flash) return;
    drawFlash(drawList, spot.set(ahead, up, 0).applyMatrix4(pose.matrix), this.yaw, size, moment);
  }
}

export class Machines {
  private readonly machines: Machine[] = [];

  hear(things: readonly ThingRow[], cut: boolean): void {
    if (cut) this.machines.length = 0;
    for (const machine of this.machines) machine.present = false;
    for (const row of things) {
      if (row.kind !== 'sentry' && row.kind !== 'drone') continue;
      const known = this.machines.find((machine) => machine.row.id === row.id);
      if (known) known.hear(row);
      else this.machines.push(new Machine(row));
    }
  }

  /** An event names a machine only by its weapon and its place. */
  react(event: EventRow, particles: Particles, late: number): void {
    let nearest: Machine | undefined;
    let least = LEAP;
    for (const machine of this.machines) {
      const { weapon, x, y } = machine.row;
      const distance = Math.hypot(x - event.x, y - event.y);
      if (weapon !== event.prop || distance >= least) continue;
      nearest = machine;
      least = distance;
    }
    nearest?.react(event, particles, late);
  }

  draw(drawList: DrawList, particles: Particles, moment: Moment): void {
    let kept = 0;
    for (const machine of this.machines) {
      machine.draw(drawList, particles, moment);
      if (!machine.gone) this.machines[kept++] = machine;
    }
    this.machines.length = kept;
  }
}
