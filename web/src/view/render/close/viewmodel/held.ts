// How each weapon sits in the hands, and which of its parts move: the `[held]` of its look.

import { MathUtils } from 'three';
import * as v from 'valibot';
import { byName, checkData } from '../../../../platform/data';
import type { PaintSchema } from '../../looks/paints';
import { Length, mouldShapes, Offset, Place, shapesSchema, within } from '../../looks/shapes';
import type { Vec } from '../../shapes/surface';
import type { Toy } from '../../toys/toyBatches';
import type { Weapon } from '../../toys/weapons';
import { CARTRIDGES, jacket, rivets, sights } from './fittings';

const FILES = byName(
  import.meta.glob<unknown>('../../../../../../game-data/looks/weapons/**/*.toml', {
    query: '?only=held',
    import: 'default',
    eager: true,
  }),
);

/** Where the grip rests and how large the weapon is, unless its file says. */
const USUAL: Record<'carried' | 'thrown', { hip: Vec; size: number }> = {
  carried: { hip: [0.68, -0.33, 0.36], size: 0.88 },
  thrown: { hip: [0.72, -0.27, 0.38], size: 0.6 },
};

const flag = v.optional(v.boolean(), false);
/** Degrees in the file, and radians once read. */
const angle = v.pipe(within(-180, 180), v.transform(MathUtils.degToRad));

/** What the weapon itself, and each part that moves, can be made of. */
function modelFields(paint: PaintSchema) {
  const Rivets = v.strictObject({ at: Offset, up: Offset, radius: Length });
  return {
    shapes: v.optional(shapesSchema(paint)),
    jacket: v.optional(v.strictObject({ from: Offset, to: Offset, radius: Length })),
    rivets: v.optional(v.pipe(v.array(Rivets), v.maxLength(8))),
  };
}

function heldSchema(paint: PaintSchema, { hip, size }: { hip: Vec; size: number }) {
  const model = modelFields(paint);
  /** A part that each shot drives: back and forth along X, or round it. */
  const Action = v.strictObject({
    ...model,
    /** Seconds after the shot that it starts, and that it takes. */
    after: v.optional(within(-1, 2), -0.06),
    takes: v.optional(within(0.01, 2), 0.16),
    travel: within(0, 1),
    /** Whether the left hand works it. */
    pumped: flag,
    spins: flag,
  });
  /** What a reload puts in. */
  const Feed = v.strictObject({
    ...model,
    /** A `magazine` is pulled out first, a `round` goes out of sight, and a `warhead` stays in view. */
    kind: v.picklist(['magazine', 'round', 'warhead']),
    /** Where the left hand meets it. */
    port: Place,
  });
  /** How far up and right of the grip they are, and how far ahead their ring and bead stand. */
  const Sights = v.strictObject({
    up: Offset,
    right: v.optional(Offset, 0),
    ring: v.optional(Offset),
    bead: v.optional(Offset),
  });
  return v.strictObject({
    ...model,
    /** Where its grip rests: ahead of the eye, up and to the right. */
    hip: v.optional(Place, hip),
    /** Its yaw, pitch and roll there. */
    tilt: v.optional(v.strictTuple([angle, angle, angle]), [-6, 3, 0]),
    size: v.optional(within(0.1, 2), size),
    /** The height of its bore. */
    bore: v.optional(Offset, 0.06),
    /** Where the left hand holds it. */
    support: v.optional(Place),
    /** Where its winding key sticks out to the left. */
    key: v.optional(Place),
    /** What each shot throws out. */
    spent: v.optional(v.picklist(['casing', 'shell'])),
    sights: v.optional(Sights),
    action: v.optional(Action),
    feed: v.optional(Feed),
  });
}

type HeldData = v.InferOutput<ReturnType<typeof heldSchema>>;
type Model = Pick<HeldData, 'shapes' | 'jacket' | 'rivets'>;

export interface Held extends HeldData {
  toys: { body: Toy; action: Toy; feed: Toy; spent: Toy };
}

function toyOf(model: Model = {}): Toy {
  return (mould) => {
    mouldShapes(mould, model.shapes ?? []);
    if (model.jacket) jacket(mould, model.jacket);
    for (const row of model.rivets ?? []) rivets(mould, row);
  };
}

/** Throws an error that names the file, the field and what is wrong with it. */
export function makeHeld(weapon: Weapon, data: unknown): Held {
  const schema = heldSchema(weapon.paint, USUAL[weapon.kind === 'thrown' ? 'thrown' : 'carried']);
  const file = `weapons/${weapon.name}.toml`;
  const { held } = checkData(v.object({ held: v.optional(schema, {}) }), data, file);
  const body: Toy = (mould) => {
    toyOf(held)(mould);
    if (held.sights) sights(mould, held.sights);
    weapon.bare(mould);
  };
  const spent = CARTRIDGES[held.spent ?? 'casing'];
  const feed = held.feed?.kind === 'round' && !held.feed.shapes ? spent : toyOf(held.feed);
  return { ...held, toys: { body, action: toyOf(held.action), feed, spent } };
}

const made = new Map<Weapon, Held>();

export function heldOf(weapon: Weapon): Held {
  const held = made.get(weapon) ?? makeHeld(weapon, FILES.get(weapon.name) ?? {});
  made.set(weapon, held);
  return held;
}
