// The ability and the dodge as two dials, with their keys. By touch, their buttons are the dials.

import type { ComponentChildren, JSX } from 'preact';
import { readCharges } from '../../game/charges';
import { liveBindings } from '../../game/settings/view';
import { Icon } from '../../ui/Icon';
import { Dial } from '../art/Dial';
import { WeaponIcon } from '../art/WeaponIcon';
import { device } from '../input/device';
import { hintFor } from '../input/labels';
import './Moves.css';
import { useReading, useScene } from './scene';

export function Moves(): JSX.Element | null {
  const { catalog, rim } = useScene();
  const { ability, dodge, drift } = useReading((frame) => readCharges(frame, catalog));
  if (!ability && dodge === undefined && drift === undefined) return null;
  return (
    <div class="hud-moves" ref={rim.cover}>
      {ability && (
        <Move action="ability" name={ability.name} charge={ability.charge}>
          <WeaponIcon weapon={ability.look} />
        </Move>
      )}
      {dodge !== undefined && (
        <Move action="dodge" name="Dodge" charge={dodge}>
          <Icon name="dodge" />
        </Move>
      )}
      {drift !== undefined && (
        <Move action="dodge" name="Drift" charge={drift}>
          <Icon name="drift" />
        </Move>
      )}
    </div>
  );
}

interface MoveProps {
  action: 'ability' | 'dodge';
  name: string;
  charge: number;
  children: ComponentChildren;
}

function Move({ action, name, charge, children }: MoveProps): JSX.Element {
  const playing = useReading((_, { ownSeat }) => ownSeat !== null);
  return (
    <div
      class={`hud-move plate is-${action}`}
      role="img"
      aria-label={`${name}, ${charge === 1 ? 'ready' : 'charging'}`}
    >
      <Dial charge={charge}>{children}</Dial>
      {playing && <kbd>{hintFor(liveBindings.value, action, device.value) ?? '–'}</kbd>}
    </div>
  );
}
