// Which toys share a draw call.

import { ATTIRE_RACK, HAT_RACKS } from './figures';
import { barrel, bird, canister, lamp, lever, supplies, wing } from './fixtures';
import { drone, grenade, mine, paperPlane, sentry, smoke, tripod, turret } from './gadgets';
import * as guns from './guns';
import { ammunition, cloth, crown, healthKit, pole, poleFoot, rasher, tag } from './tokens';
import type { Rack } from './toyBatches';

/** These are either small, or seldom in the picture together. */
export const RACKS: readonly Rack[] = [
  ATTIRE_RACK,
  [tripod, turret, sentry, drone, guns.rocket],
  [guns.knife, guns.axe, guns.plainGun],
  [grenade, mine, smoke, paperPlane],
];

/** A close view has more kinds of toy in sight, and must leave draw calls for a second look. */
export const CLOSE_RACKS: readonly Rack[] = [
  ...RACKS,
  ...HAT_RACKS,
  [guns.shotgun, guns.chaingun],
  [guns.rifle, guns.flamethrower, guns.launcher],
  [healthKit, ammunition],
  [pole, poleFoot, cloth, rasher, tag, crown],
  [barrel, canister],
  [supplies, lamp, lever],
  [bird, wing],
];
