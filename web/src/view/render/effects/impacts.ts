// What a weapon throws up where it lands, on scenery or on a body.

import type { EventRow } from '@tinfront/sim-worker';
import * as v from 'valibot';
import type { PaintSchema } from '../looks/paints';
import { within } from '../looks/shapes';
import { STAMP } from '../paint/stamps';
import { CHIP, DUST, EMBER, FUME, LICK, SCORCH, SPARK, style, WISP } from './bursts';
import type { Particles } from './particles';

export const BITS = {
  chip: CHIP,
  cut: style(STAMP.slash, 0.16, 0.55, { growth: 1.4, spin: 7 }),
  dust: DUST,
  ember: EMBER,
  fume: FUME,
  lick: LICK,
  ricochet: style(STAMP.star, 0.22, 0.12, { speed: 12, rise: 5, drag: 3, spin: 20 }),
  ripple: style(STAMP.bubble, 0.2, 0.2, { growth: 3.5 }),
  singe: { ...SCORCH, life: 1.5, opacity: 0.25 },
  spark: SPARK,
  wisp: WISP,
};

/** The `[impact]` of a weapon's look. */
export function impactSchema(paint: PaintSchema) {
  const Debris = v.strictObject({
    bit: v.picklist(Object.keys(BITS) as (keyof typeof BITS)[]),
    paint,
    count: v.pipe(within(1, 16), v.integer()),
  });
  return v.strictObject({
    size: v.optional(within(0.1, 4), 0.8),
    /** The radius of the mark that first person sees on a wall, and whether it has a hole in it. */
    mark: v.optional(within(0, 1), 0.075),
    holed: v.optional(v.boolean(), true),
    debris: v.optional(v.pipe(v.array(Debris), v.maxLength(6)), [
      { bit: 'wisp', paint: 'cream', count: 2 },
      { bit: 'chip', paint: 'wood', count: 2 },
      { bit: 'spark', paint: 'white', count: 1 },
    ]),
  });
}

export function strike(
  particles: Particles,
  { x, y, z, yaw }: Pick<EventRow, 'x' | 'y' | 'z' | 'yaw'>,
  { impact }: { impact: v.InferOutput<ReturnType<typeof impactSchema>> },
): void {
  particles.from(x, y, z, impact.size, yaw + Math.PI, 1.2);
  for (const { bit, paint, count } of impact.debris) particles.emit(BITS[bit], paint, count);
}
