// Draws one vehicle with the soldier in its hatch, or its wreck, or a ball.

import { Matrix4, Vector3 } from 'three';
import type { Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { drawBlaze } from '../../effects/fire';
import { clamp01, hump, TAU } from '../../motion';
import { INK, teamPaint } from '../../palette';
import type { Vec } from '../../shapes/surface';
import { Pose } from '../../toys/pose';
import type { Toy } from '../../toys/toyBatches';
import { animate, LASTS } from '../animation';
import { drawBust } from '../figure';
import { drawPosture, poseOf } from '../posture';
import type { VehicleBody } from './vehicleBody';

/** The seconds that a gun takes to run out again after a shot. */
const RUNS_OUT = 0.45;
/** A driver's size against the vehicle's and at most, and the height of it that is inside. */
const DRIVER = { share: 0.56, largest: 0.95, sunk: 0.68 };
/** The seconds that a wreck's turret is in the air, that its key is, and that it burns. */
const WRECK = { turret: 0.75, key: 1.1, burns: 5 };
/** How much of a hit's white blink is kept. Under a machine gun, the whole of it would strobe. */
const BLINK = 0.6;
const pose = new Pose();
const turned = new Matrix4();
const place = new Vector3();

/** Works out its posture, and gives the height of its top above its floor. */
export function poseVehicle(drawList: DrawList, body: VehicleBody, moment: Moment): number {
  const { posture, suspension, art, x, y, hull, since } = body;
  const { floor } = drawList;
  const { drives, finish } = posture;
  const top = animate(body, drawList, moment);
  const loose = moment.calm ? 0.35 : 1;
  const east = Math.cos(posture.tippedToward) * posture.tipped + suspension.east * loose;
  const south = Math.sin(posture.tippedToward) * posture.tipped + suspension.south * loose;
  const [cos, sin] = [Math.cos(hull), Math.sin(hull)];
  posture.tipped = Math.hypot(east, south);
  posture.tippedToward = Math.atan2(south, east);
  posture.rear += Math.atan(floor.riseAlong(x, y, cos, sin));
  posture.roll -= Math.atan(floor.riseAlong(x, y, -sin, cos));
  drives.strike = clamp01(1 - since.shot / RUNS_OUT) ** 2;
  posture.squash += drives.strike * art.squat;
  // Tracks shudder as they run.
  if (art.runs === 'tracks' && !moment.calm)
    posture.lift += Math.abs(Math.sin(drives.wheel * 14)) * 0.018 * body.pace;
  if (since.hit < LASTS.blink) finish.washed *= BLINK;
  return top;
}

/** A place on its mould, in the arena and in three.js axes. The result is reused. */
export function placeOn(drawList: DrawList, { posture }: VehicleBody, at: Vec): Vector3 {
  place.fromArray(at).applyMatrix4(poseOf(posture, posture.scaleIn(drawList)).matrix);
  return place.setY(place.y + posture.floor);
}

export function drawHull(drawList: DrawList, body: VehicleBody): void {
  const { posture, cleats } = body;
  const { drives } = posture;
  // These drives mean something else to the code that poses any body, so they are only lent.
  drives.step = cleats.left;
  drives.flap = cleats.right;
  drives.tense = body.steering;
  if (!body.look.muzzle && !body.art.turret) drives.aim = 0;
  drawPosture(drawList, posture);
  drives.tense = 0;
}

/** Gives the height of the driver's hat above the floor. */
export function drawDriver(drawList: DrawList, body: VehicleBody): number {
  const { posture, driver, art, yaw } = body;
  const { figure: build, height } = driver.look;
  const scale = posture.scaleIn(drawList);
  const size = Math.min(DRIVER.largest, scale * DRIVER.share);
  const aim = yaw - posture.yaw;
  const { trim } = driver.finish;
  Object.assign(driver.finish, posture.finish).trim = trim;
  driver.colour = posture.colour;
  driver.yaw = yaw;
  driver.figure.crowned = body.figure.crowned;
  driver.figure.recoil = posture.drives.strike * Math.min(2, body.figure.weapon.kick);
  driver.figure.chinUp = drawList.close ? 0 : 0.3;
  pose
    .from(poseOf(posture, scale))
    .yaw(art.turret ? aim : 0)
    .move(art.hatch[0], art.hatch[1], art.hatch[2])
    .yaw(art.turret ? 0 : aim)
    .scale(size / scale)
    .move(0, -DRIVER.sunk, 0);
  if (build) drawBust(drawList, driver, build, pose);
  return posture.lift + art.hatch[1] * scale + (height - DRIVER.sunk) * size;
}

/** It is blackened, its turret has jumped and landed askew, and its key has flown. */
export function drawWreck(drawList: DrawList, body: VehicleBody, moment: Moment): void {
  const { posture, art, look, wreckedAgo: age, id } = body;
  const { finish, drives } = posture;
  const scale = posture.scaleIn(drawList);
  const flown = moment.calm ? 1 : clamp01(age / WRECK.turret);
  const way = id % 2 ? 1 : -1;
  finish.wash = INK;
  finish.washed = 0.6;
  finish.dull = 0.8;
  // It flickers out in the last of its time, so that nobody counts on it for cover.
  finish.opacity *= clamp01((body.row.life ?? 1) * 25 + 0.3);
  drives.limp = 1;
  drives.aim = 0;
  posture.broken = true;
  posture.lift += hump(flown * 2) * 0.35;
  posture.roll += way * 0.07;
  drawPosture(drawList, posture, art.wreck.hull);
  pose
    .from(poseOf(posture, scale))
    .move(0, 0.4 + hump(flown) * 1.5, way * 0.08 * flown)
    .yaw(body.yaw - posture.yaw + way * flown * (TAU + 0.6))
    .roll(way * 0.3 * flown)
    .move(0, -0.42, 0);
  if (look.muzzle) drawList.toys.draw(art.wreck.turret, pose, finish, drives);
  if (age >= WRECK.burns) return;
  drawBlaze(drawList, body, clamp01(WRECK.burns - age) * body.opacity, moment, scale * 0.85);
  if (look.toys.key && !moment.calm) flingKey(drawList, body, look.toys.key);
}

function flingKey(
  drawList: DrawList,
  { posture, wreckedAgo: age, x, y, hull }: VehicleBody,
  key: Toy,
): void {
  const { finish } = posture;
  const flown = clamp01(age / WRECK.key);
  finish.washed = finish.dull = 0;
  finish.opacity *= clamp01(WRECK.burns - age);
  pose
    .at(x, y, 0.4 * (1 - flown) + hump(flown) * 3 + 0.08)
    .yaw(hull)
    .move(-0.9 - flown * 1.4, 0, 0)
    .yaw(flown * 9)
    .roll(flown * TAU * 2.25)
    .scale(posture.scaleIn(drawList))
    .move(0.65, -0.25, 0);
  drawList.toys.draw(key, pose, finish);
}

/** A ball is drawn just the size that it collides. */
export function drawBall(drawList: DrawList, body: VehicleBody, moment: Moment): void {
  const { posture, look, x, y, attitude } = body;
  const { radius } = body.kind;
  const dent = moment.calm ? 0 : hump(body.struckAgo / 0.16) * 0.12;
  drawList.measureFrom(posture.floor);
  drawList.shade(x, y, radius * 1.25, body.opacity);
  drawList.cast(x, y, radius * 2, body.opacity);
  posture.finish.paint = teamPaint(body.colour);
  pose.at(x, y, posture.lift + radius * (1 - dent)).scale(1 + dent / 2, 1 - dent, 1 + dent / 2);
  pose.matrix.multiply(turned.makeRotationFromQuaternion(attitude));
  pose.scale((radius * 2) / look.height).move(0, -look.height / 2, 0);
  drawList.toys.draw(look.whole, pose, posture.finish);
}
