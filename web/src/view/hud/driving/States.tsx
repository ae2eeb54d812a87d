// The labels over a vehicle's health: which side was hit, and how to repair.

import type { JSX } from 'preact';
import { followedBody } from '../../../game/readings';
import { liveBindings } from '../../../game/settings/view';
import { Icon } from '../../../ui/Icon';
import { device } from '../../input/device';
import { hintFor } from '../../input/labels';
import { useReading, useScene } from '../scene';
import './driving.css';

export function States(): JSX.Element | null {
  const blow = useScene().news.blows.items.value.at(-1);
  const repairing = useReading((frame) => followedBody(frame)?.act === 'working');
  const damaged = useReading((frame, { ownSeat }) => ownSeat !== null && frame.status.canRepair);
  const key = hintFor(liveBindings.value, 'reload', device.value);
  if (blow) {
    const { facing, glanced } = blow;
    return (
      <span class={`hud-pill ${facing === 'rear' && !glanced ? 'is-urgent' : ''}`}>
        <Icon name="shield" /> {glanced ? 'Glanced off' : `Hit in the ${facing}`}
      </span>
    );
  }
  if (repairing) {
    return (
      <span class="hud-pill is-repairing">
        <Icon name="spanner" /> Repairing
      </span>
    );
  }
  // By touch, the Repair button appears instead.
  if (!damaged || !key) return null;
  return (
    <span class="hud-pill has-key">
      Stop and hold <kbd>{key}</kbd> to repair
    </span>
  );
}
