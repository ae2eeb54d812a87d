// How hard each happening shakes the picture, in any view.

import type { EventRow } from '@tinfront/sim-worker';
import { clamp01 } from './motion';
import { weaponOf } from './toys/weapons';
import type { Point } from './types';

/** In tiles, as seen from above. */
const SHAKE = { shot: 0.035, hit: 0.09, kill: 0.16, blast: 0.3 };
const BLAST_FELT_WITHIN = 14;
/** A creature's blow of this radius is felt as a blast is. */
const HEAVY_BLOW = 2;

/** For a viewer who follows `seat`, and sees from `eyes`. */
export function tremorOf(event: EventRow, seat: number | undefined, eyes?: Point): number {
  const { kind } = event;
  if ((kind === 'blast' || (kind === 'strike' && event.amount >= HEAVY_BLOW)) && eyes) {
    const distance = Math.hypot(event.x - eyes.x, event.y - eyes.y);
    return SHAKE.blast * clamp01(1 - distance / BLAST_FELT_WITHIN);
  }
  if (seat === undefined) return 0;
  if (kind === 'shot' && !event.prop && event.seat === seat)
    return SHAKE.shot * weaponOf(event.weapon).kick;
  return (kind === 'hit' || kind === 'kill') && event.target === seat ? SHAKE[kind] : 0;
}
