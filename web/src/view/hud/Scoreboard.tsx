// Every seat's kit, points, kills, deaths, ratio, ping and the mode's own columns, grouped by team.

import type { Catalog, Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon';
import { Badge } from '../art/Badge';
import { paintStyle } from '../art/colours';
import { beaconsOf } from './markers';
import './Name.css';
import './Scoreboard.css';
import { hasRanks } from '../../game/chair';
import { isSport } from '../../game/driving';
import { seatOf } from '../../game/readings';
import { seatPings } from '../../game/shown';
import { type Line, readScoreTable, type Standing } from '../../game/standings';

interface ScoreboardProps {
  frame: Frame;
  catalog: Catalog;
  /** Shows only the better or the worse half of the teams, for two tables side by side. */
  half?: 0 | 1;
}

/** Whether there are more seats than a screen has room for at the usual size. */
export function isCrowded({ seats }: Frame): boolean {
  return seats.length > 8;
}

/** What a heading shrinks to on a narrow screen. */
const SHORT: Record<string, string> = { Points: 'Pts', Kills: 'K', Deaths: 'D', Ratio: 'K/D' };

export function Scoreboard({ frame, catalog, half }: ScoreboardProps): JSX.Element {
  const { columns, teams: all } = readScoreTable(frame);
  const teams = all.filter((_, at) => half === undefined || half === Number(at >= all.length / 2));
  const pings = seatPings.value;
  // A ratio says something only among soldiers who fight each other.
  const rated =
    frame.armies.length === 0 && !hasRanks(frame) && frame.quest.length === 0 && !isSport(frame);
  const headings = [...columns, ...(rated ? ['Ratio'] : []), ...(pings.size > 0 ? ['Ping'] : [])];
  const { teamplay, seat, phase } = frame.status;
  // Beside soldiers, an army's score is its tickets, which fog does not hide.
  const ticketed = beaconsOf(frame).length > 0;
  const ofBuildings = frame.armies.length > 0 && !ticketed;
  const scored = ticketed ? 'Tickets' : ofBuildings ? 'Buildings' : teamplay ? 'Team' : 'Place';
  // Of an army behind the fog, only the buildings that have been seen are counted.
  const isFogged = ({ team }: Standing): boolean =>
    phase !== 'over' && ofBuildings && frame.armies.every((army) => army.team !== team);
  return (
    <table
      class="scoreboard"
      aria-label={half ? 'Scoreboard, continued' : 'Scoreboard'}
      data-crowded={isCrowded(frame)}
    >
      <thead>
        <tr>
          <th scope="col">{scored}</th>
          <th scope="col" class="scoreboard-player">
            Player
          </th>
          {headings.map((column) => (
            <th scope="col" key={column} aria-label={column} data-short={SHORT[column]}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      {teams.map((team) => (
        <tbody key={team.team} style={paintStyle(team.colour)}>
          {team.lines.map((line, index) => (
            <tr
              key={line.seat}
              aria-current={line.seat === seat}
              class={line.fallen && phase === 'playing' ? 'is-fallen' : ''}
            >
              {index === 0 && (
                <Team
                  team={team}
                  rows={team.lines.length}
                  teamplay={teamplay || frame.armies.length > 0}
                  atLeast={isFogged(team)}
                />
              )}
              <Player
                {...line}
                catalog={catalog}
                chaired={ticketed && seatOf(frame, line.seat)?.commands}
              />
              {columns.map((column, at) => (
                <td key={column}>{line.values[at]}</td>
              ))}
              {rated && <td>{line.ratio}</td>}
              {pings.size > 0 && <td>{pings.get(line.seat) ?? '–'}</td>}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

function Team({
  team,
  rows,
  teamplay,
  atLeast,
}: {
  team: Standing;
  rows: number;
  teamplay: boolean;
  atLeast: boolean;
}): JSX.Element {
  return (
    <th scope="rowgroup" rowSpan={rows} class="scoreboard-team">
      {teamplay && rows > 1 && <small>{team.name}</small>}
      <Badge colour={team.colour} onPaint /> {teamplay ? team.score : team.place}
      {atLeast && '+'}
    </th>
  );
}

type PlayerProps = Line & { catalog: Catalog; chaired: boolean | undefined };

function Player({ catalog, name, occupant, chaired, ...line }: PlayerProps): JSX.Element {
  const plays = [
    chaired ? { name: 'Commander' } : undefined,
    catalog.factions[line.faction ?? -1],
    line.vehicle === undefined ? catalog.kits[line.kit ?? -1] : catalog.vehicles[line.vehicle],
    catalog.temperaments[line.temperament ?? -1],
  ].flatMap((choice) => choice?.name ?? []);
  return (
    <th scope="row" class="scoreboard-player">
      <div>
        <span class="named">
          <bdi class="clipped">{name}</bdi>
          {occupant !== 'human' && (
            <small>
              <Icon name={occupant === 'bot' ? 'bot' : 'clock'} />
              <span class={occupant === 'bot' ? 'visually-hidden' : ''}> {occupant}</span>
            </small>
          )}
        </span>
        {plays.length > 0 && <small class="scoreboard-plays clipped">{plays.join(' · ')}</small>}
      </div>
    </th>
  );
}
