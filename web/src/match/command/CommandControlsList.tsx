// A reminder of a commander's controls for the pause menu, read from the live bindings.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { seatOf } from '../../game/readings';
import type { CommandAction } from '../../game/settings/commandBindings';
import { shown } from '../../game/shown';
import { COMMAND_ACTION_NAMES } from '../../view/command/actionNames';
import { keyFor } from '../../view/command/hud/context';
import { type Device, device } from '../../view/input/device';
import { type Hint, HintList } from '../ControlsHint';

const WATCHING: Record<Device, Hint[]> = {
  mouse: [
    ['Camera', 'Drag'],
    ['Zoom', 'Wheel'],
  ],
  touch: [
    ['Camera', 'Drag'],
    ['Zoom', 'Pinch'],
  ],
  gamepad: [['Camera', 'Right stick']],
};

const TOUCH: Hint[] = [
  ...WATCHING.touch,
  ['Select or order', 'Tap'],
  ['All of a kind', 'Double tap'],
  ['Box', 'Hold, then drag'],
  ['Read a button', 'Hold it'],
];

// biome-ignore format: in order of need
const LISTED: CommandAction[] = [
  'select', 'order', 'move', 'add', 'army', 'screen', 'idleWorker', 'home', 'alert', 'nextKind',
  'trainMenu', 'buildMenu', 'ordersMenu', 'takeControls', 'ping', 'guide',
];

function hintsFor(on: Device): Hint[] {
  if (on === 'touch') return TOUCH;
  const [add, group] = [keyFor('add'), keyFor('group1')];
  const bound = LISTED.map((action): Hint => [COMMAND_ACTION_NAMES[action], keyFor(action)]);
  return [...bound, ['Set a group', add && group && `${add} + ${group}`]];
}

export function CommandControlsList(): JSX.Element {
  const watching = useComputed(
    () => !shown.value || seatOf(shown.value.frame, shown.value.ownSeat)?.out !== false,
  ).value;
  return <HintList hints={watching ? WATCHING[device.value] : hintsFor(device.value)} />;
}
