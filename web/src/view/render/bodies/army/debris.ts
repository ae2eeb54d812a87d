// What armies throw into the air: the bits that their looks may name.

import * as v from 'valibot';
import * as bursts from '../../effects/bursts';
import { BITS as IMPACT_BITS } from '../../effects/impacts';
import type { Particles } from '../../effects/particles';
import type { PaintSchema } from '../../looks/paints';
import { within } from '../../looks/shapes';
import { STAMP } from '../../paint/stamps';

const { style } = bursts;

// biome-ignore format: a bit a line
export const BITS = {
  ...IMPACT_BITS,
  bang: bursts.BANG,
  button: style(STAMP.button, 0.6, 0.15, { speed: 2, rise: 6, gravity: 20, drag: 1, spin: 9 }),
  casing: bursts.CASING,
  confetti: { ...bursts.CONFETTI, life: 1, radius: 0.1, speed: 4, rise: 8 },
  drop: style(STAMP.disc, 0.5, 0.08, { speed: 2, rise: 5, gravity: 20 }),
  echo: style(0, 0.45, 0.15, { form: 'ring', growth: 8, opacity: 0.8 }),
  fire: bursts.FIRE,
  gather: style(0, 0.5, 0.65, { form: 'ring', growth: 0.5, opacity: 0.9 }),
  glare: { ...bursts.GLARE, radius: 1.2, opacity: 0.45, life: 0.6 },
  idea: style(STAMP.twinkle, 1.2, 0.16, { growth: 0.5, speed: 1.2, rise: 1.8, drag: 1, spin: 2 }),
  nut: { ...bursts.CHIP, stamp: STAMP.washer, radius: 0.13, speed: 3.5 },
  pillar: style(STAMP.puff, 0.7, 0.2, { growth: 1.8, speed: 1.2, rise: 17, drag: 5, spin: 2 }),
  plus: bursts.MEND,
  rocket: style(STAMP.flash, 0.55, 0.3, { growth: 0.5, speed: 6, rise: 26, spin: 12 }),
  scorch: { ...bursts.SCORCH, life: 5 },
  shard: { ...bursts.CHIP, stamp: STAMP.shard, radius: 0.15, speed: 3.5, life: 0.7 },
  shock: style(0, 0.3, 0.3, { form: 'ring', growth: 3.3, opacity: 0.9 }),
  soot: bursts.SOOT,
  sparkle: style(STAMP.star, 0.8, 0.07, { growth: 0.4, speed: 3, rise: 9, gravity: 12, drag: 3, spin: 6 }),
  splat: style(STAMP.puff, 1.2, 0.3, { form: 'floor', growth: 1.4, opacity: 0.7, spin: 0.01 }),
  star: bursts.STAR,
  wave: bursts.WAVE,
  zap: style(STAMP.star, 0.25, 0.17, { growth: 0.2, speed: 7, rise: 5, drag: 4, spin: 16, shine: 0.3 }),
};

/** With reduced motion, nothing flashes. */
const FLASHES: ReadonlySet<string> = new Set(['bang', 'glare']);

export function debrisSchema(paint: PaintSchema) {
  const Bit = v.strictObject({
    bit: v.picklist(Object.keys(BITS) as (keyof typeof BITS)[]),
    paint,
    count: v.pipe(within(1, 16), v.integer()),
  });
  return v.pipe(v.array(Bit), v.maxLength(8));
}

export type Debris = v.InferOutput<ReturnType<typeof debrisSchema>>;

/** Throws it from where the particles were last told to start. */
export function throwDebris(particles: Particles, debris: Debris, calm = false): void {
  for (const { bit, paint, count } of debris)
    if (!calm || !FLASHES.has(bit)) particles.emit(BITS[bit], paint, count);
}
