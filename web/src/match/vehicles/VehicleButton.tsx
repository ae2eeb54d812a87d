// The way to the vehicle picker from a lobby, the match picker or the pause menu.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { settings } from '../../game/settings/settings';
import { vehicleOf } from '../../game/vehicles';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { lazyDialog } from '../../ui/lazy';

const VehicleDialog = lazyDialog(
  'Loading the vehicles',
  async () => (await import('./VehicleDialog')).VehicleDialog,
);

interface VehicleButtonProps {
  catalog: Catalog;
  /** The team's colour, which its paint takes. */
  colour?: number | undefined;
  underWay?: boolean;
}

export function VehicleButton(props: VehicleButtonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const { name } = vehicleOf(props.catalog, settings.value.loadout.vehicle);
  return (
    <>
      <Button small={!props.underWay} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="swap" />
        Vehicle: {name}
      </Button>
      {open && <VehicleDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
