// What all of an army's buildings are making. Pressing an item takes one back.

import type { JSX } from 'preact';
import { useScene } from '../../hud/scene';
import type { Census } from '../census';
import { tally, type Waiting } from '../queues';
import { useCensus, useDesk } from './context';
import { SlotPicture } from './icons';
import { Tile } from './Tile';

function byArmy({ frame, bodies }: Census): { colour: number; waiting: Waiting[] }[] {
  const colourOf = (building: number | undefined): number | undefined =>
    bodies.find(({ id }) => id === building)?.colour;
  return frame.armies.map(({ colour }) => ({
    colour,
    waiting: tally(
      frame.queues.filter(
        ({ building }) => frame.armies.length === 1 || colourOf(building) === colour,
      ),
    ),
  }));
}

export function Queues({ seated }: { seated: boolean }): JSX.Element[] {
  const { commander } = useDesk();
  const { catalog } = useScene();
  const armies = useCensus(byArmy).filter(({ waiting }) => waiting.length > 0);
  return armies.map(({ colour, waiting }) => (
    <div key={colour} class="command-queue" role="toolbar" aria-label="Queue">
      {waiting.map((item) => {
        const kind = commander.kinds[item.kind ?? -1];
        const { name } = kind ?? catalog.research[item.research ?? -1] ?? {};
        const label = `${seated ? 'Cancel ' : ''}${name}: ${item.count}`;
        return (
          <Tile
            key={name}
            aria-label={label}
            title={[label, item.stalled].filter(Boolean).join('. ')}
            data-stalled={item.stalled !== ''}
            disabled={!seated}
            count={item.count}
            share={item.progress}
            caption={item.stalled || (kind ? undefined : name)}
            onClick={() => commander.unqueue(item)}
          >
            <SlotPicture picture={kind ?? 'research'} colour={colour} />
          </Tile>
        );
      })}
    </div>
  ));
}
