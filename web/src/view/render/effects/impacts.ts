// The mark that each weapon makes where it lands, on scenery or on a soldier.

import type { EventRow } from '@tinfront/sim-worker';
import { STAMP } from '../paint/stamps';
import { BRASS, CREAM, RED, STEEL, WHITE, WOOD } from '../palette';
import { CHIP, DUST, EMBER, FUME, LICK, SCORCH, SMOKY, SPARK, style, WISP } from './bursts';
import type { Particles, Style } from './particles';

interface Impact {
  size: number;
  /** What flies off, in what paint, and how many. */
  debris: readonly (readonly [Style, string, number])[];
}

const CUT = style(STAMP.slash, 0.16, 0.55, { growth: 1.4, spin: 7 });
const RICOCHET = style(STAMP.star, 0.22, 0.12, { speed: 12, rise: 5, drag: 3, spin: 20 });
const RIPPLE = style(STAMP.bubble, 0.2, 0.2, { growth: 3.5 });
const SINGE = { ...SCORCH, life: 1.5, opacity: 0.25 };
const FLASH = [SPARK, WHITE, 1] as const;

const PLAIN: Impact = { size: 0.8, debris: [[WISP, CREAM, 2], [CHIP, WOOD, 2], FLASH] };

const IMPACTS = new Map<string, Impact>([
  ['knife', { size: 0.9, debris: [[CUT, WHITE, 1]] }],
  ['axe', { size: 1.4, debris: [[CHIP, WOOD, 5], FLASH, [CUT, WHITE, 1]] }],
  ['shotgun', { size: 0.55, debris: [[DUST, CREAM, 1], FLASH] }],
  ['chaingun', { size: 0.7, debris: [[RICOCHET, '#ffd84a', 3], FLASH] }],
  ['rifle', { size: 1, debris: [[RICOCHET, WHITE, 2], [RIPPLE, WHITE, 1], FLASH] }],
  ['bolt-rifle', { size: 1.4, debris: [[DUST, CREAM, 4], [RIPPLE, '#8fe4ff', 1], FLASH] }],
  ['sentry', { size: 0.7, debris: [[CHIP, BRASS, 2], FLASH] }],
  ['drone', { size: 0.5, debris: [[RICOCHET, STEEL, 2], FLASH] }],
  [
    'flamethrower',
    {
      size: 1.1,
      debris: [
        [SINGE, '#33244a', 1],
        [FUME, SMOKY, 1],
        [LICK, WHITE, 2],
      ],
    },
  ],
  [
    'launcher',
    {
      size: 1.5,
      debris: [
        [CHIP, RED, 4],
        [EMBER, '#ffd84a', 6],
      ],
    },
  ],
]);

export function strike(particles: Particles, { weapon, x, y, z, yaw }: EventRow): void {
  const { size, debris } = IMPACTS.get(weapon) ?? PLAIN;
  particles.from(x, y, z, size, yaw + Math.PI, 1.2);
  for (const [kind, paint, count] of debris) particles.emit(kind, paint, count);
}
