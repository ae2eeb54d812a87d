// Words over a replay's picture: the highlight or challenge that is playing, and Verified.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { shown } from '../../../game/shown';
import { Icon } from '../../../ui/Icon';
import type { TheatreProps } from './viewing';

export function Caption({ viewing }: TheatreProps): JSX.Element | null {
  const { playback, dare } = viewing;
  const [highlight] = playback.programme.value;
  const daring = useComputed(() => dare && playback.tick.value < dare.tick).value;
  if (highlight) {
    return (
      <p key={highlight} class="theatre-caption plate" role="status">
        <Icon name="star" /> <bdi class="clipped">{highlight.name}</bdi> ·
        <span class="clipped">{highlight.title}</span>
      </p>
    );
  }
  if (!daring) return null;
  return (
    <p class="theatre-caption plate" role="status">
      <Icon name="trophy" /> A challenge: watch closely
    </p>
  );
}

export function Stamp({ viewing }: TheatreProps): JSX.Element {
  const { lastTick, checksum, fromSnapshot } = viewing.replay.header;
  // A highlight's final score is its sender's word.
  const scope = [viewing.postscript && 'clip', fromSnapshot && 'from a snapshot']
    .filter(Boolean)
    .join(', ');
  // It would be in the way of someone who goes back to watch again.
  const verified = useComputed(
    () => shown.value?.playback?.verified && shown.value.frame.status.tick === lastTick,
  ).value;
  return (
    <div class="replay-stamp" role="status">
      {verified && (
        <p class="plate" title={`It played to its recorded checksum, ${checksum}.`}>
          <Icon name="check" />
          <span>Verified</span>
          {scope && <small>{scope}</small>}
        </p>
      )}
    </div>
  );
}
