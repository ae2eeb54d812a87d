// The match as it is now on screen, for overlays.

import { computed, signal, useComputed } from '@preact/signals';
import type { Shown } from '@tinfront/sim-worker';
import { isAtTable } from './chair';

/** Changes on every frame, so a component must read it through `useComputed`, never directly. */
export const shown = signal<Shown | null>(null);

/** Whether the match is being seen from a commander's station. */
export const atTable = computed(() => shown.value !== null && isAtTable(shown.value.frame));

/** The match for a scoreboard: the component renders again only when the standings change. */
export function useStandings(): Shown | null {
  const standings = useComputed(() => {
    const frame = shown.value?.frame;
    const seats = frame?.seats.map((seat) => ({ ...seat, respawn: undefined }));
    return JSON.stringify([seats, frame?.teams, frame?.cells, frame?.status.winner]);
  });
  return standings.value ? shown.peek() : null;
}

/** A style that sets `--played` to how much of a kill cam or best moment has been shown. */
export const recapProgress = computed(() => {
  const recap = shown.value?.recap;
  if (!recap) return '';
  const { frame, firstTick, lastTick } = recap;
  return `--played:${(frame.status.tick - firstTick) / Math.max(1, lastTick - firstTick)}`;
});

/** In a room, the round trip in ms of each seat that a person holds. */
export const seatPings = signal<ReadonlyMap<number, number>>(new Map());
