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
export function drawPosture(drawList: DrawList, posture: Posture, toy = posture.look.whole): void {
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
  drawStamps(drawList, posture, root, scale);
  root.yaw(drives.aim);
  if (look.muzzle && drives.strike > 0)
    posture.muzzle.fromArray(look.muzzle.at).applyMatrix4(root.matrix);
  if (!look.badge) return;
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

/** The result is reused. */
export function poseOf(posture: Posture, scale: number): Pose {
  const { tipped, squash, look } = posture;
  const size = scale * posture.swell;
  const girth = size * (1 + squash / 2);
  return root
    .at(posture.x, posture.y, posture.lift + Math.abs(Math.sin(tipped)) * look.base * size)
    .tip(posture.tippedToward, tipped)
    .yaw(posture.yaw)
    .move(posture.lunge, 0, 0)
    .pitch(posture.rear)
    .roll(posture.roll)
    .scale(girth, size * (1 - squash) * posture.risen, girth);
}
