// The few controls that a newcomer needs, read from the live bindings.

import { useComputed } from '@preact/signals';
import { TICK_RATE } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../game/settings/bindings';
import { settings } from '../game/settings/settings';
import { liveBindings, requiredView, view } from '../game/settings/view';
import { shown } from '../game/shown';
import { type Device, device } from '../view/input/device';
import { hintFor } from '../view/input/labels';

/** The countdown, and a moment to try them. */
const SHOWN_FOR_TICKS = 5 * TICK_RATE;

export type Hint = [does: string, press: string | null];

function hintsFor(on: Device): Hint[] {
  const { leftHanded, loadout } = settings.value;
  const firstPerson = view.value === 'first';
  if (on === 'touch') {
    return [
      ['Move', leftHanded ? 'Right thumb' : 'Left thumb'],
      [firstPerson ? 'Look' : 'Aim and fire', leftHanded ? 'Left thumb' : 'Right thumb'],
    ];
  }
  const key = (action: Action): string | null => hintFor(liveBindings.value, action, on);
  const { ability, dodge } = shown.peek()?.frame.status ?? {};
  const moves = (['up', 'left', 'down', 'right'] as const).map(key).join(' ');
  return [
    ['Move', on === 'gamepad' ? 'Left stick' : moves],
    [firstPerson ? 'Look' : 'Aim', on === 'gamepad' ? 'Right stick' : 'Mouse'],
    ['Fire', key('fire')],
    ['Sights', firstPerson ? key('sights') : null],
    ['Ability', ability === undefined ? null : key('ability')],
    ['Dodge', dodge === undefined ? null : key('dodge')],
    ['Run', loadout.runByKey ? key('run') : null],
    ['Throw', key('throw')],
    ['Reload', key('reload')],
    ['Swap', firstPerson ? null : key('nextWeapon')],
    [firstPerson ? 'Top-down' : 'First person', requiredView.value ? null : key('view')],
  ];
}

export function ControlsList(): JSX.Element {
  return <HintList hints={hintsFor(device.value)} />;
}

export function HintList({ hints }: { hints: Hint[] }): JSX.Element {
  return (
    <dl class="controls-list">
      {hints
        .filter(([, press]) => press)
        .map(([does, press]) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>{press}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Shows the list as the player sits down, at the start or later. */
export function ControlsHint(): JSX.Element | null {
  const [seatedAt] = useState(shown.peek()?.frame.status.tick ?? 0);
  const early = useComputed(
    () => (shown.value?.frame.status.tick ?? 0) < seatedAt + SHOWN_FOR_TICKS,
  );
  if (!early.value) return null;
  return (
    <div class="controls-hint between-thumbs">
      <ControlsList />
    </div>
  );
}
