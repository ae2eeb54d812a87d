// The brass eyepiece of a scope, as both the HUD and a video draw it, in a square from -100 to 100.

import type { BodyRow, Catalog } from '@tinfront/sim-worker';
import { BRASS, INK } from './colours';

export interface Stroke {
  path: string;
  paint: string;
  width: number;
  /** The lengths of a dash and of the gap after it. */
  dashes?: readonly [number, number];
}

const RIM = 'M95 0A95 95 0 0 1-95 0A95 95 0 0 1 95 0Z';
const DOT = 'M.5 0A.5 .5 0 0 1-.5 0A.5 .5 0 0 1 .5 0Z';

export const EYEPIECE: readonly Stroke[] = [
  { path: 'M-92 0h52M92 0H40M0 92V40', paint: INK, width: 2.2 },
  {
    path: 'M-40 0h36M40 0H4M0-92v88M0 40V4M-20-2v4M20-2v4M-3 14h6M-5 27h10',
    paint: INK,
    width: 0.5,
  },
  { path: DOT, paint: '#fff', width: 1.1 },
  { path: DOT, paint: '#ff4a2b', width: 0.8 },
  { path: RIM, paint: INK, width: 9 },
  { path: RIM, paint: BRASS, width: 6 },
  { path: RIM, paint: '#0004', width: 6, dashes: [1.33, 5.3] },
  { path: 'M-82-45A93.5 93.5 0 0 1-32-88', paint: '#fffa', width: 1.4 },
];

/** The dark around it: each paint, and its distance from the middle as a part of the square's. */
export const SURROUND = [
  [0.72, '#2b234000'],
  [0.92, '#2b234066'],
  [0.94, '#1a1428f5'],
] as const;

/** It shows from this far through raising the gun. */
const SHOWS_FROM = 0.5;

/** How solid the eyepiece is, for a body whose weapon has come `sighting` of the way to the eye. */
export function eyepieceOpacity(
  { weapons }: Catalog,
  body: BodyRow | undefined,
  sighting: number,
): number {
  if (weapons[body?.weapon ?? -1]?.scope === undefined) return 0;
  return Math.max(0, (sighting - SHOWS_FROM) / (1 - SHOWS_FROM));
}
