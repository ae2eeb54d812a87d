// What a faction's soldiers can buy, and which of its buildings unlocks each.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { listed } from '../../game/address';
import { VehicleStand } from '../../view/art/VehicleStand';
import { WeaponIcon } from '../../view/art/WeaponIcon';
import { kindsAt } from '../../view/command/census';
import { Amount } from '../../view/command/hud/Price';
import { pictureOf } from '../../view/hud/arms/shelves';
import type { Chapter } from './chapter';
import { SIDE } from './Toy';

export function Wares(chapter: Chapter): JSX.Element {
  const wares = chapter.faction.wares.flatMap((place) => chapter.catalog.wares[place] ?? []);
  return (
    <>
      <p class="guide-prose">
        In Combined Arms, soldiers buy these with their own pay, once their commander has the
        building.
      </p>
      <div class="guide-units">
        {wares.map((ware) => (
          <WareCard key={ware.id} ware={ware} {...chapter} />
        ))}
      </div>
    </>
  );
}

function WareCard(props: Chapter & { ware: Catalog['wares'][number] }): JSX.Element {
  const { ware, catalog, kinds, faction } = props;
  const picture = pictureOf(ware, catalog);
  const own = ware.needs.filter((place) => faction.buildings.includes(place));
  return (
    <article class="guide-unit" aria-label={ware.name}>
      <header>
        <span class="guide-picture guide-ware" aria-hidden="true">
          {'weapon' in picture ? (
            <WeaponIcon weapon={picture.weapon} />
          ) : (
            <VehicleStand look={picture.vehicle} colour={SIDE.own} still />
          )}
        </span>
        <div>
          <h3>{ware.name}</h3>
          <Amount of="tin" text={ware.tin} />
          <p class="hint">{listed(kindsAt(kinds, own).map(({ name }) => name))}</p>
        </div>
      </header>
      <p class="guide-prose">{ware.blurb}</p>
    </article>
  );
}
