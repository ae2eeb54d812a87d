// Who and what is worth aiming at: enemy soldiers, machines and creatures, with no wall or shut
// door between.

import type { Catalog, Frame } from '@tinfront/sim-worker';
import type { Tiles } from '../render/arena/grid';
import type { DrawnBody } from '../render/types';
import { isWalledOff } from '../walls';
import type { Target } from './assist';

export type Surroundings = Pick<Frame, 'things' | 'fixtures' | 'creatures'>;

/** A teammate's sight, or a match with no fog, shows enemies that `own` could not hit. */
export function targetsOf(
  own: DrawnBody,
  bodies: readonly DrawnBody[],
  arena: Tiles,
  around: Surroundings,
  kinds: Catalog['creatures'],
): Target[] {
  const soldiers = bodies
    .filter((body) => body.colour !== own.colour && body.opacity > 0.5 && !body.row.shielded)
    .map(({ x, y, row }) => ({ x, y, vx: row.vx, vy: row.vy }));
  const machines = around.things
    .filter(({ health, friendly }) => health && !friendly)
    .map(({ x, y, z, vx, vy, kind }) => ({ x, y, vx, vy, z: kind === 'drone' ? z : undefined }));
  const creatures = around.creatures.map(({ x, y, vx, vy, kind }) => {
    return { x, y, vx, vy, radius: kinds.find(({ id }) => id === kind)?.radius };
  });
  return [...soldiers, ...machines, ...creatures]
    .filter((target) => !isWalledOff(arena, around.fixtures, own, target))
    .map((target) => ({ ...target, x: target.x - own.x, y: target.y - own.y }));
}
