// Tells the scoreboard the ping of each seat that a person holds.

import { effect } from '@preact/signals';
import { seatPings, shown } from '../../game/shown';
import type { Visit } from './visit';

/** Another's is the round trip to them, and one's own that to the referee. Returns what stops it. */
export function sharePings(visit: Visit): () => void {
  const stop = effect(() => {
    const link = shown.peek()?.link;
    const own = link?.referee ? 0 : link?.ping;
    const pings = visit.play.holders.value.flatMap(({ id, seat }) => {
      const ping = id === visit.me ? own : visit.pingOf(id);
      return ping === undefined ? [] : [[seat, Math.round(ping)] as const];
    });
    seatPings.value = new Map(pings);
  });
  return () => {
    stop();
    seatPings.value = new Map();
  };
}
