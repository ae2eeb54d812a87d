// How one toy stands in one picture, and the one function that draws it so. Bodies, their wrecks,
// the menus' soldiers and the editor's pieces all go through here.

import { Vector3 } from 'three';
import type { Run } from '../arena/grid';
import type { DrawList } from '../drawList';
import type { Look } from '../looks/look';
import { teamPaint } from '../palette';
import { Drives } from '../shapes/joint';
import { Pose } from '../toys/pose';
import { type Finish, plainFinish } from '../toys/toyBatches';
import { drawFigure, Figure } from './figure';
import { drawBadge, drawPane, drawStamps } from './stamps';

/** Tiles added to the radius of a toy that is fitted to its kind. From above, small toys need it. */
const PADDING = { above: 0.14, close: 0.07 };
/** A fitted look is moulded for this radius. */
const MOULDED_RADIUS = 0.5;

export class Posture {
  x = 0;
  y = 0;
  /** The height of the floor that it is on, and how far its feet are above that. */
  floor = 0;
  lift = 0;
  yaw = 0;
  /** How far the whole toy is tipped on the rim of its base, and toward which yaw. */
  tipped = 0;
  tippedToward = 0;
  /** How far it has thrust forward, raised its nose and leaned to its right. */
  lunge = 0;
  rear = 0;
  roll = 0;
  /** Above 0 it is squashed, and below 0 stretched. */
  squash = 0;
  /** Factors on its size, and on its height alone. */
  swell = 1;
  risen = 1;
  colour: number | undefined;
  /** The part of its health that is left. */
  health = 1;
  /** From 0 to 1 as its light comes on. */
  lit = 1;
  /** How deep the fog or the dark is on scenery, from 0 to 1. */
  gloom = 0;
  /** The line that a pane makes with its neighbours. */
  run: Run = { eastward: true, length: 1, place: 0 };
  /** Its loose parts have sprung off, and its stamps are gone. */
  broken = false;
  /** The time by which its stamps spin and pulse. */
  seconds = 0;
  readonly finish: Finish = plainFinish();
  readonly drives = new Drives();
  readonly figure = new Figure();
  /** Where its weapon ended when last drawn in use, in three.js axes and measured from `floor`. */
  readonly muzzle = new Vector3();

  constructor(
    readonly look: Look,
    readonly radius = MOULDED_RADIUS,
  ) {}

  /** A broken toy of the same look, colour and dress. */
  brokenCopy(): Posture {
    const broken = new Posture(this.look, this.radius);
    broken.broken = true;
    broken.colour = this.colour;
    broken.figure.outfit = this.figure.outfit;
    broken.figure.gear = this.figure.gear;
    broken.finish.trim = this.finish.trim;
    return broken;
  }

  /** How much larger than its mould it is drawn. */
  scaleIn({ close }: Pick<DrawList, 'close'>): number {
    const { scale } = this.look;
    if (typeof scale === 'number') return scale;
    if (scale) return close ? scale.close : scale.above;
    return (this.radius + (close ? PADDING.close : PADDING.above)) / MOULDED_RADIUS;
  }
}

const root = new Pose();

/** Leaves the draw list measuring from the toy's floor, for whatever else belongs with it. */
export function drawPosture(
  drawList: DrawList,
  posture: Posture,
  toy = posture.look.whole,
  badged = true,
): void {
  const { look, finish, drives } = posture;
  const scale = posture.scaleIn(drawList);
  drawList.measureFrom(posture.floor);
  drawShadows(drawList, posture, scale);
  if (finish.opacity === 0) return;
  const { light } = look;
  finish.paint = light ? (posture.lit > 0.5 ? light.on : light.off) : teamPaint(posture.colour);
  poseOf(posture, scale);
  if (look.figure) drawFigure(drawList, posture, look.figure, root);
  else if (look.pane) drawPane(drawList, posture, look.pane);
  else drawList.toys.draw(toy, root, finish, drives);
  if (posture.broken) return;
  if (look.stamps.length > 0) drawStamps(drawList, posture, root, scale);
  if (drives.aim !== 0) root.yaw(drives.aim);
  if (look.muzzle && drives.strike > 0)
    posture.muzzle.fromArray(look.muzzle.at).applyMatrix4(root.matrix);
  if (!look.badge || !badged) return;
  const { at, radius } = look.badge;
  drawBadge(drawList, posture, root.move(at[0], at[1], at[2]), posture.yaw + drives.aim, radius);
}

function drawShadows(drawList: DrawList, posture: Posture, scale: number): void {
  const { x, y, look } = posture;
  const size = scale * posture.swell;
  const grounded = posture.finish.opacity / (1 + Math.max(0, posture.lift) * 0.5);
  if (look.shadow > 0) drawList.shade(x, y, look.shadow * size, grounded);
  if (look.tall && !posture.broken) drawList.cast(x, y, look.height * size, grounded);
}

/**
 * It is tipped on its rim, turned, thrust forward, reared, rolled and scaled, in that order. `Pose`
 * has those steps, but every number passed to one is boxed, which a crowd cannot afford. The result
 * is reused.
 */
export function poseOf(posture: Posture, scale: number): Pose {
  const { tipped, squash, look, rear, roll, lunge } = posture;
  const { elements } = root.matrix;
  const size = scale * posture.swell;
  const girth = size * (1 + squash / 2);
  const toward = tipped === 0 ? 0 : posture.tippedToward;
  const cosToward = Math.cos(toward);
  const sinToward = Math.sin(toward);
  const cosTip = Math.cos(tipped);
  const sinTip = Math.sin(tipped);
  const cosYaw = Math.cos(posture.yaw - toward);
  const sinYaw = Math.sin(posture.yaw - toward);
  const cosRear = rear === 0 ? 1 : Math.cos(rear);
  const sinRear = rear === 0 ? 0 : Math.sin(rear);
  const cosRoll = roll === 0 ? 1 : Math.cos(roll);
  const sinRoll = roll === 0 ? 0 : Math.sin(roll);
  elements[12] = posture.x;
  elements[13] = posture.lift + Math.abs(sinTip) * look.base * size;
  elements[14] = posture.y;
  for (let row = 0; row < 3; row++) {
    // How far each of the toy's axes reaches along this one of the arena's, after each step.
    const level = row === 0 ? cosToward : sinToward;
    const downhill = row === 1 ? -sinTip : level * cosTip;
    const up = row === 1 ? cosTip : level * sinTip;
    const across = row === 1 ? 0 : row === 0 ? -sinToward : cosToward;
    const ahead = downhill * cosYaw + across * sinYaw;
    const right = across * cosYaw - downhill * sinYaw;
    const reared = up * cosRear - ahead * sinRear;
    elements[row] = (ahead * cosRear + up * sinRear) * girth;
    elements[4 + row] = (reared * cosRoll + right * sinRoll) * size * (1 - squash) * posture.risen;
    elements[8 + row] = (right * cosRoll - reared * sinRoll) * girth;
    elements[12 + row] = (elements[12 + row] as number) + ahead * lunge;
  }
  return root;
}
