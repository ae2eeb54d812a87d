// Whom a fallen player watches. The engine says who may be chosen, and the choice lasts one fall.

import { computed, effect } from '@preact/signals';
import type { Frame } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import { seatedBodies, seatOf } from '../game/readings';
import { shown } from '../game/shown';

/** The seat after or before the one in view. They go by number, which no score reorders. */
export function nextWatched(frame: Frame, way: 1 | -1): number | undefined {
  const now = seatedBodies(frame).find(({ id }) => id === frame.status.eyes)?.seat ?? -1;
  const seats = frame.seats.filter(({ watchable }) => watchable).map(({ seat }) => seat);
  seats.sort((a, b) => (a - b) * way);
  return seats.find((seat) => (seat - now) * way > 0) ?? seats[0];
}

/** Does nothing for one who is standing. */
export function watchNext(client: SimClient, way: 1 | -1): void {
  const now = shown.peek();
  const seat = now?.frame.status.phase === 'playing' ? nextWatched(now.frame, way) : undefined;
  if (seat === undefined) return;
  if (now?.recap?.kind === 'killCam') client.endRecap();
  client.follow(seat);
}

/** Makes each fall begin with the killer again. Returns a function that stops it. */
export function forgetWatched(client: SimClient): () => void {
  const standing = computed(() => {
    const now = shown.value;
    return now && seatOf(now.frame, now.ownSeat)?.fallen === false;
  });
  return effect(() => void (standing.value && client.follow(null)));
}
