// Carries a scoreboard through a checkpoint, after which people may sit elsewhere, or be others.

import type { Checkpoint, Frame, SeatScore, Setup } from '@tinfront/sim-worker';
import { runIdOf } from '../identity';
import type { SavedCheckpoint, ScoreLine } from '../plan';

const BLANK: SeatScore = { points: 0, kills: 0, deaths: 0, tally: 0 };

/** In seat order. A squad's one column of its own is the tally. */
export function scoreboardOf({ seats, cells }: Frame): ScoreLine[] {
  return seats
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ seat, name, occupant, points, kills, deaths }) => ({
      ...(occupant !== 'bot' && { name }),
      ...{ points: Math.max(points, 0), kills, deaths },
      tally: Number(cells.find((cell) => cell.seat === seat)?.value) || 0,
    }));
}

/** The checkpoint that a setup starts from. */
export function checkpointOf(setup: Setup): SavedCheckpoint | undefined {
  const from = setup.options?.coop?.from;
  const seats = from?.seats?.map((line, seat) => ({ ...line, name: setup.players[seat]?.name }));
  return from && { ...from, match: runIdOf(setup), seats };
}

/**
 * Gives people their own lines, and bots those of bots. Anyone else gets just the points of a line
 * that is left over, as one who takes a seat in mid-match does.
 */
export function seatCheckpoint(
  { match: _, seats: lines = [], ...checkpoint }: SavedCheckpoint,
  { players, bots }: Pick<Setup, 'players' | 'bots'>,
): Checkpoint {
  const left = [...lines];
  const take = (suits: (line: ScoreLine) => boolean): SeatScore | undefined => {
    const at = left.findIndex(suits);
    const [line] = at < 0 ? [] : left.splice(at, 1);
    return (
      line && { points: line.points, kills: line.kills, deaths: line.deaths, tally: line.tally }
    );
  };
  // One who plays alone is still the same person under a new name.
  const isLone =
    players.length === 1 && lines.filter(({ name }) => name !== undefined).length === 1;
  const own = [
    ...players.map((one) => take(({ name }) => (isLone ? name !== undefined : name === one.name))),
    ...bots.map(() => take(({ name }) => name === undefined)),
  ];
  const seats = own.map((line) => line ?? { ...BLANK, points: take(() => true)?.points ?? 0 });
  return { ...checkpoint, seats };
}
