// The recipes for what weapons do: being used, landing, going off, and working by themselves.

import { once, type Recipe, varied } from './recipe';
import { about, mix, noise, squash, swell, tone, type Wave } from './synth';
// biome-ignore format: one line reads better than thirteen
import {
  bell, cap, crackle, NOTE, pip, ratchet, scatter, spring, thump, tick, tin, whoosh, wood,
} from './toys';

/** A biscuit tin blown open. `size` is 1 for a grenade. */
function blast(size: number): Wave {
  const bang = mix(
    [cap(2.5), 0.7],
    [noise({ hz: 1100, to: 130, q: 0.8, decay: 1.1 * size }), 1],
    [thump(52 / size, 0.7 * size), 1.1],
    [tin(about(190 / size), 0.8), 0.7],
  );
  return mix([squash(bang, 3), 1], [scatter(11, 0.8 * size), 0.4, 0.2]);
}

const { a5, e6, g6, c7, e7 } = NOTE;

// biome-ignore format: a recipe a line
export const WEAPON_SOUNDS = {
  knife: varied(-22, () => mix([whoosh(about(900), 3200, 0.18), 1], [tone({ hz: about(4300), attack: 0.04, decay: 0.2 }), 0.1])),
  pistol: varied(-14, () => mix([cap(1), 1], [tin(about(1250), 0.24), 0.5], [tick(3000), 0.2, 0.09])),
  shotgun: varied(-10, () => mix([cap(2.6), 1], [tone({ hz: 750, to: 190, decay: 0.09 }), 0.4], [ratchet(3, 0.07, 1500), 0.35, 0.3], [tin(620, 0.07), 0.3, 0.43])),
  chaingun: varied(-17, () => mix([cap(0.7), 1], [tin(about(540), 0.15), 0.75], [tick(2300), 0.45, 0.04])),
  boltRifle: varied(-11, () => mix([cap(1.8), 1], [spring(about(950), 210, 0.6), 0.5, 0.01], [whoosh(5200, 1400, 0.3), 0.2])),
  throw: varied(-22, () => mix([tin(2300, 0.1), 0.5], [whoosh(450, 1500, 0.3), 1, 0.02])),
  layMine: once(-21, () => mix([tin(300, 0.12), 1], [ratchet(5, 0.26, 1800, 2800), 0.7, 0.08], [bell(e7, 0.2), 0.3, 0.36])),
  dry: once(-25, () => mix([tick(1700), 1], [spring(800, 700, 0.1), 0.25], [tick(1300), 0.6, 0.06])),
  reload: varied(-23, () => mix([tin(about(680), 0.09), 0.9], [ratchet(5, 0.2, 1900, 2500), 0.9, 0.06])),
  wind: varied(-29, () => ratchet(2, 0.06, 2400)),
  reloaded: varied(-21, () => mix([tick(2000), 0.9], [tin(about(900), 0.12), 1, 0.05], [thump(160, 0.05), 0.6, 0.05])),
  draw: varied(-25, () => mix([whoosh(1600, 3600, 0.09), 0.4], [tin(about(1050), 0.08), 1, 0.05])),
  impact: varied(-27, () => mix([wood(about(620, 0.3)), 1], [tone({ hz: about(3200, 0.2), to: 1700, decay: 0.13 }), 0.12])),
  bounce: varied(-22, () => mix([tin(about(430, 0.1), 0.14), 1], [wood(260), 0.7])),
  grenade: varied(-9, () => blast(1)),
  mine: once(-9, () => mix([tin(1500, 0.06), 0.4], [blast(0.85), 1, 0.03], [spring(180, 640, 0.7), 0.3, 0.05])),
  airstrike: varied(-9, () => blast(1.35)),
  smoke: once(-22, () => mix([tone({ hz: 620, to: 210, decay: 0.08 }), 1.6], [noise({ hz: 5200, to: 2200, q: 1.4, attack: 0.06, hold: 0.4, decay: 1.2 }), 0.5])),
  plane: once(-21, () => mix([tone({ hz: 150, attack: 0.2, hold: 0.1, decay: 0.6, wobble: [31, 0.2], harmonics: [0.4, 0.5, 0.4, 0.3, 0.2, 0.1] }), 1], [ratchet(16, 0.5, 1300), 0.25], [whoosh(1100, 900, 0.6), 0.3])),
  danger: once(-22, () => tone({ hz: 2300, to: 800, attack: 0.15, hold: 0.75, decay: 0.4, wobble: [9, 0.012], harmonics: [1, 0.15] })),
  axe: varied(-20, () => mix([whoosh(about(330), 1300, 0.3), 1], [tone({ hz: about(1900), attack: 0.08, decay: 0.3 }), 0.08])),
  hurl: once(-20, () => mix(...[0, 1, 2, 3].map((turn) => [whoosh(520, 1300, 0.13), 1 - 0.22 * turn, turn * 0.11] as const))),
  rifle: varied(-12, () => mix([cap(1.4), 1], [noise({ hz: 6500, to: 2400, q: 2, decay: 0.12 }), 0.5], [noise({ hz: 900, to: 450, attack: 0.03, decay: 0.7 }), 0.13, 0.09], [tin(about(1700), 0.06), 0.25, 0.26], [tick(1900), 0.3, 0.34])),
  flame: varied(-22, () => mix([noise({ hz: about(620, 0.15), to: 1100, q: 0.7, attack: 0.03, hold: 0.05, decay: 0.25 }), 1], [crackle(3, 0.15), 0.35])),
  launch: varied(-12, () => mix([tone({ hz: 210, to: 620, decay: 0.09, harmonics: [1, 0.5] }), 1.3], [cap(1.5), 0.6], [noise({ hz: 900, to: 4200, q: 1.5, attack: 0.06, decay: 0.8 }), 0.6, 0.03])),
  sentry: varied(-20, () => mix([cap(0.45), 0.8], [wood(about(1100)), 0.9], [ratchet(2, 0.07, 3000), 0.35, 0.05])),
  drone: varied(-22, () => mix([tone({ hz: about(2300), to: 700, decay: 0.12, harmonics: [1, 0.3] }), 0.8], [tick(3800), 0.6])),
  setSentry: once(-19, () => mix([tin(260, 0.16), 1], [tin(520, 0.07), 0.7, 0.1], [tin(590, 0.07), 0.7, 0.18], [ratchet(14, 1.1, 1400, 3200), 0.55, 0.26])),
  setDrone: once(-21, () => mix([ratchet(4, 0.14, 2200, 3000), 0.7], [tone({ hz: 120, to: 420, attack: 0.3, decay: 0.5, wobble: [34, 0.15], harmonics: [0.3, 0.5, 0.4, 0.3, 0.2] }), 0.7, 0.1])),
  scope: once(-29, () => mix([whoosh(2400, 4200, 0.08), 0.5], [tick(2800), 1, 0.06])),

  // Where they land
  slash: varied(-18, () => mix([noise({ hz: about(5200), to: 2600, q: 6, decay: 0.2 }), 0.8], [tin(about(1500), 0.25), 0.9])),
  chop: varied(-16, () => mix([wood(about(300)), 1.2], [tin(about(480), 0.2), 0.9], [spring(about(330), 300, 0.35), 0.25, 0.03])),
  patter: varied(-27, () => mix(...[0, 1, 2, 3].map((n) => [wood(about(1200, 0.4)), 1 - 0.2 * n, about(n * 0.018, 0.3)] as const))),
  ping: varied(-29, () => mix([tin(about(1900, 0.25), 0.07), 1], [wood(about(800, 0.2)), 0.5])),
  ricochet: varied(-24, () => mix([wood(about(520)), 1], [tone({ hz: about(4200, 0.15), to: 1100, decay: 0.45, wobble: [60, 0.04] }), 0.4, 0.01])),
  thunk: varied(-22, () => mix([wood(about(380)), 1], [spring(about(520), 460, 0.3), 0.45])),
  pea: varied(-30, () => mix([wood(about(1500, 0.15)), 1], [wood(about(1700, 0.15)), 0.35, 0.07])),
  spark: varied(-30, () => mix([crackle(4, 0.06), 1], [tone({ hz: about(5200), to: 3600, decay: 0.05 }), 0.2])),
  scorch: varied(-29, () => mix([noise({ hz: about(5600), q: 1.2, attack: 0.01, decay: 0.3 }), 0.6], [crackle(4, 0.2), 0.8])),
  rocketBlast: varied(-9, () => mix([blast(1.1), 1], [crackle(24, 0.7), 0.35, 0.2])),
  sentryBlast: once(-11, () => mix([blast(0.7), 1], [spring(700, 160, 0.6), 0.35, 0.06], [ratchet(9, 0.5, 3000, 1200), 0.3, 0.15])),
  barrelBlast: once(-9, () => mix([blast(1.2), 1], [tin(150, 1.3), 0.9, 0.02], [noise({ hz: 500, attack: 0.15, decay: 1.1 }), 0.25, 0.1])),
  canisterBlast: once(-10, () => mix([blast(0.8), 1], [bell(620, 0.9), 0.45], [noise({ hz: 6000, to: 2500, decay: 0.7 }), 0.25])),

  // Machines and locks
  armed: once(-24, () => mix([pip(g6), 1], [pip(c7), 1, 0.08])),
  rotor: varied(-35, () => swell(tone({ hz: about(210, 0.02), hold: 0.8, decay: 0.01, wobble: [29, 0.08], harmonics: [0.2, 0.5, 0.5, 0.35, 0.25, 0.15] }))),
  fizz: varied(-26, () => swell(mix([noise({ hz: about(3800), q: 1.5, hold: 0.8, decay: 0.01 }), 0.6], [crackle(14, 0.8), 0.5]))),
  locking: once(-26, () => pip(a5)),
  locked: once(-20, () => mix([pip(e6), 1], [pip(e6), 1, 0.07], [tone({ hz: e7, hold: 0.2, decay: 0.1 }), 0.6, 0.14])),
  hunted: once(-16, () => mix(...[0, 1, 2, 3, 4, 5].map((n) => [pip(n % 2 ? 1245 : 1760), 1, n * 0.085] as const))),
} satisfies Record<string, Recipe>;
