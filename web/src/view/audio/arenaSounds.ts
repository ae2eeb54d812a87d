// The recipes for an arena's pieces and its weather.

import { once, type Recipe, varied } from './recipe';
import { about, type Layer, mix, noise, squash, swell, tone, type Wave } from './synth';
// biome-ignore format: one line reads better than fifteen
import {
  bell, chime, coin, crackle, NOTE, ratchet, scatter, shards, slide, spring, thump, tick, tin,
  whoosh, wood,
} from './toys';

/** `count` of something, each `gap` seconds after the last, give or take, and fainter. */
function series(count: number, gap: number, make: () => Wave): Wave {
  return mix(
    ...Array.from({ length: count }, (_, n): Layer => {
      return [make(), 1 - (0.7 * n) / count, (n + 0.4 * Math.random()) * gap];
    }),
  );
}

/** A steady hiss, for `swell` to shape. */
function bed(hz: number, q: number, seconds = 2): Wave {
  return noise({ hz, q, hold: seconds, decay: 0.01 });
}

const { e6, g6, c6 } = NOTE;

// biome-ignore format: a recipe a line
export const ARENA_SOUNDS = {
  // Things that break
  clank: varied(-22, () => mix([tin(about(560, 0.15), 0.16), 1], [tick(2400), 0.5])),
  wreck: once(-17, () => mix([tin(420, 0.3), 1], [spring(900, 200, 0.45), 0.6, 0.02], [scatter(8, 0.45), 0.6, 0.06], [coin(1500), 0.3, 0.3])),
  glassCrack: varied(-21, () => mix([crackle(5, 0.05, 5000), 1], [shards(2, 0.05), 0.5])),
  shatter: varied(-15, () => mix([noise({ hz: 5200, q: 0.8, decay: 0.25 }), 1], [shards(20, 0.8), 0.45], [thump(190, 0.06), 0.5])),
  knock: varied(-21, () => mix([wood(about(390, 0.1)), 1], [crackle(3, 0.04, 1800), 0.7])),
  splinter: varied(-16, () => mix([crackle(12, 0.12, 1700), 1], [thump(130, 0.1), 0.6], [series(6, 0.07, () => wood(about(560, 0.4))), 0.9, 0.04])),
  bulb: once(-18, () => mix([tone({ hz: 900, to: 260, decay: 0.06 }), 1.2], [shards(7, 0.35), 0.4, 0.02], [tone({ hz: 100, hold: 0.12, decay: 0.1, harmonics: [0, 0.3, 0.4, 0.3, 0.4, 0.3, 0.3, 0.2] }), 0.25])),
  boom: varied(-20, () => mix([tin(about(270), 0.45), 1], [tick(1500), 0.5])),
  puncture: once(-19, () => mix([tin(1300, 0.15), 1], [slide(1400, 2600, 0.4), 0.25], [noise({ hz: 5500, hold: 0.2, decay: 0.4 }), 0.4])),

  // Things that move
  doorOpen: varied(-25, () => mix([tick(1500), 0.8], [whoosh(about(500), 1100, 0.3), 0.6], [series(5, 0.045, () => wood(about(700))), 0.3, 0.03])),
  doorShut: varied(-24, () => mix([whoosh(about(1000), 480, 0.26), 0.5], [wood(about(330)), 1.2, 0.24], [tick(1800), 0.7, 0.27])),
  gateOpen: once(-20, () => mix([tin(330, 0.15), 0.9], [ratchet(11, 0.5, 1100, 1900), 1, 0.05])),
  gateShut: once(-19, () => mix([ratchet(7, 0.26, 1900, 1100), 0.8], [tin(300, 0.4), 1.3, 0.27], [thump(110, 0.12), 0.5, 0.27])),
  press: once(-15, () => mix([noise({ hz: 4200, to: 1500, attack: 0.05, decay: 0.4 }), 0.4], [squash(mix([tin(240, 0.5), 1.6], [thump(80, 0.25), 0.7]), 2), 1, 0.25])),
  lever: once(-19, () => mix([ratchet(3, 0.08, 1400, 1900), 0.7], [tin(520, 0.12), 1.1, 0.09], [bell(e6, 0.4), 0.35, 0.12])),
  plate: once(-22, () => mix([wood(420), 1], [tick(2100), 0.8, 0.05], [spring(480, 380, 0.2), 0.3, 0.05])),
  portalIn: once(-21, () => mix([slide(1500, 420, 0.22), 1], [tone({ hz: 300, to: 800, decay: 0.07 }), 0.8, 0.2])),
  portalOut: once(-21, () => mix([slide(480, 1700, 0.22), 1, 0.12], [chime(g6, 0), 0.5, 0.3])),
  liftOff: once(-23, () => mix([tin(360, 0.1), 0.9], [ratchet(9, 0.3, 1200, 2600), 1])),
  liftBell: once(-21, () => mix([bell(e6, 0.6), 1, 0.1], [bell(c6, 0.9), 1, 0.3])),
  birds: varied(-23, () => mix([series(12, 0.06, () => whoosh(about(900, 0.3), 600, 0.05)), 0.9], [series(5, 0.13, () => tone({ hz: about(2900, 0.15), to: 4300, attack: 0.01, decay: 0.11, wobble: [45, 0.07] })), 0.6])),

  // A sheet of tin shaken in the wings, a moment after the flash
  thunder: once(-15, () => mix([crackle(16, 0.2, 1600), 0.7, 0.15], [series(7, 0.17, () => noise({ hz: about(650, 0.3), to: 160, q: 0.8, attack: 0.03, decay: 1.4 })), 1, 0.18], [series(5, 0.2, () => tin(about(170, 0.2), 1)), 0.3, 0.2])),

  // Sounds with no end, laid down in overlapping lengths
  burning: varied(-26, () => swell(mix([bed(700, 0.8, 0.8), 0.35], [crackle(18, 0.8), 1]))),
  rain: varied(-35, () => swell(mix([bed(4200, 0.5), 0.25], [crackle(70, 2, 2600), 0.5]))),
  breeze: varied(-38, () => swell(bed(about(650, 0.25), 5))),
  belt: once(-33, () => swell(mix([ratchet(24, 2, 950), 1], [bed(420, 2), 0.12]))),
  embers: varied(-33, () => swell(mix([bed(900, 0.7), 0.12], [crackle(26, 2), 1]))),
  acid: varied(-33, () => swell(mix([bed(6000, 1), 0.04], [series(14, 0.14, () => tone({ hz: about(520, 0.4), to: 1300, decay: 0.09 })), 1]))),
} satisfies Record<string, Recipe>;
