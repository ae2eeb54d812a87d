// The vehicle picker: each turning on a stand, over the figures of the chosen one.

import type { Catalog, VehicleInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { issuedVehicles } from '../../game/terms';
import { traitsOf } from '../../game/vehicleFigures';
import { VehicleStand } from '../../view/art/VehicleStand';
import { VehicleFigures } from '../../view/hud/VehicleFigures';
import './vehicles.css';

interface VehiclesProps {
  catalog: Catalog;
  picked: VehicleInfo;
  colour: number;
  onChoose(vehicle: string): void;
}

export function Vehicles({ catalog, picked, colour, onChoose }: VehiclesProps): JSX.Element {
  return (
    <section class="vehicles" aria-label="Vehicles">
      <div class="vehicle-row">
        {issuedVehicles(catalog).map((vehicle) => (
          <button
            type="button"
            key={vehicle.id}
            aria-pressed={vehicle === picked}
            onClick={() => onChoose(vehicle.id)}
          >
            <span class="vehicle-picture" aria-hidden="true">
              <VehicleStand look={catalog.kinds[vehicle.kind]?.look ?? ''} colour={colour} />
            </span>
            {vehicle.name}
          </button>
        ))}
      </div>
      <div class="vehicle-story" aria-live="polite">
        <h3>{picked.name}</h3>
        <p class="hint">{picked.blurb}</p>
        {traitsOf(picked).map((trait) => (
          <p key={trait} class="hint vehicle-trait">
            {trait}
          </p>
        ))}
      </div>
      <VehicleFigures catalog={catalog} vehicle={picked} />
    </section>
  );
}
