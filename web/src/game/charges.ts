// How near the followed soldier's ability and dodge are to being ready.

import type { Catalog, Frame } from '@tinfront/sim-worker';
import { drivenVehicle } from './driving';
import { followedBody } from './readings';

/** The steps in which a dial fills. */
const STEPS = 24;

/** A charge runs from 0 to 1, which is ready. What the soldier lacks is absent. */
export interface Charges {
  ability?: { name: string; look: string; aimed: boolean; charge: number };
  dodge?: number;
  /** A driver's, in place of the dodge: how near a drift is to earning its boost. Full between drifts. */
  drift?: number;
}

/** Rounded down, so that a dial is never full before a press would work. */
const stepped = (charge: number): number => Math.floor(charge * STEPS) / STEPS;

export function readCharges(frame: Frame, catalog: Catalog): Charges {
  const { kits, weapons } = catalog;
  const { ability: charge, dodge } = frame.status;
  const own = followedBody(frame);
  const vehicle = drivenVehicle(frame, catalog);
  if (vehicle) {
    const { trick: name, drops } = vehicle;
    // A trick that leaves nothing behind is a burst of speed.
    const look = weapons[drops ?? -1]?.look ?? 'boost';
    return {
      ability: name ? { name, look, aimed: false, charge: stepped(charge ?? 0) } : undefined,
      drift: own?.stride === 'drifting' ? stepped(own.charge ?? 1) : 1,
    };
  }
  const [unit] = frame.lent;
  if (unit) {
    const deploying = { name: unit.deployed ? 'Pack up' : 'Deploy', look: 'deploy' };
    const spell = weapons[unit.spell ?? -1];
    const { name, look } = spell ?? deploying;
    if (charge === undefined) return {};
    return { ability: { name, look, aimed: spell !== undefined, charge: stepped(charge) } };
  }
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
