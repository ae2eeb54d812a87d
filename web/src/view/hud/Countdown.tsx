// The 3-2-1 under the mode's and arena's name, with what it takes to win. One who arrives after
// the countdown gets the card without it.

import type { Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { ballOf } from '../../game/driving';
import { seatOf } from '../../game/readings';
import { aimText, modeOf } from '../../game/wording';
import { Badge } from '../art/Badge';
import { colourOf } from '../art/colours';
import { ModeIcon } from '../art/ModeIcon';
import { useReading, useScene } from './scene';

export function Countdown(): JSX.Element | null {
  const { news } = useScene();
  const count = useReading(({ status }) =>
    status.phase === 'countdown' ? Math.max(1, Math.ceil(status.wait)) : null,
  );
  // The card has been read by then, and would hide the score.
  const afterGoal = useReading(
    (frame) => ballOf(frame) && frame.teams.some(({ score }) => score > 0),
  );
  if (count !== null) {
    return (
      <>
        {afterGoal ? <p class="hud-pill">Kick-off</p> : <Opening />}
        <p class="hud-count outlined" key={count}>
          {count}
        </p>
      </>
    );
  }
  if (news.starts.items.value.length > 0) return <p class="hud-count is-go outlined">Go!</p>;
  return news.welcomes.items.value.length > 0 ? <Opening /> : null;
}

/** The words of the half's gauge, which is the last, while the countdown hides the gauges. */
function halfAhead({ status, meters }: Frame): string | undefined {
  return status.teamplay && status.phase === 'countdown' ? meters.at(-1)?.label : undefined;
}

function Opening(): JSX.Element {
  const { catalog, match } = useScene();
  const mode = modeOf(catalog, match);
  // The usual rules go without saying.
  const unusual = match.setup.rules !== mode?.rulesets[0]?.id;
  const rules = unusual ? catalog.rulesets.find(({ id }) => id === match.setup.rules) : undefined;
  const { round, half, aim, colour } = useReading((frame, { ownSeat }) => ({
    round: frame.status.round,
    half: match.arena.halves ? halfAhead(frame) : undefined,
    aim: aimText(mode, frame.status, frame.quest[0]),
    colour: seatOf(frame, ownSeat)?.colour,
  }));
  return (
    <section class="hud-opening plate">
      <ModeIcon mode={match.setup.mode} />
      <div>
        <h2>
          {mode?.name ?? match.setup.mode} <small>{match.arena.name}</small>
        </h2>
        <p>
          {mode?.blurb} {rules?.blurb}
        </p>
      </div>
      <p class="hud-opening-foot">
        {round !== undefined && <span>Round {round}</span>}
        {half && <span>{half}</span>}
        <span>{aim}</span>
        {colour !== undefined && (
          <span>
            You are <Badge colour={colour} /> {colourOf(colour).name}
          </span>
        )}
      </p>
    </section>
  );
}
