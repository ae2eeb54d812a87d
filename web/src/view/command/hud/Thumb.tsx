// What a thumb needs at once, above the bar: confirming a building, how taps order, and abilities.

import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import { isUnit } from '../census';
import { pressSlot } from './Card';
import { useCensus, useDesk } from './context';
import { CommandIcon, type CommandIconName, SlotPicture } from './icons';
import { Tile } from './Tile';

export function Thumb({ hinted }: { hinted: boolean }): JSX.Element {
  const { commander, fingers } = useDesk();
  const { blueprint, aiming, hasInHand } = commander;
  const hasUnits = useCensus(() => commander.selection.own.value.some(isUnit));
  return (
    <div class="command-thumb" role="toolbar" aria-label="Touch orders">
      {(hasUnits || hasInHand || fingers.queuing.value) && (
        <Switch on={fingers.queuing} icon="queue" caption="Queue" />
      )}
      {hasUnits && !hasInHand && <Switch on={fingers.plainMoves} icon="move" caption="Move" />}
      {!hasInHand && <Abilities />}
      {hasInHand && (
        <Tile caption="Cancel" onClick={() => fingers.cancel()}>
          <CommandIcon name="close" />
        </Tile>
      )}
      {blueprint.kind.value && !aiming.value && (
        <Tile
          class="is-primary"
          caption="Place"
          aria-disabled={!blueprint.fit.value || Boolean(blueprint.fit.value.refusal)}
          data-hinted={hinted}
          onClick={() => void fingers.place()}
        >
          <Icon name="check" />
        </Tile>
      )}
    </div>
  );
}

function Switch({
  on,
  icon,
  caption,
}: {
  on: Signal<boolean>;
  icon: CommandIconName;
  caption: string;
}): JSX.Element {
  return (
    <Tile caption={caption} aria-pressed={on.value} onClick={() => (on.value = !on.value)}>
      <CommandIcon name={icon} />
    </Tile>
  );
}

function Abilities(): JSX.Element[] {
  const desk = useDesk();
  const { orders } = desk.commander.card.value;
  return orders
    .filter(({ action, locked }) => !locked && (action === 'deploy' || action === 'cast'))
    .map((slot) => (
      <Tile
        key={slot.action}
        class="is-ability"
        caption={slot.name}
        aria-disabled={slot.refusal !== ''}
        onClick={() => pressSlot(desk, slot)}
      >
        <SlotPicture picture={slot.picture} colour={0} />
      </Tile>
    ));
}
