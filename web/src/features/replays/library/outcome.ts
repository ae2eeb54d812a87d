// Who played in a replay, and how it ended.

import { type Catalog, TICK_RATE } from '@tinfront/sim-worker';
import type { Header } from '../../../game/replays/header';
import { isTimed } from '../../../game/terms';

/** From here on a run may have gone on in a new replay, which a header does not tell from a defeat. */
const HAND_OVER_MINUTES = 90;

/** Keeps a right-to-left name from reordering the words around it. */
function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** Empty for a clip that stops before its match did. */
export function resultOf(header: Header, catalog: Catalog | null): string {
  const { over, winner, clip, mode, lastTick } = header;
  if (!over) return clip ? '' : 'Unfinished';
  if (catalog?.modes.some(({ id, coop }) => id === mode && coop)) {
    if (winner !== null) return 'The squad won';
    const minutes = Math.floor(lastTick / TICK_RATE / 60);
    return minutes < HAND_OVER_MINUTES ? 'The toys won' : `Held out for ${minutes} minutes`;
  }
  if (catalog && isTimed(header, catalog) && header.people.length + header.bots === 1) {
    return 'Time trial';
  }
  return winner === null ? 'Draw' : `${isolated(winner)} won`;
}

/** "Ada, Bo and 4 bots". */
export function castOf({ people, bots }: Header): string {
  const extras = bots === 0 ? [] : [bots === 1 ? '1 bot' : `${bots} bots`];
  return new Intl.ListFormat('en-GB').format([...people.map(isolated), ...extras]);
}
