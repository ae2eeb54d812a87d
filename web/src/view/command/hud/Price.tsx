// Amounts of tin, oil and supply, and a price made of them.

import type { CostInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import { type Resource, ResourceIcon } from './icons';
import './styles/figures.css';

interface AmountProps {
  of: Resource;
  text: number | string;
  short?: boolean;
}

export function Amount({ of, text, short }: AmountProps): JSX.Element {
  return (
    <span class="command-amount" data-resource={of} data-short={short}>
      <ResourceIcon name={of} />
      {text}
      <span class="visually-hidden"> {of} </span>
    </span>
  );
}

export function Price({ cost }: { cost: CostInfo | undefined }): JSX.Element | null {
  if (!cost) return null;
  const paid = (['tin', 'oil', 'supply'] as const).filter((resource) => cost[resource] > 0);
  return (
    <p class="command-price">
      {paid.map((resource) => (
        <Amount key={resource} of={resource} text={cost[resource]} />
      ))}
      {cost.time > 0 && (
        <span class="command-amount">
          <Icon name="clock" />
          {Math.round(cost.time)} s
        </span>
      )}
    </p>
  );
}
