// What each happening throws into the air.

import type { EventRow } from '@tinfront/sim-worker';
import { STAMP } from '../paint/stamps';
import { BRASS, CREAM, IRON, teamPaint, WHITE } from '../palette';
import type { Particles, Style } from './particles';

const STILL: Style = {
  stamp: STAMP.glow,
  form: 'air',
  life: 0.1,
  radius: 1,
  growth: 1,
  opacity: 1,
  speed: 0,
  rise: 0,
  gravity: 0,
  drag: 0,
  spin: 0,
  shine: 0,
};

export function style(
  stamp: number,
  life: number,
  radius: number,
  rest: Partial<Style> = {},
): Style {
  return { ...STILL, stamp, life, radius, ...rest };
}

export const COTTON = style(STAMP.puff, 0.45, 0.32, {
  growth: 0.35,
  opacity: 0.9,
  speed: 0.5,
  rise: 0.6,
  spin: 1.5,
});
export const WISP = style(STAMP.puff, 0.45, 0.1, {
  growth: 2.2,
  opacity: 0.55,
  speed: 1,
  rise: 1.2,
  drag: 3,
  spin: 2,
});
export const EMBER = style(STAMP.star, 0.25, 0.09, { growth: 0.2, speed: 1.6, rise: 2, spin: 9 });
export const CASING = style(STAMP.chip, 0.7, 0.07, {
  speed: 2.6,
  rise: 3.5,
  gravity: 20,
  drag: 2,
  spin: 18,
});
export const DUST = style(STAMP.puff, 0.5, 0.3, {
  growth: 0.5,
  opacity: 0.9,
  speed: 5,
  rise: 0.8,
  drag: 5,
  spin: 2,
});
export const SPARK = style(STAMP.flash, 0.09, 0.34, { growth: 1.4, spin: 1 });
export const STAR = style(STAMP.twinkle, 0.5, 0.25, {
  growth: 0.45,
  speed: 11,
  rise: 5,
  gravity: 7,
  drag: 4,
  spin: 8,
});
export const CHIP = style(STAMP.chip, 0.85, 0.12, {
  speed: 5.5,
  rise: 6,
  gravity: 20,
  drag: 2,
  spin: 15,
});
export const WAVE = style(0, 0.36, 0.25, { form: 'ring', growth: 4, opacity: 0.9 });
export const MEND = style(STAMP.plus, 0.75, 0.15, { speed: 1.8, rise: 3.2, drag: 2 });
export const CONFETTI = style(STAMP.chip, 1.5, 0.14, {
  speed: 7,
  rise: 13,
  gravity: 9,
  drag: 2.4,
  spin: 10,
});
export const BANG = style(STAMP.flash, 0.13, 0.6, { growth: 1.55, spin: 0.6 });
export const GLARE = style(STAMP.glow, 0.35, 1.5, { form: 'floor', shine: 0.8, opacity: 0.8 });
export const FIRE = style(STAMP.puff, 0.5, 0.2, {
  growth: 1.6,
  speed: 5,
  rise: 3.5,
  drag: 6,
  spin: 2,
});
export const SOOT = style(STAMP.puff, 1, 0.16, {
  growth: 1.9,
  opacity: 0.75,
  speed: 3.8,
  rise: 4,
  drag: 4,
  spin: 1,
});
export const SCORCH = style(STAMP.scorch, 9, 0.6, { form: 'floor', opacity: 0.5, spin: 1 });

export const FUME = style(STAMP.puff, 0.8, 0.17, {
  growth: 2.3,
  opacity: 0.7,
  speed: 0.5,
  rise: 1.6,
  drag: 1,
  spin: 1,
});
export const LICK = style(STAMP.flame, 0.35, 0.3, { growth: 0.3, speed: 1.2, rise: 3 });

export const SMOKY = '#6f6690';
export const STARLIGHT = '#ffe66b';

export function land(particles: Particles, x: number, y: number): void {
  particles.over(x, y, 0.15).emit(DUST, CREAM, 8).emit(WAVE, WHITE);
}

/** Plays the part of an event that belongs to its place rather than to a body. */
export function burst(particles: Particles, event: EventRow): void {
  const { x, y, z } = event;
  const paint = teamPaint(event.colour);
  switch (event.kind) {
    case 'bounce':
      particles.from(x, y, z).emit(WISP, CREAM, 3);
      break;
    case 'blast':
      blast(particles, event);
      break;
    case 'pickup':
      if (event.gives === 'health') particles.over(x, y, 0.9).emit(MEND, '#7cf096', 6);
      else particles.over(x, y, 0.6, 0.8).emit(STAR, STARLIGHT, 6);
      particles.emit(WAVE, WHITE);
      break;
    case 'taken':
    case 'returned':
    case 'streak':
      particles.over(x, y, 0.8, 1.5).emit(WAVE, paint).emit(STAR, paint, 7);
      break;
    case 'scored':
      particles
        .over(x, y, 1)
        .emit(CONFETTI, paint, 16)
        .emit(CONFETTI, CREAM, 8)
        .emit(CONFETTI, BRASS, 8);
      break;
    default:
  }
}

function blast(particles: Particles, { x, y, z, amount: radius }: EventRow): void {
  particles
    .from(x, y, z + 0.3, radius)
    .emit(SCORCH, '#33244a')
    .emit(GLARE, '#ffb648')
    .emit(WAVE, CREAM);
  particles.emit(SOOT, '#8d82a6', 9).emit(FIRE, '#ff7a2a', 9);
  particles
    .from(x, y, z + 0.6, radius * 0.65)
    .emit(FIRE, '#ffd84a', 7)
    .emit(STAR, STARLIGHT, 9);
  particles.from(x, y, z + 0.8, radius).emit(BANG, WHITE);
  particles.from(x, y, z + 0.3, 1.6).emit(CHIP, IRON, 12);
}
