// Which sounds belong to each weapon and each breakable thing. What is left out gets the usual ones.

import type { ThingKind } from '@tinfront/sim-worker';
import type { Sound } from './sounds';

export interface WeaponVoice {
  /** Being fired or swung. */
  use?: Sound;
  /** Being thrown or put down. */
  throw?: Sound;
  /** Meeting scenery. */
  impact?: Sound;
  /** Meeting a soldier. */
  hit?: Sound;
  blast?: Sound;
}

/** `hum` goes on for as long as a thing of that kind from this weapon is about. */
type Voiced = WeaponVoice & { hum?: Partial<Record<ThingKind, Sound>> };

export const WEAPON_VOICES: Readonly<Record<string, Voiced>> = {
  knife: { use: 'knife', hit: 'slash' },
  axe: { use: 'axe', throw: 'hurl', impact: 'chop', hit: 'chop' },
  pistol: { use: 'pistol', impact: 'impact' },
  shotgun: { use: 'shotgun', impact: 'patter' },
  chaingun: { use: 'chaingun', impact: 'ping' },
  rifle: { use: 'rifle', impact: 'ricochet' },
  'bolt-rifle': { use: 'boltRifle', impact: 'thunk' },
  grenade: { throw: 'throw', blast: 'grenade' },
  mine: { throw: 'layMine', blast: 'mine' },
  sentry: { use: 'sentry', throw: 'setSentry', impact: 'pea', blast: 'sentryBlast' },
  drone: { use: 'drone', throw: 'setDrone', impact: 'spark', hum: { drone: 'rotor' } },
  flamethrower: { use: 'flame', impact: 'scorch', hit: 'scorch' },
  launcher: { use: 'launch', blast: 'rocketBlast', hum: { shot: 'fizz' } },
  marble: { impact: 'marble' },
  cinder: { impact: 'cinder' },
  airstrike: { blast: 'airstrike' },
  barrel: { blast: 'barrelBlast' },
  canister: { blast: 'canisterBlast', hum: { grenade: 'fizz' } },
};

/** By prop. Anything else is taken to be made of tin. */
export const BREAKAGES: Readonly<Record<string, { crack?: Sound; break?: Sound }>> = {
  glass: { crack: 'glassCrack', break: 'shatter' },
  supplies: { crack: 'knock', break: 'splinter' },
  lamp: { break: 'bulb' },
  barrel: { crack: 'boom', break: 'boom' },
  canister: { break: 'puncture' },
};
