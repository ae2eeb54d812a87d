// Alerts, which jump the camera, and a line on what is in hand or was refused.

import type { ComponentChildren, JSX } from 'preact';
import type { CommandAction } from '../../../game/settings/commandBindings';
import { Icon, type IconName } from '../../../ui/Icon';
import { device } from '../../input/device';
import type { Alert } from '../alerts';
import type { Aim } from '../card';
import { keyFor, useCensus, useDesk } from './context';

/** What a gamepad's buttons do, with something in hand and with only a selection. */
const PAD_USES = {
  holding: { select: 'Confirm', cancel: 'Cancel' },
  ordering: { order: 'Order', move: 'Move', cancel: 'Deselect' },
};

const ICONS: Record<Alert['kind'], IconName> = {
  alert: 'warning',
  ping: 'ping',
  ready: 'check',
  sent: 'send',
  out: 'flag',
  news: 'info',
  taken: 'flag',
};

/** What an order in hand is called, and what it waits for. */
function wordsFor(aim: Aim): [name: string | undefined, wants: string] {
  switch (aim.verb) {
    case 'attack':
      return ['Attack', 'a target'];
    case 'patrol':
      return ['Patrol', 'a target'];
    case 'cast':
      return [aim.caster.army.ability?.name, 'a target'];
    case 'ping':
      return ['Ping', 'a place, or the minimap'];
    case 'mark':
      return ['Mark', 'a place, a target or the minimap'];
    case 'drop':
      return [aim.aid.name, 'where to drop it'];
  }
}

export function AlertList(): JSX.Element {
  const { alerts, camera } = useDesk().commander;
  const key = keyFor('alert');
  return (
    <div class="command-alerts" role="log" aria-label="Alerts">
      {alerts.recent.items.value.map(({ key: id, kind, text, at }) => {
        const pill = (
          <span class={`hud-pill ${kind === 'alert' ? 'is-urgent' : ''}`}>
            <Icon name={ICONS[kind]} /> {text}
            {key && at && alerts.latest === at && <kbd>{key}</kbd>}
          </span>
        );
        return at ? (
          <button key={id} type="button" data-kind={kind} onClick={() => camera.jump(at)}>
            {pill}
          </button>
        ) : (
          <p key={id} data-kind={kind}>
            {pill}
          </p>
        );
      })}
    </div>
  );
}

/** `children` stand in its place while it has nothing to say. */
export function Prompt({ children }: { children?: ComponentChildren }): JSX.Element {
  const { commander, pace, radial } = useDesk();
  const [aim, refusal] = [commander.aiming.value, commander.alerts.refusals.items.value[0]];
  const [aimed, wants] = aim ? wordsFor(aim) : [];
  const press = device.value === 'touch' ? 'tap' : 'choose';
  return (
    <div class="command-prompt" role="status">
      {!commander.hasInHand && !refusal && !pace?.frozen && children}
      {pace?.frozen && (
        <p class="hud-pill">
          <Icon name="pause" /> Time is stopped. Give your orders{' '}
          {keyFor('freeze') && <kbd>{keyFor('freeze')}</kbd>}
        </p>
      )}
      {aimed && (
        <p class="hud-pill">
          {aimed}: {press} {wants}
        </p>
      )}
      {!aim && device.value !== 'touch' && <SiteOffer />}
      {refusal && (
        <p key={refusal.key} class="hud-pill is-refusal">
          {refusal.text}
        </p>
      )}
      {device.value === 'gamepad' && !radial.menu.value && <PadUses />}
    </div>
  );
}

/** Tells how to build without pointing at the ground. */
function SiteOffer(): JSX.Element | null {
  const { blueprint, card } = useDesk().commander;
  const slot = card.value.build.find(({ picture }) => picture === blueprint.kind.value);
  if (!slot) return null;
  const keys = device.value === 'gamepad' ? (['buildMenu', 'select'] as const) : [slot.action];
  return (
    <p class="hud-pill">
      {slot.name}: choose a site, or press
      {keys.map((action) => keyFor(action) && <kbd key={action}>{keyFor(action)}</kbd>)}
      again to have one found
    </p>
  );
}

function PadUses(): JSX.Element | null {
  const { hasInHand, selection } = useDesk().commander;
  const hasOwn = useCensus(() => selection.own.value.length + selection.soldiers.value.length > 0);
  if (!hasInHand && !hasOwn) return null;
  return (
    <p class="hud-pill is-uses">
      {Object.entries(PAD_USES[hasInHand ? 'holding' : 'ordering']).map(([action, does]) => {
        const key = keyFor(action as CommandAction);
        return (
          key && (
            <span key={action}>
              <kbd>{key}</kbd> {does}
            </span>
          )
        );
      })}
    </p>
  );
}
