// The kits of the Loadout screen: a soldier for each, and what the chosen one carries.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { AbilityIcon } from '../../view/art/KitIcon';
import { KitPortrait } from '../../view/art/KitPortrait';
import { WeaponIcon } from '../../view/art/WeaponIcon';
import './kits.css';

interface KitsProps {
  catalog: Catalog;
  worn: Catalog['kits'][number];
  colour: number;
  onChoose(kit: string): void;
}

export function Kits({ catalog, worn, colour, onChoose }: KitsProps): JSX.Element {
  return (
    <section class="plate loadout-kits" aria-label="Kits">
      <div class="loadout-kit-row">
        {catalog.kits.map((kit) => (
          <button
            type="button"
            key={kit.id}
            aria-pressed={kit === worn}
            onClick={() => onChoose(kit.id)}
          >
            <span class="loadout-kit-picture" aria-hidden="true">
              <KitPortrait {...{ kit, colour, catalog }} />
            </span>
            {kit.name}
          </button>
        ))}
      </div>
      <Carried catalog={catalog} worn={worn} />
    </section>
  );
}

function Carried({ catalog, worn }: Pick<KitsProps, 'catalog' | 'worn'>): JSX.Element {
  const { name, ability, blurb } = worn;
  const gun = catalog.weapons[worn.gun];
  return (
    <div class="loadout-carried" aria-live="polite">
      <div>
        <h2>
          {gun && <WeaponIcon weapon={gun.look} />} {gun?.name}
        </h2>
        <p class="hint">
          <b>{name}:</b> {blurb}
        </p>
      </div>
      <div>
        <h2>
          <AbilityIcon ability={ability} /> {ability.name}{' '}
          <small>charges in {Math.round(ability.recharge)} s</small>
        </h2>
        <p class="hint">{ability.blurb}</p>
      </div>
      <p class="hint">
        <b>Tell:</b> {ability.tell}
      </p>
      <p class="hint">
        <b>Answer:</b> {ability.answer}
      </p>
    </div>
  );
}
