// Which floor of an arena the minimap shows.

import type { ArenaInfo, Frame } from '@tinfront/sim-worker';
import { seatedBodies } from '../../game/readings';

/** In tiles. */
export type Floor = NonNullable<ArenaInfo['floors']>[number];

/** The floor of whoever is looked through. With none, the whole arena, which has no name. */
export function floorInView({ floors, width, height }: ArenaInfo, frame: Frame): Floor {
  const eyes = floors && seatedBodies(frame).find(({ id }) => id === frame.status.eyes);
  const holds = (floor: Floor): boolean =>
    eyes !== undefined &&
    eyes.x >= floor.x &&
    eyes.y >= floor.y &&
    eyes.x < floor.x + floor.width &&
    eyes.y < floor.y + floor.height;
  return floors?.find(holds) ?? { name: '', x: 0, y: 0, width, height };
}
