// The heights of a draft's floor, worked out once for each relief. Most edits leave that as it was.

import { FLAT, Floor, type Relief, type Terrain } from '../arena/floor';

const floors = new WeakMap<Relief, Floor>();

export function floorUnder(arena: Terrain): Floor {
  if (!arena.relief) return FLAT;
  const floor = floors.get(arena.relief) ?? new Floor(arena);
  floors.set(arena.relief, floor);
  return floor;
}

/** A tile's height off its middle, which also tells each way that a ramp can climb from the others. */
export function signatureAt(floor: Floor, x: number, y: number): number {
  return floor.heightAt(x + 0.1, y + 0.3);
}
