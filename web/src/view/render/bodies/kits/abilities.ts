// The `[ability]` of a weapon's look: its colour, and what it throws into the air.

import * as v from 'valibot';
import { checkData } from '../../../../platform/data';
import type { Weapon } from '../../toys/weapons';
import { debrisSchema } from '../army/debris';

function abilitySchema({ paint }: Weapon) {
  const debris = v.optional(debrisSchema(paint), []);
  return v.strictObject({
    paint: v.optional(paint, 'cream'),
    use: debris,
    lands: debris,
    /** Without this, a blast is like a grenade's. */
    blast: v.optional(debrisSchema(paint)),
  });
}

export type AbilityLook = v.InferOutput<ReturnType<typeof abilitySchema>>;

/** Throws an error that names the file, the field and what is wrong with it. */
export function makeAbility(weapon: Weapon): AbilityLook {
  const schema = v.object({ ability: v.optional(abilitySchema(weapon), {}) });
  return checkData(schema, weapon, `weapons/${weapon.name}.toml`).ability;
}
