// The vehicle that the player drives, and the battle that Tanks starts.

import type { Catalog, VehicleInfo } from '@tinfront/sim-worker';
import { chosen, type MatchPlan } from './plan';
import { changeSettings, settings } from './settings/settings';
import { playPlan, withRules } from './suitPlan';

/** The one that a loadout names, or else the first, which the engine gives a person. */
export function vehicleOf({ vehicles }: Catalog, id: string | undefined): VehicleInfo {
  return chosen(vehicles, id ?? null);
}

/** Keeps it in the loadout, for the next life and for later matches. */
export function chooseVehicle(vehicle: string): void {
  changeSettings({ loadout: { ...settings.peek().loadout, vehicle } });
}

/** Play's match, between two full teams in vehicles. */
export function tanksPlan(catalog: Catalog): MatchPlan {
  const rules = catalog.rulesets.find(({ vehicles }) => vehicles === 'issued')?.id ?? null;
  const teamed = { ...playPlan(catalog), format: [3, 3] };
  return withRules(teamed, catalog, chosen(catalog.rulesets, rules).id);
}
