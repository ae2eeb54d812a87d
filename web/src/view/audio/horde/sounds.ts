// The recipes for creatures. Each kind has three: how it moves, its warning, and its attack.

import { once, type Recipe, varied } from '../recipe';
import { about, type Layer, mix, noise, squash, tone, type Wave } from '../synth';
// biome-ignore format: one line reads better than twenty
import {
  bell, bugle, cap, chime, coin, crackle, drum, NOTE, pip, ratchet, scatter, slide, spring, thump,
  tick, tin, tune, whoosh, wood,
} from '../toys';

const { e4, g4, a4, c5, d5, e5, g5, a5, c6, e6, g6, e7 } = NOTE;

/** `count` sounds, `gap` seconds apart. Each is given how far through them it is, from 0 to 1. */
function repeated(count: number, gap: number, make: (along: number) => Wave): Wave {
  return mix(...Array.from({ length: count }, (_, n): Layer => [make(n / count), 1, n * gap]));
}

/** A bellows squeaker. */
function squeak(hz: number, to: number, seconds: number): Wave {
  return tone({ hz, to, attack: 0.01, hold: seconds / 2, decay: seconds, harmonics: [1, 0.3] });
}

/** A rattling reed: a quack, a croak, a growl or a motor, by its pitch and how fast it rattles. */
function reed(hz: number, to: number, seconds: number, rattle: number): Wave {
  const harmonics = [0.2, 0.4, 0.5, 0.5, 0.4, 0.3, 0.25, 0.2];
  const held = { attack: seconds * 0.15, hold: seconds * 0.6, decay: seconds * 0.6 };
  return tone({ hz, to, ...held, wobble: [rattle, 0.14], harmonics });
}

function cymbal(decay: number): Wave {
  return mix([noise({ hz: 6800, q: 0.8, decay }), 0.8], [tin(about(1350), decay), 0.8]);
}

function chuff(hz: number): Wave {
  return noise({ hz: about(hz), to: hz / 2, q: 1.2, attack: 0.008, decay: 0.2 });
}

function boom(hz: number, decay: number): Wave {
  return squash(mix([thump(hz, decay), 1], [tin(hz * 4.2, decay), 1.7], [cap(1.6), 0.4]), 2.5);
}

type Make = () => Wave;

/** How loud a tier's movement is. Its warnings and attacks stand well above that. */
const [FODDER, MID, HEAVY, BOSS] = [-31, -29, -26, -21];

function calls(loudness: number, move: Make, warn: Make, attack: Make) {
  return {
    move: varied(loudness, move),
    warn: once(loudness + 9, warn),
    attack: once(loudness + 10, attack),
  };
}

// biome-ignore format: a recipe a line
const CALLS = {
  mouse: calls(FODDER,
    () => ratchet(9, 0.26, 5200, 4600),
    () => repeated(2, 0.13, (n) => squeak(2900 + n * 900, 3900 + n * 900, 0.07)),
    () => mix([tick(4400), 1], [squeak(4300, 2800, 0.06), 0.5])),
  teeth: calls(FODDER,
    () => repeated(5, 0.075, () => wood(about(1350, 0.1))),
    () => repeated(9, 0.04, (n) => wood(1200 + n * 1100)),
    () => mix([wood(700), 1], [wood(1500), 0.8], [thump(170, 0.07), 0.5])),
  chick: calls(FODDER,
    () => mix([squeak(about(3400), 2500, 0.05), 1], [tick(3000), 0.4, 0.14], [tick(3300), 0.4, 0.24]),
    () => repeated(4, 0.065, (n) => squeak(3800 + n * 700, 2700, 0.035)),
    () => repeated(2, 0.05, () => tin(2500, 0.05))),
  frog: calls(FODDER,
    () => mix([spring(about(330), 520, 0.14), 0.7], [tin(about(900), 0.05), 1, 0.17]),
    () => mix([reed(150, 170, 0.17, 42), 1], [reed(170, 250, 0.22, 46), 1, 0.24]),
    () => spring(260, 980, 0.45)),
  moth: calls(FODDER,
    () => repeated(6, 0.065, () => noise({ hz: about(1900, 0.2), q: 1.5, attack: 0.012, decay: 0.05 })),
    () => repeated(11, 0.03, (n) => noise({ hz: 1800 + n * 3600, q: 4, decay: 0.045 })),
    () => mix([whoosh(5200, 1800, 0.13), 1], [crackle(4, 0.06), 0.6])),
  popper: calls(FODDER,
    () => mix([crackle(4, 0.3, 4600), 0.6], [squeak(about(1100), 1500, 0.05), 0.5]),
    () => mix([slide(700, 2600, 0.5), 0.7], [noise({ hz: 5600, attack: 0.55, decay: 0.2 }), 0.5], [crackle(22, 0.7), 0.5]),
    () => mix([cap(2), 1], [bugle(a5, 0.22), 0.45, 0.05], [crackle(16, 0.6), 0.25, 0.1])),

  racer: calls(MID,
    () => reed(about(150), 170, 0.34, 33),
    () => repeated(3, 0.21, (n) => reed(130 + n * 150, 300 + n * 330, 0.2, 38)),
    () => mix([reed(520, 250, 0.55, 50), 1], [squeak(2300, 1900, 0.16), 0.35])),
  duck: calls(MID,
    () => mix([squeak(about(1250), 1450, 0.09), 0.5], [wood(about(520)), 0.8, 0.18]),
    () => repeated(2, 0.24, (n) => reed(400 + n * 90, 290, 0.17, 70)),
    () => mix([tone({ hz: 320, to: 950, decay: 0.1 }), 1], [bell(e7, 0.15), 0.25, 0.03])),
  crab: calls(MID,
    () => repeated(6, 0.052, () => tin(about(2300, 0.25), 0.03)),
    () => repeated(3, 0.14, (n) => mix([whoosh(4200, 6400, 0.06), 0.6], [tin(1500 + n * 700, 0.08), 1, 0.04])),
    () => mix([noise({ hz: 6200, to: 3000, q: 7, decay: 0.12 }), 0.8], [tin(1050, 0.2), 1, 0.03])),
  egg: calls(MID,
    () => mix([wood(about(410)), 1], [wood(about(520)), 0.8, 0.2]),
    () => mix([crackle(9, 0.3, 2100), 1], [squeak(1700, 2300, 0.1), 0.4, 0.3]),
    () => mix([wood(340), 1], [crackle(5, 0.06, 2400), 0.8])),
  airship: calls(MID,
    () => reed(about(98, 0.02), 98, 0.5, 17),
    () => mix([bell(e6, 0.3), 1], [bell(e6, 0.4), 1, 0.16], [noise({ hz: 1500, to: 3600, q: 3, attack: 0.5, decay: 0.15 }), 0.3]),
    () => mix([tone({ hz: 560, to: 170, decay: 0.14, harmonics: [1, 0.5] }), 1], [chuff(1800), 0.6])),

  robot: calls(HEAVY,
    () => mix([tin(about(250), 0.16), 1.2], [thump(90, 0.08), 0.5], [squeak(520, 700, 0.12), 0.15, 0.14]),
    () => tune(pip, [e5, 0.11], [g5, 0.11], [c6, 0.11], [g6, 0.11]),
    () => mix([boom(80, 0.3), 1], [tone({ hz: 1900, to: 260, decay: 0.2 }), 0.3])),
  tortoise: calls(HEAVY,
    () => mix([ratchet(3, 0.36, 950), 1], [noise({ hz: 620, q: 2, attack: 0.12, decay: 0.25 }), 0.25]),
    () => mix([ratchet(16, 0.85, 700, 2300), 1], [tin(310, 0.25), 0.9]),
    () => mix([ratchet(20, 0.55, 1500, 900), 1], [reed(120, 90, 0.5, 24), 0.5])),
  monkey: calls(HEAVY,
    () => cymbal(0.14),
    () => repeated(4, 0.17, (n) => squeak(620 + n * 900, 1000 + n * 1500, 0.09)),
    () => mix([cymbal(1.4), 1], [tin(430, 0.8), 0.6], [thump(110, 0.15), 0.5])),
  kangaroo: calls(HEAVY,
    () => mix([thump(120, 0.07), 0.6], [spring(about(210), 400, 0.28), 1, 0.02]),
    () => repeated(3, 0.15, () => bell(1180, 0.4)),
    () => mix([spring(140, 720, 0.7), 1], [whoosh(500, 1700, 0.4), 0.4])),
  doll: calls(HEAVY,
    () => mix([chime([a5, c6, e6][Math.floor(Math.random() * 3)] ?? a5, 0), 0.4], [wood(about(300)), 1]),
    () => mix([reed(700, 1150, 0.18, 55), 0.35], [tune(chime, [a5, 0.13], [c6, 0.13], [e6, 0.1]), 1, 0.14]),
    () => mix([wood(230), 1.4], [wood(460), 1], [thump(85, 0.25), 0.7])),

  jack: calls(BOSS,
    () => mix([spring(about(280), 190, 0.35), 0.7], [wood(about(240)), 1]),
    () => tune(chime, [c5, 0.16], [e5, 0.14], [d5, 0.12], [g5, 0.11], [e5, 0.1], [a5, 0.09], [g5, 0.08], [c6, 0.08]),
    () => mix([spring(110, 900, 0.9), 1], [repeated(5, 0.11, (n) => reed(560 - n * 200, 420 - n * 160, 0.08, 30)), 0.6, 0.15])),
  bear: calls(BOSS,
    () => mix([drum(1), 1], [drum(2), 0.6, 0.2]),
    () => mix([drum(19), 1], [reed(85, 120, 0.7, 26), 0.5]),
    () => mix([boom(55, 1.1), 1], [drum(1), 0.6], [scatter(9, 0.6), 0.25, 0.15])),
  locomotive: calls(BOSS,
    () => mix([chuff(1500), 1], [chuff(1100), 0.6, 0.2], [tin(280, 0.08), 0.4]),
    () => mix(...[e5, g5, c6].flatMap((hz): Layer[] => [[slide(hz * 0.94, hz, 0.16), 1], [slide(hz * 0.94, hz, 0.45), 1, 0.3]])),
    () => mix([repeated(10, 0.085, (n) => chuff(1200 + n * 900)), 1], [repeated(4, 0.2, () => bell(a5, 0.3)), 0.4])),
  dragon: calls(BOSS,
    () => mix([whoosh(about(750), 300, 0.4), 1], [tin(about(620), 0.07), 0.25, 0.1]),
    () => mix([reed(105, 230, 0.75, 31), 1], [noise({ hz: 500, to: 2600, attack: 0.7, decay: 0.2 }), 0.5]),
    () => mix([noise({ hz: 1900, to: 520, q: 0.7, attack: 0.02, hold: 0.2, decay: 0.8 }), 1], [crackle(22, 0.7), 0.5])),
};

// biome-ignore format: a recipe a line
const SHARED = {
  rise: varied(-25, () => mix([ratchet(8, 0.4, 1500, 3600), 1], [tin(about(620), 0.1), 0.8, 0.45])),
  bossRise: once(-13, () => mix([ratchet(12, 0.6, 700, 1500), 0.6], [tune(bugle, [a4 / 2, 0.3], [e4, 0.18], [g4, 0.18], [a4, 0.5]), 1, 0.1], [boom(60, 0.8), 0.7, 0.76])),
  snore: varied(-32, () => mix([reed(about(92), 110, 0.5, 21), 1], [slide(1300, 900, 0.3), 0.18, 0.7])),
  clang: varied(-18, () => mix([bell(about(1480, 0.08), 0.4), 0.8], [tin(about(2100), 0.2), 1], [tone({ hz: 4600, to: 2000, decay: 0.25 }), 0.2])),
  thud: varied(-16, () => boom(about(85), 0.3)),
  scrap: varied(-17, () => mix([tin(about(520, 0.15), 0.2), 1], [spring(about(900, 0.15), 240, 0.35), 0.6, 0.02], [scatter(5, 0.3), 0.5, 0.06])),
  bossScrap: once(-10, () => mix([boom(58, 1), 1], [repeated(4, 0.17, (n) => spring(900 - n * 600, 150, 0.5)), 0.4, 0.1], [scatter(20, 1.3), 0.45, 0.15], [coin(640), 0.4, 1.1])),
  scrapped: once(-20, () => mix([bell(g6, 0.12), 0.7], [bell(e7, 0.3), 1, 0.05])),
  marble: varied(-27, () => repeated(3, 0.07, (n) => tin(about(3000), 0.05 - n * 0.04))),
  cinder: varied(-28, () => mix([noise({ hz: about(2600), to: 5200, q: 2, decay: 0.18 }), 0.7], [crackle(3, 0.1), 1])),
  wagon: varied(-28, () => mix([squeak(about(820), 1050, 0.14), 0.4], [repeated(3, 0.13, () => wood(about(280, 0.15))), 1])),
};

export type Call = keyof ReturnType<typeof calls>;
export type Voiced = keyof typeof CALLS;
export type HordeSound = keyof typeof SHARED | `${Voiced}.${Call}`;

/** In the order of recording, in which what a first wave needs comes first. */
export const HORDE_RECIPES = Object.fromEntries([
  ...Object.entries(SHARED),
  ...Object.entries(CALLS).flatMap(([kind, own]) =>
    Object.entries(own).map(([call, recipe]) => [`${kind}.${call}`, recipe]),
  ),
]) as Record<HordeSound, Recipe>;
