// What shows that a body is at work: the swing of a tool or a hammer, and what flies on each beat.

import type { Moment } from '../actors/moment';
import { throwDebris } from '../effects/impacts';
import type { Particles } from '../effects/particles';
import { approach, TAU } from '../motion';
import type { BodyView } from './body';

/** The parts of a beat by which a tool is fully raised, and has landed. */
const BEAT = { raised: 0.6, landed: 0.75 };
/** The seconds that it takes to start and to stop. A builder rests for a tick between spells. */
const WARMS_UP = 0.2;

/** From 1, where the last blow landed, slowly back to -1 and then quickly down again. */
function swing(beats: number): number {
  const part = (beats + BEAT.landed) % 1;
  if (part < BEAT.raised) return Math.cos((part / BEAT.raised) * Math.PI);
  return Math.min(1, 2 * ((part - BEAT.raised) / (BEAT.landed - BEAT.raised)) ** 2 - 1);
}

/** Call it after the other drives are set. `wheel` counts the beats, and a blow lands on each. */
export function driveWork(body: BodyView, elapsed: number): void {
  const { work } = body.look;
  if (!work) return;
  const { drives } = body.posture;
  body.labour = approach(body.labour, body.act === 'working' ? 1 : 0, elapsed / WARMS_UP);
  if (body.labour === 0) return;
  drives.wheel += work.beats * body.labour * elapsed;
  drives.strike = swing(drives.wheel) * body.labour;
  if (body.kind.gait === 'fixed') drives.step = Math.sin(drives.wheel * TAU) * body.labour;
}

export function emitWork(particles: Particles, body: BodyView, { elapsed }: Moment): void {
  const { work } = body.look;
  if (!work || body.labour < 1) return;
  const { drives, yaw } = body.posture;
  if (Math.floor(drives.wheel) === Math.floor(drives.wheel - work.beats * elapsed)) return;
  const [ahead, up, right] = work.at;
  const x = body.x + Math.cos(yaw) * ahead - Math.sin(yaw) * right;
  const y = body.y + Math.sin(yaw) * ahead + Math.cos(yaw) * right;
  throwDebris(particles.from(x, y, body.z + up, work.size), work.debris);
}
