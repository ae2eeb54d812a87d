// One standing soldier: turns what frames and events say of it into the motions of a wind-up toy.

import type { BodyRow, EventRow } from '@tinfront/sim-worker';
import type { DrawList } from '../drawList';
import { CASING, COTTON, DUST, land, WISP } from '../effects/bursts';
import { drawBlaze, drawFlash, drawSpout } from '../effects/fire';
import type { Particles } from '../effects/particles';
import { approach, clamp01, easing, hump, TAU, turnBetween } from '../motion';
import { STAMP } from '../paint/stamps';
import { BRASS, CREAM, WHITE } from '../palette';
import { type Weapon, weaponOf } from '../toys/weapons';
import type { DrawnBody, OwnAim } from '../types';
import { drawFigure, Figure, hatHeightOn, STATURE } from './figure';
import { LONG_AGO, type Moment } from './moment';
import { Track } from './track';

/** How long each motion lasts, in seconds. */
const LASTS = {
  fade: 0.2,
  flash: 0.06,
  blink: 0.14,
  throw: 0.28,
  draw: 0.2,
  drop: 0.3,
  squash: 0.4,
};
/** Tiles walked for one rock to each side, and between puffs. */
export const STRIDE = 1.7;
const PUFF_GAP = 0.55;
const FULL_SPEED = 5;
/** Seen from above, a tag must be this far over the hat to leave the badge clear. */
const HEADROOM = { above: 0.75, close: 0.3 };
/** Close to, a hat shows over a low wall, so whoever goes out of sight ducks this far. */
const DUCK = 0.45;
/** It is gone at this distance from the eye, and whole `fade` tiles further off. */
const CROWDING = { gone: 0.5, fade: 0.7 };
const LEAF = '#2f7a48';

export class Soldier implements DrawnBody {
  readonly id: number;
  readonly figure = new Figure();
  x = 0;
  y = 0;
  yaw = 0;
  pitch = 0;
  top = 0;
  /** Tiles walked in all, and the part of full speed at which it goes now. */
  walked = 0;
  pace = 0;
  /** Whether the camera is in its head, so that it moves without being drawn. */
  inhabited = false;
  /** Whether the newest frame holds it. */
  present = true;
  private readonly track: Track;
  /** Seconds since each thing last happened. */
  private readonly since = {
    shot: LONG_AGO,
    hit: LONG_AGO,
    swing: LONG_AGO,
    throw: LONG_AGO,
    draw: LONG_AGO,
    spawn: LONG_AGO,
  };
  private hitYaw = 0;
  private hidden = 0;
  private shield = 0;
  private blaze = 0;

  constructor(
    public row: BodyRow,
    tick: number,
    public opacity: number,
  ) {
    this.id = row.id;
    this.track = new Track(row, tick);
    this.x = row.x;
    this.y = row.y;
    this.yaw = row.yaw;
    this.pitch = row.pitch;
  }

  get seat(): number {
    return this.row.seat;
  }

  get colour(): number {
    return this.row.colour;
  }

  hear(row: BodyRow, tick: number): void {
    if (row.weapon !== this.row.weapon) this.since.draw = 0;
    this.row = row;
    this.present = true;
    this.track.hear(row, tick);
  }

  /** Starts the motion for something that this soldier did `late` seconds ago. */
  act({ kind, weapon }: EventRow, particles: Particles, late: number): void {
    if (kind === 'swing' || kind === 'throw' || kind === 'shot') this.since[kind] = late;
    if (kind === 'throw' && !weaponOf(weapon).hurled)
      this.figure.missile = weaponOf(weapon, 'grenade');
    if (kind === 'spawn') this.drop(late);
    if (kind === 'arrive') this.track.settle();
    if (kind === 'shot' && !this.inhabited) this.fire(weaponOf(weapon), particles);
  }

  flinch(yaw: number, late: number): void {
    this.since.hit = late;
    this.hitYaw = yaw;
  }

  drop(late = 0): void {
    this.since.spawn = late;
    this.opacity = 1;
  }

  /** `aim` is the player's own, which is newer than any frame. */
  move({ time, elapsed, passed }: Moment, aim: OwnAim | undefined): void {
    this.track.advance(time, elapsed);
    this.x = this.track.x;
    this.y = this.track.y;
    const turned = easing(passed, 0.025);
    this.yaw = aim?.yaw ?? this.yaw + turnBetween(this.yaw, this.track.yaw) * turned;
    this.pitch = aim?.pitch ?? this.pitch + (this.row.pitch - this.pitch) * turned;
    this.opacity = approach(this.opacity, this.present ? 1 : 0, passed / LASTS.fade);
  }

  draw(drawList: DrawList, particles: Particles, moment: Moment): void {
    this.walk(particles, moment);
    this.handle(moment.elapsed);
    this.paint(moment);
    this.turnTo(drawList);
    if (this.inhabited) drawList.shade(this.x, this.y, 0.7);
    else if (drawList.shows(this)) {
      this.figure.finish.opacity *= drawList.clearOfEye(
        this,
        CROWDING.gone,
        this.top,
        CROWDING.fade,
      );
      drawFigure(drawList, this.figure);
      this.drawFlourishes(drawList, moment);
    }
    this.age(particles, moment);
  }

  /** Suits the pose to the camera. */
  private turnTo(drawList: DrawList): void {
    const { figure } = this;
    figure.chinUp = drawList.close ? 0 : 0.3;
    figure.pitch = this.pitch;
    if (drawList.close) figure.squash += (1 - this.opacity) * DUCK;
    this.top = hatHeightOn(drawList) + HEADROOM[drawList.close ? 'close' : 'above'] + figure.lift;
  }

  private fire({ length, kick, shot }: Weapon, particles: Particles): void {
    const { x, y, yaw } = this;
    const out = 0.4 + length * STATURE.above;
    if (shot === 'flame') return;
    particles
      .from(x + Math.cos(yaw) * out, y + Math.sin(yaw) * out, 1, kick, yaw, 0.5)
      .emit(WISP, WHITE);
    if (shot === 'rocket') particles.from(x, y, 1.1, 1.5, yaw + Math.PI, 0.35).emit(DUST, WHITE, 6);
    else particles.from(x, y, 1, 1, yaw + TAU / 4, 0.4).emit(CASING, BRASS);
  }

  private walk(particles: Particles, { elapsed, calm }: Moment): void {
    const { figure, row, since } = this;
    const speed = Math.hypot(row.vx, row.vy);
    const before = this.walked;
    this.walked += speed * elapsed;
    this.pace += (clamp01(speed / FULL_SPEED) - this.pace) * easing(elapsed, 0.08);
    const heading = Math.atan2(row.vy, row.vx);
    if (
      Math.floor(this.walked / PUFF_GAP) > Math.floor(before / PUFF_GAP) &&
      !row.concealed &&
      !this.inhabited &&
      this.present
    ) {
      particles
        .from(this.x - Math.cos(heading) * 0.5, this.y - Math.sin(heading) * 0.5, 0.16)
        .emit(COTTON, CREAM);
    }
    // Rocking, leaning into the walk and reeling from a hit add up to one lean.
    const sway = calm ? 0.3 : 1;
    const rock = Math.sin((this.walked / STRIDE) * TAU) * 0.13 * this.pace * sway;
    const forward = 0.07 * this.pace;
    const reel = clamp01(1 - since.hit / 0.35) * Math.cos(since.hit * 20) * 0.24 * sway;
    const east =
      Math.cos(heading) * forward - Math.sin(heading) * rock + Math.cos(this.hitYaw) * reel;
    const south =
      Math.sin(heading) * forward + Math.cos(heading) * rock + Math.sin(this.hitYaw) * reel;
    figure.tipped = Math.hypot(east, south);
    figure.tippedToward = Math.atan2(south, east);
    figure.x = this.x;
    figure.y = this.y;
    figure.yaw = this.yaw;
    const falling = calm ? 1 : clamp01(since.spawn / LASTS.drop);
    const landed = calm ? 1 : clamp01((since.spawn - LASTS.drop) / LASTS.squash);
    figure.lift = (1 - falling * falling) * 3.5;
    figure.squash = falling < 1 ? -0.15 : Math.cos(landed * 9) * (1 - landed) ** 2 * 0.35;
  }

  private handle(elapsed: number): void {
    const { figure, row, since } = this;
    figure.weapon = weaponOf(row.weapon);
    figure.recoil = clamp01(1 - since.shot / figure.weapon.settles) ** 2 * figure.weapon.kick;
    figure.swing = clamp01(since.swing / figure.weapon.settles + 0.01);
    figure.lowered = clamp01(1 - since.draw / LASTS.draw);
    figure.winding = approach(figure.winding, row.reload === undefined ? 0 : 1, elapsed / 0.12);
    figure.sighting = approach(figure.sighting, row.scoped ? 1 : 0, elapsed / LASTS.draw);
    figure.throwing =
      row.charge === undefined ? -hump(since.throw / LASTS.throw) : 0.3 + row.charge * 0.7;
    figure.keyTurn += elapsed * (row.reload === undefined ? 1.6 + this.pace * 9 : -22);
  }

  private paint({ elapsed, calm }: Moment): void {
    const { figure, row } = this;
    this.hidden = approach(this.hidden, row.concealed ? 1 : 0, elapsed / LASTS.fade);
    const blink = clamp01(1 - this.since.hit / LASTS.blink) ** 2 * (calm ? 0.4 : 0.8);
    figure.dress(row);
    figure.finish.opacity = this.opacity * (2 - this.opacity) * (1 - this.hidden * 0.3);
    figure.finish.wash = blink > 0 ? WHITE : LEAF;
    figure.finish.washed = blink > 0 ? blink : this.hidden * 0.35;
    this.blaze = approach(this.blaze, row.burning ? 1 : 0, elapsed / LASTS.fade);
    this.shield = approach(this.shield, row.shielded ? 1 : 0, elapsed / LASTS.fade);
  }

  private drawFlourishes(drawList: DrawList, moment: Moment): void {
    const { sprites } = drawList;
    const { seconds, calm } = moment;
    const { figure, since, x, y, yaw } = this;
    const { weapon } = figure;
    if (weapon.shot === 'flame')
      drawSpout(drawList, figure.muzzle, yaw, clamp01(2 - since.shot / LASTS.flash));
    else if (since.shot < LASTS.flash)
      drawFlash(
        drawList,
        figure.muzzle,
        yaw,
        (0.28 + weapon.kick * 0.24) * (drawList.close ? 0.6 : 1),
        moment,
      );
    if (this.blaze > 0) drawBlaze(drawList, this, this.blaze * this.opacity, moment);
    if (figure.swing < 0.7) {
      sprites
        .dip(STAMP.slash, WHITE, 1 - figure.swing / 0.7)
        .lay(x, y, 1.6 * weapon.sweep, 1.6 * weapon.sweep, yaw + 0.3 - figure.swing, 0.9);
    }
    if (this.shield > 0) {
      const radius =
        (1.2 + (calm ? 0 : Math.sin(seconds * 7) * 0.025)) * (1.25 - this.shield * 0.25);
      sprites
        .dip(STAMP.bubble, '#d4f4ff', this.shield * this.opacity * 0.8)
        .float(
          x,
          y,
          hatHeightOn(drawList) * 0.53 + figure.lift,
          radius * (drawList.close ? 0.9 : 1),
        );
    }
  }

  private age(particles: Particles, { elapsed }: Moment): void {
    const { since } = this;
    if (since.spawn < LASTS.drop && since.spawn + elapsed >= LASTS.drop)
      land(particles, this.x, this.y);
    since.shot += elapsed;
    since.hit += elapsed;
    since.swing += elapsed;
    since.throw += elapsed;
    since.draw += elapsed;
    since.spawn += elapsed;
  }
}
