// Every seat's points, kills, deaths and the mode's own columns, grouped by team.

import type { Catalog, Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon';
import { Badge } from '../art/Badge';
import { paintStyle } from '../art/colours';
import './Name.css';
import './Scoreboard.css';
import { type Line, readScoreTable, type Standing } from '../../game/standings';

interface ScoreboardProps {
  frame: Frame;
  /** Given these, it names each commander's. */
  factions?: Catalog['factions'];
}

export function Scoreboard({ frame, factions }: ScoreboardProps): JSX.Element {
  const { columns, teams } = readScoreTable(frame);
  const { teamplay, seat, phase } = frame.status;
  // Of an army behind the fog, only the buildings that have been seen are counted.
  const isFogged = ({ team }: Standing): boolean =>
    phase !== 'over' && frame.armies.length > 0 && frame.armies.every((army) => army.team !== team);
  return (
    <table class="scoreboard" aria-label="Scoreboard">
      <thead>
        <tr>
          <th scope="col">{frame.armies.length > 0 ? 'Buildings' : teamplay ? 'Team' : 'Place'}</th>
          <th scope="col" class="scoreboard-player">
            Player
          </th>
          {columns.map((column) => (
            <th scope="col" key={column}>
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
              <Player {...line} plays={factions?.[line.faction ?? -1]?.name} />
              {columns.map((column, at) => (
                <td key={column}>{line.values[at]}</td>
              ))}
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

function Player({ name, occupant, plays }: Line & { plays: string | undefined }): JSX.Element {
  return (
    <th scope="row" class="scoreboard-player">
      <span class="named">
        <bdi class="clipped">{name}</bdi>
        {occupant !== 'human' && (
          <small>
            <Icon name={occupant === 'bot' ? 'bot' : 'clock'} />
            <span class={occupant === 'bot' ? 'visually-hidden' : ''}> {occupant}</span>
          </small>
        )}
      </span>
      {plays && <small class="named clipped">{plays}</small>}
    </th>
  );
}
