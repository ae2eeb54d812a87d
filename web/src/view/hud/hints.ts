// Fills the blanks of a hint with the controls of the device in hand.

import type { Action, Bindings } from '../../game/settings/bindings';
import type { View } from '../../game/settings/views';
import type { IconName } from '../../ui/Icon';
import type { Device } from '../input/device';
import { hintFor } from '../input/labels';

/** Plain words, or something to press, with the picture that is on it. */
export type Phrase = string | { press: string; icon?: IconName };

export interface Grip {
  device: Device;
  bindings: Bindings;
  view: View;
  leftHanded: boolean;
}

function byTouch({ view, leftHanded }: Grip): Record<string, Phrase[]> {
  const [moving, aiming] = leftHanded ? ['right', 'left'] : ['left', 'right'];
  const button = (press: string, icon?: IconName): Phrase[] => ['the ', { press, icon }, ' button'];
  return {
    move: ['your ', { press: `${moving} thumb` }],
    aim: ['your ', { press: `${aiming} thumb` }],
    fire: view === 'top' ? ['a longer push'] : button('Fire', 'crosshair'),
    reload: button('Reload', 'reload'),
    throw: button('Throw'),
    use: button('Use', 'touch'),
    ability: button('Ability'),
    takeControls: button('Give back', 'crown'),
    supplies: button('Supplies'),
    callSquad: ['the ', { press: 'Supplies' }, ' menu'],
  };
}

function byButtons({ device, bindings }: Grip): Record<string, Phrase[]> {
  const key = (action: Action): Phrase => ({
    press: hintFor(bindings, action, device) ?? 'Not bound',
  });
  const pad = device === 'gamepad';
  return {
    move: pad
      ? ['the ', { press: 'left stick' }]
      : [key('up'), ' ', key('left'), ' ', key('down'), ' ', key('right')],
    aim: ['the ', { press: pad ? 'right stick' : 'mouse' }],
    fire: [key('fire')],
    reload: [key('reload')],
    throw: [key('throw')],
    use: [key('use')],
    ability: [key('ability')],
    takeControls: [key('takeControls')],
    supplies: [key('supplies')],
    callSquad: [key('callSquad')],
  };
}

export function fillHint(hint: string, grip: Grip): Phrase[] {
  const controls = grip.device === 'touch' ? byTouch(grip) : byButtons(grip);
  return hint.split(/[{}]/).flatMap((part, at) => (at % 2 ? (controls[part] ?? part) : part));
}
