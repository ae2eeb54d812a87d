// The clock between the scores, with the goal under it.

import type { JSX } from 'preact';
import { gauge } from '../../game/readings';
import { Icon } from '../../ui/Icon';
import { Badge } from '../art/Badge';
import { paintStyle } from '../art/colours';
import './ScoreBar.css';
import { readScoreBar, type Standing } from '../../game/standings';
import { clockText, isolate, modeOf, placeText, shortGoalText } from '../../game/wording';
import { useReading, useScene } from './scene';

/** The last seconds, in which the clock turns red. */
const HURRY = 15;

export function ScoreBar(): JSX.Element {
  const { catalog, match, rim } = useScene();
  const [left, right] = useReading(readScoreBar);
  const { limit, round, teamplay, playing } = useReading(({ status }, { ownSeat }) => ({
    limit: status.limit,
    round: status.round,
    teamplay: status.teamplay,
    playing: ownSeat !== null,
  }));
  // A place means nothing until somebody has scored.
  const started = [...left, ...right].some((standing) => standing.score !== 0);
  const score = (standing: Standing): JSX.Element => {
    const own = playing && standing.followed;
    const name = own ? 'You' : standing.name;
    const label =
      teamplay || !standing.followed || !started
        ? name
        : `${isolate(name)} · ${placeText(standing.place)}`;
    return <Score key={standing.team} standing={standing} limit={limit} label={label} own={own} />;
  };
  return (
    <section class="hud-scorebar" aria-label="Scores" data-teams={left.length + right.length}>
      <div class="hud-scorebar-side is-left">{left.map(score)}</div>
      <div class="hud-clock plate" ref={rim.cover}>
        <Clock />
        <small>{shortGoalText(modeOf(catalog, match), limit, round)}</small>
      </div>
      <div class="hud-scorebar-side is-right">{right.map(score)}</div>
    </section>
  );
}

export function Clock(): JSX.Element {
  const untimed = useReading(({ status }) => status.untimed);
  const seconds = useReading(({ status }) =>
    (status.untimed ? Math.floor : Math.ceil)(status.clock),
  );
  return (
    <div
      class={seconds <= HURRY && !untimed ? 'is-hurry' : ''}
      role="timer"
      aria-label={untimed ? 'Time played' : 'Time left'}
    >
      {clockText(seconds)}
    </div>
  );
}

interface ScoreProps {
  standing: Standing;
  limit: number;
  label: string;
  own: boolean;
}

function Score({ standing, limit, label, own }: ScoreProps): JSX.Element {
  const { colour, score, leading } = standing;
  return (
    <div
      ref={useScene().rim.cover}
      class={`hud-score plate ${own ? 'is-own' : ''}`}
      style={{ ...paintStyle(colour), '--value': gauge(score / limit) }}
    >
      <span class="hud-score-name">
        {leading && <Icon name="crown" />}
        <bdi class="clipped">{label}</bdi>
      </span>
      <Badge colour={colour} onPaint />
      <b key={score}>{score}</b>
    </div>
  );
}
