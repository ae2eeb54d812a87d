// The buttons along the edge that select the army, idle workers, a group or a kind.

import type { JSX } from 'preact';
import { type CommandAction, GROUPS } from '../../../game/settings/commandBindings';
import { Icon } from '../../../ui/Icon';
import { device } from '../../input/device';
import { type Body, byKind, isFighter, isIdleWorker, isInArmy } from '../census';
import type { Desk } from '../desk';
import { keyFor, useCensus, useDesk, useOwnColour } from './context';
import { SlotPicture } from './icons';
import { Tile } from './Tile';

/** A chip is named by its action, or by the place of its kind in the catalog. */
interface Chip {
  id: CommandAction | number;
  label: string;
  bodies: readonly Body[];
}

function chipsOf({ commander: { census, selection } }: Desk): Chip[] {
  const { own } = census.value;
  const [fighters, army] = [own.filter(isFighter), own.filter(isInArmy)];
  // Keys have groups instead, and an army of one kind has its chip already.
  const kinds = device.value === 'touch' ? byKind(fighters) : [];
  const isOneKind = kinds.length === 1 && army.length === fighters.length;
  const chips: Chip[] = [
    { id: 'army', label: 'Army', bodies: army },
    { id: 'idleWorker', label: 'Idle', bodies: own.filter(isIdleWorker) },
    ...GROUPS.map((number) => ({
      id: `group${number}` as const,
      label: `Group ${number}`,
      bodies: selection.group(number),
    })),
    ...(isOneKind ? [] : kinds).map((bodies) => {
      const place = bodies[0].kind.army.boughtAs;
      return { id: place, label: `Every ${bodies[0].kind.name}`, bodies };
    }),
  ];
  return chips.filter(({ bodies }) => bodies.length > 0);
}

export function Chips({ hinted }: { hinted: CommandAction | undefined }): JSX.Element {
  const desk = useDesk();
  const { commander, picks, controls } = desk;
  const colour = useOwnColour();
  const chips = useCensus(() =>
    chipsOf(desk).map(({ id, label, bodies }) => ({
      id,
      label,
      count: bodies.length,
      place: bodies[0]?.kind.army.boughtAs ?? 0,
      selected: commander.selection.is(bodies),
    })),
  );
  const press = (id: Chip['id']): void => {
    commander.look();
    const bodies = chipsOf(desk).find((chip) => chip.id === id)?.bodies ?? [];
    if (id === 'idleWorker') picks.idleWorker(controls.adding);
    else picks.recall(String(id), bodies, controls.adding);
  };
  return (
    <div class="command-chips" role="toolbar" aria-label="Groups" aria-orientation="vertical">
      {chips.map(({ id, label, count, place, selected }) => {
        const kind = id === 'army' ? undefined : commander.kinds[place];
        return (
          <Tile
            key={id}
            aria-label={`${label}: ${count}`}
            aria-pressed={selected}
            data-hinted={id === hinted}
            caption={typeof id === 'string' ? label : undefined}
            shortcut={typeof id === 'string' ? keyFor(id) : null}
            count={count}
            onClick={() => press(id)}
          >
            {kind ? <SlotPicture picture={kind} colour={colour} /> : <Icon name="flag" />}
          </Tile>
        );
      })}
    </div>
  );
}
