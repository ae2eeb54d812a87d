// Every sound but the creatures', as a recipe of toy parts and a loudness in dB below full scale.

import { ARENA_SOUNDS } from './arenaSounds';
import type { HordeSound } from './horde/sounds';
import { once, type Recipe, varied } from './recipe';
import { about, mix, squash, tone } from './synth';
// biome-ignore format: one line reads better than sixteen
import {
  bell, bugle, chime, coin, drum, NOTE, ratchet, scatter, spring, thump, tick, tin, tune,
  wood,
} from './toys';
import { WEAPON_SOUNDS } from './weaponSounds';

const { c4, e4, f4, g4, a4, b4, c5, d5, e5, g5, a5, c6, d6, e6, g6, c7, e7 } = NOTE;

// The order is the order of rendering, so what a match opens with comes first.
// biome-ignore format: a recipe a line, where it fits
export const RECIPES = {
  click: varied(-27, () => mix([tick(2600), 1], [wood(about(900)), 0.6])),
  chat: once(-25, () => tune(chime, [g6, 0.07], [c7, 0.05])),
  count: once(-17, () => mix([drum(1), 0.6], [bugle(g4, 0.13), 1])),
  start: once(-14, () => mix([tune(bugle, [g4, 0.09], [c5, 0.09], [g5, 0.34]), 1], [drum(4), 0.6], [bell(c7, 0.9), 0.4, 0.18])),

  // Bodies
  step: varied(-33, () => mix([tin(about(480, 0.12), 0.07), 1], [thump(110, 0.05), 0.5])),
  key: varied(-39, () => ratchet(2, 0.07, 4200)),
  spawn: once(-20, () => mix([ratchet(6, 0.16, 2200, 3800), 0.6], [spring(200, 520, 0.4), 0.9, 0.14], [thump(100, 0.12), 0.9, 0.14])),
  dent: varied(-18, () => mix([tin(about(760, 0.15), 0.2), 1], [thump(170, 0.05), 0.5])),
  topple: varied(-15, () => mix([tin(about(340), 0.4), 1.2], [spring(about(620), 150, 0.55), 0.8, 0.02], [scatter(5, 0.3), 0.4, 0.08], [coin(about(1150)), 0.45, 0.26])),

  ...WEAPON_SOUNDS,

  // Pickups
  health: once(-20, () => tune(chime, [c6, 0.06], [e6, 0.06], [g6, 0.1])),
  ammo: once(-21, () => mix([scatter(6, 0.16), 1], [tin(560, 0.1), 1, 0.17])),
  weapon: once(-19, () => mix([ratchet(4, 0.12, 1600, 2800), 1], [tin(720, 0.12), 1, 0.12], [bell(g6, 0.45), 0.6, 0.14])),

  // What the player must know at once
  hit: varied(-18, () => mix([bell(c7, 0.13), 1], [tick(3600), 0.5])),
  headHit: once(-15, () => mix([bell(e7, 0.45), 1], [bell(c7, 0.12), 0.5], [tick(4200), 0.5])),
  kill: once(-13, () => mix([bell(g6, 0.3), 0.8], [bell(c7, 1), 1, 0.085], [thump(130, 0.12), 0.7])),
  hurt: varied(-13, () => squash(mix([tin(about(390, 0.1), 0.34), 1.7], [thump(85, 0.16), 0.8]), 2)),
  fallen: once(-16, () => mix([ratchet(9, 0.85, 2400, 900), 0.6], [tone({ hz: 440, to: 110, hold: 0.3, decay: 0.9, wobble: [7, 0.05], harmonics: [0.6, 0.3, 0.2] }), 0.7])),
  lowHealth: once(-23, () => mix([thump(75, 0.14), 0.7], [tin(440, 0.16), 1.1], [thump(62, 0.16), 0.5, 0.17], [tin(370, 0.16), 0.8, 0.17])),
  clock: once(-21, () => mix([wood(1250), 1], [tick(3400), 0.4])),

  // The match's news
  news: once(-26, () => chime(e6, 0)),
  taken: once(-18, () => tune(bugle, [c5, 0.1], [e5, 0.1], [a5, 0.2])),
  dropped: once(-19, () => mix([tune(bugle, [e5, 0.11], [b4, 0.18]), 1], [tin(380, 0.2), 0.8, 0.11])),
  returned: once(-19, () => tune(chime, [g5, 0.09], [d6, 0.09], [c6, 0.2])),
  scored: once(-16, () => tune(chime, [c6, 0.07], [e6, 0.07], [g6, 0.07], [c7, 0.35])),
  conceded: once(-19, () => tune(chime, [e5, 0.12], [d5, 0.12], [a4, 0.3])),
  alarm: once(-18, () => tune((hz) => bell(hz, 0.3), ...Array.from({ length: 16 }, (_, n) => [n % 2 ? g6 : e6, 0.05] as const))),
  streak: once(-16, () => mix([drum(5), 0.6], [tune(bugle, [e5, 0.08], [g5, 0.08], [c6, 0.26]), 1, 0.2])),
  roundWon: once(-15, () => mix([tune(bugle, [c5, 0.13], [g4, 0.13], [c5, 0.13], [e5, 0.45]), 1], [drum(3), 0.5, 0.29])),
  roundLost: once(-17, () => tune(bugle, [c5, 0.2], [b4, 0.2], [a4, 0.5])),
  win: once(-13, () => mix(
    [drum(8), 0.6],
    [tune(bugle, [g4, 0.12], [c5, 0.12], [e5, 0.12], [g5, 0.3], [e5, 0.12], [a5, 0.24], [c6, 0.75]), 1, 0.35],
    [bugle(e5, 0.75), 0.5, 1.37],
    [tune(chime, [c6, 0.07], [e6, 0.07], [g6, 0.07], [c7, 0.7]), 0.5, 1.37],
  )),
  loss: once(-16, () => mix([tune(bugle, [a4, 0.3], [f4, 0.33], [e4, 0.4], [c4, 0.7]), 1], [ratchet(10, 1.5, 2200, 900), 0.35], [coin(900), 0.4, 1.6])),
  tie: once(-16, () => mix([drum(6), 0.5], [tune(bugle, [g4, 0.2], [c5, 0.2], [g4, 0.2], [d5, 0.6]), 1, 0.25])),

  ...ARENA_SOUNDS,
} satisfies Record<string, Recipe>;

export type Sound = keyof typeof RECIPES | HordeSound;
