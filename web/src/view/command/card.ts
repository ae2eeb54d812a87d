// The command card's buttons, whichever of them a key, a finger or a ring presses.

import type { CostInfo, ItemRow, ResearchInfo } from '@tinfront/sim-worker';
import type { CommandAction } from '../../game/settings/commandBindings';
import type { Kind } from './census';

/** Something that waits in a building's queue, by its place in one of the catalog's lists. */
export type Item = Pick<ItemRow, 'kind' | 'research'>;

/** An order that waits for a place. */
export type Aim = { verb: 'attack' | 'patrol' | 'ping' } | { verb: 'cast'; caster: Kind };

export type Deed =
  | { train: Kind }
  | { research: ResearchInfo; place: number }
  | { build: Kind }
  | { aim: Aim }
  | { now: 'stop' | 'hold' | 'deploy' }
  | { abandon: number }
  | { send: { to: number; tin: number; oil: number } };

export type OrderIcon =
  | 'attack'
  | 'stop'
  | 'hold'
  | 'patrol'
  | 'deploy'
  | 'cast'
  | 'close'
  | 'research'
  | 'ping'
  | 'tin'
  | 'oil';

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

export type Card = Record<'train' | 'orders' | 'research' | 'build' | 'team', Slot[]>;

export function slotsOf({ train, orders, research, build, team }: Card): Slot[] {
  return [...train, ...orders, ...research, ...build, ...team];
}

export function isSameItem(a: Item, b: Item): boolean {
  return a.kind === b.kind && a.research === b.research;
}

/** What a slot would put in a queue. */
export function itemOf({ deed }: Slot): Item | undefined {
  if ('train' in deed) return { kind: deed.train.place, research: undefined };
  return 'research' in deed ? { kind: undefined, research: deed.place } : undefined;
}
