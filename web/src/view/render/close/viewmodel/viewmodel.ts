// The soldier's own hands and weapon: drawn, raised, fired, swung, thrown and reloaded.

import type { Frame, ProjectileRow } from '@tinfront/sim-worker';
import { MathUtils, Vector3 } from 'three';
import { LONG_AGO, type Moment } from '../../actors/moment';
import type { BodyView } from '../../bodies/body';
import { lookOf } from '../../looks/library';
import { clamp01, easing, hump, TAU, turnBetween } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { teamPaint, WHITE } from '../../palette';
import { Pose } from '../../toys/pose';
import { plainFinish } from '../../toys/toyBatches';
import type { Head } from '../head';
import { Cases } from './cases';
import type { Foreground } from './foreground';
import { cradle, fist, forearm } from './hands';
import { type Held, heldOf } from './held';

const FLASH_SECONDS = 0.06;
/** How much nearer the grip comes, down the sights. */
const SIGHTED_BACK = 0.04;
/** Once it is this far up, a scope is looked through rather than at. */
const AT_THE_EYE = 0.8;
/** The soldier's shots seem to leave the muzzle, and join their true line this many tiles out. */
const CONVERGES = 7;
/** Places in front of the eye. */
const ELBOW = { left: new Vector3(0.4, -0.8, -0.2), right: new Vector3(0.15, -0.7, 0.56) };
const POUCH = new Vector3(0.5, -0.62, -0.08);
const WOUND_UP = new Vector3(0.72, -0.16, -0.48);
const LET_GO = new Vector3(0.95, -0.12, -0.14);

const grip = new Pose();
const part = new Pose();
const hand = new Vector3();
const port = new Vector3();
const spot = new Vector3();
const finish = plainFinish();
const { smoothstep, lerp } = MathUtils;

export class Viewmodel {
  private readonly cases = new Cases();
  private sinceShot = LONG_AGO;
  private ejecting = false;
  /** The turn of barrels that spin, and how fast they are going. */
  private spin = 0;
  private spinning = 0;
  private reloaded = 0;
  /** It trails the gloom where the soldier stands, which changes at once through a portal. */
  private shaded = 0;
  /** An aim that trails the true one, so that the weapon swings behind a turn. */
  private readonly trailing = { yaw: 0, pitch: 0 };
  /** Where the muzzle seems to be, from the line of sight, in three.js axes. */
  private readonly muzzle = new Vector3();

  fire(late: number): void {
    this.sinceShot = late;
    this.ejecting = true;
  }

  redirect(shot: ProjectileRow, { x, y, colour, row, figure }: BodyView): ProjectileRow {
    const { id, kind, weapon, age, vx, vy, vz } = shot;
    // A machine's shots may start beside its owner, even one who holds another like it.
    const ofHeldGun = weapon === row.weapon && figure.weapon.kind === 'gun';
    if (kind !== 'shot' || shot.colour !== colour || !ofHeldGun) return shot;
    const speed = Math.hypot(vx, vy, vz);
    const left = 1.15 - (age * speed) / CONVERGES;
    // A frame names no shooter, so a shot is the soldier's own if it started where they stand.
    if (left <= 0 || Math.hypot(shot.x - vx * age - x, shot.y - vy * age - y) > 0.5 + age * 5)
      return shot;
    const { muzzle } = this;
    return {
      ...{
        id,
        kind,
        weapon,
        colour: shot.colour,
        age,
        radius: 0,
        armed: undefined,
        tether: undefined,
        friendly: true,
      },
      x: shot.x + muzzle.x * left,
      y: shot.y + muzzle.z * left,
      z: shot.z + muzzle.y * left,
      vx: vx - (muzzle.x * speed) / CONVERGES,
      vy: vy - (muzzle.z * speed) / CONVERGES,
      vz: vz - (muzzle.y * speed) / CONVERGES,
    };
  }

  /** `gloom` is how dark it is where the soldier stands. */
  draw(
    foreground: Foreground,
    soldier: BodyView,
    head: Head,
    { weapons }: Frame,
    gloom: number,
    bobs: boolean,
    moment: Moment,
  ): void {
    const { row, figure } = soldier;
    const held = heldOf(figure.weapon);
    const { elapsed } = moment;
    const reload = row.reload ?? 0;
    this.reloaded = lerp(Math.min(this.reloaded, reload), reload, easing(moment.passed, 0.015));
    this.spinning = lerp(this.spinning, this.sinceShot < 0.15 ? 24 : 0, easing(elapsed, 0.2));
    this.spin += this.spinning * elapsed;
    this.shaded = lerp(this.shaded, gloom, easing(moment.passed, 0.4));
    finish.paint = teamPaint(row.colour);
    finish.trim = soldier.posture.finish.trim;
    finish.wash = row.burning ? '#ff7a2a' : row.shielded ? '#d4f4ff' : '#2a2858';
    finish.washed = row.burning ? 0.3 : row.shielded ? 0.12 : this.shaded * 0.45;
    this.carry(soldier, head, bobs && !moment.calm, moment);
    this.wield(held, soldier, head, foreground.aspect);
    this.muzzle.set(figure.weapon.length, held.bore, 0).applyMatrix4(grip.matrix);
    foreground.offCentre(this.muzzle);
    const inSight = head.zoom < 2 || head.sighting < AT_THE_EYE;
    if (this.ejecting && held.spent && inSight) {
      const wait = held.action ? Math.max(0, held.action.after + held.action.takes / 3) : 0;
      spot.set(0.14, 0.1, 0.04).applyMatrix4(grip.matrix);
      this.cases.eject(held.toys.spent, spot, this.sinceShot - wait);
    }
    this.ejecting = false;
    if (inSight) {
      const loaded = weapons.find(({ weapon }) => weapon === row.weapon)?.loaded !== 0;
      this.drawWeapon(foreground, held, soldier);
      this.drawLeftHand(foreground, held, soldier, loaded);
      this.drawLights(foreground, held, soldier, moment);
    }
    this.cases.draw(foreground, elapsed);
    this.sinceShot += elapsed;
  }

  /** Starts `grip` with the sway of turning, walking and breathing. */
  private carry(soldier: BodyView, head: Head, bobs: boolean, moment: Moment): void {
    const { trailing } = this;
    const { stride } = soldier;
    const pace = soldier.pace * (1 + soldier.figure.running);
    const kept = 1 - easing(moment.passed, 0.05);
    const turn = MathUtils.clamp(turnBetween(head.yaw, trailing.yaw), -0.3, 0.3) * kept;
    const nod = MathUtils.clamp(trailing.pitch - head.pitch, -0.3, 0.3) * kept;
    trailing.yaw = head.yaw + turn;
    trailing.pitch = head.pitch + nod;
    const loose = bobs ? 1 - head.sighting * 0.9 : 0;
    const rise =
      Math.sin(moment.seconds * 1.7) * 0.003 - Math.abs(Math.cos(stride / 2)) * 0.02 * pace;
    grip
      .at(0, Math.sin(stride / 2) * 0.018 * pace * loose, rise * loose - head.diving)
      .yaw(turn * 0.16 * loose)
      .pitch(nod * 0.16 * loose);
  }

  /** Carries `grip` on to where the weapon is, by whatever is being done with it. */
  private wield(held: Held, soldier: BodyView, head: Head, aspect: number): void {
    const { hip, tilt, size, sights } = held;
    const { weapon, lowered, swing, throwing } = soldier.figure;
    const raised = sights ? smoothstep(head.sighting, 0, 1) : 0;
    const loose = 1 - raised;
    const recoil = soldier.figure.recoil * (1 - raised * 0.65);
    const winding = smoothstep(soldier.figure.winding, 0, 1);
    const cut = swing < 0.3 ? smoothstep(swing, 0, 0.3) : 1 - smoothstep(swing, 0.35, 1);
    const hurl = throwsItself(soldier) ? throwing : 0;
    const aside = Math.abs(throwing - hurl);
    // An upright screen has no corner to spare, so the weapon comes toward the middle and sinks.
    const narrow = 1 - smoothstep(aspect, 0.6, 1.6);
    grip.move(
      hip[0] - raised * SIGHTED_BACK - recoil * 0.07 + cut * 0.16 - hurl * 0.12,
      lerp(hip[1] - narrow * 0.24, -(sights?.up ?? 0) * size, raised),
      lerp(hip[2] * (1 - narrow * 0.45), -(sights?.right ?? 0) * size, raised),
    );
    grip.move(
      winding * 0.08,
      winding * 0.07 - lowered ** 2 * 0.4 - aside * 0.08 + Math.max(0, hurl) * 0.17,
      aside * 0.05 - winding * 0.05 - cut * 0.45 + hurl * 0.06,
    );
    // A runner's weapon sinks and turns across the body.
    const slung = smoothstep(soldier.figure.running, 0, 1) * (1 - winding) * loose;
    grip
      .move(0, slung * -0.06, slung * -0.08)
      .yaw(slung * -0.75)
      .pitch(slung * -0.3);
    const seated = hump((this.reloaded - 0.7) / 0.14) * 0.07;
    grip
      .move(0, hump(swing / 0.3) * 0.18 + cut * 0.06, 0)
      .yaw(tilt[0] * loose - winding * 0.42 - cut * 0.7 * weapon.sweep)
      .pitch(tilt[1] * loose + recoil * 0.11 + winding * 0.3 + seated - lowered * 0.7 - cut * 0.8)
      .pitch(hurl * 0.5)
      .roll(tilt[2] * loose + winding * 0.45 + lowered * 0.5 - cut * 0.5)
      .scale(size);
  }

  private drawWeapon(foreground: Foreground, held: Held, { figure }: BodyView): void {
    const { action, size } = held;
    const { kind } = figure.weapon;
    const { key } = lookOf('soldier').toys;
    if (kind !== 'thrown' || figure.throwing >= 0) foreground.draw(held.toys.body, grip, finish);
    if (action) {
      part.from(grip).move(-this.stroke(held), 0, 0);
      if (action.spins) part.move(0, held.bore, 0).roll(this.spin).move(0, -held.bore, 0);
      foreground.draw(held.toys.action, part, finish);
    }
    if (held.key && key) {
      part.from(grip).move(...held.key);
      foreground.draw(
        key,
        part
          .yaw(TAU / 4)
          .roll(figure.keyTurn)
          .scale(0.3),
        finish,
      );
    }
    part.from(grip).scale(0.9 / size);
    if (kind === 'blade') part.pitch(-TAU / 4).move(0, 0.05, 0);
    if (kind === 'thrown') part.move(0.02, -0.04, 0.01);
    foreground.draw(kind === 'thrown' ? cradle : fist, part, finish);
    drawArm(foreground, hand.set(-0.05, -0.07, 0.02).applyMatrix4(part.matrix), ELBOW.right);
  }

  /** How far back the action is. */
  private stroke({ action }: Held): number {
    return action ? hump((this.sinceShot - action.after) / action.takes) * action.travel : 0;
  }

  /** It steadies the weapon, fetches from the pouch, and throws. */
  private drawLeftHand(
    foreground: Foreground,
    held: Held,
    soldier: BodyView,
    loaded: boolean,
  ): void {
    const { support, feed, action } = held;
    const { winding, missile } = soldier.figure;
    const throwing = throwsItself(soldier) ? 0 : soldier.figure.throwing;
    const reloading = soldier.row.reload !== undefined;
    hand.copy(POUCH);
    if (support) {
      hand.fromArray(support).x -= action?.pumped ? this.stroke(held) : 0;
      hand.applyMatrix4(grip.matrix);
    }
    if (feed) {
      const done = reloading ? this.reloaded : 1;
      const taken = feed.kind === 'magazine' ? smoothstep(done, 0.12, 0.36) : 1;
      const away = taken - smoothstep(done, 0.4, 0.72);
      port.fromArray(feed.port).applyMatrix4(grip.matrix);
      spot.subVectors(POUCH, port).multiplyScalar(away);
      const leaving = feed.kind === 'round' ? 0 : smoothstep(done, 0.82, 1);
      hand.lerp(port.add(spot), winding * (1 - leaving));
      part.from(grip).matrix.setPosition(spot.add(port.setFromMatrixPosition(grip.matrix)));
      if (feed.kind === 'round') part.move(...feed.port).move(0, 0.05, 0);
      const shows = { magazine: true, round: done < 0.8, warhead: reloading || loaded };
      if (shows[feed.kind]) foreground.draw(held.toys.feed, part, finish);
    }
    hand.lerp(throwing > 0 ? WOUND_UP : LET_GO, clamp01(Math.abs(throwing) * 1.2));
    if (throwing > 0) {
      part.at(hand.x - 0.02, hand.z + 0.03, hand.y + 0.05).scale(0.55);
      foreground.draw(missile.build, part, finish);
    }
    if (hand.equals(POUCH)) return;
    part.from(grip).scale(0.95 / held.size);
    part.matrix.setPosition(hand);
    foreground.draw(cradle, part, finish);
    drawArm(foreground, hand.set(-0.03, -0.06, -0.035).applyMatrix4(part.matrix), ELBOW.left);
  }

  /** The muzzle's flash, a blade's streak, a pilot light and a launcher's lock. */
  private drawLights(foreground: Foreground, held: Held, soldier: BodyView, moment: Moment): void {
    const { weapon, swing } = soldier.figure;
    const { lock } = soldier.row;
    const flicker = moment.calm ? 0 : moment.seconds * 97;
    part.from(grip).move(weapon.length + 0.08, held.bore, 0);
    if (weapon.shot === 'flame') {
      const roar = this.sinceShot < 0.1 ? 3 : 1;
      foreground.stamp(
        STAMP.glow,
        '#ffa62e',
        0.8,
        part,
        (0.13 + Math.sin(flicker) * 0.01) * roar,
        0.6,
      );
    } else if (this.sinceShot < FLASH_SECONDS) {
      const size = (0.13 + weapon.kick * 0.11) * (moment.calm ? 0.6 : 1);
      foreground.stamp(STAMP.glow, '#ffb040', 0.6, part, size * 2, 0.7);
      foreground.stamp(STAMP.flash, WHITE, 1, part.roll(flicker), size);
    }
    if (swing < 0.6) {
      part.at(1.1, 0.05, -0.42).roll(-0.15 - swing * 1.6);
      foreground.stamp(STAMP.slash, WHITE, hump(swing / 0.6) * 0.8, part, 0.5 * weapon.sweep);
    }
    if (weapon.shot === 'rocket') {
      const paint = lock === 1 ? '#ff4a38' : lock ? '#ffd84a' : '#7cf096';
      part.from(grip).move(0.03, 0.21, -0.14);
      foreground.stamp(STAMP.glow, paint, 0.9, part, 0.04 + (lock ?? 0) * 0.03, 0.4);
      foreground.stamp(STAMP.disc, paint, 1, part, 0.013);
    }
  }
}

/** Whether what is being thrown is the thing in the right hand. */
function throwsItself({ figure: { weapon, missile, throwing } }: BodyView): boolean {
  return weapon === missile || (weapon.hurled && throwing > 0);
}

function drawArm(foreground: Foreground, wrist: Vector3, elbow: Vector3): void {
  spot.subVectors(elbow, wrist).normalize();
  part.at(wrist.x, wrist.z, wrist.y).yaw(Math.atan2(spot.z, spot.x)).pitch(Math.asin(spot.y));
  foreground.draw(forearm, part.scale(0.85), finish);
}
