// The chain of points under the clock: who holds each, and which can be taken now.

import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import { Badge } from '../../art/Badge';
import { colourOf, paintStyle } from '../../art/colours';
import { type Objective, readObjectives } from '../markers';
import { Ring } from '../Ring';
import { useReading } from '../scene';
import './front.css';

export function Chain(): JSX.Element {
  const points = useReading((frame) => readObjectives(frame).filter(({ kind }) => kind === 'zone'));
  return (
    <ol class="hud-chain" aria-label="Chain">
      {points.map((point) => (
        <Link key={point.id} {...point} open={point.arrow} />
      ))}
    </ol>
  );
}

export function Link(point: Objective & { open: boolean }): JSX.Element {
  const { letter, colour, progress, progressColour, contested, open } = point;
  const holder = colour === undefined ? 'nobody’s' : colourOf(colour).name;
  const state = contested ? 'contested' : open ? 'open' : 'locked';
  const paint = progressColour === undefined ? 'var(--yellow)' : colourOf(progressColour).paint;
  return (
    <li aria-label={`${letter}: ${holder}, ${state}`} data-open={open} style={paintStyle(colour)}>
      <div class={`hud-pin ${contested ? 'is-urgent' : ''}`}>
        {open && <Ring value={progress ?? 0} paint={paint} />}
        {letter}
        {colour !== undefined && <Badge colour={colour} />}
        {!open && <Icon name="lock" />}
      </div>
    </li>
  );
}
