// What a highlight's viewer is told: whose moment it is, and how the match ended.

import type { JSX } from 'preact';
import { finalText, placingsOf } from '../../../game/replays/final';
import type { Postscript } from '../../../game/replays/postscript';
import { useStandings } from '../../../game/shown';
import { isolate, modeOf } from '../../../game/wording';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { Name } from '../../../view/hud/Name';
import type { TheatreProps } from './viewing';
import './FinalScore.css';

/** A line while the clip plays, and the whole table once it has ended. */
export function FinalScore(props: TheatreProps & Postscript): JSX.Element | null {
  const { viewing, seat, final } = props;
  const { playback, replay } = viewing;
  const frame = useStandings()?.frame;
  const ended = playback.ended.value;
  // The results say it all, and the bar is put away for a clear picture.
  if (!frame || viewing.atResults.value || viewing.bare.value) return null;
  const star = frame.seats.find((row) => row.seat === seat);
  const mode = modeOf(replay.client.catalog, replay.info);
  const title = final.over ? 'Final score' : 'Last score';
  return (
    <section class="final-score plate" aria-label={title} data-ended={ended}>
      <p class="final-score-star">
        <Icon name="star" />
        <span class="clipped">{star ? `${isolate(star.name)}’s highlight` : 'A highlight'}</span>
      </p>
      <p>
        <small>{title}</small> {finalText(final, frame.teams, mode)}
      </p>
      {ended && final.sides.length > 1 && (
        <ol>
          {placingsOf(final, frame.teams, mode).map(({ team, place, name, colour, score }) => (
            <li key={team} aria-current={team === star?.team}>
              <small>{place}</small>
              <Name name={name} colour={colour} />
              {score}
            </li>
          ))}
        </ol>
      )}
      {ended && (
        <Button small onClick={() => playback.toggle()}>
          <Icon name="replay" />
          Watch again
        </Button>
      )}
    </section>
  );
}
