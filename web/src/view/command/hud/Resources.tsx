// The purse and the clock along the top. Someone who watches gets a line for each army in view.

import type { JSX } from 'preact';
import { Badge } from '../../art/Badge';
import { Clock } from '../../hud/ScoreBar';
import { useReading } from '../../hud/scene';
import { type Resource, ResourceIcon } from './icons';

/** Supply is marked when no more than this is left. */
const TIGHT = 1;

export function Resources({ seated }: { seated: boolean }): JSX.Element {
  const armies = useReading(({ armies }) =>
    armies.map(({ colour, tin, oil, supply, mostSupply }) => ({
      colour,
      tin,
      oil,
      supply,
      mostSupply,
    })),
  );
  return (
    <section class="command-resources plate" aria-label="Resources">
      <div>
        {armies.map(({ colour, tin, oil, supply, mostSupply }) => (
          <p key={colour}>
            {!seated && <Badge colour={colour} />}
            <Amount of="tin" text={tin} />
            <Amount of="oil" text={oil} />
            <Amount
              of="supply"
              text={`${supply}/${mostSupply}`}
              short={mostSupply - supply <= TIGHT}
            />
          </p>
        ))}
      </div>
      <Clock />
    </section>
  );
}

export function Amount({
  of,
  text,
  short,
}: {
  of: Resource;
  text: number | string;
  short?: boolean;
}): JSX.Element {
  return (
    <span class="command-amount" data-resource={of} data-short={short}>
      <ResourceIcon name={of} />
      {text}
      <span class="visually-hidden"> {of} </span>
    </span>
  );
}
