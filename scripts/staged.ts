// A body's row for a scene that a script stages, and no engine plays.

import type { BodyRow } from '@tinfront/sim-worker';

/** It is on no team, whole, and standing still. */
export function stagedBody(row: Partial<BodyRow>): BodyRow {
  const place = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, hull: 0, yaw: 0, pitch: 0 };
  const state = { health: 100, fullHealth: 100, act: 'moving', progress: 0, burning: false };
  return { id: 0, kind: 0, ...place, ...state, ...row } as BodyRow;
}
