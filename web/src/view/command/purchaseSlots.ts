// The card's buttons that train, build and research: the faction's wares, and why each is refused.

import type { Catalog, CostInfo, Frame, ItemRow } from '@tinfront/sim-worker';
import { COLUMNS } from '../../game/settings/commandBindings';
import { type Card, type Item, isSameItem, type Slot } from './card';
import { type Kind, type Kinds, kindsAt } from './census';
import { effectFacts, kindFacts } from './facts';

/** All of a frame that these buttons show. It changes far less often than the frame does. */
export interface Market {
  faction: number | undefined;
  offers: readonly ItemRow[];
  tin: number;
  oil: number;
}

export function marketOf({ armies: [army], offers }: Frame): Market {
  return { faction: army?.faction, offers, tin: army?.tin ?? 0, oil: army?.oil ?? 0 };
}

function termsOf(
  { offers, tin, oil }: Market,
  item: Item,
  cost: CostInfo | undefined,
): Pick<Slot, 'cost' | 'short' | 'refusal' | 'locked'> {
  const { refusal = '', locked = false } = offers.find((row) => isSameItem(row, item)) ?? {};
  return { cost, short: cost && { tin: tin < cost.tin, oil: oil < cost.oil }, refusal, locked };
}

/** The buttons are made again whenever the purse changes, and a kind's figures never do. */
const knownFacts = new WeakMap<Kind, string[]>();

function factsOf(kind: Kind): string[] {
  const facts = knownFacts.get(kind) ?? kindFacts(kind);
  knownFacts.set(kind, facts);
  return facts;
}

function kindSlots(market: Market, row: 'train' | 'build', list: Kind[]): Slot[] {
  return COLUMNS.flatMap((column) => {
    const kind = list[column - 1];
    if (!kind) return [];
    return {
      action: `${row}${column}` as const,
      name: kind.name,
      blurb: kind.blurb,
      picture: kind,
      facts: factsOf(kind),
      ...termsOf(market, { kind: kind.place, research: undefined }, kind.army.cost),
      deed: row === 'train' ? { train: kind } : { build: kind },
    };
  });
}

/** Each line of research has one slot, which shows its next level. */
function researchSlots(market: Market, { research }: Catalog, places: number[]): Slot[] {
  const nextLevel = (place: number): number => {
    const later = research.findIndex(({ after }) => after === place);
    const isDone = market.offers.some((row) => row.research === place && row.done);
    return isDone && later >= 0 ? nextLevel(later) : place;
  };
  const lines = places.filter((place) => research[place]?.after === undefined).map(nextLevel);
  return (['research1', 'research2'] as const).flatMap((action, column) => {
    const place = lines[column] ?? -1;
    const level = research[place];
    if (!level) return [];
    return {
      action,
      name: level.name,
      blurb: 'For your whole army.',
      picture: 'research',
      facts: effectFacts(level.effects),
      ...termsOf(market, { kind: undefined, research: place }, level.cost),
      deed: { research: level, place },
    };
  });
}

export function purchaseSlots(
  market: Market,
  catalog: Catalog,
  kinds: Kinds,
): Pick<Card, 'train' | 'research' | 'build'> {
  const {
    units = [],
    buildings = [],
    research = [],
  } = catalog.factions[market.faction ?? -1] ?? {};
  return {
    train: kindSlots(market, 'train', kindsAt(kinds, units)),
    research: researchSlots(market, catalog, research),
    build: kindSlots(market, 'build', kindsAt(kinds, buildings)),
  };
}
