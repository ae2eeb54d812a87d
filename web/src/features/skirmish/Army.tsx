// The units that can be trained, quickest first, each with a line on its use.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Picker } from '../../ui/Picker';
import { KindPortrait } from '../../view/art/KindPortrait';

export function Army({ catalog: { kinds } }: { catalog: Catalog }): JSX.Element {
  const trained = new Set(kinds.flatMap(({ army }) => (army?.size ? army.makes : [])));
  const units = kinds
    .filter((_, place) => trained.has(place))
    .sort((a, b) => (a.army?.cost?.time ?? 0) - (b.army?.cost?.time ?? 0));
  const [shown, show] = useState(units[0]?.id);
  return (
    <section class="plate panel">
      <Picker
        class="tiles skirmish-army"
        label="Meet your army"
        value={shown}
        hint={units.find(({ id }) => id === shown)?.blurb}
        onChange={show}
        options={units.map((kind) => ({
          value: kind.id,
          label: (
            <>
              <span class="tile-picture">
                <KindPortrait kind={kind} colour={0} />
              </span>
              {kind.name}
            </>
          ),
        }))}
      />
    </section>
  );
}
