// What an army's buildings are making, gathered by item, whichever building each is in.

import type { ItemRow } from '@tinfront/sim-worker';
import { gauge } from '../../game/readings';
import { type Item, isSameItem } from './card';

export interface Waiting extends Item {
  count: number;
  /** That of the one which is furthest on, from 0 to 1. */
  progress: number;
  /** Why none of them is being made. Empty if one is, or if they only wait their turn. */
  stalled: string;
}

export function tally(rows: readonly ItemRow[]): Waiting[] {
  const firsts = rows.filter(
    (row, index) => rows.findIndex((each) => isSameItem(each, row)) === index,
  );
  return firsts
    .map(({ kind, research }) => {
      const alike = rows.filter((row) => isSameItem(row, { kind, research }));
      const progress = gauge(Math.max(...alike.map((row) => row.progress ?? 0)));
      const isGoing = alike.some((row) => row.progress !== undefined && !row.refusal);
      const stalled = isGoing ? '' : (alike.find(({ refusal }) => refusal)?.refusal ?? '');
      return { kind, research, count: alike.length, progress, stalled };
    })
    .sort(
      (a, b) =>
        (a.kind ?? Infinity) - (b.kind ?? Infinity) || (a.research ?? 0) - (b.research ?? 0),
    );
}

/** Where the one of some item that has longest to wait is: its building, and its place in that queue. */
export function lastOf(
  queues: readonly ItemRow[],
  item: Item,
): { building: number | undefined; place: number } | undefined {
  const waiting = queues.flatMap((row, index) => {
    const { building, progress = 0 } = row;
    const place = index - queues.findIndex((first) => first.building === building);
    return isSameItem(row, item) ? { building, place, wait: place - progress } : [];
  });
  return waiting.sort((a, b) => b.wait - a.wait)[0];
}
