// One side's purse, income, army and production, for someone who watches.

import type { Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { counted } from '../../../game/coop/wording';
import { gauge } from '../../../game/readings';
import { useScene } from '../../hud/scene';
import type { Item } from '../card';
import { isFighter, type Kinds } from '../census';
import { useCensus, useDesk } from './context';
import { SlotPicture } from './icons';
import { Amount } from './Price';
import { holdingsOf, Purse } from './Resources';

interface Force extends Item {
  count: number;
  progress?: number;
}

interface Forces {
  colour: number;
  army: Force[];
  making: Force[];
}

function forcesOf({ forces, armies }: Frame, seat: number, kinds: Kinds): Forces {
  const rows = forces.filter((row) => row.seat === seat);
  const fights = (place: number | undefined): boolean => {
    const kind = kinds[place ?? -1];
    return kind !== undefined && isFighter({ kind });
  };
  return {
    colour: armies.find((row) => row.seat === seat)?.colour ?? 0,
    army: rows
      .filter(({ kind, standing }) => standing > 0 && fights(kind))
      .map(({ kind, research, standing }) => ({ kind, research, count: standing })),
    making: rows
      .filter(({ making }) => making > 0)
      .map(({ kind, research, making, progress = 0 }) => ({
        ...{ kind, research },
        count: making,
        progress: gauge(progress),
      })),
  };
}

export function SideFigures({ seat }: { seat: number }): JSX.Element | undefined {
  const figures = useCensus(({ frame }) => {
    const army = frame.armies.find((row) => row.seat === seat);
    if (!army) return undefined;
    const { tinIncome, oilIncome, workers } = army;
    return { holdings: holdingsOf(army), tinIncome, oilIncome, workers };
  });
  return (
    figures && (
      <dl class="command-figures">
        <dt>Purse</dt>
        <dd>
          <Purse {...figures.holdings} />
        </dd>
        <dt>A minute</dt>
        <dd class="command-purse">
          <Amount of="tin" text={figures.tinIncome} />
          <Amount of="oil" text={figures.oilIncome} />
          <small>{counted(figures.workers, 'worker')}</small>
        </dd>
        <ForceLine seat={seat} line="army" name="Army" />
        <ForceLine seat={seat} line="making" name="Making" />
      </dl>
    )
  );
}

interface ForceLineProps {
  seat: number;
  line: 'army' | 'making';
  name: string;
}

function ForceLine({ seat, line, name }: ForceLineProps): JSX.Element {
  const { kinds } = useDesk().commander;
  const { research } = useScene().catalog;
  const [colour, forces] = useCensus(({ frame }) => {
    const all = forcesOf(frame, seat, kinds);
    return [all.colour, all[line]] as const;
  });
  return (
    <>
      <dt>{name}</dt>
      <dd class="command-forces">
        {forces.map(({ count, progress, ...item }) => {
          const kind = kinds[item.kind ?? -1];
          const label = `${(kind ?? research[item.research ?? -1])?.name}: ${count}`;
          return (
            <span key={`${item.kind} ${item.research}`} role="img" aria-label={label} title={label}>
              <SlotPicture picture={kind ?? 'research'} colour={colour} />
              {kind && count}
              {progress !== undefined && (
                <i class="command-share" style={{ '--value': progress }} />
              )}
            </span>
          );
        })}
      </dd>
    </>
  );
}
