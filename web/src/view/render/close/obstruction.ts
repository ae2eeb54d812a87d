// Whether something solid stands between a close camera and a place.

import type { FixtureRow, Table } from '@tinfront/sim-worker';
import type { Vector3 } from 'three';
import { propAt, type Tiles } from '../arena/grid';

const STEP = 0.2;

/** `eye` is in three.js axes. Walls, shut doors and roofs count, at the height that they collide. */
export function obstructed(
  arena: Tiles,
  fixtures: Table<FixtureRow>,
  eye: Vector3,
  x: number,
  y: number,
  z: number,
): boolean {
  const steps = Math.ceil(Math.hypot(x - eye.x, y - eye.z, z - eye.y) / STEP);
  const climb = (z - eye.y) / steps;
  for (let step = 1; step < steps; step++) {
    const east = eye.x + ((x - eye.x) * step) / steps;
    const south = eye.z + ((y - eye.z) * step) / steps;
    const up = eye.y + climb * step;
    const { piece, height } = propAt(arena, east, south);
    if (piece === 'roof' && up < height !== up - climb < height) return true;
    if (up >= height) continue;
    if (piece === 'wall') return true;
    const place = Math.floor(south) * arena.width + Math.floor(east);
    if (piece === 'door' && !fixtures.some(({ tile, clear }) => clear && tile === place))
      return true;
  }
  return false;
}
