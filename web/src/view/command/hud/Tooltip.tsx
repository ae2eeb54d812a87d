// All that there is to know of one of the card's buttons.

import type { JSX } from 'preact';
import type { Slot } from '../card';
import { keyFor } from './context';
import { Price } from './Price';

export function Tooltip({ slot }: { slot: Slot }): JSX.Element {
  const { name, blurb, facts, refusal, action } = slot;
  const key = keyFor(action);
  return (
    <div class="command-tooltip plate" role="tooltip">
      <h3>
        {name} {key && <kbd>{key}</kbd>}
      </h3>
      <Price cost={slot.cost} />
      <p class="command-prose">{blurb}</p>
      {facts.length > 0 && <p class="command-prose is-facts">{facts.join(' · ')}</p>}
      {refusal && <p class="command-reason">{refusal}</p>}
    </div>
  );
}
