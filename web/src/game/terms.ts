// What a match's mode and rules allow: vehicles, perks and kits, and whether it is timed.

import type { Catalog, Setup, VehicleInfo } from '@tinfront/sim-worker';
import { chosen, isAllCommanders, type MatchPlan } from './plan';

/** What decides how much of a loadout counts. */
export type Terms = Pick<MatchPlan, 'mode' | 'rules' | 'perks' | 'noKits'>;

export function termsOf({ mode, rules, options }: Setup): Terms {
  return { mode, rules, perks: !options?.noPerks, noKits: options?.noKits };
}

/** Whether a match has vehicles, for all or to climb into. */
export function hasVehicles({ rules }: Pick<Terms, 'rules'>, catalog: Catalog): boolean {
  return Boolean(chosen(catalog.rulesets, rules).vehicles);
}

/** Whether everyone in a match is a vehicle. */
export function issuesVehicles({ rules }: Pick<Terms, 'rules'>, catalog: Catalog): boolean {
  return chosen(catalog.rulesets, rules).vehicles === 'issued';
}

/** The vehicles that a player or an arena may choose. The rest can only be bought. */
export function issuedVehicles({ vehicles }: Pick<Catalog, 'vehicles'>): VehicleInfo[] {
  return vehicles.filter(({ issued }) => issued);
}

/** Whether each player chooses which. */
export function picksVehicle(plan: Terms, catalog: Catalog): boolean {
  return issuesVehicles(plan, catalog) && !chosen(catalog.modes, plan.mode).vehicle;
}

/** Whether a match's results are times. */
export function isTimed({ mode }: Pick<Setup, 'mode'>, { modes }: Catalog): boolean {
  return modes.some(({ id, timed }) => id === mode && timed);
}

/** Whether a match is one player against the clock. */
export function isTimeTrial(setup: Setup, catalog: Catalog): boolean {
  return isTimed(setup, catalog) && setup.players.length + setup.bots.length === 1;
}

/** Whether perks count in a match: its rules may have none, and its host may turn them off. */
export function hasPerks(plan: Terms, catalog: Catalog): boolean {
  const mode = chosen(catalog.modes, plan.mode);
  return plan.perks && !isAllCommanders(mode) && chosen(mode.rulesets, plan.rules).perks;
}

/** Whether kits count in a match, likewise. Those of version 1.0 had none. */
export function hasKits(plan: Terms, catalog: Catalog): boolean {
  const { rulesets, commands } = chosen(catalog.modes, plan.mode);
  return !plan.noKits && !commands && catalog.kits.length > 0 && chosen(rulesets, plan.rules).kits;
}
