// What flies as a body works: buttons from a heap, sawdust from a site, steam from a spout.

import { type Moment, puffs } from '../../actors/moment';
import { CHIP, EMBER, FUME, MEND, WISP } from '../../effects/bursts';
import type { Particles } from '../../effects/particles';
import { CREAM, WHITE, WOOD } from '../../palette';
import type { Vec } from '../../shapes/surface';
import { ArmyBody } from './armyBody';
import { throwDebris } from './debris';

/** A worker's job is the thing whose edge is nearest to a place this far ahead of it. */
const AHEAD = 0.7;
const MENDED = '#7cf096';
const WELD = '#bfe4ff';

/** Starts particles from a place on a toy that faces a yaw. */
export function fromToy(
  particles: Particles,
  { x, y, z, look }: ArmyBody,
  [ahead, up, right]: Vec,
  yaw: number,
  size = 1,
  fan = Math.PI,
): Particles {
  const scale = typeof look.scale === 'number' ? look.scale : (look.scale?.above ?? 1);
  const [cos, sin] = [Math.cos(yaw) * scale, Math.sin(yaw) * scale];
  const [east, south] = [cos * ahead - sin * right, sin * ahead + cos * right];
  return particles.from(x + east, y + south, z + up * scale, size, yaw, fan);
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
    if (gap < least) [job, least] = [body, gap];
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

/** A cross rises from whatever is gaining health. Its bar lags, which tells that it is. */
export function emitMending(particles: Particles, body: ArmyBody, moment: Moment): void {
  if (body.posture.health - body.drained > 0.002 && !body.isSite && puffs(moment, 2))
    particles.from(body.x, body.y, body.z + body.look.height).emit(MEND, MENDED);
}
