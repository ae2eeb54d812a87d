// The few controls that a newcomer needs, read from the live bindings.

import { type ReadonlySignal, useComputed } from '@preact/signals';
import { TICK_RATE } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ballOf, isSport } from '../game/driving';
import { followedSoldier } from '../game/readings';
import type { Action } from '../game/settings/bindings';
import { settings } from '../game/settings/settings';
import { liveBindings, requiredView, view } from '../game/settings/view';
import { shown } from '../game/shown';
import { type Device, device } from '../view/input/device';
import { EMPTY_KIT, hasSights, isArmed, type Kit } from '../view/input/kit';
import { hintFor } from '../view/input/labels';

/** The countdown, and a moment to try them. */
const SHOWN_FOR_TICKS = 5 * TICK_RATE;

export type Hint = [does: string, press: string | null];

function hintsFor(on: Device, kit: Kit): Hint[] {
  const { vehicle, unit, tankSteering } = kit;
  const { leftHanded, loadout } = settings.value;
  const firstPerson = view.value === 'first';
  const move = tankSteering ? 'Drive and turn' : vehicle ? 'Drive' : 'Move';
  const armed = isArmed(kit);
  if (on === 'touch') {
    return [
      [move, leftHanded ? 'Right thumb' : 'Left thumb'],
      [
        firstPerson ? 'Look' : armed ? 'Aim and fire' : 'Aim',
        leftHanded ? 'Left thumb' : 'Right thumb',
      ],
    ];
  }
  const key = (action: Action): string | null => hintFor(liveBindings.value, action, on);
  const frame = shown.peek()?.frame;
  const { ability, dodge, tin } = frame?.status ?? {};
  const supplied = frame && followedSoldier(frame);
  const moves = (['up', 'left', 'down', 'right'] as const).map(key).join(' ');
  const onFoot: Hint[] = [
    ['Sights', firstPerson ? key('sights') : null],
    ['Ability', ability === undefined ? null : key('ability')],
    ['Dodge', dodge === undefined ? null : key('dodge')],
    ['Run', loadout.runByKey ? key('run') : null],
    ['Throw', key('throw')],
    ['Reload', key('reload')],
    ['Swap', firstPerson ? null : key('nextWeapon')],
  ];
  const driving: Hint[] = [
    ['Zoom', hasSights(kit, view.value) ? key('sights') : null],
    [vehicle?.trick ?? '', vehicle?.trick ? key('ability') : null],
    ['Drift', key('dodge')],
    ['Throw', frame && ballOf(frame) ? null : key('throw')],
    ['Repair', frame && isSport(frame) ? null : key('reload')],
  ];
  const lent: Hint[] = [
    ['Zoom', hasSights(kit, view.value) ? key('sights') : null],
    [unit?.castRange ? 'Cast' : 'Deploy', ability === undefined ? null : key('ability')],
    ['Work', unit?.carries ? key('use') : null],
  ];
  return [
    [move, on === 'gamepad' ? 'Left stick' : moves],
    [firstPerson ? 'Look' : 'Aim', on === 'gamepad' ? 'Right stick' : 'Mouse'],
    ['Fire', armed ? key('fire') : null],
    ...(unit ? lent : vehicle ? driving : onFoot),
    ['Supplies', supplied ? key('supplies') : null],
    ['Squad', supplied ? key('callSquad') : null],
    ['Give back', frame?.lent.length ? key('takeControls') : null],
    ['Build', tin === undefined ? null : key('build')],
    [firstPerson ? 'Top-down' : 'First person', requiredView.value ? null : key('view')],
  ];
}

export function ControlsList({ kit = EMPTY_KIT }: { kit?: Kit | undefined }): JSX.Element {
  return <HintList hints={hintsFor(device.value, kit)} />;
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

/** Shows the list as the player sits down, at the start or later, and again in their first vehicle. */
export function ControlsHint({ kit }: { kit: ReadonlySignal<Kit> }): JSX.Element {
  const driven = useRef(false);
  driven.current ||= kit.value.vehicle !== null;
  return <PassingList key={driven.current} kit={kit.value} />;
}

function PassingList({ kit }: { kit: Kit }): JSX.Element | null {
  const [seatedAt] = useState(shown.peek()?.frame.status.tick ?? 0);
  const early = useComputed(
    () => (shown.value?.frame.status.tick ?? 0) < seatedAt + SHOWN_FOR_TICKS,
  );
  if (!early.value) return null;
  return (
    <div class="controls-hint between-thumbs">
      <ControlsList kit={kit} />
    </div>
  );
}
