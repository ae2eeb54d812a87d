// Lets a fallen driver choose their next vehicle, by a tap or with the ability's button.

import type { VehicleInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { seatOf } from '../../game/readings';
import { settings } from '../../game/settings/settings';
import { issuedVehicles } from '../../game/terms';
import { chooseVehicle, vehicleOf } from '../../game/vehicles';
import { VehicleStand } from '../art/VehicleStand';
import { device } from '../input/device';
import { hintFor } from '../input/labels';
import { choosingBy, useCalm, useStepping } from './nextLife';
import { useReading, useScene } from './scene';
import { VehicleFigures } from './VehicleFigures';
import './NextVehicle.css';

export function NextVehicle(): JSX.Element | null {
  return useCalm() ? <Strip /> : null;
}

function Strip(): JSX.Element {
  const { catalog } = useScene();
  const colour = useReading((frame, { ownSeat }) => seatOf(frame, ownSeat)?.colour ?? 0);
  const key = hintFor(settings.value.bindings, 'ability', device.value);
  const current = (): VehicleInfo => vehicleOf(catalog, settings.peek().loadout.vehicle);
  const picked = current();
  useStepping(issuedVehicles(catalog), current, chooseVehicle);
  return (
    <section class="hud-next-vehicle plate" aria-label="Next vehicle">
      <p aria-live="polite">
        <small>Next life {key && <kbd>{key}</kbd>}</small> {picked.name}
      </p>
      <div class="hud-next-vehicles">
        {issuedVehicles(catalog).map((vehicle) => (
          <button
            type="button"
            key={vehicle.id}
            aria-label={vehicle.name}
            aria-pressed={vehicle === picked}
            {...choosingBy(() => chooseVehicle(vehicle.id))}
          >
            <VehicleStand
              look={catalog.kinds[vehicle.kind]?.look ?? ''}
              colour={colour}
              still={vehicle !== picked}
            />
          </button>
        ))}
      </div>
      <VehicleFigures catalog={catalog} vehicle={picked} />
    </section>
  );
}
