// The `[army]` table of a look, and the toys that show some of the look's parts without the rest.
// docs/army-looks.md explains each field.

import { MathUtils } from 'three';
import * as v from 'valibot';
import { checkData } from '../../../../platform/data';
import type { Look } from '../../looks/look';
import { type PaintSchema, paintSchema } from '../../looks/paints';
import { Length, mouldShapes, Place, type Shape, shapesSchema, within } from '../../looks/shapes';
import type { Toy } from '../../toys/toyBatches';
import { debrisSchema } from './debris';

function armySchema(paint: PaintSchema, parts: string[]) {
  const [debris, shapes] = [debrisSchema(paint), shapesSchema(paint)];
  const Work = v.strictObject({ beats: within(0.1, 8), at: Place, debris: v.optional(debris, []) });
  return v.strictObject({
    work: v.optional(Work),
    steam: v.optional(Place),
    worked: v.optional(debris),
    arrives: v.optional(debris, []),
    strikes: v.optional(debris, []),
    mended: v.optional(debris, [{ bit: 'plus', paint: '#7cf096', count: 1 }]),
    flash: v.optional(paint),
    glove: v.optional(paint),
    loads: v.optional(v.strictObject({ tin: shapes, oil: shapes })),
    opens: v.optional(v.strictObject({ at: Place, from: v.strictTuple([Length, Length, Length]) })),
    scars: v.optional(v.pipe(v.array(Place), v.maxLength(4)), []),
    falls: v.optional(v.picklist(['crumble', 'fell', 'pop', 'clump'])),
    dies: v.optional(v.picklist(['unwind', 'short'])),
    dwindles: v.optional(v.boolean(), false),
    eye: v.optional(Place),
    holds: v.optional(v.string()),
    unseen: v.optional(v.array(v.picklist(parts)), []),
    slash: v.optional(within(0, 4), 0),
    banks: v.optional(v.pipe(within(0, 60), v.transform(MathUtils.degToRad)), 0),
  });
}

export interface ArmyLook extends v.InferOutput<ReturnType<typeof armySchema>> {
  /** Each part alone, in the order of the file. */
  parts: readonly Toy[];
  /** At each place, that many of the first parts in one mesh. The last is the whole. */
  stages: readonly Toy[];
  /** The whole with fewer sides, for the back of a crowd that is seen from the ground. */
  coarse: Toy;
  /** What its driver sees of it. */
  inside: Toy;
  /** What a worker carries. */
  burdens: Readonly<Record<'tin' | 'oil', Toy>> | undefined;
}

const COARSE = 0.4;

const made = new WeakMap<Look, ArmyLook>();

/** Throws an error that names the look, the field and what is wrong with it. */
export function armyLookOf(look: Look, name: string): ArmyLook {
  const armyLook = made.get(look) ?? makeArmyLook(look, `${name}.toml`);
  made.set(look, armyLook);
  return armyLook;
}

function makeArmyLook(look: Look, file: string): ArmyLook {
  const names = Object.keys(look.toys);
  const schema = v.object({ army: v.optional(armySchema(paintSchema(look, file), names), {}) });
  const { army } = checkData(schema, look, file);
  const joined =
    (toys: readonly Toy[]): Toy =>
    (mould) => {
      mould.detail *= look.detail;
      for (const toy of toys) toy(mould);
    };
  const toyOf = (shapes: readonly Shape[]): Toy => joined([(mould) => mouldShapes(mould, shapes)]);
  const toys = Object.values(look.toys);
  return {
    // Objects of one shape are much quicker to read.
    ...{ work: undefined, steam: undefined, worked: undefined, flash: undefined, glove: undefined },
    ...{ loads: undefined, opens: undefined, falls: undefined, dies: undefined },
    ...{ eye: undefined, holds: undefined },
    ...army,
    parts: toys.map((toy) => joined([toy])),
    stages: [...toys.map((_, count) => joined(toys.slice(0, count))), look.whole],
    coarse: (mould) => {
      mould.detail *= COARSE;
      look.whole(mould);
    },
    inside: joined(
      names.flatMap((name) => (army.unseen.includes(name) ? [] : (look.toys[name] ?? []))),
    ),
    burdens: army.loads && { tin: toyOf(army.loads.tin), oil: toyOf(army.loads.oil) },
  };
}
