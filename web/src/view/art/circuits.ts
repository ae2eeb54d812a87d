// The paints that tell one pair of portals, or one circuit of switches and doors, from the next.

import type { ArenaInfo } from '@tinfront/sim-worker';

const PAINTS = [
  '#b86bff',
  '#22c9a8',
  '#ff9d2e',
  '#ff6fb5',
  '#9ad82e',
  '#4fb8ff',
  '#f2d43c',
  '#ff7060',
] as const;

/** Pairs count from 1. */
export function pairPaint(pair: number): string {
  return PAINTS[(pair - 1) % PAINTS.length] ?? PAINTS[0];
}

/** Every tile that wires join, however indirectly, has the same paint. An unwired one has none. */
export function circuitPaint(wires: ArenaInfo['wires'], tile: number): string | undefined {
  if (!wires.some((wire) => wire.includes(tile))) return undefined;
  let circuits: number[][] = [];
  for (const wire of wires) {
    const touched = circuits.filter((circuit) => wire.some((end) => circuit.includes(end)));
    circuits = [...circuits.filter((it) => !touched.includes(it)), [...touched.flat(), ...wire]];
  }
  // Circuits start further along the list, so that few share a paint with a portal.
  return pairPaint(3 + circuits.findIndex((circuit) => circuit.includes(tile)));
}
