// What flies as a body works: buttons from a heap, sawdust from a site, steam from a spout.

import { Vector3 } from 'three';
import { type Moment, puffs } from '../../actors/moment';
import { CHIP, EMBER, FUME, WISP } from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import { CREAM, WHITE, WOOD } from '../../palette';
import type { Vec } from '../../shapes/surface';
import { ArmyBody } from './armyBody';
import { throwDebris } from './debris';

/** A worker's job is the thing whose edge is nearest to a place this far ahead of it. */
const AHEAD = 0.7;
/** In seconds. */
const MENDING_SHOWS_EVERY = 0.8;
const WELD = '#bfe4ff';

const spot = new Vector3();

/** A place on a toy that faces a yaw, in three.js axes. The result is reused. */
export function placeOn({ x, y, z, scale }: ArmyBody, at: Vec, yaw: number): Vector3 {
  const cos = Math.cos(yaw) * scale;
  const sin = Math.sin(yaw) * scale;
  return spot.set(x + cos * at[0] - sin * at[2], z + at[1] * scale, y + sin * at[0] + cos * at[2]);
}

/** Starts particles from such a place. */
export function fromToy(
  particles: Particles,
  body: ArmyBody,
  at: Vec,
  yaw: number,
  size = 1,
  fan = Math.PI,
): Particles {
  const { x, y: z, z: y } = placeOn(body, at, yaw);
  return particles.from(x, y, z, size, yaw, fan);
}

/** Frames do not say what an enemy's worker is doing, but it faces what it works on. */
function findJob(worker: ArmyBody, bodies: readonly object[]): ArmyBody | undefined {
  const x = worker.x + Math.cos(worker.yaw) * AHEAD;
  const y = worker.y + Math.sin(worker.yaw) * AHEAD;
  let job: ArmyBody | undefined;
  let least = 2;
  for (const body of bodies) {
    if (!(body instanceof ArmyBody) || body === worker || body.covered) continue;
    const needsWork = body.art.worked || body.isSite || body.posture.health < 1;
    if (!needsWork || body.kind.army?.worker) continue;
    const gap = Math.max(Math.abs(body.x - x), Math.abs(body.y - y)) - body.kind.radius;
    if (gap >= least) continue;
    job = body;
    least = gap;
  }
  return job;
}

export function emitWork(
  particles: Particles,
  body: ArmyBody,
  bodies: readonly object[],
  moment: Moment,
): void {
  const { work, steam } = body.art;
  if (steam && body.labour > 0 && puffs(moment, 6))
    fromToy(particles, body, steam, body.posture.yaw, 1.3).emit(FUME, WHITE);
  if (!work || !body.landed) return;
  throwDebris(fromToy(particles, body, work.at, body.posture.yaw), work.debris);
  if (body.isBuilding) return;
  body.job ??= findJob(body, bodies);
  const { job } = body;
  if (job?.isSite) particles.emit(CHIP, WOOD, 2).emit(WISP, CREAM, 2);
  else if (job?.art.worked) throwDebris(particles, job.art.worked);
  else if (job) particles.emit(EMBER, WELD, 4);
}

/** Each body keeps its own time, or a mending crowd would pulse as one. */
export function emitMending(particles: Particles, body: ArmyBody, moment: Moment): void {
  body.mendedAgo += moment.elapsed;
  if (!body.mending || body.mendedAgo < MENDING_SHOWS_EVERY) return;
  body.mending = false;
  body.mendedAgo = 0;
  throwDebris(particles.from(body.x, body.y, body.z + body.height), body.art.mended);
}
