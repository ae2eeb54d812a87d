// Whatever has been fired, thrown or laid: shots, blades, grenades, mines and the paper plane.

import type { ThingRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import type { DrawList } from '../drawList';
import { COTTON, EMBER, FUME } from '../effects/bursts';
import { drawBlaze, drawFlash, drawJet } from '../effects/fire';
import type { Particles } from '../effects/particles';
import { clamp01, TAU } from '../motion';
import { STAMP } from '../paint/stamps';
import { teamPaint, WHITE } from '../palette';
import { barrel, canister } from '../toys/fixtures';
import { rocket } from '../toys/guns';
import { Pose } from '../toys/pose';
import { plainFinish, type Toy } from '../toys/toyBatches';
import { weaponOf } from '../toys/weapons';
import { type Moment, puffs } from './moment';

const pose = new Pose();
const finish = plainFinish();
/** The thing being drawn, at the playhead and in three.js axes. */
const place = new Vector3();
const velocity = new Vector3();
const valve = new Vector3();

/** A shot starts inside its soldier, and is not drawn until it has left the gun. */
const BARREL = 0.9;
const WARNING = '#ff5a3c';
/** The props that go on as grenades once they are broken. */
const VESSELS = new Map<string, Toy>([
  ['barrel', barrel],
  ['canister', canister],
]);

export function drawThing(
  drawList: DrawList,
  particles: Particles,
  thing: ThingRow,
  moment: Moment,
): void {
  const age = Math.max(0, thing.age + moment.ahead);
  velocity.set(thing.vx, thing.vz, thing.vy);
  place.set(thing.x, thing.z, thing.y).addScaledVector(velocity, age - thing.age);
  finish.paint = teamPaint(thing.colour);
  const trails = puffs(moment, 25);
  switch (thing.kind) {
    case 'shot':
      drawShot(drawList, particles, thing, age, moment);
      break;
    case 'mine':
      drawMine(drawList, thing, age);
      break;
    case 'blade':
      drawBlade(drawList, thing, age);
      break;
    case 'smoke':
    case 'sentry':
    case 'drone':
      // These outlast their rows, so `Clouds` and `Machines` draw them.
      break;
    case 'plane':
      drawPlane(drawList, age);
      if (trails) particles.from(place.x, place.z, place.y).emit(COTTON, WHITE);
      break;
    default: {
      const vessel = VESSELS.get(thing.weapon);
      if (vessel) drawVessel(drawList, vessel, thing, age, moment);
      else drawGrenade(drawList, thing, age);
      if (trails) particles.from(place.x, place.z, place.y + 0.4).emit(EMBER, '#ffd84a');
      if (trails && vessel === canister) particles.emit(FUME, WHITE);
    }
  }
}

function drawShot(
  drawList: DrawList,
  particles: Particles,
  thing: ThingRow,
  age: number,
  moment: Moment,
): void {
  const { shot } = weaponOf(thing.weapon);
  if (shot === 'tracer') drawTracer(drawList, thing, age);
  else if (shot === 'flame') drawJet(drawList, place, velocity, age, thing.id);
  else if (age * velocity.length() > BARREL) {
    drawRocket(drawList, age);
    if (age * velocity.length() > BARREL * 2.5 && puffs(moment, 60))
      particles.from(place.x, place.z, place.y).emit(FUME, WHITE);
  }
}

/** Leaves `place` at its tail. */
function drawRocket(drawList: DrawList, age: number): void {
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

function drawBlade(drawList: DrawList, thing: ThingRow, age: number): void {
  const { build, length } = weaponOf(thing.weapon, 'knife');
  const spin = thing.yaw - age * 24;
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

/** A barrel swells where it stands, and a canister scoots about on its side with its valve alight. */
function drawVessel(
  drawList: DrawList,
  vessel: Toy,
  thing: ThingRow,
  age: number,
  moment: Moment,
): void {
  drawList.shade(place.x, place.z, 0.7);
  drawList.rings.dip(WARNING, 0.75, place.x, place.z).line(0.75 + ((age * 3) % 1) * 0.25, 0.08);
  if (velocity.x === 0 && velocity.z === 0) {
    pose.at(place.x, place.z, place.y).scale(1 + Math.min(age, 0.2) * 1.5);
    drawBlaze(drawList, thing, 1, moment);
  } else {
    const heading = Math.atan2(velocity.z, velocity.x) + Math.sin(age * 22) * 0.25;
    pose
      .at(place.x, place.z, place.y + 0.32)
      .yaw(heading)
      .pitch(TAU / 4)
      .yaw(age * 12)
      .move(0, -0.55, 0);
    place.addScaledVector(velocity, -0.7 / velocity.length());
    valve.copy(place).setY(place.y + 0.32);
    drawFlash(drawList, valve, heading + Math.PI, 0.4, moment);
  }
  drawList.toys.draw(vessel, pose, finish);
}

function drawTracer({ sprites, stains, close }: DrawList, thing: ThingRow, age: number): void {
  const size = weaponOf(thing.weapon).sweep;
  const length = Math.min(1.7 * size, age * velocity.length() - BARREL);
  if (length <= 0) return;
  const width = (close ? 0.06 : 0.2) * Math.sqrt(size);
  stains
    .dip(STAMP.glow, finish.paint, 0.3)
    .lay(place.x, place.z, length * 0.5, 0.22, Math.atan2(thing.vy, thing.vx));
  sprites.dip(STAMP.streak, finish.paint).trail(place, velocity, length, width);
  place.addScaledVector(velocity, -0.07 / velocity.length());
  sprites.dip(STAMP.streak, WHITE).trail(place, velocity, length * 0.72, width * 0.4);
}

function drawGrenade(drawList: DrawList, thing: ThingRow, age: number): void {
  const height = Math.max(0, place.y);
  drawList.shade(place.x, place.z, 0.36, 1 / (1 + height * 0.3));
  drawList.rings.dip(WARNING, 0.75, place.x, place.z).line(0.42 + ((age * 3) % 1) * 0.2, 0.06);
  // Turning by the distance covered makes it roll, and stop rolling when it stops.
  pose
    .at(place.x, place.z, height + 0.2)
    .yaw(thing.id)
    .pitch(Math.sin(place.x * 2) * 1.3)
    .roll(Math.sin(place.z * 2) * 1.3);
  drawList.toys.draw(
    weaponOf(thing.weapon, 'grenade').build,
    pose.scale(1.35).move(-0.08, -0.06, 0),
    finish,
  );
}

function drawMine(drawList: DrawList, thing: ThingRow, age: number): void {
  drawList.shade(place.x, place.z, 0.5);
  drawList.toys.draw(weaponOf('mine').build, pose.at(place.x, place.z, place.y).scale(1.3), finish);
  const blink = thing.armed === 1 ? clamp01(Math.sin(age * 5) * 2) : 0;
  drawList.sprites
    .dip(STAMP.glow, WARNING, blink, 0.6)
    .float(place.x, place.z, place.y + 0.25, 0.36);
  if (thing.radius === 0) return;
  drawList.rings.dip(finish.paint, 0.14, place.x, place.z).disc(thing.radius);
  drawList.rings.dip(finish.paint, 0.9, place.x, place.z).dashes(thing.radius, 0.07, 16, age * 0.3);
}

function drawPlane(drawList: DrawList, age: number): void {
  const yaw = Math.atan2(velocity.z, velocity.x);
  drawList.stains.dip(STAMP.streak, '#2a2058', 0.3).lay(place.x, place.z, 1.2, 0.9, yaw + Math.PI);
  pose
    .at(place.x, place.z, place.y)
    .yaw(yaw)
    .roll(Math.sin(age * 4) * 0.25)
    .scale(3.4);
  drawList.toys.draw(weaponOf('airstrike').build, pose, finish);
}
