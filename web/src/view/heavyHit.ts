// Tells a shell's hit from a bullet's, which looks and sounds much the same on any plate.

import type { EventRow } from '@tinfront/sim-worker';

const SHELL_HARM = 25;

export function isHeavyHit({ amount }: Pick<EventRow, 'amount'>): boolean {
  return amount >= SHELL_HARM;
}
