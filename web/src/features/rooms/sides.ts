// Which side each member is on, for team chat and for colours.

import type { Notices, TeamRow } from '@tinfront/sim-worker';
import type { Speaker } from './chat';
import type { RoomState } from './state';

/** In a match the sides are those that the engine dealt, and in the lobby those that people chose. */
export function speakersIn(
  room: RoomState | null,
  holders: Notices['seats']['holders'],
  teams: readonly TeamRow[] = [],
): Speaker[] {
  const setup = room?.match && !room.match.over ? room.match.setup : null;
  return (room?.members ?? []).map(({ id, name, watching, team }) => {
    if (watching) return { id, name, side: 'observers', colour: null };
    const dealt = holders.find((holder) => holder.id === id)?.team ?? null;
    const colour = teams.find((row) => row.team === dealt)?.colour ?? null;
    if (!setup) return { id, name, side: team, colour };
    return { id, name, side: setup.teams > 0 ? dealt : null, colour };
  });
}
