// What a player brings to a match, as it is stored and as it is told to a room's host.

import type { Catalog, Loadout } from '@tinfront/sim-worker';
import * as v from 'valibot';
import { issuedVehicles } from './terms';

/** More than any engine has slots for. */
const MOST_PERKS = 8;
const id = v.pipe(v.string(), v.maxLength(64));

export const LoadoutSchema = v.object({
  perks: v.pipe(v.array(id), v.maxLength(MOST_PERKS)),
  /** Without one, the engine gives its first. */
  kit: v.optional(id),
  figure: v.optional(id),
  trim: v.optional(id),
  keepWeapon: v.boolean(),
  runByKey: v.optional(v.boolean()),
  /** Without one, the engine gives its usual one. */
  vehicle: v.optional(id),
  tankSteering: v.optional(v.boolean()),
});

export type ChosenLoadout = v.InferOutput<typeof LoadoutSchema>;

export const PLAIN_LOADOUT: ChosenLoadout = { perks: [], keepWeapon: false };

/** Leaves out whatever this engine does not have, which it would refuse a whole match for. */
export function suitLoadout(chosen: ChosenLoadout, catalog: Catalog): ChosenLoadout & Loadout {
  const known = (entries: { id: string }[], wanted?: string): string | undefined =>
    entries.find((entry) => entry.id === wanted)?.id;
  const perks = [...new Set(chosen.perks)].filter((perk) => known(catalog.perks, perk));
  return {
    perks: perks.slice(0, catalog.perkSlots),
    kit: known(catalog.kits, chosen.kit),
    figure: known(catalog.figures, chosen.figure),
    trim: known(catalog.trims, chosen.trim),
    keepWeapon: chosen.keepWeapon,
    runByKey: chosen.runByKey ?? false,
    vehicle: known(issuedVehicles(catalog), chosen.vehicle),
    tankSteering: chosen.tankSteering ?? false,
  };
}

/** Takes a perk off, or puts it on. With every slot full it takes the last, to be tried there. */
export function togglePerk(perks: string[], perk: string, slots: number): string[] {
  if (perks.includes(perk)) return perks.filter((other) => other !== perk);
  return [...perks.slice(0, slots - 1), perk];
}

/** Makes the change from one list of perks to another on a third. The chosen ones get slots first. */
export function mergePerks(stored: string[], from: string[], to: string[]): string[] {
  const chosen = to.filter((perk) => stored.includes(perk) || !from.includes(perk));
  const others = stored.filter((perk) => !from.includes(perk) && !to.includes(perk));
  return [...chosen, ...others].slice(0, MOST_PERKS);
}
