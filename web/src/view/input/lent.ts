// What changes in aiming a lent unit, whose shells and spells land where it looks at the floor.

import type { LentUnit } from '../../game/lent';

/** A stick pushed this far asks for no distance, which leaves the unit to pick the enemy in line. */
const FULL_PUSH = 0.95;

/** How many tiles away it can put a shell or a spell. 0 if it has neither. */
export function placingRange({ lobs, reach, castRange = 0 }: LentUnit): number {
  return lobs ? reach : castRange;
}

/** How many tiles away a stick points: the further the push, the further the spot. */
export function placingReach(unit: LentUnit, push: number): number {
  const [least, most] = [unit.lobs ? unit.least : 0, placingRange(unit)];
  return least + (most - least) * Math.min(1, push / FULL_PUSH);
}

/** The pitch that looks at the floor so many tiles away. It is level from the unit's range on. */
export function placingPitch(unit: LentUnit, distance: number): number {
  return distance < placingRange(unit) ? -Math.atan2(unit.eye, distance) : 0;
}
