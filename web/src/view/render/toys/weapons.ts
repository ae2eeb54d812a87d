// How each weapon looks in the arena: in hand, on the floor, in flight and where it lands.
// docs/weapon-looks.md explains each field of its file.

import type { Catalog } from '@tinfront/sim-worker';
import * as v from 'valibot';
import { checkData } from '../../../platform/data';
import { WeaponArt, weaponFile } from '../../art/weapons';
import { impactSchema } from '../effects/impacts';
import { lookOf } from '../looks/library';
import { OwnPaints, type PaintSchema, paintSchema } from '../looks/paints';
import { Length, mouldShapes, Place, shapesSchema, within } from '../looks/shapes';
import type { Mould } from '../shapes/mould';
import type { Toy } from './toyBatches';

function weaponSchema(paint: PaintSchema) {
  const shapes = v.optional(shapesSchema(paint));
  return v.strictObject({
    ...WeaponArt.entries,
    kind: v.optional(v.picklist(['gun', 'blade', 'thrown']), 'gun'),
    /** How far ahead of the grip it ends. */
    length: v.optional(within(0, 4), 0),
    /** Where the left hand holds it, or 0 if one hand is enough. */
    foregrip: v.optional(within(0, 1), 0),
    /** The seconds that it takes to come back from a shot or a swing. */
    settles: v.optional(within(0.01, 2), 0.17),
    /** How long its tracers look, or how far its swing sweeps, about 1. */
    sweep: v.optional(within(0.1, 4), 1),
    /** Whether the throw button throws it while it is held. */
    hurled: v.optional(v.boolean(), false),
    /** What it sends. Only a tracer leaves a casing behind. */
    shot: v.optional(
      v.picklist(['tracer', 'flame', 'rocket', 'ball', 'cinder', 'vessel']),
      'tracer',
    ),
    model: v.optional(
      v.strictObject({
        look: v.string(),
        at: v.optional(Place, [0, 0, 0]),
        scale: v.optional(Length, 1),
      }),
    ),
    shapes,
    loose: shapes,
    rocket: shapes,
    impact: v.optional(impactSchema(paint), {}),
    /** These are checked by the code that draws kits and shells, which loads on demand. */
    ability: v.optional(v.unknown()),
    ordnance: v.optional(v.unknown()),
    paints: OwnPaints,
  });
}

type WeaponData = v.InferOutput<ReturnType<typeof weaponSchema>>;

export interface Weapon extends WeaponData {
  /** The name of its file. */
  name: string;
  paint: PaintSchema;
  /** The whole weapon. */
  build: Toy;
  /** Without its loose shapes, which first person has its own of. */
  bare: Toy;
  /** What a `rocket` shot looks like. */
  missile: Toy;
}

/** Throws an error that names the file, the field and what is wrong with it. */
export function makeWeapon(name: string, data: unknown): Weapon {
  const file = `weapons/${name}.toml`;
  const paint = paintSchema(data, file);
  const weapon = checkData(weaponSchema(paint), data, file);
  const { model, shapes = [], loose = [], rocket } = weapon;
  const whole = model && lookOf(model.look).whole;
  const bare = (mould: Mould): void => {
    if (model) {
      const { at, scale } = model;
      mould.within(at, { scale: [scale, scale, scale] }, () => whole?.(mould));
    }
    mouldShapes(mould, shapes);
  };
  const build = (mould: Mould): void => {
    bare(mould);
    mouldShapes(mould, loose);
  };
  const missile: Toy = rocket ? (mould) => mouldShapes(mould, rocket) : build;
  return { ...weapon, name, paint, build, bare, missile };
}

/** By the names of their looks. Armies' weapons are added as they are downloaded. */
export const weapons = new Map<string, Weapon>();

/** By the name of a look. One that has no file is a plain gun. */
export function weaponLook(look: string): Weapon {
  const known = weapons.get(look);
  if (known) return known;
  // It is kept by its file's name, since a look that is missing now may yet be downloaded.
  const [name, data] = weaponFile(look);
  const weapon = weapons.get(name) ?? makeWeapon(name, data);
  weapons.set(name, weapon);
  return weapon;
}

/** By a weapon's place in the catalog, as a frame gives it. */
export function weaponOf(catalog: Pick<Catalog, 'weapons'>, place: number | undefined): Weapon {
  return weaponLook((place !== undefined && catalog.weapons[place]?.look) || 'default');
}
