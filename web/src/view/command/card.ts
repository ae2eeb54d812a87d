// The command card's buttons, whichever of them a key, a finger or a ring presses.

import type { AidInfo, CostInfo, ItemRow, ResearchInfo } from '@tinfront/sim-worker';
import type { CommandAction } from '../../game/settings/commandBindings';
import type { Kind } from './census';

/** Something that waits in a building's queue, by its place in one of the catalog's lists. */
export type Item = Pick<ItemRow, 'kind' | 'research'>;

/** An order that waits for a place. */
export type Aim =
  | { verb: 'attack' | 'patrol' | 'ping' | 'mark' }
  | { verb: 'cast'; caster: Kind }
  | { verb: 'drop'; aid: AidInfo };

/** `drive` is the place of the unit's kind, and `answer` the seat that is asking. */
export type Deed =
  | { train: Kind }
  | { research: ResearchInfo; place: number }
  | { build: Kind }
  | { aim: Aim }
  | { now: 'stop' | 'hold' | 'deploy' }
  | { abandon: number }
  | { drive: number | undefined }
  | { answer: number | undefined }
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
  | 'drive'
  | 'mark'
  | 'answer'
  | 'ping'
  | 'tin'
  | 'oil';

export interface Slot {
  action: CommandAction;
  name: string;
  /** Stands for a name that is too long for the button. */
  caption?: string;
  blurb: string;
  picture: Kind | AidInfo | OrderIcon;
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

/** `team` is for an ally's army, and `soldiers` for those who fight beside one's own. */
export type Card = Record<
  'train' | 'orders' | 'research' | 'build' | 'team' | 'soldiers',
  Slot[]
> & {
  control: Slot;
};

export function slotsOf({ train, orders, research, build, team, soldiers, control }: Card): Slot[] {
  return [...train, ...orders, ...research, ...build, ...team, ...soldiers, control];
}

export function isKind(picture: Slot['picture']): picture is Kind {
  return typeof picture !== 'string' && 'army' in picture;
}

export function isSameAim(a: Aim | null, b: Aim): boolean {
  return a?.verb === 'drop' && b.verb === 'drop' ? a.aid.id === b.aid.id : a?.verb === b.verb;
}

/** How far round the cursor an aim would work, if that is worth showing. */
export function radiusOf(aim: Aim | null): number | undefined {
  if (aim?.verb === 'drop') return aim.aid.radius;
  return aim?.verb === 'cast' ? aim.caster.army.ability?.radius : undefined;
}

export function isSameItem(a: Item, b: Item): boolean {
  return a.kind === b.kind && a.research === b.research;
}

/** What a slot would put in a queue. */
export function itemOf({ deed }: Slot): Item | undefined {
  if ('train' in deed) return { kind: deed.train.place, research: undefined };
  return 'research' in deed ? { kind: undefined, research: deed.place } : undefined;
}
