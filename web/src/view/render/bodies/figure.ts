// Poses a look that has a `figure`, part by part: under a hat, and with its arms round a weapon.

import { Vector3 } from 'three';
import type { Sprites } from '../effects/sprites';
import { findLook, lookOf } from '../looks/library';
import type { Look } from '../looks/look';
import { hump, TAU } from '../motion';
import { BRASS } from '../palette';
import { Pose } from '../toys/pose';
import { crown } from '../toys/tokens';
import type { Toy, ToyBatches } from '../toys/toyBatches';
import { type Weapon, weaponLook } from '../toys/weapons';
import type { Dress } from '../types';
import type { Posture } from './posture';
import { drawBadge } from './stamps';

type Build = NonNullable<Look['figure']>;

/** What a figure is drawn with. A portrait has no sprites, and so no badge. */
interface Target {
  toys: Pick<ToyBatches, 'draw'>;
  sprites?: Sprites;
}

/** What a figure wears and holds, and how. */
export class Figure {
  /** The look whose `hat` and `attire` it wears, if not the usual one. */
  outfit: Look | undefined;
  /** What its kit adds over the coat, and what turns on its hat if it is a decoy. */
  gear: Toy | undefined;
  topper: Toy | undefined;
  /** Where the head and the weapon point, above level. */
  pitch = 0;
  /** How far the head leans north, to show its face to a camera above. */
  chinUp = 0;
  keyTurn = 0;
  weapon: Weapon = weaponLook('default');
  /** What the left hand holds while it winds up a throw. */
  missile: Weapon = weaponLook('default');
  /** Each of these runs from 0 to 1. */
  recoil = 0;
  swing = 0;
  winding = 0;
  lowered = 0;
  sighting = 0;
  running = 0;
  /** From 1, drawn fully back, to -1 at the end of the follow-through. */
  throwing = 0;
  /** Whether a crown sits on the hat. */
  crowned = false;
}

/** The look of the soldiers in the menus and the editor, which no frame names. */
export const PLAYER = 'soldier';

export function dress(posture: Posture, { figure, trim }: Omit<Dress, 'colour'>): void {
  const build = posture.look.figure;
  if (!build) return;
  posture.figure.outfit = findLook(`figure-${figure}`) ?? lookOf(`figure-${build.usual}`);
  posture.finish.trim = build.trims[trim] ?? BRASS;
}

export function outfitOf({ figure }: Posture, build: Build): Look {
  figure.outfit ??= lookOf(`figure-${build.usual}`);
  return figure.outfit;
}

/** Draws a part of a look, if it has one of that name. */
export function drawPart(
  { toys }: Target,
  posture: Posture,
  name: string,
  pose: Pose,
  look = posture.look,
): void {
  const toy = look.toys[name];
  if (toy) toys.draw(toy, pose, posture.finish);
}

/** A runner's gun lies across the chest and points at the floor, which shows even from above. */
const SLUNG = { yaw: 1.2, dip: 0.5 };

const chest = new Pose();
const grip = new Pose();
const part = new Pose();
const hand = new Vector3();
const reach = new Vector3();

export function drawFigure(drawList: Target, posture: Posture, build: Build, root: Pose): void {
  const { figure } = posture;
  drawPart(drawList, posture, 'legs', root);
  const twist = swingAngle(figure.swing) * 0.45 + figure.throwing * (hurls(figure) ? 0.5 : -0.5);
  chest
    .from(root)
    .pitch(figure.recoil * 0.09)
    .yaw(twist);
  drawPart(drawList, posture, 'coat', chest);
  drawPart(drawList, posture, 'attire', chest, outfitOf(posture, build));
  if (figure.gear) drawList.toys.draw(figure.gear, chest, posture.finish);
  drawHead(drawList, posture, build, posture.yaw + twist);
  if (posture.broken) {
    drawArm(drawList, posture, build, hand.set(0.05, 1.05, 0.5), 1);
    drawArm(drawList, posture, build, hand.set(0.05, 0.75, -0.58), -1);
    return;
  }
  drawPart(
    drawList,
    posture,
    'key',
    part.from(chest).move(-0.2, build.key, 0).roll(figure.keyTurn),
  );
  drawWeapon(drawList, posture);
  drawArm(drawList, posture, build, hand, 1);
  drawLeftHand(drawList, posture, build);
  drawArm(drawList, posture, build, hand, -1);
}

/** Draws only what shows of a figure that sits in a hatch. */
export function drawBust(drawList: Target, posture: Posture, build: Build, root: Pose): void {
  chest.from(root).pitch(posture.figure.recoil * 0.09);
  drawPart(drawList, posture, 'coat', chest);
  drawHead(drawList, posture, build, posture.yaw);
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

function drawHead(drawList: Target, posture: Posture, build: Build, yaw: number): void {
  const { figure, finish } = posture;
  const outfit = outfitOf(posture, build);
  part
    .from(chest)
    .move(0, build.neck, 0)
    .tip(-TAU / 4 - yaw, figure.chinUp)
    .pitch(figure.pitch * 0.45);
  drawPart(drawList, posture, 'head', part);
  if (posture.broken) return;
  part.move(-0.01, build.hat + figure.recoil * 0.03 + finish.washed * 0.04, 0).pitch(0.06);
  drawPart(drawList, posture, 'hat', part, outfit);
  drawBadge(drawList, posture, part.move(0, outfit.height, 0), yaw, 0.18);
  if (figure.crowned) drawList.toys.draw(crown, part, finish);
  if (figure.topper) drawList.toys.draw(figure.topper, part.yaw(figure.keyTurn * 0.7), finish);
}

/** Leaves `hand` on the grip. */
function drawWeapon({ toys }: Target, { figure, finish, muzzle }: Posture): void {
  const { weapon, recoil, winding, lowered } = figure;
  const slung = figure.running * (1 - winding);
  const forward =
    (weapon.foregrip ? 0.25 : 0.37) - recoil * 0.12 + hump(figure.swing) * 0.14 - winding * 0.08;
  const drawnBack = hurls(figure) ? figure.throwing : 0;
  hand.set(forward, 0.72 - lowered * 0.14 + figure.sighting * 0.12, 0.1 + winding * 0.14);
  hand.y += Math.sin(figure.pitch) * 0.16;
  hand.lerp(reach.set(0.3, 0.68, 0.24), slung);
  hand.lerp(reach.set(-0.05, 1.05, 0.48), drawnBack);
  grip.from(chest).move(hand.x, hand.y, hand.z);
  grip
    .yaw(swingAngle(figure.swing) * 0.7 * weapon.sweep + drawnBack * 2 - slung * SLUNG.yaw - 0.04)
    .pitch(
      figure.pitch * (1 - winding - slung) -
        slung * SLUNG.dip +
        recoil * 0.22 +
        winding * 1.05 -
        lowered * 0.9 +
        drawnBack * 0.6,
    );
  toys.draw(weapon.build, grip.scale(1.08), finish);
  muzzle.set(weapon.length, 0.06, 0).applyMatrix4(grip.matrix);
}

/** Moves `hand` from the grip to where the left hand is, and draws what that is about to throw. */
function drawLeftHand({ toys }: Target, { figure, finish }: Posture, build: Build): void {
  const { weapon, winding, keyTurn } = figure;
  const throwing = hurls(figure) ? 0 : figure.throwing;
  const along = weapon.foregrip * 0.8;
  const raised = Math.sin(figure.pitch) * along - 0.04;
  if (along) hand.set(hand.x + Math.cos(figure.pitch) * along, hand.y + raised, 0.04);
  else hand.set(0.06, 0.54, -0.33);
  if (along) hand.lerp(reach.set(0.36, 0.55, 0), figure.running);
  hand.lerp(
    reach.set(-0.42, build.key + Math.sin(keyTurn) * 0.08, Math.cos(keyTurn) * 0.08 - 0.14),
    winding,
  );
  hand.lerp(
    reach.set(throwing > 0 ? -0.22 : 0.45, 1.1, -0.42),
    Math.min(1, Math.abs(throwing) * 2),
  );
  if (throwing <= 0) return;
  part.from(chest).move(hand.x - 0.08, hand.y + 0.08, hand.z);
  toys.draw(figure.missile.build, part, finish);
}

/** Stretches a sleeve from the shoulder on one side to a place in the chest's axes. */
function drawArm(
  drawList: Target,
  posture: Posture,
  { shoulder }: Build,
  to: Vector3,
  side: number,
): void {
  reach.set(to.x, to.y - shoulder, to.z - side * 0.25);
  const length = reach.length();
  part
    .from(chest)
    .move(0, shoulder, side * 0.25)
    .yaw(Math.atan2(reach.z, reach.x))
    .pitch(Math.asin(reach.y / length))
    .scale(length, 1, 1);
  drawPart(drawList, posture, 'sleeve', part);
  drawPart(drawList, posture, 'glove', part.from(chest).move(to.x, to.y, to.z));
}
