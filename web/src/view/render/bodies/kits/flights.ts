// A machine in the air, and a grapple's hook with its rope.

import type { ProjectileRow } from '@tinfront/sim-worker';
import { Vector3 } from 'three';
import type { Moment } from '../../actors/moment';
import type { DrawList } from '../../drawList';
import { STAMP } from '../../paint/stamps';
import { CREAM, INK, teamPaint } from '../../palette';
import { Pose } from '../../toys/pose';
import { plainFinish, type Toy } from '../../toys/toyBatches';
import type { BodyView } from '../body';

/** Half the rope's thickness, from above and close to. */
const ROPE = { above: 0.06, close: 0.022 };
/** The tiles from one twist of the rope to the next. */
const TWIST = 0.4;
/** The rope leaves the left hand, and so keeps clear of its owner's sights. */
const HAND = { ahead: 0.2, left: 0.3, up: 0.7 };

const pose = new Pose();
const finish = plainFinish();
const [place, along, twist] = [new Vector3(), new Vector3(), new Vector3()];

/** Moves `place` to where the projectile is at the playhead, and gives its age there. */
function follow(row: ProjectileRow, { ahead }: Moment): number {
  const age = Math.max(0, row.age + ahead);
  place.set(row.x, row.z, row.y).addScaledVector(along.set(row.vx, row.vz, row.vy), age - row.age);
  finish.paint = teamPaint(row.colour);
  finish.opacity = 1;
  return age;
}

/** It spins like a thrown plate, over a ring in its side's colour. */
export function drawMachine(
  drawList: DrawList,
  row: ProjectileRow,
  toy: Toy,
  scale: number,
  moment: Moment,
): void {
  const age = follow(row, moment);
  const { x, y: z, z: y } = place;
  const spin = moment.calm ? 0 : age * 11;
  drawList.shade(x, y, 0.55, 0.8);
  drawList.rings.dip(finish.paint, 0.9, x, y).dashes(0.55, 0.08, 8, spin / 4);
  // It starts in its thrower's hand, where it would fill a close picture.
  finish.opacity = drawList.clearOfEye({ x, y }, 0.6, z + 1.5, 0.5);
  pose
    .at(x, y, z)
    .yaw(Math.atan2(row.vy, row.vx))
    .pitch(row.vz * 0.06)
    .yaw(spin);
  drawList.toys.draw(toy, pose.scale(scale), finish);
}

/** A `thrower` who is out of sight leaves the hook with no rope. */
export function drawHook(
  drawList: DrawList,
  row: ProjectileRow,
  hook: Toy,
  paint: string,
  thrower: BodyView | undefined,
  moment: Moment,
): void {
  follow(row, moment);
  if (thrower) drawRope(drawList, thrower, paint);
  const { x, y: z, z: y } = place;
  drawList.shade(x, y, 0.4, 0.7);
  finish.opacity = drawList.clearOfEye({ x, y }, 0.5, z + 1, 0.4);
  pose.at(x, y, z).yaw(Math.atan2(along.z, along.x));
  drawList.toys.draw(hook, pose.scale(drawList.close ? 1 : 1.6).move(-0.3, 0, 0), finish);
}

/** Leaves `along` as the way from the hand to the hook. */
function drawRope({ sprites, stains, close }: DrawList, from: BodyView, paint: string): void {
  const [cos, sin] = [Math.cos(from.yaw), Math.sin(from.yaw)];
  const x = from.x + cos * HAND.ahead + sin * HAND.left;
  const y = from.y + sin * HAND.ahead - cos * HAND.left;
  const length = along.set(place.x - x, place.y - from.z - HAND.up, place.z - y).length();
  const width = close ? ROPE.close : ROPE.above;
  const yaw = Math.atan2(along.z, along.x);
  // Its shadow is the lane along which the thrower will come.
  stains
    .dip(STAMP.hem, finish.paint, 0.55)
    .lay((x + place.x) / 2, (y + place.z) / 2, length / 2, 0.22, yaw);
  sprites.dip(STAMP.square, INK).trail(place, along, length, width * 1.6);
  sprites.dip(STAMP.square, paint).trail(place, along, length, width);
  sprites.dip(STAMP.square, CREAM);
  for (let back = TWIST; back < length - TWIST; back += TWIST)
    sprites.trail(twist.copy(place).addScaledVector(along, -back / length), along, 0.1, width);
}
