// The figures in a tooltip or the guide, read from the catalog.

import type { AbilityInfo, AttackInfo, Effect } from '@tinfront/sim-worker';
import { type Kind, type Kinds, kindsAt } from './census';

/** An attack with no more reach than this is by hand. */
const MELEE = 1.5;

export function figure(value: number): number {
  return Math.round(value * 10) / 10;
}

function those(...facts: (string | false | undefined)[]): string[] {
  return facts.filter((fact) => typeof fact === 'string');
}

/** One that `springs` from hiding strikes once. */
function attackFacts(attack: AttackInfo, springs: boolean): string[] {
  const { damage, every, least, reach, splash, hitsAir } = attack;
  const byHand = reach <= MELEE;
  return those(
    springs ? `Springs once for ${damage} damage` : `${damage} damage every ${figure(every)} s`,
    byHand ? 'Melee' : `Range ${least > 0 ? `${figure(least)} to ` : ''}${figure(reach)}`,
    splash > 0 && `${byHand || springs ? 'Cleaves' : 'Blasts'} all within ${figure(splash)}`,
    hitsAir ? 'Hits ground and air' : 'Ground only',
  );
}

export function effectFacts(effects: readonly Effect[]): string[] {
  return effects.map(({ stat, change }) => `${stat} ${change}`);
}

export function abilityFacts(ability: AbilityInfo, kinds: Kinds): string[] {
  const { takes, range, damage, radius, drags, letsOut, hurtsFriends, hitsAir } = ability;
  const [summoned] = kindsAt(kinds, letsOut);
  const lives = summoned?.army.lives;
  return those(
    `${takes} energy`,
    `Range ${figure(range)}`,
    `Up to ${damage} damage within ${figure(radius)}`,
    hitsAir ? 'Hits ground and air' : 'Ground only',
    hurtsFriends && 'Hurts friends too',
    drags && 'Drags enemies in',
    summoned &&
      `Lets out ${letsOut.length} × ${summoned.name}${lives ? ` for ${figure(lives)} s` : ''}`,
  );
}

function auraFacts({ army: { aura, burns } }: Kind): string[] {
  if (!aura) return [];
  const [radius, effects] = aura;
  const facts = those(...effectFacts(effects), burns > 0 && `Burns enemies for ${burns} a second`);
  return facts.map((fact) => `${fact} within ${figure(radius)}`);
}

/** How it moves, fights and serves. Its health and its ability are told apart. */
export function traitsOf(kind: Kind): string[] {
  const { speed, attack, supplies, repairs, hides, lives, salvages, cost } = kind.army;
  return those(
    speed > 0 && `${kind.gait === 'air' ? 'Flies at' : 'Speed'} ${figure(speed)}`,
    ...(attack ? attackFacts(attack, hides) : []),
    supplies > 0 && `Gives ${supplies} supply`,
    ...auraFacts(kind),
    repairs && 'Repairs',
    hides && 'Hidden, and hurt only by blasts',
    lives !== undefined && `Lasts ${figure(lives)} s`,
    salvages &&
      `Wins back ${Math.round(salvages.share * 100)}% of wrecks within ${figure(salvages.reach)}`,
    cost && cost.count > 1 && `${cost.count} for the price`,
    cost?.onlyOne && 'Only one at a time',
  );
}

export function kindFacts(kind: Kind): string[] {
  const { health, ability } = kind.army;
  return those(`${health} health`, ...traitsOf(kind), ability && `Casts ${ability.name}`);
}

/** What the order that changes a kind into its other form is called. */
export function changeName(from: Kind, to: Kind): string {
  if (from.army.hides || to.army.hides) return to.army.hides ? 'Hide' : 'Come out';
  return to.place === to.army.boughtAs ? 'Pack up' : 'Deploy';
}
