// What toppled a soldier who fell to no weapon, told from the place where it happened.

import type { EventRow, Frame } from '@tinfront/sim-worker';
import { propAt, type Tiles } from '../render/arena/grid';

export interface Mishap {
  /** The id of the picture beside it. */
  picture: string;
  /** Words that follow a name, or "You". */
  text: string;
}

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

export function mishapOf({ x, y }: EventRow, { markers }: Frame, arena: Tiles): Mishap {
  // A fall that was neither seen nor heard comes with no place.
  if (x === 0 && y === 0) return { picture: '', text: 'came to grief' };
  const floor = propAt(arena, x, y);
  if (floor.piece === 'harm') return { picture: 'fire', text: `stood in the ${floor.id}` };
  // A press leaves its victim on the tile beside it.
  if (SIDES.some(([east, south]) => propAt(arena, x + east, y + south).id === 'press')) {
    return { picture: 'press', text: 'got flattened' };
  }
  const ring = markers.find(({ kind }) => kind === 'ring');
  if (ring && Math.hypot(x - ring.x, y - ring.y) > ring.radius) {
    return { picture: 'ring', text: 'stayed outside the ring' };
  }
  return { picture: 'fire', text: 'burned out' };
}
