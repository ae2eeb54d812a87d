// The gamepad's ring of buttons, with the one that is pointed at described in its middle.

import type { JSX } from 'preact';
import type { CommandAction } from '../../../game/settings/commandBindings';
import { SlotFace, waitingFor } from './Card';
import { keyFor, useDesk } from './context';
import { Price } from './Price';
import { Tile } from './Tile';

const NAMES = { train: 'Train', orders: 'Orders', build: 'Build', soldiers: 'Soldiers' };

export function RadialMenu({ hinted }: { hinted: CommandAction | undefined }): JSX.Element | null {
  const { radial, commander } = useDesk();
  const [menu, slots] = [radial.menu.value, radial.slots.value];
  const pointed = slots[radial.pointed.value];
  if (!menu || !pointed) return null;
  const queued = commander.waiting.value;
  const choose = (place: number): void => {
    radial.pointed.value = place;
    radial.choose(false);
  };
  return (
    <div class="command-radial">
      <div role="menu" aria-label={NAMES[menu]}>
        {slots.map((slot, place) => {
          const waiting = waitingFor(slot, queued);
          return (
            <Tile
              key={slot.action}
              role="menuitem"
              aria-label={slot.name}
              aria-current={slot === pointed}
              aria-disabled={slot.refusal !== ''}
              data-locked={slot.locked}
              data-hinted={slot.action === hinted}
              style={{ '--turn': `${place / slots.length}turn` }}
              caption={slot.cost ? undefined : (slot.caption ?? slot.name)}
              count={waiting?.count}
              share={waiting?.progress}
              onClick={() => choose(place)}
            >
              <SlotFace slot={slot} />
            </Tile>
          );
        })}
      </div>
      <div class="command-hub plate" role="status">
        <h3>{pointed.name}</h3>
        <Price cost={pointed.cost} />
        <p class={pointed.refusal ? 'command-reason' : 'command-prose'}>
          {pointed.refusal || pointed.blurb}
        </p>
        {radial.next && (
          <p>
            <kbd>{keyFor('ordersMenu')}</kbd> {NAMES[radial.next]}
          </p>
        )}
        {waitingFor(pointed, queued) && (
          <p>
            <kbd>{keyFor('order')}</kbd> Take one back
          </p>
        )}
      </div>
    </div>
  );
}
