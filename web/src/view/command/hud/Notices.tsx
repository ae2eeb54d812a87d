// Alerts, which jump the camera, and a line on what is in hand or was refused.

import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import { device } from '../../input/device';
import { keyFor, useDesk } from './context';

export function AlertList(): JSX.Element {
  const { alerts, camera } = useDesk().commander;
  const key = keyFor('alert');
  return (
    <div class="command-alerts" role="log" aria-label="Alerts">
      {alerts.recent.items.value.map((alert) => (
        <button
          key={alert.key}
          type="button"
          data-urgent={alert.urgent}
          onClick={() => camera.jump(alert)}
        >
          <span class={`hud-pill ${alert.urgent ? 'is-urgent' : ''}`}>
            <Icon name={alert.urgent ? 'warning' : 'check'} /> {alert.text}
            {key && alerts.latest?.x === alert.x && alerts.latest.y === alert.y && <kbd>{key}</kbd>}
          </span>
        </button>
      ))}
    </div>
  );
}

export function Prompt(): JSX.Element {
  const { commander, pace } = useDesk();
  const [aim, refusal] = [commander.aiming.value, commander.alerts.refusals.items.value[0]];
  const aimed =
    aim?.verb === 'cast'
      ? aim.caster.army.ability?.name
      : aim && { attack: 'Attack', patrol: 'Patrol' }[aim.verb];
  const press = device.value === 'touch' ? 'tap' : 'choose';
  return (
    <div class="command-prompt" role="status">
      {pace?.frozen && (
        <p class="hud-pill">
          <Icon name="pause" /> Time is stopped. Give your orders{' '}
          {keyFor('freeze') && <kbd>{keyFor('freeze')}</kbd>}
        </p>
      )}
      {aimed && (
        <p class="hud-pill">
          {aimed}: {press} a target
        </p>
      )}
      {refusal && (
        <p key={refusal.key} class="hud-pill is-refusal">
          {refusal.text}
        </p>
      )}
    </div>
  );
}
