// Whatever has been fired, thrown or laid: shots, blades, grenades, mines and the paper plane.

import type { ProjectileRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import type { DrawList } from '../drawList';
import { COTTON, EMBER, FUME } from '../effects/bursts';
import { drawBlaze, drawFlash, drawJet } from '../effects/fire';
import type { Particles } from '../effects/particles';
import { clamp01, TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { ALARM, CREAM, INK, teamPaint, WHITE } from '../palette';
import { Pose } from '../toys/pose';
import { plainFinish, type Toy } from '../toys/toyBatches';
import type { Weapon } from '../toys/weapons';
import { type Moment, puffs } from './moment';

const pose = new Pose();
const finish = plainFinish();
/** The projectile being drawn, at the playhead and in three.js axes. */
const place = new Vector3();
const velocity = new Vector3();
const valve = new Vector3();

/** A shot starts inside its soldier, and is not drawn until it has left the gun. */
const BARREL = 0.9;
const WARNING = '#ff5a3c';
/** How high a vessel's axis lies as it scoots about. */
const ON_ITS_SIDE = 0.32;

export function drawProjectile(
  drawList: DrawList,
  particles: Particles,
  row: ProjectileRow,
  weapon: Weapon,
  moment: Moment,
): void {
  const age = Math.max(0, row.age + moment.ahead);
  velocity.set(row.vx, row.vz, row.vy);
  place.set(row.x, row.z, row.y).addScaledVector(velocity, age - row.age);
  finish.paint = teamPaint(row.colour);
  // What is thrown starts at its thrower's eye, where it would black out the picture.
  finish.opacity = drawList.close
    ? clamp01((drawList.sprites.eye.distanceTo(place) - 0.4) / 0.3)
    : 1;
  const trails = puffs(moment, 25);
  switch (row.kind) {
    case 'shot':
      drawShot(drawList, particles, row, weapon, age, moment);
      break;
    case 'mine':
      drawMine(drawList, weapon.build, row, age);
      break;
    case 'blade':
      drawBlade(drawList, weapon, age);
      break;
    case 'smoke':
      // It outlasts its row, so `Clouds` draws it.
      break;
    case 'plane':
      drawPlane(drawList, weapon.build, age);
      if (trails) particles.from(place.x, place.z, place.y).emit(COTTON, WHITE);
      break;
    case 'grenade': {
      const vessel = weapon.shot === 'vessel';
      if (vessel) drawVessel(drawList, weapon.build, row, age, moment);
      else drawGrenade(drawList, weapon.build, row, age);
      if (trails) particles.from(place.x, place.z, place.y + 0.4).emit(EMBER, '#ffd84a');
      if (trails && vessel && isMoving()) particles.emit(FUME, WHITE);
    }
  }
}

function isMoving(): boolean {
  return velocity.x !== 0 || velocity.z !== 0;
}

function drawShot(
  drawList: DrawList,
  particles: Particles,
  { id }: ProjectileRow,
  { shot, sweep, missile }: Weapon,
  age: number,
  moment: Moment,
): void {
  if (shot === 'flame') drawJet(drawList, place, velocity, age, id);
  else if (shot === 'ball' || shot === 'cinder') drawBall(drawList, shot === 'cinder', age, id);
  else if (shot !== 'rocket') drawTracer(drawList, sweep, age);
  else if (age * velocity.length() > BARREL) {
    drawRocket(drawList, missile, age);
    if (age * velocity.length() > BARREL * 2.5 && puffs(moment, 60))
      particles.from(place.x, place.z, place.y).emit(FUME, WHITE);
  }
}

/** A marble, or one that is alight. It is slow, and large enough to be dodged. */
function drawBall(drawList: DrawList, alight: boolean, age: number, id: number): void {
  const { sprites, stains, close } = drawList;
  const { x, z: y, y: z } = place;
  const radius = (close ? 0.13 : 0.26) * Math.min(1, age * 12);
  const spin = age * 14 + (id % 7);
  stains.dip(STAMP.glow, alight ? '#ff9a3a' : ALARM, 0.6, 0.3).lay(x, y, 0.6);
  for (let ghost = 3; ghost > 0; ghost--) {
    const back = Math.min(age, ghost * 0.028);
    sprites
      .dip(STAMP.puff, alight ? '#ff7a2a' : WHITE, 0.7 - ghost * 0.17)
      .float(
        x - velocity.x * back,
        y - velocity.z * back,
        z,
        radius * (1 - ghost * 0.15),
        spin + ghost,
      );
  }
  if (alight) {
    sprites.dip(STAMP.flame, WHITE).float(x, y, z + 0.1, radius * 1.5, Math.sin(spin) * 0.3);
    return;
  }
  sprites.dip(STAMP.disc, INK).float(x, y, z, radius * 1.15);
  sprites.dip(STAMP.disc, ALARM).float(x, y, z, radius);
  sprites.dip(STAMP.swirl, CREAM).float(x, y, z, radius * 0.85, spin);
  sprites.dip(STAMP.bubble, WHITE, 0.8).float(x, y, z, radius);
}

/** Leaves `place` at its tail. */
function drawRocket(drawList: DrawList, rocket: Toy, age: number): void {
  drawList.shade(place.x, place.z, 0.4, 0.6);
  pose
    .at(place.x, place.z, place.y)
    .yaw(Math.atan2(velocity.z, velocity.x))
    .roll(age * 9)
    .scale(1.35);
  drawList.toys.draw(rocket, pose, finish);
  place.addScaledVector(velocity, -0.4 / velocity.length());
  drawList.stains.dip(STAMP.glow, '#ffb648', 0.4, 0.7).lay(place.x, place.z, 1.1);
  drawList.sprites.dip(STAMP.streak, '#ff8a2a').trail(place, velocity, 1.2, 0.24);
  drawList.sprites.dip(STAMP.streak, '#fff3b8').trail(place, velocity, 0.7, 0.13);
  place.addScaledVector(velocity, -0.7 / velocity.length());
}

function drawBlade(drawList: DrawList, { build, length }: Weapon, age: number): void {
  const spin = Math.atan2(velocity.z, velocity.x) - age * 24;
  drawList.shade(place.x, place.z, 0.45, 0.7);
  drawList.sprites
    .dip(STAMP.slash, WHITE, 0.8)
    .lay(place.x, place.z, 0.75, 0.75, spin + 1, place.y);
  pose
    .at(place.x, place.z, place.y)
    .yaw(spin)
    .scale(1.4)
    .move(-length * 0.45, 0, 0);
  drawList.toys.draw(build, pose, finish);
}

/** A broken prop swells where it stands, or scoots about on its side with its valve alight. */
function drawVessel(
  drawList: DrawList,
  vessel: Toy,
  row: ProjectileRow,
  age: number,
  moment: Moment,
): void {
  drawList.shade(place.x, place.z, 0.7);
  drawList.rings.dip(WARNING, 0.75, place.x, place.z).line(0.75 + ((age * 3) % 1) * 0.25, 0.08);
  if (!isMoving()) {
    pose.at(place.x, place.z, place.y).scale(1 + Math.min(age, 0.2) * 1.5);
    drawBlaze(drawList, row, 1, moment);
  } else {
    const heading = Math.atan2(velocity.z, velocity.x) + Math.sin(age * 22) * 0.25;
    pose
      .at(place.x, place.z, place.y + ON_ITS_SIDE)
      .yaw(heading)
      .pitch(TAU / 4)
      .yaw(age * 12)
      .move(0, -0.55, 0);
    place.addScaledVector(velocity, -0.7 / velocity.length());
    valve.copy(place).setY(place.y + ON_ITS_SIDE);
    drawFlash(drawList, valve, heading + Math.PI, 0.4, moment);
  }
  drawList.toys.draw(vessel, pose, finish);
}

function drawTracer({ sprites, stains, close }: DrawList, size: number, age: number): void {
  const length = Math.min(1.7 * size, age * velocity.length() - BARREL);
  if (length <= 0) return;
  const width = (close ? 0.06 : 0.2) * Math.sqrt(size);
  stains
    .dip(STAMP.glow, finish.paint, 0.3)
    .lay(place.x, place.z, length * 0.5, 0.22, Math.atan2(velocity.z, velocity.x));
  sprites.dip(STAMP.streak, finish.paint).trail(place, velocity, length, width);
  place.addScaledVector(velocity, -0.07 / velocity.length());
  sprites.dip(STAMP.streak, WHITE).trail(place, velocity, length * 0.72, width * 0.4);
}

function drawGrenade(drawList: DrawList, toy: Toy, row: ProjectileRow, age: number): void {
  const floor = drawList.floor.heightAt(place.x, place.z);
  const height = Math.max(0, place.y - floor);
  drawList.shade(place.x, place.z, 0.36, 1 / (1 + height * 0.3));
  drawList.rings.dip(WARNING, 0.75, place.x, place.z).line(0.42 + ((age * 3) % 1) * 0.2, 0.06);
  // Turning by the distance covered makes it roll, and stop rolling when it stops.
  pose
    .at(place.x, place.z, floor + height + 0.2)
    .yaw(row.id)
    .pitch(Math.sin(place.x * 2) * 1.3)
    .roll(Math.sin(place.z * 2) * 1.3);
  drawList.toys.draw(toy, pose.scale(1.35).move(-0.08, -0.06, 0), finish);
}

function drawMine(drawList: DrawList, toy: Toy, row: ProjectileRow, age: number): void {
  drawList.shade(place.x, place.z, 0.5);
  drawList.toys.draw(toy, pose.at(place.x, place.z, place.y).scale(1.3), finish);
  const blink = row.armed === 1 ? clamp01(Math.sin(age * 5) * 2) : 0;
  drawList.sprites
    .dip(STAMP.glow, WARNING, blink, 0.6)
    .float(place.x, place.z, place.y + 0.25, 0.36);
  if (row.radius === 0) return;
  drawList.rings.dip(finish.paint, 0.14, place.x, place.z).disc(row.radius);
  drawList.rings.dip(finish.paint, 0.9, place.x, place.z).dashes(row.radius, 0.07, 16, age * 0.3);
}

function drawPlane(drawList: DrawList, toy: Toy, age: number): void {
  const yaw = Math.atan2(velocity.z, velocity.x);
  drawList.stains.dip(STAMP.streak, '#2a2058', 0.3).lay(place.x, place.z, 1.2, 0.9, yaw + Math.PI);
  pose
    .at(place.x, place.z, place.y)
    .yaw(yaw)
    .roll(Math.sin(age * 4) * 0.25)
    .scale(3.4);
  drawList.toys.draw(toy, pose, finish);
}
