// What all of the army's buildings are making. Pressing an item takes one back.

import type { JSX } from 'preact';
import { useScene } from '../../hud/scene';
import { useDesk, useOwnColour } from './context';
import { SlotPicture } from './icons';
import { Tile } from './Tile';

export function Queues(): JSX.Element | null {
  const { commander } = useDesk();
  const { catalog } = useScene();
  const colour = useOwnColour();
  const waiting = commander.waiting.value;
  if (waiting.length === 0) return null;
  return (
    <div class="command-queue" role="toolbar" aria-label="Queue">
      {waiting.map((item) => {
        const kind = commander.kinds[item.kind ?? -1];
        const { name } = kind ?? catalog.research[item.research ?? -1] ?? {};
        const label = `Cancel ${name}: ${item.count}`;
        return (
          <Tile
            key={name}
            aria-label={label}
            title={[label, item.stalled].filter(Boolean).join('. ')}
            data-stalled={item.stalled !== ''}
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
  );
}
