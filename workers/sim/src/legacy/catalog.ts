// Turns version 1.0's catalog into today's. What it never said comes from the table here.

import type { ArenaInfo, Catalog, Gift, KindInfo } from '../api.ts';
import type { OldArena, OldCatalog } from './types.ts';

type Measures = Pick<KindInfo, 'name' | 'radius' | 'height' | 'middle' | 'gait' | 'scenery'>;

const PROP = { radius: 0.5, middle: 0.75, gait: 'fixed', scenery: true } as const;
const MACHINE = { radius: 0.35, scenery: false };

/** The bodies that were neither soldiers nor creatures. */
const OBJECTS: Record<string, Measures> = {
  sentry: { ...MACHINE, name: 'Sentry', height: 1.7, middle: 0.75, gait: 'fixed' },
  drone: { ...MACHINE, name: 'Drone', height: 0.4, middle: 0, gait: 'air' },
  glass: { ...PROP, name: 'Glass', height: 1.6 },
  barrel: { ...PROP, name: 'Barrel', height: 1.15 },
  canister: { ...PROP, name: 'Canister', height: 1.15 },
  supplies: { ...PROP, name: 'Supplies', height: 1.1 },
  lamp: { ...PROP, name: 'Lamp', height: 2.2 },
};

/** What each creature that spat fired. */
export const SPAT: Record<string, string> = { duck: 'marble', airship: 'marble', dragon: 'cinder' };

/** The seconds for which each grenade tumbled. */
const FUSES: Record<string, number> = { grenade: 2, smoke: 1 };

/** A creature was at least this tall to a shot, or this many times its radius. */
const CREATURE_HEIGHT = { least: 1.15, radii: 2.5 };

/** The tiles beyond which its bots held their fire. */
const FIRE_WITHIN = 9;

/** How many could play on any arena. */
const SEATS = 8;

/** What its runs of kills gave, in order. */
const REWARDS = ['smoke', 'grenade', 'airstrike'];

/** The soldier's place among the kinds. */
export const SOLDIER = 0;

/** Every look and sound of 1.0 went by its owner's id. */
function styled(id: string): Pick<KindInfo, 'id' | 'look' | 'sound'> {
  return { id, look: id, sound: id };
}

function kindsOf({ soldier, creatures }: OldCatalog): KindInfo[] {
  const { radius, height, middle, muzzle } = soldier;
  const unsaid = { tier: undefined, attack: undefined, fan: undefined };
  const plain = { ...unsaid, blurb: '', muzzle, scenery: false };
  return [
    { ...plain, ...styled('soldier'), name: 'Soldier', radius, height, middle, gait: 'legs' },
    ...creatures.map(({ floats, ...creature }): KindInfo => {
      const height = Math.max(CREATURE_HEIGHT.least, CREATURE_HEIGHT.radii * creature.radius);
      const gait = floats ? 'hover' : 'legs';
      const attack = creature.attack === 'spit' ? 'shoot' : creature.attack;
      return { ...plain, ...creature, ...styled(creature.id), attack, height, middle, gait };
    }),
    ...Object.entries(OBJECTS).map(([id, measures]) => ({ ...plain, ...styled(id), ...measures })),
  ];
}

export function adaptCatalog(old: OldCatalog): Catalog {
  const { creatures: _, gravity: __, modes, weapons, ...same } = old;
  const rewards = REWARDS.flatMap((id) => weapons.find((it) => it.id === id)?.name ?? []);
  const rulesets = old.rulesets.map(({ id }) => id);
  const arenaOf = (arena: OldArena): ArenaInfo => ({ ...arena, seats: SEATS, rulesets });
  return {
    ...same,
    arenas: old.arenas.map(arenaOf),
    missions: old.missions.map((mission) => ({ ...mission, arena: arenaOf(mission.arena) })),
    kinds: kindsOf(old),
    research: [],
    factions: [],
    kits: [],
    vehicles: [],
    aids: [],
    wares: [],
    rulesets: old.rulesets.map((rules) => ({ ...rules, vehicles: undefined })),
    temperaments: [],
    fireWithin: FIRE_WITHIN,
    levels: old.levels.map((level) => ({
      ...level,
      fights: level.id !== 'bystander',
      commands: false,
    })),
    soldier: { ...old.soldier, runSpeed: old.soldier.speed },
    modes: modes.map((mode) => ({
      ...mode,
      rulesets: mode.rulesets.map((rules) => ({ ...rules, kits: false, rewards })),
      coop: mode.teams.includes(1),
      commands: false,
      soldiers: false,
      listed: true,
      ...{ usualSeats: undefined, timed: false, vehicle: undefined },
    })),
    weapons: weapons.map((weapon) => ({ ...weapon, ...styled(weapon.id), fuse: FUSES[weapon.id] })),
  };
}

/** The places in an adapted catalog, by the ids that 1.0's frames use. */
export type Places = Record<'kinds' | 'weapons' | 'figures' | 'trims', ReadonlyMap<string, number>>;

export function placesIn({ kinds, weapons, figures, trims }: Catalog): Places {
  const byId = (entries: { id: string }[]): Map<string, number> =>
    new Map(entries.map(({ id }, place) => [id, place]));
  return { kinds: byId(kinds), weapons: byId(weapons), figures: byId(figures), trims: byId(trims) };
}

export function isMachine(id: string): id is 'sentry' | 'drone' {
  return id === 'sentry' || id === 'drone';
}

/** What a pickup with this id gives. */
export function giftOf(id: string): Gift {
  return id === 'health' || id === 'ammo' ? id : 'weapon';
}
