// The team's pings on the battlefield. One that is out of view waits at the edge, and points to it.

import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import { type Ping, pingsAmong } from '../pings';
import { useCensus } from './context';
import { Pin } from './Overlay';

export function usePings(): Ping[] {
  return useCensus(({ frame }) => pingsAmong(frame.markers));
}

export function Pings(): JSX.Element[] {
  return usePings().map(({ x, y, label }) => (
    <Pin key={`${x} ${y}`} class="is-ping" locate={() => ({ x, y, up: 0 })}>
      <p class="hud-pill">
        <Icon name="ping" /> <bdi>{label}</bdi>
      </p>
      <i />
    </Pin>
  ));
}
