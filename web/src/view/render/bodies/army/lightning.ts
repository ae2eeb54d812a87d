// Crooked lines between two places: a bolt of lightning, or a stretched spring.

import { Vector3 } from 'three';
import type { Moment } from '../../actors/moment';
import type { Sprites } from '../../effects/sprites';
import { hump } from '../../motion';
import { STAMP } from '../../paint/stamps';
import { WHITE } from '../../palette';

export const SPARK_PAINT = '#b57bff';
/** The times a second that a bolt takes a new path. */
const FLICKER = 18;
const BOLT = { joint: 0.55, mostJoints: 9, stray: 0.3 };
const SPRING = { turns: 10, girth: 0.2 };
const [tail, head, along, aside] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/** From -1 to 1, and the same for the same seed. */
export function scatter(seed: number): number {
  const wide = Math.sin(seed * 12.9898) * 43758.5453;
  return (wide - Math.floor(wide)) * 2 - 1;
}

/** A seed that keeps changing, unless motion is reduced. */
export function flicker(seed: number, { seconds, calm }: Moment): number {
  return calm ? seed : seed + (Math.floor(seconds * FLICKER) % 64) * 7;
}

/** The ends are in three.js axes. */
export function drawBolt(
  sprites: Sprites,
  from: Vector3,
  to: Vector3,
  paint: string,
  width: number,
  seed: number,
  opacity: number,
): void {
  const joints = Math.min(BOLT.mostJoints, 2 + Math.ceil(from.distanceTo(to) / BOLT.joint));
  start(sprites, from, to);
  for (let joint = 1; joint <= joints; joint++) {
    const way = (joint % 2 ? 0.4 : -0.4) + scatter(seed + joint);
    const length = bend(from, to, joint / joints, way * BOLT.stray * hump(joint / joints) ** 0.5);
    sprites.dip(STAMP.hem, paint, opacity).trail(head, along, length, width * 3.4);
    sprites.dip(STAMP.square, WHITE, opacity).trail(head, along, length, width * 0.6);
  }
}

export function drawSpring(sprites: Sprites, from: Vector3, to: Vector3, ink: string): void {
  const { turns, girth } = SPRING;
  start(sprites, from, to);
  for (let turn = 1; turn <= turns; turn++) {
    const length = bend(from, to, turn / turns, turn === turns ? 0 : girth * (turn % 2 ? 1 : -1));
    sprites.dip(STAMP.square, ink).trail(head, along, length, 0.07);
    sprites.dip(STAMP.square, WHITE).trail(head, along, length, 0.035);
  }
}

function start({ eye }: Sprites, from: Vector3, to: Vector3): void {
  aside.subVectors(eye, from).cross(along.subVectors(to, from)).normalize();
  head.copy(from);
}

/** Moves `head` on to a place beside the straight line, and gives the length of the step. */
function bend(from: Vector3, to: Vector3, part: number, out: number): number {
  tail.copy(head);
  head.lerpVectors(from, to, part).addScaledVector(aside, out);
  return along.subVectors(head, tail).length();
}
