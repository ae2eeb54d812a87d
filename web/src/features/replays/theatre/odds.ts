// How a match stands for one who would take it over.

import type { Frame, SeatRow, Status } from '@tinfront/sim-worker';
import { counted } from '../../../game/coop/wording';
import { clockTime } from '../../../game/replays/describe';
import { clockText, placeText } from '../../../game/wording';

/** "3 behind, with 0:42 left". Of an army it tells nothing that the fog would hide. */
export function oddsText(
  { teams, status, armies, racers, quest: [quest] }: Frame,
  { seat, team }: SeatRow,
): string {
  if (quest) return `${quest.score} points, ${clockText(quest.played)} in`;
  const army = armies.find((each) => each.seat === seat);
  if (army) {
    return `${counted(army.workers, 'worker')} and ${army.supply} supply, ${clockTime(status.tick)} in`;
  }
  const racer = racers.find((each) => each.seat === seat);
  if (racer) {
    const lap = `${racer.lap} of ${status.limit}`;
    return racers.length > 1 ? `${placeText(racer.place)}, on lap ${lap}` : `Lap ${lap}`;
  }
  const own = teams.find((each) => each.team === team)?.score ?? 0;
  const rivals = teams.filter((each) => each.team !== team).map(({ score }) => score);
  const lead = rivals.length > 0 ? own - Math.max(...rivals) : 0;
  const standing = lead === 0 ? 'Level' : `${Math.abs(lead)} ${lead > 0 ? 'ahead' : 'behind'}`;
  if (status.untimed) return `${standing}, ${clockTime(status.tick)} in`;
  return `${standing}, with ${clockText(status.clock)} left`;
}

/** Whether a seat has lost its army, or fallen with no return in sight, which leaves nobody to play as. */
export function isOut({ out, fallen, respawn }: SeatRow, { phase }: Status): boolean {
  return (out || (fallen && respawn === undefined)) && phase === 'playing';
}
