// The perks of the Loadout screen: the slots, what those worn do together, and a card for each.

import type { Catalog, Effect } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { alertError } from '../../platform/notices';
import { Icon } from '../../ui/Icon';
import { Medal } from './Medal';

interface PerksProps {
  catalog: Catalog;
  worn: string[];
  onToggle(perk: string): void;
}

export function Slots({ catalog, worn, onToggle }: PerksProps): JSX.Element {
  const slot = (at: number): JSX.Element => {
    const perk = catalog.perks.find(({ id }) => id === worn[at]);
    // Not `disabled`, which would drop the focus as the slot empties.
    return (
      <button
        type="button"
        key={at}
        aria-label={perk ? `Take off ${perk.name}` : 'Empty slot'}
        aria-disabled={!perk}
        onClick={() => perk && onToggle(perk.id)}
      >
        {perk && <Medal perk={perk.id} />}
        <span>{perk?.name ?? 'Empty'}</span>
        {perk && <Icon name="plus" class="loadout-cross" />}
      </button>
    );
  };
  return (
    <div class="loadout-slots">
      {Array.from({ length: catalog.perkSlots }, (_, at) => slot(at))}
    </div>
  );
}

/** The engine does the sums, since it alone knows how each stat is clamped. */
export function NetEffect({ client, worn }: { client: SimClient; worn: string[] }): JSX.Element {
  const [net, setNet] = useState<{ perks: number; effects: Effect[] }>({ perks: 0, effects: [] });
  useEffect(() => {
    // The worker answers in order, so the last answer is for the last question.
    client.netEffect(worn).then((effects) => setNet({ perks: worn.length, effects }), alertError);
  }, [client, worn]);
  const nothing = net.perks
    ? 'These cancel each other out.'
    : 'Choose your perks. Each has a gain and a cost.';
  return (
    <div class="loadout-net" role="status" aria-label="Net effect">
      {net.effects.length > 0 ? <Effects effects={net.effects} /> : <p class="hint">{nothing}</p>}
    </div>
  );
}

export function PerkCards({ catalog, worn, onToggle }: PerksProps): JSX.Element {
  const prefix = useId();
  return (
    <section class="loadout-perks" aria-label="Perks">
      {catalog.perks.map(({ id, name, effects }) => (
        <button
          type="button"
          key={id}
          class="plate"
          aria-label={name}
          aria-describedby={prefix + id}
          aria-pressed={worn.includes(id)}
          onClick={() => onToggle(id)}
        >
          <Medal perk={id} />
          <span class="loadout-perk-name">{name}</span>
          <span class="loadout-perk-effects" id={prefix + id}>
            <Effects effects={effects} />
          </span>
        </button>
      ))}
    </section>
  );
}

function Effects({ effects }: { effects: Effect[] }): JSX.Element {
  return (
    <>
      {effects.map(({ stat, change, better }) => (
        <span key={stat} class="loadout-effect" data-better={better}>
          <span class="visually-hidden">{better ? 'Gain: ' : 'Cost: '}</span>
          {stat} <b>{change}</b>{' '}
        </span>
      ))}
    </>
  );
}
