// The `[vehicle]` table of a look, and the toys that its wreck falls into.
// docs/vehicle-looks.md explains each field.

import { MathUtils } from 'three';
import * as v from 'valibot';
import { checkData } from '../../../../platform/data';
import type { Look } from '../../looks/look';
import { Length, Place, within } from '../../looks/shapes';
import type { Toy } from '../../toys/toyBatches';

const angle = v.optional(v.pipe(within(0, 20), v.transform(MathUtils.degToRad)), 0);

const VehicleTable = v.strictObject({
  runs: v.picklist(['tracks', 'wheels', 'hovers', 'ball']),
  gauge: v.optional(Length, 0.3),
  tread: v.optional(Length, 0.15),
  pitch: v.optional(Length, 0.12),
  hatch: v.optional(Place, [0, 0.6, 0]),
  /** Whether the hatch turns with the aim. */
  turret: v.optional(v.boolean(), true),
  eye: v.optional(Place, [-0.3, 0.9, 0]),
  pipes: v.optional(v.pipe(v.array(Place), v.maxLength(4)), []),
  springs: v.optional(within(0.5, 5), 2),
  sway: angle,
  recoil: angle,
  squat: v.optional(within(0, 0.5), 0),
});

export interface VehicleLook extends v.InferOutput<typeof VehicleTable> {
  /** The parts that aim, and the rest but for the key. */
  wreck: { turret: Toy; hull: Toy };
}

const made = new WeakMap<Look, VehicleLook>();

/** Throws an error that names the look, the field and what is wrong with it. */
export function vehicleLookOf(look: Look, name: string): VehicleLook {
  const vehicleLook = made.get(look) ?? makeVehicleLook(look, `${name}.toml`);
  made.set(look, vehicleLook);
  return vehicleLook;
}

function makeVehicleLook(look: Look, file: string): VehicleLook {
  const { vehicle } = checkData(v.object({ vehicle: VehicleTable }), look, file);
  const partsThatAim =
    (aims: boolean): Toy =>
    (mould) => {
      mould.detail *= look.detail;
      for (const [name, part] of Object.entries(look.parts))
        if (part.aims === aims && name !== 'key') look.toys[name]?.(mould);
    };
  return { ...vehicle, wreck: { turret: partsThatAim(true), hull: partsThatAim(false) } };
}
