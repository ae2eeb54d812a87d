// Tells a running match of the player's loadout: on taking a seat, and whenever it is changed.

import { useComputed } from '@preact/signals';
import type { SimClient } from '@tinfront/sim-worker/client';
import { useEffect } from 'preact/hooks';
import { suitLoadout } from '../../game/loadout';
import { settings } from '../../game/settings/settings';
import { shown } from '../../game/shown';

/** One who joins late, or goes on from a recording, has a seat that no setup has dressed. */
export function useLoadout(client: SimClient): void {
  const seat = useComputed(() => shown.value?.ownSeat ?? null).value;
  const loadout = useComputed(() => settings.value.loadout).value;
  useEffect(() => {
    if (seat !== null) client.command({ loadout: suitLoadout(loadout, client.catalog) });
  }, [client, seat, loadout]);
}
