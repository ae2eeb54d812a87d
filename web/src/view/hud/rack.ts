// What is carried, gathered by slot, so that the rack has five places however much there is.

import type { Catalog, WeaponRow } from '@tinfront/sim-worker';
import { isEmpty, slotOf } from './drawing';

export interface Shelf {
  slot: number;
  rows: WeaponRow[];
  /** The one to picture: that in hand, else that which would be thrown, else drawn. */
  front: WeaponRow;
}

export function shelve(carried: readonly WeaponRow[], catalog: Catalog): Shelf[] {
  const slots = new Set(carried.map(({ weapon }) => slotOf(catalog, weapon)));
  return [...slots].flatMap((slot) => {
    const rows = carried.filter(({ weapon }) => slotOf(catalog, weapon) === slot);
    const front =
      rows.find((row) => row.held) ??
      rows.find((row) => row.readyToThrow) ??
      rows.find((row) => !isEmpty(row)) ??
      rows[0];
    return front ? { slot, rows, front } : [];
  });
}
