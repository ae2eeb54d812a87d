// Pins over the mode's objectives and over teammates' pings, which point the way from off screen.

import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon';
import { Badge } from '../art/Badge';
import { colourOf, paintStyle } from '../art/colours';
import { markerOf, type Objective, readObjectives } from './markers';
import { Pinned, type Place } from './Pinned';
import './Pins.css';
import { pings } from './pings';
import { Ring } from './Ring';
import { drawnBody, overFloor, useReading, useScene } from './scene';

/** How high an objective's pin floats, in tiles: clear of a flag's pole. */
const PIN_HEIGHT = 2.4;

interface ObjectivesProps {
  /** Which of those with an arrow are pointed to from the edge. Without it, all are. */
  matters?(objective: Objective): boolean;
}

export function Objectives({ matters = () => true }: ObjectivesProps): JSX.Element[] {
  const scene = useScene();
  const locate = (id: number): Place | undefined => {
    const marker = markerOf(scene.shown.peek().frame, id);
    return marker && (drawnBody(scene, marker.carrier) ?? overFloor(scene, marker, PIN_HEIGHT));
  };
  // The renderer draws every marker. Only those with something to add to that get a pin.
  const pinned = useReading((frame) =>
    readObjectives(frame).filter(({ arrow, letter, caption }) => arrow || letter || caption),
  );
  return pinned.map((objective) => (
    <Pinned
      key={objective.id}
      class={`hud-objective is-${objective.kind} ${objective.carried ? 'is-carried' : ''}`}
      style={paintStyle(objective.colour)}
      locate={() => locate(objective.id)}
      pointing={objective.arrow && matters(objective)}
    >
      <Pin {...objective} />
    </Pinned>
  ));
}

function Pin(objective: Objective): JSX.Element {
  const { kind, letter, icon, caption, colour, progress, progressColour, contested } = objective;
  const paint = progressColour === undefined ? 'var(--yellow)' : colourOf(progressColour).paint;
  const badge = colour ?? (progress ? progressColour : undefined);
  return (
    <div class={`hud-pin ${contested || kind === 'danger' || kind === 'down' ? 'is-urgent' : ''}`}>
      {progress !== undefined && <Ring value={progress} paint={paint} />}
      {letter || <Icon name={icon} />}
      {badge !== undefined && <Badge colour={badge} />}
      {caption && <span class="hud-caption outlined">{caption}</span>}
    </div>
  );
}

export function Pings(): JSX.Element[] {
  const scene = useScene();
  return pings.items.value.map(({ key, x, y, colour, label }) => (
    <Pinned
      key={key}
      class="hud-ping"
      style={paintStyle(colour)}
      locate={() => overFloor(scene, { x, y }, 0)}
      pointing
    >
      <i class="hud-ripple" />
      <div class="hud-pin">
        <Icon name="ping" />
        <Badge colour={colour} />
        <bdi class="hud-caption clipped outlined">{label}</bdi>
      </div>
    </Pinned>
  ));
}
