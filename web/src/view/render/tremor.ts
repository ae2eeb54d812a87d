// How hard each happening shakes the picture, in any view.

import type { EventRow } from '@tinfront/sim-worker';
import type { BodyView } from './bodies/body';
import { clamp01 } from './motion';
import type { Point } from './types';

/** In tiles, as seen from above. */
const SHAKE = { shot: 0.035, hit: 0.09, kill: 0.16, blast: 0.3, bump: 0.018 };
const BLAST_FELT_WITHIN = 14;
/** A creature's blow of this radius is felt as a blast is. */
const HEAVY_BLOW = 2;

/** For a viewer who follows `seat`, whose body is `own` while it stands, and who sees from `eyes`. */
export function tremorOf(
  event: EventRow,
  seat: number | undefined,
  own: BodyView | undefined,
  eyes?: Point,
): number {
  const { kind } = event;
  if ((kind === 'blast' || (kind === 'strike' && event.amount >= HEAVY_BLOW)) && eyes) {
    const distance = Math.hypot(event.x - eyes.x, event.y - eyes.y);
    return SHAKE.blast * clamp01(1 - distance / BLAST_FELT_WITHIN);
  }
  if (seat === undefined) return 0;
  if (kind === 'shot' && own && event.actor === own.id) return SHAKE.shot * own.figure.weapon.kick;
  if (kind === 'bump' && own && (event.actor === own.id || event.victim === own.id))
    return Math.min(SHAKE.kill, SHAKE.bump * event.amount);
  return (kind === 'hit' || kind === 'kill') && event.target === seat ? SHAKE[kind] : 0;
}
