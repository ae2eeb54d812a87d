// All that there is to know of one of the card's buttons.

import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import type { Slot } from '../card';
import { keyFor } from './context';
import { Amount } from './Resources';

export function Price({ slot: { cost } }: { slot: Slot }): JSX.Element | null {
  if (!cost) return null;
  const paid = (['tin', 'oil', 'supply'] as const).filter((resource) => cost[resource] > 0);
  return (
    <p class="command-price">
      {paid.map((resource) => (
        <Amount key={resource} of={resource} text={cost[resource]} />
      ))}
      <span class="command-amount">
        <Icon name="clock" />
        {Math.round(cost.time)} s
      </span>
    </p>
  );
}

export function Tooltip({ slot }: { slot: Slot }): JSX.Element {
  const { name, blurb, facts, refusal, action } = slot;
  const key = keyFor(action);
  return (
    <div class="command-tooltip plate" role="tooltip">
      <h3>
        {name} {key && <kbd>{key}</kbd>}
      </h3>
      <Price slot={slot} />
      <p class="command-prose">{blurb}</p>
      {facts.length > 0 && <p class="command-prose is-facts">{facts.join(' · ')}</p>}
      {refusal && <p class="command-reason">{refusal}</p>}
    </div>
  );
}
