// Who is winning: the teams in their places, for the score bar and the scoreboard.

import type { Frame, SeatRow, TeamRow } from '@tinfront/sim-worker';
import { hasRanks } from './chair';
import { isSport } from './driving';
import { seatOf } from './readings';
import { lapText } from './wording';

export interface Standing extends TeamRow {
  /** From 1. Level teams share a place. */
  place: number;
  /** Whether it is ahead of all the others. */
  leading: boolean;
  /** Whether the followed seat is in it. */
  followed: boolean;
  /** In a race, its time at the flag, once it has one. */
  time?: string | undefined;
}

/** Best first. A mode may end in other ways, so a winner, and a place that it gives, outrank a score. */
export function readStandings(frame: Frame): Standing[] {
  const { phase, winner, seat } = frame.status;
  const followed = seatOf(frame, seat)?.team;
  const racerOf = ({ team }: TeamRow): Frame['racers'][number] | undefined =>
    frame.racers.find((racer) => seatOf(frame, racer.seat)?.team === team);
  const timeOf = (team: TeamRow): string | undefined => {
    const racer = racerOf(team);
    return racer?.finished ? lapText(racer.time) : undefined;
  };
  const merit = (team: TeamRow): number => {
    const place = team.place ?? racerOf(team)?.place;
    if (place) return -place;
    return phase === 'over' && team.team === winner ? Number.POSITIVE_INFINITY : team.score;
  };
  return frame.teams
    .map((team) => ({
      ...team,
      place: 1 + frame.teams.filter((other) => merit(other) > merit(team)).length,
      leading: frame.teams.every((other) => other === team || merit(other) < merit(team)),
      followed: team.team === followed,
      time: timeOf(team),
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
    'seat' | 'name' | 'occupant' | 'fallen' | 'faction' | 'kit' | 'vehicle' | 'temperament'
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

/** By their headings. A commander scores no points, and a sport has only its own columns. */
function usualColumns(frame: Frame): Record<string, 'points' | 'kills' | 'deaths'> {
  if (frame.armies.length > 0 && !hasRanks(frame)) return { Toppled: 'kills', Lost: 'deaths' };
  return isSport(frame) ? {} : { Points: 'points', Kills: 'kills', Deaths: 'deaths' };
}

export function readScoreTable(frame: Frame): ScoreTable {
  const extra = [...new Set(frame.cells.map((cell) => cell.column))];
  const usual = usualColumns(frame);
  const line = (row: SeatRow): Line => {
    const { seat, name, occupant, faction, kit, vehicle, temperament, kills, deaths } = row;
    const cells = frame.cells.filter((cell) => cell.seat === seat);
    const own = extra.map((column) => cells.find((cell) => cell.column === column)?.value ?? '–');
    const ratio = (kills / Math.max(1, deaths)).toFixed(1);
    const values = [...Object.values(usual).map((field) => String(row[field])), ...own];
    return {
      seat,
      name,
      occupant,
      faction,
      kit,
      vehicle,
      temperament,
      fallen: row.fallen || row.out,
      values,
      ratio,
    };
  };
  return {
    columns: [...Object.keys(usual), ...extra],
    teams: readStandings(frame).map((team) => ({
      ...team,
      lines: frame.seats.filter((seat) => seat.team === team.team).map(line),
    })),
  };
}
