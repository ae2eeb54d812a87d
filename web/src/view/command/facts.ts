// A tooltip's figures, read from the catalog.

import type { AbilityInfo, AttackInfo, Effect } from '@tinfront/sim-worker';
import type { Kind } from './census';

/** An attack with no more reach than this is by hand. */
const MELEE = 1.5;

function figure(value: number): number {
  return Math.round(value * 10) / 10;
}

function attackFacts({ damage, every, reach, hitsAir }: AttackInfo): string[] {
  return [
    `${damage} damage every ${figure(every)} s`,
    reach > MELEE ? `Range ${figure(reach)}` : 'Melee',
    hitsAir ? 'Hits ground and air' : 'Ground only',
  ];
}

export function effectFacts(effects: readonly Effect[]): string[] {
  return effects.map(({ stat, change }) => `${stat} ${change}`);
}

export function abilityFacts({ takes, damage, radius }: AbilityInfo): string[] {
  return [`${takes} energy`, `Up to ${damage} damage within ${figure(radius)} tiles`];
}

export function kindFacts({ army, gait }: Kind): string[] {
  const { health, speed, attack, supplies, aura, ability } = army;
  return [
    `${health} health`,
    ...(speed > 0 ? [`${gait === 'air' ? 'Flies at' : 'Speed'} ${figure(speed)}`] : []),
    ...(attack ? attackFacts(attack) : []),
    ...(supplies > 0 ? [`Gives ${supplies} supply`] : []),
    ...(aura ? effectFacts(aura[1]).map((fact) => `${fact} within ${figure(aura[0])} tiles`) : []),
    ...(ability ? [`Casts ${ability.name}`] : []),
  ];
}
