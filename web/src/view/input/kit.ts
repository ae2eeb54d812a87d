// What the player's soldier carries and can reach, as far as the controls care.

import type { Catalog, Frame, VehicleInfo, WeaponInfo } from '@tinfront/sim-worker';
import { drivenVehicle } from '../../game/driving';
import { type LentUnit, lentUnit } from '../../game/lent';
import { THROWN_SLOT } from '../../game/readings';
import type { View } from '../../game/settings/views';

export interface Kit {
  readonly held: WeaponInfo | null;
  /** What the throw button would use, and how many are left. An axe has no count. */
  readonly throwable: WeaponInfo | null;
  readonly throws: number;
  /** The factor that perks put on the distance of a throw. */
  readonly arm: number;
  readonly canReload: boolean;
  readonly canSwap: boolean;
  /** What the use button would do, or nothing. */
  readonly prompt: string;
  /** What the player drives. Its gun is the one held. */
  readonly vehicle: VehicleInfo | null;
  /** The unit whose controls a commander has taken. It holds no weapon but its own. */
  readonly unit: LentUnit | null;
  readonly canRepair: boolean;
  /** Whether the moving stick is a throttle and a tiller, rather than a way to go. */
  readonly tankSteering: boolean;
}

export const EMPTY_KIT: Kit = {
  held: null,
  throwable: null,
  throws: 0,
  arm: 1,
  canReload: false,
  canSwap: false,
  prompt: '',
  vehicle: null,
  unit: null,
  canRepair: false,
  tankSteering: false,
};

export function kitOf(frame: Frame, catalog: Catalog): Kit {
  const carried = frame.weapons.map((row) => ({
    row,
    info: catalog.weapons[row.weapon] ?? null,
  }));
  const held = carried.find(({ row }) => row.held);
  const thrown = carried.find(({ row }) => row.readyToThrow);
  const room = (held?.row.magazine ?? 0) - (held?.row.loaded ?? 0);
  const vehicle = drivenVehicle(frame, catalog) ?? null;
  return {
    held: held?.info ?? null,
    throwable: thrown?.info ?? null,
    throws: thrown?.row.loaded ?? 0,
    arm: frame.status.throw,
    canReload: !vehicle && room > 0 && held?.info?.slot !== THROWN_SLOT && held?.row.reserve !== 0,
    canSwap: !vehicle && carried.length > 1,
    prompt: frame.status.prompt,
    vehicle,
    unit: lentUnit(frame, catalog) ?? null,
    canRepair: frame.status.canRepair,
    tankSteering: frame.status.tankSteering,
  };
}

/**
 * A gun with one round is aimed first and fired by lifting the thumb, so that none is wasted and a
 * launcher has time to lock on. So is whatever is put down rather than wound up, and a mortar,
 * whose range the thumb sets.
 */
export function firesOnLift(kit: Kit): boolean {
  const { held, vehicle, unit } = kit;
  if (vehicle || unit) return lobs(kit);
  return held?.charge === 0 && (held.magazine === 1 || held.slot === THROWN_SLOT);
}

/** Whether Fire sends a shell up, to come down as far away as the aim asks. */
export function lobs({ vehicle, unit }: Kit): boolean {
  return (vehicle ?? unit)?.lobs ?? false;
}

export function isArmed({ vehicle, unit }: Kit): boolean {
  return unit ? unit.reach > 0 : !vehicle || vehicle.gun !== undefined;
}

/** Every gun has sights to look along, but from above only a scope makes a difference. */
export function hasSights({ held, vehicle, unit }: Kit, view: View): boolean {
  if (unit) return view === 'first' && !unit.melee;
  if (vehicle) return held?.scope !== undefined;
  if (view === 'top') return held?.scope !== undefined;
  return held !== null && held.magazine > 0 && held.slot !== THROWN_SLOT && held.throwRange === 0;
}

/** How many tiles away the player can do harm, with what is in hand or with a throw. */
export function reachOf(kit: Kit): number {
  if (kit.unit) return Math.max(kit.unit.reach, kit.unit.castRange ?? 0);
  return Math.max(kit.vehicle?.range ?? kit.held?.range ?? 0, throwRangeOf(kit));
}

/** The picture that stands for throwing when nothing is ready to be thrown. */
export function throwPicture({ weapons }: Catalog): string {
  return weapons.find(({ slot, blast, loft }) => slot === THROWN_SLOT && blast && loft)?.look ?? '';
}

/** How many tiles away a full throw first lands. */
export function throwRangeOf({ throwable, arm }: Kit): number {
  return arm * (throwable?.throwRange ?? 0);
}
