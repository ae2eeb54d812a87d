// The command card: what can be trained, ordered, researched and built now, and why not.

import type { Catalog, CostInfo, Frame, ItemRow, ResearchInfo } from '@tinfront/sim-worker';
import { COLUMNS, type CommandAction } from '../../game/settings/commandBindings';
import { type Body, isBuilding, isUnit, type Kind, type Kinds } from './census';
import { abilityFacts, effectFacts, kindFacts } from './facts';

/** Something that waits in a building's queue, by its place in one of the catalog's lists. */
export type Item = Pick<ItemRow, 'kind' | 'research'>;

/** An order that waits for a place. */
export type Aim = { verb: 'attack' | 'patrol' } | { verb: 'cast'; caster: Kind };

export type Deed =
  | { train: Kind }
  | { research: ResearchInfo; place: number }
  | { build: Kind }
  | { aim: Aim }
  | { now: 'stop' | 'hold' | 'deploy' }
  | { abandon: number };

export type OrderIcon =
  'attack' | 'stop' | 'hold' | 'patrol' | 'deploy' | 'cast' | 'close' | 'research';

export interface Slot {
  action: CommandAction;
  name: string;
  blurb: string;
  picture: Kind | OrderIcon;
  facts: string[];
  cost?: CostInfo | undefined;
  /** Which parts of its price the purse lacks. */
  short?: { tin: boolean; oil: boolean } | undefined;
  /** Why it cannot be done now. Empty if it can. */
  refusal: string;
  /** Whether it lacks more than its price. */
  locked: boolean;
  deed: Deed;
}

export type Row = 'train' | 'orders' | 'research' | 'build';
export type Card = Record<Row, Slot[]>;

export function slotsOf({ train, orders, research, build }: Card): Slot[] {
  return [...train, ...orders, ...research, ...build];
}

function offerOf({ offers }: Frame, item: Item): ItemRow | undefined {
  return offers.find((row) => isSameItem(row, item));
}

export function isSameItem(a: Item, b: Item): boolean {
  return a.kind === b.kind && a.research === b.research;
}

/** What a slot would put in a queue. */
export function itemOf({ deed }: Slot): Item | undefined {
  if ('train' in deed) return { kind: deed.train.place, research: undefined };
  return 'research' in deed ? { kind: undefined, research: deed.place } : undefined;
}

function priced(
  { armies: [purse] }: Frame,
  cost: CostInfo | undefined,
): Pick<Slot, 'cost' | 'short'> {
  return { cost, short: cost && purse && { tin: purse.tin < cost.tin, oil: purse.oil < cost.oil } };
}

function listed(kinds: Kinds, places: readonly number[]): Kind[] {
  return places.flatMap((place) => kinds[place] ?? []);
}

function kindSlots(frame: Frame, row: 'train' | 'build', list: Kind[]): Slot[] {
  return COLUMNS.flatMap((column) => {
    const kind = list[column - 1];
    if (!kind) return [];
    const { refusal = '', locked = false } =
      offerOf(frame, { kind: kind.place, research: undefined }) ?? {};
    const { name, blurb, army } = kind;
    const deed = row === 'train' ? { train: kind } : { build: kind };
    return {
      action: `${row}${column}` as const,
      name,
      blurb,
      picture: kind,
      facts: kindFacts(kind),
      ...priced(frame, army.cost),
      refusal,
      locked,
      deed,
    };
  });
}

/** Each line of research has one slot, which shows its next level. */
function researchSlots(frame: Frame, { research }: Catalog, places: number[]): Slot[] {
  const offer = (place: number): ItemRow | undefined =>
    offerOf(frame, { kind: undefined, research: place });
  const nextLevel = (place: number): number => {
    const later = research.findIndex(({ after }) => after === place);
    return offer(place)?.done && later >= 0 ? nextLevel(later) : place;
  };
  const lines = places.filter((place) => research[place]?.after === undefined).map(nextLevel);
  return (['research1', 'research2'] as const).flatMap((action, column) => {
    const place = lines[column] ?? -1;
    const level = research[place];
    if (!level) return [];
    const { refusal = '', locked = false } = offer(place) ?? {};
    const { name, cost, effects } = level;
    return {
      action,
      name,
      blurb: 'For your whole army.',
      picture: 'research',
      facts: effectFacts(effects),
      ...priced(frame, cost),
      refusal,
      locked,
      deed: { research: level, place },
    };
  });
}

function orderSlot(
  action: OrderIcon & CommandAction,
  name: string,
  blurb: string,
  deed: Deed,
  refusal: string,
): Slot {
  return { action, name, blurb, picture: action, facts: [], refusal, locked: refusal !== '', deed };
}

function castSlot(selected: readonly Body[]): Slot {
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
  return { ...slot, facts: abilityFacts(ability), refusal: charged ? '' : 'Not enough energy' };
}

function deploySlot(selected: readonly Body[]): Slot {
  const able = selected.filter(({ kind }) => kind.army.deploys !== undefined);
  const packs = able.length > 0 && able.every(({ kind }) => kind.place !== kind.army.boughtAs);
  const blurb = packs ? 'Get ready to move again.' : 'Stand fast, and open up.';
  const refusal = able.length > 0 ? '' : 'Select something that deploys';
  return orderSlot('deploy', packs ? 'Pack up' : 'Deploy', blurb, { now: 'deploy' }, refusal);
}

/** `selected` has the kind with the portrait first, and Cast is that kind's. */
export function orderSlots(selected: readonly Body[]): Slot[] {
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
    deploySlot(selected),
    castSlot(selected),
  ];
}

/** A faction is all that its worker can build, and all that those buildings make. */
export function purchaseSlots(
  frame: Frame,
  catalog: Catalog,
  kinds: Kinds,
  worker: Kind | undefined,
): Omit<Card, 'orders'> {
  const buildings = listed(kinds, worker?.army.makes ?? []);
  const units = listed(
    kinds,
    buildings.flatMap(({ army }) => army.makes),
  );
  units.sort((a, b) => Number(b.army.worker) - Number(a.army.worker));
  return {
    train: kindSlots(frame, 'train', units),
    research: researchSlots(
      frame,
      catalog,
      buildings.flatMap(({ army }) => army.researches),
    ),
    build: kindSlots(frame, 'build', buildings),
  };
}
