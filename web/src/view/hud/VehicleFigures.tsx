// A vehicle's figures, as bars.

import type { Catalog, VehicleInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { figuresOf } from '../../game/vehicleFigures';
import './VehicleFigures.css';

export function VehicleFigures({
  catalog,
  vehicle,
}: {
  catalog: Catalog;
  vehicle: VehicleInfo;
}): JSX.Element {
  return (
    <dl class="vehicle-figures">
      {figuresOf(vehicle, catalog).map(({ label, text, share }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <i style={{ '--share': share }} />
            <span>{text}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
