// Who is winning: the teams in their places, for the score bar and the scoreboard.

import type { Frame, SeatRow, TeamRow } from '@tinfront/sim-worker';
import { seatOf } from './readings';

export interface Standing extends TeamRow {
  /** From 1. Level teams share a place. */
  place: number;
  /** Whether it is ahead of all the others. */
  leading: boolean;
  /** Whether the followed seat is in it. */
  followed: boolean;
}

/** Best first. A mode may end in other ways, so a winner, and a place that it gives, outrank a score. */
export function readStandings(frame: Frame): Standing[] {
  const { phase, winner, seat } = frame.status;
  const followed = seatOf(frame, seat)?.team;
  const merit = (team: TeamRow): number => {
    if (team.place) return -team.place;
    return phase === 'over' && team.team === winner ? Number.POSITIVE_INFINITY : team.score;
  };
  return frame.teams
    .map((team) => ({
      ...team,
      place: 1 + frame.teams.filter((other) => merit(other) > merit(team)).length,
      leading: frame.teams.every((other) => other === team || merit(other) < merit(team)),
      followed: team.team === followed,
    }))
    .sort((a, b) => a.place - b.place);
}

/**
 * The scores to the left and right of the clock. Teams keep their spots. Free-for-all has room
 * only for the followed seat and its best rival.
 */
export function readScoreBar(frame: Frame): [Standing[], Standing[]] {
  const standings = readStandings(frame);
  const shown = frame.status.teamplay
    ? standings.sort((a, b) => a.team - b.team)
    : standings.sort((a, b) => Number(b.followed) - Number(a.followed)).slice(0, 2);
  const half = Math.ceil(shown.length / 2);
  return [shown.slice(0, half), shown.slice(half)];
}

export interface Line
  extends Pick<
    SeatRow,
    'seat' | 'name' | 'occupant' | 'fallen' | 'faction' | 'kit' | 'temperament'
  > {
  /** One for each of the table's columns. */
  values: string[];
  /** Kills for each death, or with no deaths, the kills. */
  ratio: string;
}

export interface ScoreTable {
  columns: string[];
  teams: (Standing & { lines: Line[] })[];
}

export function readScoreTable(frame: Frame): ScoreTable {
  const extra = [...new Set(frame.cells.map((cell) => cell.column))];
  // A commander scores no points.
  const first = frame.armies.length > 0 ? 1 : 0;
  const line = (row: SeatRow): Line => {
    const { seat, name, occupant, faction, kit, temperament, points, kills, deaths } = row;
    const cells = frame.cells.filter((cell) => cell.seat === seat);
    const own = extra.map((column) => cells.find((cell) => cell.column === column)?.value ?? '–');
    const ratio = (kills / Math.max(1, deaths)).toFixed(1);
    const values = [points, kills, deaths, ...own].slice(first).map(String);
    return {
      seat,
      name,
      occupant,
      faction,
      kit,
      temperament,
      fallen: row.fallen || row.out,
      values,
      ratio,
    };
  };
  return {
    columns: [...(first ? ['Toppled', 'Lost'] : ['Points', 'Kills', 'Deaths']), ...extra],
    teams: readStandings(frame).map((team) => ({
      ...team,
      lines: frame.seats.filter((seat) => seat.team === team.team).map(line),
    })),
  };
}
