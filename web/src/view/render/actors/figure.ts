// Poses a soldier's parts. Players, the fallen and the menu's parade are all drawn through this.

import { Vector3 } from 'three';
import { colourOf } from '../../art/colours';
import type { DrawList } from '../drawList';
import { hump, TAU } from '../motion';
import { badgeStamp } from '../paint/stamps';
import { type Casting, castingOf, trimPaint } from '../toys/figures';
import { Pose } from '../toys/pose';
import { BASE_RADIUS, coat, glove, head, JOINT, key, sleeve, stand } from '../toys/soldier';
import { crown } from '../toys/tokens';
import { type Finish, plainFinish } from '../toys/toyBatches';
import { type Weapon, weaponOf } from '../toys/weapons';
import type { Look } from '../types';

/** Soldiers are drawn this much larger than they are moulded. Close to, it is the size they are hit. */
export const STATURE = { above: 1.3, close: 1.17 };

export function statureOn({ close }: DrawList): number {
  return close ? STATURE.close : STATURE.above;
}

export function hatHeightOn(drawList: DrawList): number {
  return (JOINT.neck + JOINT.hat + JOINT.hatTop) * statureOn(drawList);
}

export class Figure {
  x = 0;
  y = 0;
  /** Height above the floor. */
  lift = 0;
  yaw = 0;
  /** Where the head and the weapon point, above level. */
  pitch = 0;
  colour = 0;
  casting: Casting = castingOf('');
  readonly finish: Finish = plainFinish();
  /** How far the whole toy is tipped on the rim of its base, and toward which yaw. */
  tipped = 0;
  tippedToward = 0;
  /** Above 0 it is squashed, and below 0 stretched. */
  squash = 0;
  /** How far the head leans north, to show its face to a camera above. */
  chinUp = 0;
  keyTurn = 0;
  weapon: Weapon = weaponOf('');
  /** What the left hand holds while it winds up a throw. */
  missile: Weapon = weaponOf('grenade');
  /** Each of these runs from 0 to 1. */
  recoil = 0;
  swing = 0;
  winding = 0;
  lowered = 0;
  sighting = 0;
  /** From 1, drawn fully back, to -1 at the end of the follow-through. */
  throwing = 0;
  /** Whether a crown sits on the hat. */
  crowned = false;
  /** The hat, key and weapon have sprung off. */
  broken = false;
  /** Where the weapon ended when last drawn, in three.js axes. */
  readonly muzzle = new Vector3();

  dress({ figure, trim, colour }: Look): void {
    this.casting = castingOf(figure);
    this.finish.trim = trimPaint(trim);
    this.colour = colour;
  }
}

const root = new Pose();
const chest = new Pose();
const grip = new Pose();
const part = new Pose();
const hand = new Vector3();
const reach = new Vector3();

export function drawFigure(drawList: DrawList, figure: Figure): void {
  const { toys } = drawList;
  const { x, y, yaw, finish, tipped, squash, recoil } = figure;
  finish.paint = colourOf(figure.colour).paint;
  const grounded = finish.opacity / (1 + figure.lift);
  const stature = statureOn(drawList);
  drawList.shade(x, y, 0.66 * stature, grounded);
  if (!figure.broken) drawList.cast(x, y, hatHeightOn(drawList), grounded);

  root.at(x, y, figure.lift + Math.abs(Math.sin(tipped)) * BASE_RADIUS * stature);
  root
    .tip(figure.tippedToward, tipped)
    .yaw(yaw)
    .scale(stature * (1 + squash / 2), stature * (1 - squash), stature * (1 + squash / 2));
  toys.draw(stand, root, finish);
  const twist = swingAngle(figure.swing) * 0.45 + figure.throwing * (hurls(figure) ? 0.5 : -0.5);
  chest
    .from(root)
    .pitch(recoil * 0.09)
    .yaw(twist);
  toys.draw(coat, chest, finish);
  if (figure.casting.attire) toys.draw(figure.casting.attire, chest, finish);
  drawHead(drawList, figure, yaw + twist);
  if (figure.broken) {
    drawArm(drawList, hand.set(0.05, 1.05, 0.5), 1, finish);
    drawArm(drawList, hand.set(0.05, 0.75, -0.58), -1, finish);
  } else {
    toys.draw(key, part.from(chest).move(-0.2, JOINT.key, 0).roll(figure.keyTurn), finish);
    drawWeapon(drawList, figure);
    drawLeftHand(drawList, figure);
  }
}

/** Whether it is winding up to throw the very weapon that it holds, such as an axe. */
function hurls({ weapon, throwing }: Figure): boolean {
  return throwing > 0 && weapon.hurled;
}

/** A swing draws back to the right at once, cuts across to the left, and comes home. */
function swingAngle(swing: number): number {
  if (swing <= 0 || swing >= 1) return 0;
  return swing < 0.4 ? 1.2 - swing * 6.5 : (swing - 1) * (1.4 / 0.6);
}

function drawHead({ toys, sprites }: DrawList, figure: Figure, yaw: number): void {
  part
    .from(chest)
    .move(0, JOINT.neck, 0)
    .tip(-TAU / 4 - yaw, figure.chinUp)
    .pitch(figure.pitch * 0.45);
  toys.draw(head, part, figure.finish);
  if (figure.broken) return;
  part.move(-0.01, JOINT.hat + figure.recoil * 0.03 + figure.finish.washed * 0.04, 0).pitch(0.06);
  toys.draw(figure.casting.hat, part, figure.finish);
  // The badge stays upright on the screen whichever way the soldier faces.
  part.move(0, figure.casting.crown, 0).yaw(-yaw);
  if (figure.crowned) toys.draw(crown, part, figure.finish);
  sprites
    .dip(badgeStamp(figure.colour), colourOf(figure.colour).text, figure.finish.opacity)
    .stick(part, 0.18);
}

function drawWeapon(drawList: DrawList, figure: Figure): void {
  const { weapon, recoil, winding, lowered, finish } = figure;
  const forward =
    (weapon.foregrip ? 0.25 : 0.37) - recoil * 0.12 + hump(figure.swing) * 0.14 - winding * 0.08;
  const drawnBack = hurls(figure) ? figure.throwing : 0;
  hand.set(forward, 0.72 - lowered * 0.14 + figure.sighting * 0.12, 0.1 + winding * 0.14);
  hand.y += Math.sin(figure.pitch) * 0.16;
  hand.lerp(reach.set(-0.05, 1.05, 0.48), drawnBack);
  grip.from(chest).move(hand.x, hand.y, hand.z);
  grip
    .yaw(swingAngle(figure.swing) * 0.7 * weapon.sweep + drawnBack * 2 - 0.04)
    .pitch(
      figure.pitch * (1 - winding) +
        recoil * 0.22 +
        winding * 1.05 -
        lowered * 0.9 +
        drawnBack * 0.6,
    );
  drawList.toys.draw(weapon.build, grip.scale(1.08), finish);
  figure.muzzle.set(weapon.length, 0.06, 0).applyMatrix4(grip.matrix);
  drawArm(drawList, hand, 1, finish);
}

function drawLeftHand(drawList: DrawList, figure: Figure): void {
  const { weapon, winding, keyTurn, finish } = figure;
  const throwing = hurls(figure) ? 0 : figure.throwing;
  const along = weapon.foregrip * 0.8;
  const raised = Math.sin(figure.pitch) * along - 0.04;
  if (along) hand.set(hand.x + Math.cos(figure.pitch) * along, hand.y + raised, 0.04);
  else hand.set(0.06, 0.54, -0.33);
  hand.lerp(
    reach.set(-0.42, JOINT.key + Math.sin(keyTurn) * 0.08, Math.cos(keyTurn) * 0.08 - 0.14),
    winding,
  );
  hand.lerp(
    reach.set(throwing > 0 ? -0.22 : 0.45, 1.1, -0.42),
    Math.min(1, Math.abs(throwing) * 2),
  );
  if (throwing > 0) {
    drawList.toys.draw(
      figure.missile.build,
      part.from(chest).move(hand.x - 0.08, hand.y + 0.08, hand.z),
      finish,
    );
  }
  drawArm(drawList, hand, -1, finish);
}

/** Stretches a sleeve from the shoulder on one side to a place in the chest's axes. */
function drawArm({ toys }: DrawList, to: Vector3, side: number, finish: Finish): void {
  reach.set(to.x, to.y - JOINT.shoulder, to.z - side * 0.25);
  const length = reach.length();
  part.from(chest).move(0, JOINT.shoulder, side * 0.25);
  part
    .yaw(Math.atan2(reach.z, reach.x))
    .pitch(Math.asin(reach.y / length))
    .scale(length, 1, 1);
  toys.draw(sleeve, part, finish);
  toys.draw(glove, part.from(chest).move(to.x, to.y, to.z), finish);
}
