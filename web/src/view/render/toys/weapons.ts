// How each weapon looks in a soldier's hands.

import { drone, grenade, mine, paperPlane, sentry, smoke } from './gadgets';
import * as guns from './guns';
import type { Toy } from './toyBatches';

export interface Weapon {
  build: Toy;
  /** How far ahead of the grip it ends. */
  length: number;
  /** Where the left hand holds it, or 0 if one hand is enough. */
  foregrip: number;
  /** How hard it kicks and how brightly it flashes, about 1. */
  kick: number;
  /** The seconds that it takes to come back from a shot or a swing. */
  settles: number;
  /** What it fires. Only a tracer leaves a casing behind. */
  shot: 'tracer' | 'flame' | 'rocket';
  /** How long its tracers look, or how far its swing sweeps, about 1. */
  sweep: number;
  kind: 'gun' | 'blade' | 'thrown';
  /** Whether the throw button throws it while it is held. */
  hurled: boolean;
}

function weapon(build: Toy, length: number, rest: Partial<Weapon> = {}): Weapon {
  const plain = {
    foregrip: 0,
    kick: 1,
    settles: 0.17,
    shot: 'tracer',
    sweep: 1,
    kind: 'gun',
    hurled: false,
  } as const;
  return { ...plain, build, length, ...rest };
}

const THROWN = { kind: 'thrown' } as const;

export const WEAPONS = new Map<string, Weapon>([
  ['knife', weapon(guns.knife, 0.6, { kind: 'blade', settles: 0.3 })],
  ['axe', weapon(guns.axe, 0.7, { kind: 'blade', settles: 0.48, sweep: 1.25, hurled: true })],
  ['pistol', weapon(guns.pistol, 0.44, { kick: 0.8 })],
  ['shotgun', weapon(guns.shotgun, 0.68, { foregrip: 0.26, kick: 1.45, settles: 0.3, sweep: 0.5 })],
  ['chaingun', weapon(guns.chaingun, 0.7, { foregrip: 0.24, kick: 0.7, settles: 0.1, sweep: 0.8 })],
  ['rifle', weapon(guns.rifle, 0.96, { foregrip: 0.3, kick: 1.15, settles: 0.24, sweep: 1.6 })],
  [
    'bolt-rifle',
    weapon(guns.boltRifle, 0.86, { foregrip: 0.3, kick: 1.5, settles: 0.36, sweep: 2 }),
  ],
  ['flamethrower', weapon(guns.flamethrower, 0.75, { foregrip: 0.26, kick: 0.25, shot: 'flame' })],
  [
    'launcher',
    weapon(guns.launcher, 0.8, { foregrip: 0.22, kick: 2, settles: 0.45, shot: 'rocket' }),
  ],
  ['grenade', weapon(grenade, 0.16, THROWN)],
  ['mine', weapon(mine, 0, THROWN)],
  ['sentry', weapon(sentry, 0.2, THROWN)],
  ['drone', weapon(drone, 0, THROWN)],
  ['smoke', weapon(smoke, 0.16, THROWN)],
  ['airstrike', weapon(paperPlane, 0.3, THROWN)],
]);

const PLAIN = weapon(guns.plainGun, 0.55, { foregrip: 0.22 });

/** A weapon without a model looks like the one that it is `like`, or else like a plain gun. */
export function weaponOf(id: string, like = ''): Weapon {
  return WEAPONS.get(id) ?? WEAPONS.get(like) ?? PLAIN;
}
