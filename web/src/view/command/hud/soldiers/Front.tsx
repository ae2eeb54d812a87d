// How the match stands: the beacons between each team's tickets, and pins on the battlefield.

import type { JSX } from 'preact';
import { Badge } from '../../../art/Badge';
import { colourOf, paintStyle } from '../../../art/colours';
import { Beacons } from '../../../hud/arms/Beacons';
import '../../../hud/Field.css';
import { Objectives, Pings } from '../../../hud/Pins';
import { useReading, useScene } from '../../../hud/scene';
import { Tags } from '../../../hud/Tags';

export function Front(): JSX.Element {
  const [left, ...right] = useReading(({ teams }) =>
    teams.map(({ team, colour, score }) => ({ team, colour, score })),
  );
  return (
    <section class="command-front" aria-label="Tickets and beacons">
      {left && <Tickets {...left} />}
      <Beacons />
      {right.map((team) => (
        <Tickets key={team.team} {...team} />
      ))}
    </section>
  );
}

function Tickets({ colour, score }: { colour: number; score: number }): JSX.Element {
  return (
    <p
      class="command-tickets"
      role="img"
      aria-label={`${colourOf(colour).name}: ${score} tickets`}
      style={paintStyle(colour)}
    >
      <Badge colour={colour} onPaint /> {score}
    </p>
  );
}

/** Soldiers' names and callouts, beacons, marks and requests, as a soldier has them. */
export function FieldPins(): JSX.Element {
  return (
    <div class="hud-field" ref={useScene().rim.field} aria-hidden="true">
      <Tags />
      <Objectives />
      <Pings />
    </div>
  );
}
