// How near the followed soldier's ability and dodge are to being ready.

import type { Catalog, Frame } from '@tinfront/sim-worker';
import { followedBody } from './readings';

/** The steps in which a dial fills. */
const STEPS = 24;

/** A charge runs from 0 to 1, which is ready. What the soldier lacks is absent. */
export interface Charges {
  ability?: { name: string; look: string; aimed: boolean; charge: number };
  dodge?: number;
}

/** Rounded down, so that a dial is never full before a press would work. */
const stepped = (charge: number): number => Math.floor(charge * STEPS) / STEPS;

export function readCharges(frame: Frame, { kits, weapons }: Catalog): Charges {
  const { ability: charge, dodge } = frame.status;
  const own = followedBody(frame);
  const ability = kits[own?.kit ?? -1]?.ability;
  return {
    ability: ability && {
      name: ability.name,
      look: weapons[ability.weapon]?.look ?? '',
      aimed: ability.range > 0,
      charge: stepped(charge ?? 0),
    },
    dodge: own && dodge !== undefined ? stepped(dodge) : undefined,
  };
}
