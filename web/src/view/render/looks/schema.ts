// What a look's file may say. docs/looks.md explains each field.

import { MathUtils } from 'three';
import * as v from 'valibot';
import { checkData } from '../../../platform/data';
import { STAMP } from '../paint/stamps';
import { DRIVES, MOTIONS } from '../shapes/joint';
import { Colour, OwnPaints, type PaintSchema, paintSchema } from './paints';
import { countSolids, Length, Place, shapesSchema, within } from './shapes';

const MOST = { solids: 400, stamps: 8 };

const flag = v.optional(v.boolean(), false);
const amount = (most: number, usual = 0) => v.optional(within(0, most), usual);
/** Degrees in the file, and radians once read. */
const angle = v.optional(v.pipe(within(0, 90), v.transform(MathUtils.degToRad)), 0);

const Joint = v.strictObject({
  motion: v.picklist(MOTIONS),
  at: Place,
  ...v.entriesFromList(DRIVES, v.optional(within(-3600, 3600))),
});

const Gait = v.strictObject({
  stride: v.optional(Length, 1.5),
  speed: v.optional(Length, 1.2),
  bounce: amount(2),
  hop: amount(2),
  hover: amount(4),
  flaps: amount(30, 1.5),
  rock: angle,
  nod: angle,
  wag: angle,
  lean: angle,
  dust: flag,
});

const Hurt = v.strictObject({
  bar: v.optional(v.picklist(['never', 'hurt', 'always']), 'hurt'),
  reel: angle,
  shiver: angle,
  sag: angle,
  smokes: flag,
});

const Figure = v.strictObject({
  neck: Length,
  hat: Length,
  shoulder: Length,
  key: Length,
  /** The figure that is worn when a body names none, or one that has no look. */
  usual: v.string(),
  trims: v.record(v.string(), Colour),
});

function stampSchema(paint: PaintSchema) {
  return v.strictObject({
    stamp: v.picklist(Object.keys(STAMP) as (keyof typeof STAMP)[]),
    paint,
    at: Place,
    radius: Length,
    lies: flag,
    width: v.optional(Length),
    opacity: amount(1, 1),
    shine: amount(1),
    spin: v.optional(within(-30, 30), 0),
    pulse: amount(1),
    mirror: flag,
  });
}

function lookSchema(paint: PaintSchema) {
  const Part = v.strictObject({
    shapes: shapesSchema(paint),
    joint: v.optional(Joint),
    aims: flag,
    mirror: v.optional(v.union([v.boolean(), v.literal('alternate')]), false),
  });
  return v.strictObject({
    height: Length,
    scale: v.optional(v.union([Length, v.strictObject({ above: Length, close: Length })])),
    detail: v.optional(within(0.3, 2), 1),
    shadow: amount(8, 0.72),
    tall: flag,
    borne: flag,
    base: amount(8),
    enters: v.optional(v.picklist(['hop', 'drop', 'unfold', 'grow']), 'hop'),
    breaks: v.optional(v.picklist(['spring', 'topple', 'collapse', 'shatter']), 'spring'),
    chips: v.optional(v.strictTuple([paint, paint]), ['team', 'brass']),
    finale: v.optional(v.picklist(['dust', 'confetti'])),
    remains: v.optional(v.array(v.picklist(['ring', 'shards'])), []),
    gait: v.optional(Gait, {}),
    hurt: v.optional(Hurt, {}),
    badge: v.optional(v.strictObject({ at: Place, radius: Length })),
    muzzle: v.optional(v.strictObject({ at: Place, flash: Length, kick: angle })),
    exhaust: v.optional(v.strictObject({ at: Place, always: flag })),
    stamps: v.optional(v.pipe(v.array(stampSchema(paint)), v.maxLength(MOST.stamps)), []),
    light: v.optional(v.strictObject({ on: paint, off: paint })),
    pane: v.optional(v.strictObject({ paint, thickness: Length })),
    figure: v.optional(Figure),
    /** These are checked by the code that draws armies and vehicles, which loads on demand. */
    army: v.optional(v.unknown()),
    vehicle: v.optional(v.unknown()),
    paints: OwnPaints,
    parts: v.optional(v.record(v.string(), Part), {}),
  });
}

export type LookData = v.InferOutput<ReturnType<typeof lookSchema>>;
export type PartData = LookData['parts'][string];

/** The parts that a figure is posed by. */
const FIGURE_PARTS = ['legs', 'coat', 'head', 'key', 'sleeve', 'glove'];

/** Throws an error that names the file, the field and what is wrong with it. */
export function checkLook(data: unknown, file: string): LookData {
  const look = checkData(lookSchema(paintSchema(data, file)), data, file);
  const solids = Object.values(look.parts).reduce(
    (sum, { shapes, mirror }) => sum + countSolids(shapes) * (mirror ? 2 : 1),
    0,
  );
  if (solids > MOST.solids)
    throw new Error(`${file}: parts: It has ${solids} shapes, and may have ${MOST.solids}`);
  if (solids === 0 && !look.pane) throw new Error(`${file}: parts: It has nothing to draw`);
  const missing = look.figure && FIGURE_PARTS.find((name) => !look.parts[name]);
  if (missing) throw new Error(`${file}: parts: A figure needs a part named "${missing}"`);
  return look;
}
