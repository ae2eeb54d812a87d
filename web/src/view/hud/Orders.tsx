// What the mode wants now, under the clock: its gauges and its standing words.

import type { JSX } from 'preact';
import { gauge } from '../../game/readings';
import { clockText } from '../../game/wording';
import { Icon } from '../../ui/Icon';
import { Badge } from '../art/Badge';
import { BRASS, paintStyle } from '../art/colours';
import { useReading } from './scene';

export function Orders(): JSX.Element {
  // Words that a gauge or the race's bar already carries are not said twice.
  const banners = useReading(({ banners, meters, racers, status }) =>
    racers.some(({ seat, wrongWay }) => wrongWay && seat === status.seat)
      ? []
      : banners.filter(({ text }) => meters.every(({ label }) => label !== text)),
  );
  const meters = useReading((frame) =>
    frame.meters.map(({ value, left, ...rest }) => ({
      ...rest,
      value: gauge(value),
      left: left === undefined ? '' : clockText(left),
    })),
  );
  return (
    <div class="hud-orders">
      {banners.map(({ text, urgent }) => (
        <p key={text} class={`hud-pill hud-banner ${urgent ? 'is-urgent' : ''}`}>
          <Icon name={urgent ? 'warning' : 'flag'} /> {text}
        </p>
      ))}

      <div class="hud-meters">
        {meters.map(({ label, value, colour, left, urgent }) => (
          <p
            key={`${label}${colour}`}
            class={`hud-pill ${urgent ? 'is-urgent' : ''}`}
            style={colour === undefined ? { '--paint': BRASS } : paintStyle(colour)}
          >
            {colour !== undefined && <Badge colour={colour} />}
            {label}
            <span
              class="hud-bar"
              role="progressbar"
              aria-label={label}
              aria-valuenow={Math.round(value * 100)}
              style={{ '--value': value }}
            />
            {left && <span class="hud-left">{left}</span>}
          </p>
        ))}
      </div>
    </div>
  );
}
