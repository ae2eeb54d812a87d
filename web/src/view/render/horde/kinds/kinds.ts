// Every kind of creature that has a shape, by its id in the catalog.

import type { Tier } from '@tinfront/sim-worker';
import * as bosses from './bosses';
import * as fodder from './fodder';
import * as heavy from './heavy';
import type { Kind } from './kind';
import * as middling from './middling';

export const KINDS: ReadonlyMap<string, Kind> = new Map(
  Object.entries({ ...fodder, ...middling, ...heavy, ...bosses }),
);

const STAND_INS: Record<Tier, Kind> = {
  fodder: fodder.mouse,
  mid: middling.egg,
  heavy: heavy.robot,
  boss: bosses.bear,
};

/** A creature without a shape of its own borrows one from its tier. */
export function kindOf(id: string, tier: Tier): Kind {
  return KINDS.get(id) ?? STAND_INS[tier];
}
