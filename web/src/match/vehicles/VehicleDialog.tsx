// Chooses the player's vehicle. A choice counts at once.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { settings } from '../../game/settings/settings';
import { chooseVehicle, vehicleOf } from '../../game/vehicles';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Vehicles } from './Vehicles';

interface VehicleDialogProps {
  catalog: Catalog;
  colour?: number | undefined;
  underWay?: boolean;
  onClose(): void;
}

export function VehicleDialog({
  catalog,
  colour = 0,
  underWay,
  onClose,
}: VehicleDialogProps): JSX.Element {
  const actions = (
    <Button kind="primary" autofocus onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog
      title={underWay ? 'Your next vehicle' : 'Your vehicle'}
      class="vehicle-dialog"
      onClose={onClose}
      actions={actions}
    >
      <Vehicles
        {...{ catalog, colour }}
        picked={vehicleOf(catalog, settings.value.loadout.vehicle)}
        onChoose={chooseVehicle}
      />
    </Dialog>
  );
}
