// The card's buttons that order the selection about, and those that are for an ally.

import type { CommandAction } from '../../game/settings/commandBindings';
import { isolate } from '../../game/wording';
import type { Deed, OrderIcon, Slot } from './card';
import { type Body, type Census, isBuilding, isUnit, type Kinds } from './census';
import { abilityFacts, changeName, traitsOf } from './facts';

/** How much of a resource one press sends. */
const GIFT = 100;

function orderSlot(
  action: OrderIcon & CommandAction,
  name: string,
  blurb: string,
  deed: Deed,
  refusal: string,
): Slot {
  return { action, name, blurb, picture: action, facts: [], refusal, locked: refusal !== '', deed };
}

function castSlot(selected: readonly Body[], kinds: Kinds): Slot {
  const caster = selected.find(({ kind }) => kind.army.ability)?.kind;
  const ability = caster?.army.ability;
  if (!caster || !ability) {
    return orderSlot(
      'cast',
      'Cast',
      'Use a caster’s or a hero’s ability.',
      { now: 'stop' },
      'Select a caster or a hero',
    );
  }
  const charged = selected.some(
    ({ kind, energy = 0 }) => kind === caster && energy >= ability.takes,
  );
  const slot = orderSlot('cast', ability.name, caster.blurb, { aim: { verb: 'cast', caster } }, '');
  return {
    ...slot,
    facts: abilityFacts(ability, kinds),
    refusal: charged ? '' : 'Not enough energy',
  };
}

/** The order deploys whatever has not, and only then packs up. */
function deploySlot(selected: readonly Body[], kinds: Kinds): Slot {
  const able = selected.filter(({ kind }) => kind.army.deploys !== undefined);
  const from = (able.find(({ kind }) => kind.place === kind.army.boughtAs) ?? able[0])?.kind;
  const to = kinds[from?.army.deploys ?? -1];
  const deed = { now: 'deploy' } as const;
  if (!from || !to) {
    const refusal = 'Select something that deploys';
    return orderSlot('deploy', 'Deploy', 'Take up a unit’s other form.', deed, refusal);
  }
  const blurb = to.army.speed > 0 ? 'Get ready to move again.' : to.blurb;
  return { ...orderSlot('deploy', changeName(from, to), blurb, deed, ''), facts: traitsOf(to) };
}

/** `selected` has the kind with the portrait first, and Cast is that kind's. */
export function orderSlots(selected: readonly Body[], kinds: Kinds): Slot[] {
  const lacking = selected.some(isUnit) ? '' : 'Select some units';
  // A tower can be given a target, and told to stop.
  const unarmed = selected.some(({ kind, built }) => kind.army.attack && built === 1)
    ? ''
    : lacking;
  const site = selected.find((body) => isBuilding(body) && body.built < 1);
  const stop: Slot =
    site && lacking
      ? {
          ...orderSlot(
            'stop',
            'Cancel',
            'Take this building back, for all that it cost.',
            { abandon: site.id },
            '',
          ),
          picture: 'close',
        }
      : orderSlot('stop', 'Stop', 'Forget every order.', { now: 'stop' }, unarmed);
  return [
    orderSlot(
      'attack',
      'Attack',
      'Fight the way to a place, or attack an enemy, a tree or a rock.',
      { aim: { verb: 'attack' } },
      unarmed,
    ),
    stop,
    orderSlot('hold', 'Hold', 'Stay put, and fight what comes in reach.', { now: 'hold' }, lacking),
    orderSlot(
      'patrol',
      'Patrol',
      'Go to a place and back, fighting on the way.',
      { aim: { verb: 'patrol' } },
      lacking,
    ),
    deploySlot(selected, kinds),
    castSlot(selected, kinds),
  ];
}

/** It takes a unit of the first kind in `selected` that is one. */
export function controlSlot(selected: readonly Body[]): Slot {
  const kind = selected.find(isUnit)?.kind;
  const refusal = kind ? '' : 'Select a unit';
  return {
    action: 'takeControls',
    name: 'Take the controls',
    caption: 'Control',
    blurb: `Steer and aim one ${kind?.name.toLowerCase() ?? 'unit'} yourself. The rest of the army keeps its orders.`,
    picture: 'drive',
    facts: [],
    refusal,
    locked: !kind,
    deed: { drive: kind?.place },
  };
}

export function teamSlots({ frame, commands, allies: [ally] }: Census): Slot[] {
  if (!ally) return [];
  const name = isolate(ally.name);
  const ping = orderSlot(
    'ping',
    'Ping',
    `Point ${name} to a place.`,
    { aim: { verb: 'ping' } },
    '',
  );
  const gift = (action: CommandAction, resource: 'tin' | 'oil'): Slot => ({
    action,
    name: `Send ${resource}`,
    blurb: `Give ${name} up to ${GIFT} ${resource}.`,
    picture: resource,
    facts: [],
    refusal: frame.armies[0]?.[resource] ? '' : `You have no ${resource}`,
    locked: false,
    deed: { send: { to: ally.seat, tin: 0, oil: 0, [resource]: GIFT } },
  });
  return commands ? [ping, gift('sendTin', 'tin'), gift('sendOil', 'oil')] : [ping];
}
